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
import mpigrade.model.run.Note;
import mpigrade.model.run.RankRecord;
import mpigrade.model.run.RankState;
import mpigrade.util.Blob;

/** The file that one run's ranks record into (see record.h). It is read, not mapped, since a rank could shorten it. */
public final class RecordFile implements AutoCloseable {
    private static final int PAGE = 4096;
    private static final int ALL_LOGS_BYTES = 24 << 20;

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
        this.logBytes = Math.max(128 << 10, Math.min(4 << 20, ALL_LOGS_BYTES / ranks / PAGE * PAGE));
        file.setLength(0);
        file.setLength(start(ranks));
    }

    Map<String, String> environment() {
        return Map.of("MPIGRADE_OUTPUT_BYTES", "" + outputBytes, "MPIGRADE_LOG_BYTES", "" + logBytes);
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
        for (int rank = 0; rank < ranks; rank++) {
            RankState state = before.get(rank);
            long notes = start(rank) + 2L * outputBytes;
            long log = notes + Note.MOST_BYTES;
            int length = within(state.logLength() * Long.BYTES, logBytes);
            long slotBytes = state.inCall() ? read(log + length, Long.BYTES).getLong() * Long.BYTES : 0;
            LongBuffer slot =
                    read(log + length, within(slotBytes, logBytes - length)).asLongBuffer();
            RankState after = new RankState(read((long) rank * RankState.BYTES, RankState.BYTES));
            boolean steady = after.calls() == state.calls() && after.logLength() == state.logLength();
            records.add(new RankRecord(
                    state,
                    read(log, length).asLongBuffer(),
                    steady ? slot : LongBuffer.allocate(0),
                    Note.readAll(read(notes, within(state.noteBytes(), Note.MOST_BYTES)))));
        }
        return records;
    }

    /** What a rank printed to stdout (0) or stderr (1), up to {@code most} bytes. */
    Blob printed(int rank, int stream, RankState state, int most) {
        int length = within(state.printed(stream), Math.min(most, outputBytes));
        return length == 0 ? Blob.EMPTY : Blob.of(path).slice(start(rank) + (long) stream * outputBytes, length);
    }

    private long start(int rank) {
        return (long) ranks * RankState.BYTES + rank * (2L * outputBytes + Note.MOST_BYTES + logBytes);
    }

    private static int within(long value, int most) {
        return (int) Math.max(0, Math.min(value, most));
    }

    // What is missing reads as zeros, which no check takes for a rank that ended well.
    private ByteBuffer read(long position, int length) throws IOException {
        byte[] bytes = new byte[length];
        file.seek(position);
        file.read(bytes);
        return ByteBuffer.wrap(bytes).order(ByteOrder.nativeOrder());
    }

    @Override
    public void close() throws IOException {
        file.close();
    }
}
