package mpigrade.model.run;

import static java.nio.charset.StandardCharsets.US_ASCII;

import java.nio.ByteBuffer;
import java.util.List;
import java.util.OptionalLong;
import java.util.stream.IntStream;
import org.apache.commons.lang3.StringUtils;

/** One rank's header at one moment. The words are those of {@code struct header} in record.h. */
public final class RankState {
    public static final int BYTES = 512;

    private static final int SITES_KEPT = 8;
    private static final int FUNCTION_NAME_BYTES = 64;

    /** The header's words, in their order. The last sites are followed by the name of the function that failed. */
    enum Word {
        STARTED,
        ENDED,
        WAIT_STATUS,
        PEAK_KIBIBYTES,
        PRINTED_TO_STDOUT,
        PRINTED_TO_STDERR,
        DISK_FULL,
        ATTACHED,
        PHASE,
        LOG_LENGTH,
        CALLS,
        CAPPED,
        BLIND,
        HIDDEN,
        IDLE_ROUNDS,
        OTHER_THREADS,
        LOGGED,
        NOTE_BYTES,
        CALL_SITES,
        ALL_LOGS,
        POLLING_NANOS,
        CHOICE_SITE,
        LAST_WORK,
        UNSEEN_WORK,
        LAST_ERRNO,
        ERROR_CLASS,
        LAST_SITES;

        @SuppressWarnings("EnumOrdinal") // The order is the layout.
        int offset() {
            return ordinal() * Long.BYTES;
        }
    }

    /** How far a rank has come with MPI. */
    public enum Phase {
        BEFORE_INIT,
        IN_INIT,
        RUNNING,
        IN_FINALIZE,
        FINALIZED
    }

    private final ByteBuffer header;

    public RankState(ByteBuffer header) {
        this.header = header;
    }

    private long word(Word word) {
        return header.getLong(word.offset());
    }

    public boolean started() {
        return word(Word.STARTED) != 0;
    }

    public boolean ended() {
        return word(Word.ENDED) != 0;
    }

    public int exitStatus() {
        return (int) (word(Word.WAIT_STATUS) >> 8) & 0xff;
    }

    /** The signal that ended the rank, or 0. */
    public int signal() {
        return (int) word(Word.WAIT_STATUS) & 0x7f;
    }

    public long peakKibibytes() {
        return word(Word.PEAK_KIBIBYTES);
    }

    /** Bytes printed to stdout (0) or stderr (1), kept or not. */
    public long printed(int stream) {
        return word(stream == 0 ? Word.PRINTED_TO_STDOUT : Word.PRINTED_TO_STDERR);
    }

    public long printed() {
        return printed(0) + printed(1);
    }

    public boolean diskFull() {
        return word(Word.DISK_FULL) != 0;
    }

    public Phase phase() {
        return Phase.values()[(int) Math.max(0, Math.min(Phase.values().length - 1, word(Word.PHASE)))];
    }

    /** In bytes. */
    public long logLength() {
        return word(Word.LOG_LENGTH);
    }

    /** Rises as each MPI call begins and as it ends. */
    public long calls() {
        return word(Word.CALLS);
    }

    public boolean inCall() {
        return calls() % 2 == 1;
    }

    public boolean capped() {
        return word(Word.CAPPED) != 0;
    }

    /** Calls were made, by a second thread or a callback, whose order the log cannot show. */
    public boolean blind() {
        return word(Word.BLIND) != 0;
    }

    /** Turns of MPI's progress loop since it last had anything to do; about one a millisecond. */
    public long idleRounds() {
        return word(Word.IDLE_ROUNDS);
    }

    /** Whether another thread could still call MPI while this one waits. */
    public boolean hasOtherThreads() {
        return word(Word.OTHER_THREADS) > 0;
    }

    public long noteBytes() {
        return word(Word.NOTE_BYTES);
    }

    public long callSites() {
        return word(Word.CALL_SITES);
    }

    /** A callback made calls that the log lacks. */
    public boolean hidesCalls() {
        return word(Word.HIDDEN) != 0;
    }

    /** How long it has done nothing but make polls that found nothing: no work, and no look at a clock. */
    public double pollingSeconds() {
        return word(Word.POLLING_NANOS) / 1e9;
    }

    /** Where a wildcard first could have taken either of two senders' messages. */
    public OptionalLong choiceSite() {
        return word(Word.CHOICE_SITE) == 0 ? OptionalLong.empty() : OptionalLong.of(word(Word.CHOICE_SITE) - 1);
    }

    /** Its work after MPI_Finalize. */
    public double lastWorkSeconds() {
        return Math.max(0, word(Word.LAST_WORK)) / 1e9;
    }

    /** Work in threads and processes that the probe does not time. */
    public double unseenWorkSeconds() {
        return Math.max(0, word(Word.UNSEEN_WORK)) / 1e9;
    }

    public int lastErrno() {
        return (int) word(Word.LAST_ERRNO);
    }

    /** The class of the MPI error that ended the rank, or 0. */
    public int errorClass() {
        return (int) word(Word.ERROR_CLASS);
    }

    /** Where the rank was when it failed, innermost first. */
    public List<Long> lastSites() {
        return IntStream.range(0, SITES_KEPT)
                .mapToObj(i -> header.getLong(Word.LAST_SITES.offset() + i * Long.BYTES))
                .filter(site -> site != 0)
                .toList();
    }

    public String errorFunction() {
        return StringUtils.substringBefore(
                US_ASCII.decode(header.slice(Word.LAST_SITES.offset() + SITES_KEPT * Long.BYTES, FUNCTION_NAME_BYTES))
                        .toString(),
                "\0");
    }

    public boolean crashed() {
        return ended() && word(Word.WAIT_STATUS) != 0;
    }

    /** It has ended in a way that the other ranks may wait on for ever. */
    public boolean endedEarly() {
        return crashed() || (ended() && phase() != Phase.FINALIZED);
    }
}
