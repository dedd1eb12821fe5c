package mpigrade.execution.launch;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.LongBuffer;
import java.util.ArrayList;
import java.util.List;
import mpigrade.model.run.Note;
import mpigrade.model.run.RankRecord;
import mpigrade.model.run.RankState;

/** One rank's {@code struct probe_part} in the record file (see record.h), which begins at {@code start}. */
record ProbePart(Bytes file, long start) {
    private static final int MOST_CALL_SITES = 4096;
    private static final int POLL_WORDS = 4096;
    private static final int SLOT_WORDS = 1 << 17;

    private static final int CALL_SITES = Note.MOST_BYTES;
    private static final int POLL = CALL_SITES + MOST_CALL_SITES * 2 * Long.BYTES;
    private static final int SLOT = POLL + POLL_WORDS * Long.BYTES;

    /** Where the log begins. */
    static final int LOG = SLOT + SLOT_WORDS * Long.BYTES;

    interface Bytes {
        ByteBuffer read(long position, int length) throws IOException;
    }

    List<Note> notes(RankState state) throws IOException {
        return Note.readAll(read(0, state.noteBytes(), Note.MOST_BYTES));
    }

    List<RankRecord.CallSite> callSites(RankState state) throws IOException {
        LongBuffer words = read(CALL_SITES, state.callSites() * 2 * Long.BYTES, POLL - CALL_SITES)
                .asLongBuffer();
        List<RankRecord.CallSite> sites = new ArrayList<>();
        while (words.hasRemaining()) {
            sites.add(new RankRecord.CallSite(words.get(), words.get()));
        }
        return sites;
    }

    LongBuffer poll(RankState state) throws IOException {
        return state.pollingSeconds() > 0 ? call(POLL, SLOT - POLL) : LongBuffer.allocate(0);
    }

    LongBuffer slot(RankState state) throws IOException {
        return state.inCall() ? call(SLOT, LOG - SLOT) : LongBuffer.allocate(0);
    }

    ByteBuffer log(RankState state, int mostBytes) throws IOException {
        return read(LOG, state.logLength(), mostBytes);
    }

    /** A call's record opens with its length in words. */
    private LongBuffer call(int offset, int room) throws IOException {
        return read(offset, read(offset, Long.BYTES, room).getLong() * Long.BYTES, room)
                .asLongBuffer();
    }

    /** The rank itself wrote the length, so it is held to the room that there is. */
    private ByteBuffer read(int offset, long length, int room) throws IOException {
        return file.read(start + offset, (int) Math.max(0, Math.min(length, room)));
    }
}
