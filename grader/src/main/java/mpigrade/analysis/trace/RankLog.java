package mpigrade.analysis.trace;

import java.nio.LongBuffer;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import mpigrade.model.run.Note;
import mpigrade.model.run.RankRecord;
import mpigrade.model.run.RankState;
import mpigrade.util.GraderException;
import org.jspecify.annotations.Nullable;

/** One rank's calls, and the meaning that its process gave to MPI's constants. */
public final class RankLog {
    private final RankState state;
    private final List<Note> notes;
    private final List<Call> calls = new ArrayList<>();
    private final @Nullable Call current;
    private final Map<String, Long> constants = new HashMap<>();
    private final Map<Long, TypeSignature> predefinedTypes = new HashMap<>();

    RankLog(int rank, RankRecord record) {
        state = record.state();
        notes = record.notes();
        for (int offset = 0; offset < record.log().limit(); ) {
            Call call = checked(new Call(rank, calls.size(), record.log(), offset));
            if (call.routine().kind() == Routine.Kind.INIT && call.errorClass() == 0 && constants.isEmpty()) {
                readConstants(record.log()
                        .slice(offset + RankRecord.FIRST_ARGUMENT, call.length() - RankRecord.FIRST_ARGUMENT));
            }
            calls.add(call);
            offset += call.length();
        }
        Call live = new Call(rank, calls.size(), record.slot(), 0);
        current =
                record.slot().limit() >= RankRecord.FIRST_ARGUMENT && live.entered() && !live.returned() ? live : null;
        if (current != null && !state.capped()) {
            calls.add(checked(current));
        }
        if ((constants.isEmpty() && state.phase().compareTo(RankState.Phase.RUNNING) >= 0) || lacksItsEnd()) {
            throw damaged(rank);
        }
    }

    private boolean lacksItsEnd() {
        return state.ended()
                && state.phase() == RankState.Phase.FINALIZED
                && !state.capped()
                && calls.stream().noneMatch(call -> call.routine().kind() == Routine.Kind.FINALIZE);
    }

    private static Call checked(Call call) {
        int room = call.log().limit() - call.offset();
        if (call.length() < RankRecord.FIRST_ARGUMENT
                || call.length() > room
                || !call.entered()
                || !call.isWellFormed()) {
            throw damaged(call.rank());
        }
        return call;
    }

    static GraderException damaged(int rank) {
        return new GraderException("The record of rank " + rank + "'s MPI calls is damaged, so the run cannot be"
                + " judged. A write through a stray pointer can do that.");
    }

    private void readConstants(LongBuffer words) {
        CallTable.CONSTANTS.forEach(name -> constants.put(name, words.get()));
        for (CallTable.Predefined row : CallTable.TYPES) {
            long handle = words.get();
            long bytes = words.get();
            if (bytes > 0) {
                predefinedTypes.putIfAbsent(handle, TypeSignature.predefined(row, bytes));
            }
        }
    }

    public RankState state() {
        return state;
    }

    public List<Note> notes() {
        return notes;
    }

    /** Up to the cap; below it, the last is the one in progress, if any is. */
    public List<Call> calls() {
        return calls;
    }

    /** The call that it is in, or died in. */
    public @Nullable Call current() {
        return current;
    }

    /** Whether it can make no further call that the log lacks. */
    boolean isFinished() {
        // MPI_Finalize first runs the program's callbacks, which may still communicate.
        boolean finalizing = state.phase() == RankState.Phase.IN_FINALIZE && state.idleRounds() > 0;
        return !state.capped() && (state.ended() || finalizing || state.phase() == RankState.Phase.FINALIZED);
    }

    public boolean is(long value, String constant) {
        return Long.valueOf(value).equals(constants.get(constant));
    }

    long constant(String name) {
        return constants.getOrDefault(name, 0L);
    }

    /** The name of an error class, an operator or another constant; null if the table has none with that value. */
    public @Nullable String nameOf(long value, boolean errorClass) {
        return CallTable.CONSTANTS.stream()
                .filter(name -> name.startsWith("MPI_ERR_") == errorClass && is(value, name))
                .findFirst()
                .orElse(null);
    }

    Map<Long, TypeSignature> predefinedTypes() {
        return predefinedTypes;
    }
}
