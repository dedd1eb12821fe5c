package mpigrade.analysis.trace;

import java.io.ByteArrayOutputStream;
import java.nio.ByteBuffer;
import java.nio.LongBuffer;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.LongStream;
import java.util.stream.Stream;
import mpigrade.model.run.RankRecord;
import mpigrade.model.run.RankState;
import mpigrade.model.run.RankState.Phase;
import mpigrade.model.run.RankStates;

/** Writes one rank's record as the probe would, for calls on MPI_COMM_WORLD that each carry one MPI_INT. */
public final class SimulatedRank {
    private static final long TYPE_HANDLES = 1000;
    private static final long WORLD = CallTable.CONSTANTS.indexOf("MPI_COMM_WORLD") + 1L;
    private static final long INT = TYPE_HANDLES + 1;

    private final List<long[]> calls = new ArrayList<>();
    private long work;

    public SimulatedRank() {
        LongStream constants = LongStream.rangeClosed(1, CallTable.CONSTANTS.size());
        LongStream types = LongStream.range(0, CallTable.TYPES.size()).flatMap(i -> LongStream.of(TYPE_HANDLES + i, 8));
        add("Init", LongStream.concat(constants, types));
    }

    public SimulatedRank send(int peer, int tag) {
        return add("Send", each(0, 1, INT, peer, tag, WORLD));
    }

    public SimulatedRank receive(int peer, int tag, boolean wildcard) {
        LongStream status = LongStream.of(3, peer, tag, 0);
        return add("Recv", LongStream.concat(each(0, 1, INT, wildcard ? Call.ANY : peer, tag, WORLD), status));
    }

    public SimulatedRank work(double seconds) {
        work += Math.round(seconds * 1e9);
        return this;
    }

    public SimulatedRank barrier() {
        return add("Barrier", each(WORLD));
    }

    /** How many calls it has made since MPI_Init. */
    int made() {
        return calls.size() - 1;
    }

    public RankRecord finished() {
        return finished(records());
    }

    /** The words of each call, up to MPI_Finalize. */
    List<long[]> records() {
        return Stream.concat(calls.stream(), Stream.of(words("Finalize", LongStream.empty())))
                .toList();
    }

    static RankRecord finished(List<long[]> records) {
        return record(RankStates.of(Phase.FINALIZED, true), log(records.stream()), LongBuffer.allocate(0));
    }

    static RankRecord record(RankState state, ByteBuffer log, LongBuffer slot) {
        return new RankRecord(state, log, slot, LongBuffer.allocate(0), List.of(), List.of());
    }

    /** As it stood when {@code done} calls had returned since MPI_Init, and it was inside the next or not. */
    RankRecord after(int done, boolean inside) {
        LongBuffer slot = LongBuffer.allocate(0);
        if (inside && done < made()) {
            long[] words = calls.get(done + 1).clone();
            words[0] = Math.min(words[0], Call.FIRST_ARGUMENT + 12); // without the status
            words[Call.STATE] = Call.ENTERED;
            slot = LongBuffer.wrap(words, 0, (int) words[0]);
        }
        return record(RankStates.of(Phase.RUNNING, false), log(calls.stream().limit(done + 1L)), slot);
    }

    /** Packs every record against the one before it. */
    static ByteBuffer log(Stream<long[]> calls) {
        ByteArrayOutputStream out = new ByteArrayOutputStream();
        long[] last = new long[LogReader.WORDS_KEPT];
        calls.forEach(words -> {
            out.write(0);
            write(out, words.length);
            for (int i = 0; i < words.length; i++) {
                if (i % 8 == 0) {
                    out.write((1 << Math.min(8, words.length - i)) - 1);
                }
                long difference = words[i] - (i < last.length ? last[i] : 0);
                write(out, (difference << 1) ^ (difference >> 63));
            }
            System.arraycopy(words, 0, last, 0, Math.min(words.length, last.length));
        });
        return ByteBuffer.wrap(out.toByteArray());
    }

    private static void write(ByteArrayOutputStream out, long number) {
        for (long rest = number; ; rest >>>= 7) {
            boolean more = (rest >>> 7) != 0;
            out.write((int) (rest & 127) | (more ? 128 : 0));
            if (!more) {
                return;
            }
        }
    }

    private static LongStream each(long... arguments) {
        return LongStream.of(arguments).flatMap(value -> LongStream.of(1, value));
    }

    private SimulatedRank add(String name, LongStream arguments) {
        calls.add(words(name, arguments));
        return this;
    }

    private long[] words(String name, LongStream arguments) {
        int id = CallTable.ROUTINES.stream().map(Routine::name).toList().indexOf(name);
        long[] words = LongStream.concat(LongStream.of(0, id, Call.RETURNED, 0, 0, work), arguments)
                .toArray();
        work = 0;
        words[0] = words.length;
        return words;
    }
}
