package mpigrade.execution.launch;

import java.io.IOException;
import java.io.RandomAccessFile;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.LongBuffer;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import mpigrade.model.Limits;
import mpigrade.model.run.RankRecord;
import mpigrade.model.run.RankState;
import mpigrade.util.Blob;

/** The file that one run's ranks record into (see record.h). It is read, not mapped, since a rank could shorten it. */
public final class RecordFile implements AutoCloseable {
    private static final int PAGE = 4096;

    /** A call takes about ten bytes. The logs are read into the heap, which a small container keeps small. */
    private static final int ALL_LOGS_BYTES =
            (int) Math.min(192 << 20, Runtime.getRuntime().maxMemory() / 3);

    /** The file has holes, so this much is never on the disk unless a program writes all over it. */
    private static final int ROOM_FOR_LOGS = 1 << 30;

    /** What each rank may log before it draws on the budget. */
    private static final int FREE_LOG_BYTES = 64 << 10;

    private final Path path;
    private final RandomAccessFile file;
    private final int ranks;
    private final int outputBytes;
    private final int logBytes;

    RecordFile(Path path, int ranks, Limits limits) throws IOException {
        this.path = path;
        this.file = new RandomAccessFile(path.toFile(), "rw");
        this.ranks = ranks;
        this.outputBytes = (limits.outputBytes() / PAGE + 1) * PAGE;
        this.logBytes = Math.min(ALL_LOGS_BYTES, ROOM_FOR_LOGS / ranks) / PAGE * PAGE;
        file.setLength(0);
        file.setLength(start(ranks));
    }

    Map<String, String> environment() {
        return Map.of(
                "MPIGRADE_OUTPUT_BYTES",
                "" + outputBytes,
                "MPIGRADE_LOG_BYTES",
                "" + logBytes,
                "MPIGRADE_ALL_LOGS_BYTES",
                "" + ALL_LOGS_BYTES);
    }

    List<RankState> states() throws IOException {
        ByteBuffer headers = read(0, ranks * RankState.BYTES);
        List<RankState> states = new ArrayList<>();
        for (int rank = 0; rank < ranks; rank++) {
            ByteBuffer header = headers.slice(rank * RankState.BYTES, RankState.BYTES);
            states.add(new RankState(header.order(ByteOrder.nativeOrder())));
        }
        return states;
    }

    /** A rank that moves on while it is being read is shown as in no call. */
    List<RankRecord> records() throws IOException {
        List<RankState> before = states();
        List<RankRecord> records = new ArrayList<>();
        int budget = ALL_LOGS_BYTES + ranks * FREE_LOG_BYTES;
        for (int rank = 0; rank < ranks; rank++) {
            RankState state = before.get(rank);
            ProbePart part = new ProbePart(this::read, start(rank) + 2L * outputBytes);
            LongBuffer slot = part.slot(state);
            RankState after = new RankState(read((long) rank * RankState.BYTES, RankState.BYTES));
            boolean steady = after.calls() == state.calls() && after.logLength() == state.logLength();
            ByteBuffer log = part.log(state, Math.min(logBytes, budget));
            budget -= log.limit();
            records.add(new RankRecord(
                    state,
                    log,
                    steady ? slot : LongBuffer.allocate(0),
                    part.poll(state),
                    part.callSites(state),
                    part.notes(state)));
        }
        return records;
    }

    /** What a rank printed to stdout (0) or stderr (1), up to {@code most} bytes. */
    Blob printed(int rank, int stream, RankState state, int most) {
        int length = within(state.printed(stream), Math.min(most, outputBytes));
        return length == 0 ? Blob.EMPTY : Blob.of(path).slice(start(rank) + (long) stream * outputBytes, length);
    }

    private long start(int rank) {
        return ((long) ranks * RankState.BYTES + PAGE - 1) / PAGE * PAGE
                + rank * (2L * outputBytes + ProbePart.LOG + logBytes);
    }

    private static int within(long value, int most) {
        return (int) Math.max(0, Math.min(value, most));
    }

    // What is missing reads as zeros, which no check takes for a rank that ended well.
    private ByteBuffer read(long position, int length) throws IOException {
        byte[] bytes = new byte[length];
        file.seek(position);
        // One large read would take as much again outside the heap.
        for (int done = 0; done < length; done += 1 << 20) {
            file.read(bytes, done, Math.min(1 << 20, length - done));
        }
        return ByteBuffer.wrap(bytes).order(ByteOrder.nativeOrder());
    }

    @Override
    public void close() throws IOException {
        file.close();
    }
}
