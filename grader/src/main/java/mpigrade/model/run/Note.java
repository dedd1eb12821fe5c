package mpigrade.model.run;

import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.List;

/**
 * Something that the probe saw in a call's buffers (see notes.h).
 *
 * @param callIndex the call's place in its rank's log
 * @param data in the layout of the module that wrote it. A program can damage it, so it proves nothing unless it is sound
 */
public record Note(Kind kind, long callIndex, long site, ByteBuffer data) {
    /** The room that each rank has for notes. */
    public static final int MOST_BYTES = 512 << 10;

    private static final int OPENING_BYTES = 4 * Long.BYTES;

    /** In the order of {@code enum note_kind}. */
    public enum Kind {
        SAMPLE,
        BUFFER
    }

    /** Reads up to the first note that is damaged. */
    public static List<Note> readAll(ByteBuffer log) {
        List<Note> notes = new ArrayList<>();
        while (log.remaining() >= OPENING_BYTES) {
            long bytes = log.getLong();
            long kind = log.getLong();
            long callIndex = log.getLong();
            long site = log.getLong();
            if (bytes < 0 || bytes > log.remaining() || kind < 0 || kind >= Kind.values().length) {
                break;
            }
            notes.add(new Note(
                    Kind.values()[(int) kind],
                    callIndex,
                    site,
                    log.slice(log.position(), (int) bytes).order(log.order())));
            log.position(
                    Math.min(log.limit(), log.position() + (int) (bytes + Long.BYTES - 1) / Long.BYTES * Long.BYTES));
        }
        return notes;
    }
}
