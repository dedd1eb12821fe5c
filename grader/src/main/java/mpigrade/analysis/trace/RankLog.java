package mpigrade.analysis.trace;

import java.nio.LongBuffer;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import mpigrade.model.run.Note;
import mpigrade.model.run.RankRecord;
import mpigrade.model.run.RankState;
import mpigrade.util.GraderException;
import org.jspecify.annotations.Nullable;

/** One rank's calls, read as they are needed, and the meaning that its process gave to MPI's constants. */
public final class RankLog {
    private final int rank;
    private final RankRecord record;
    private final LogReader reader;
    private @Nullable SampleTable samples;
    private final Set<Routine> called = new HashSet<>();
    private final Map<String, Long> constants = new HashMap<>();
    private final Map<Long, TypeSignature> predefinedTypes = new HashMap<>();
    private final Map<Long, String> errorNames = new HashMap<>();
    private final Map<Long, String> otherNames = new HashMap<>();
    private final Backlog<Call> calls = new Backlog<>();
    private @Nullable Call first;
    private @Nullable Call current;
    private int count;
    private boolean allRead;
    private boolean finalized;

    RankLog(int rank, RankRecord record) {
        this.rank = rank;
        this.record = record;
        this.reader = new LogReader(record.log());
        record.callSites().forEach(site -> called.add(CallTable.routine(site.id())));
        // Every other call needs the constants, which come with the first unless the program calls MPI too early.
        first = unpack();
        current = inProgress(record.slot());
    }

    /** Null at the end. The call in progress comes last, unless it is a poll, which waits for nothing. */
    @Nullable
    Call readNext() {
        Call call = first != null ? first : unpack();
        first = null;
        if (call == null && !allRead) {
            allRead = true;
            if (lacksItsStart() || lacksItsEnd()) {
                throw damaged(rank);
            }
            current = inProgress(record.slot());
            call = current == null || state().capped() || current.routine().polls() ? null : current;
        }
        if (call != null) {
            calls.add(call);
        }
        return call;
    }

    private @Nullable Call unpack() {
        if (!reader.hasNext()) {
            return null;
        }
        Call call = checked(new Call(rank, count++, reader.next()));
        if (call.routine().kind() == Routine.Kind.INIT && call.errorClass() == 0 && constants.isEmpty()) {
            readConstants(call.constants());
        }
        finalized |= call.routine().kind() == Routine.Kind.FINALIZE;
        return call;
    }

    private @Nullable Call inProgress(LongBuffer slot) {
        if (slot.limit() < Call.FIRST_ARGUMENT || slot.get(Call.STATE) != Call.ENTERED) {
            return null;
        }
        long[] words = new long[slot.limit()];
        slot.get(0, words);
        return checked(new Call(rank, count, words));
    }

    private boolean lacksItsStart() {
        return constants.isEmpty() && state().phase().compareTo(RankState.Phase.RUNNING) >= 0;
    }

    private boolean lacksItsEnd() {
        return state().ended() && state().phase() == RankState.Phase.FINALIZED && !state().capped() && !finalized;
    }

    private static Call checked(Call call) {
        if (!call.isWellFormed()) {
            throw damaged(call.rank());
        }
        return call;
    }

    static GraderException damaged(int rank) {
        return new GraderException("The record of rank " + rank + "'s MPI calls is damaged, so the run cannot be"
                + " judged. A write through a stray pointer can do that.");
    }

    private void readConstants(LongBuffer words) {
        for (String name : CallTable.CONSTANTS) {
            long value = words.get();
            constants.put(name.intern(), value);
            (name.startsWith("MPI_ERR_") ? errorNames : otherNames).putIfAbsent(value, name);
        }
        for (CallTable.Predefined row : CallTable.TYPES) {
            long handle = words.get();
            long bytes = words.get();
            if (bytes > 0) {
                predefinedTypes.putIfAbsent(handle, TypeSignature.predefined(row, bytes));
            }
        }
    }

    public RankState state() {
        return record.state();
    }

    SampleTable samples() {
        if (samples == null) {
            samples = new SampleTable(notes());
        }
        return samples;
    }

    public List<Note> notes() {
        return record.notes();
    }

    /** Those in the present part of the trace. */
    public List<Call> calls() {
        return calls.part();
    }

    Backlog<Call> backlog() {
        return calls;
    }

    boolean isAllRead() {
        return allRead;
    }

    /** How many calls have been read. */
    int count() {
        return count;
    }

    /** The functions that it called anywhere in the run. */
    public Set<Routine> called() {
        return called;
    }

    public boolean hasCalled(String name) {
        return called.stream().anyMatch(routine -> routine.name().equals(name));
    }

    /** The poll that it keeps making in vain, if it does nothing else. */
    @Nullable
    Call repeatedPoll() {
        return inProgress(record.poll());
    }

    /** The call that it is in, or died in. */
    public @Nullable Call current() {
        return current;
    }

    /** Whether it can make no further call that the log lacks. */
    public boolean isFinished() {
        // MPI_Finalize first runs the program's callbacks, which may still communicate.
        RankState state = state();
        boolean finalizing = state.phase() == RankState.Phase.IN_FINALIZE && state.idleRounds() > 0;
        return allRead
                && !state.capped()
                && (state.ended() || finalizing || state.phase() == RankState.Phase.FINALIZED);
    }

    public boolean is(long value, String constant) {
        Long known = constants.get(constant);
        return known != null && known == value;
    }

    long constant(String name) {
        return constants.getOrDefault(name, 0L);
    }

    /** The name of an error class, an operator or another constant; null if the table has none with that value. */
    public @Nullable String nameOf(long value, boolean errorClass) {
        return (errorClass ? errorNames : otherNames).get(value);
    }

    Map<Long, TypeSignature> predefinedTypes() {
        return predefinedTypes;
    }
}
