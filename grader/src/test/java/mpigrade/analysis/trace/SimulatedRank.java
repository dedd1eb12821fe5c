package mpigrade.analysis.trace;

import java.nio.LongBuffer;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.LongStream;
import java.util.stream.Stream;
import mpigrade.model.run.RankRecord;
import mpigrade.model.run.RankState.Phase;
import mpigrade.model.run.RankStates;

/** Writes one rank's record as the probe would, for calls on MPI_COMM_WORLD that each carry one MPI_INT. */
final class SimulatedRank {
    private static final long TYPE_HANDLES = 1000;
    private static final long WORLD = CallTable.CONSTANTS.indexOf("MPI_COMM_WORLD") + 1L;
    private static final long INT = TYPE_HANDLES + 1;

    private final List<long[]> calls = new ArrayList<>();

    SimulatedRank() {
        LongStream constants = LongStream.rangeClosed(1, CallTable.CONSTANTS.size());
        LongStream types = LongStream.range(0, CallTable.TYPES.size()).flatMap(i -> LongStream.of(TYPE_HANDLES + i, 8));
        add("Init", LongStream.concat(constants, types));
    }

    SimulatedRank send(int peer, int tag) {
        return add("Send", each(0, 1, INT, peer, tag, WORLD));
    }

    SimulatedRank receive(int peer, int tag, boolean wildcard) {
        LongStream status = LongStream.of(3, peer, tag, 0);
        return add("Recv", LongStream.concat(each(0, 1, INT, wildcard ? Call.ANY : peer, tag, WORLD), status));
    }

    SimulatedRank barrier() {
        return add("Barrier", each(WORLD));
    }

    /** How many calls it has made since MPI_Init. */
    int made() {
        return calls.size() - 1;
    }

    RankRecord finished() {
        LongBuffer log = log(Stream.concat(calls.stream(), Stream.of(words("Finalize", LongStream.empty()))));
        return new RankRecord(RankStates.of(Phase.FINALIZED, true), log, LongBuffer.allocate(0), List.of());
    }

    /** As it stood when {@code done} calls had returned since MPI_Init, and it was inside the next or not. */
    RankRecord after(int done, boolean inside) {
        LongBuffer slot = LongBuffer.allocate(0);
        if (inside && done < made()) {
            long[] words = calls.get(done + 1).clone();
            words[0] = Math.min(words[0], RankRecord.FIRST_ARGUMENT + 12); // without the status
            words[2] = 1;
            slot = LongBuffer.wrap(words);
        }
        return new RankRecord(
                RankStates.of(Phase.RUNNING, false), log(calls.stream().limit(done + 1L)), slot, List.of());
    }

    private static LongBuffer log(Stream<long[]> calls) {
        return LongBuffer.wrap(calls.flatMapToLong(LongStream::of).toArray());
    }

    private static LongStream each(long... arguments) {
        return LongStream.of(arguments).flatMap(value -> LongStream.of(1, value));
    }

    private SimulatedRank add(String name, LongStream arguments) {
        calls.add(words(name, arguments));
        return this;
    }

    private static long[] words(String name, LongStream arguments) {
        int id = CallTable.ROUTINES.stream().map(Routine::name).toList().indexOf(name);
        long[] words =
                LongStream.concat(LongStream.of(0, id, 2, 0, 0), arguments).toArray();
        words[0] = words.length;
        return words;
    }
}
