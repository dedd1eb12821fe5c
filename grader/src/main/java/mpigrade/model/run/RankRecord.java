package mpigrade.model.run;

import java.nio.ByteBuffer;
import java.nio.LongBuffer;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/**
 * All that is recorded of one rank at one moment.
 *
 * @param log its finished calls, packed as in log.c
 * @param slot the words of the call that it is in; empty if it is in none
 * @param poll the words of the poll that it keeps making; empty if it is in no such loop
 * @param callSites each function that it called, once for each place, however long the run
 */
public record RankRecord(
        RankState state, ByteBuffer log, LongBuffer slot, LongBuffer poll, List<CallSite> callSites, List<Note> notes) {
    /** {@code id} is the function's row in calls.def. */
    public record CallSite(long id, long site) {}

    /** Each place in the program at which the rank made a call, or failed. */
    public Set<Long> sites() {
        Set<Long> sites = new HashSet<>(state.lastSites());
        callSites.forEach(call -> sites.add(call.site()));
        notes.forEach(note -> sites.add(note.site()));
        sites.remove(0L);
        return sites;
    }
}
