package mpigrade.model.run;

import java.nio.LongBuffer;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/**
 * All that is recorded of one rank at one moment.
 *
 * @param log the words of its finished calls
 * @param slot the words of the call that it is in; empty if it is in none
 */
public record RankRecord(RankState state, LongBuffer log, LongBuffer slot, List<Note> notes) {
    /** The words that open each call's record, as in log.h. */
    public static final int LENGTH = 0;

    public static final int CALL_ID = 1;
    public static final int STATE = 2;
    public static final int ERROR_CLASS = 3;
    public static final int SITE = 4;
    public static final int FIRST_ARGUMENT = 5;

    /** Each place in the program at which the rank made a call, or failed. */
    public Set<Long> sites() {
        Set<Long> sites = new HashSet<>(state.lastSites());
        for (LongBuffer calls : List.of(log, slot)) {
            for (int at = 0;
                    at + SITE < calls.limit();
                    at += (int) Math.max(FIRST_ARGUMENT, Math.min(calls.get(at + LENGTH), calls.limit()))) {
                sites.add(calls.get(at + SITE));
            }
        }
        notes.forEach(note -> sites.add(note.site()));
        sites.remove(0L);
        return sites;
    }
}
