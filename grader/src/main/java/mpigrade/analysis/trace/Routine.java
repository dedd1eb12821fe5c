package mpigrade.analysis.trace;

import java.util.List;
import java.util.Locale;

/** A row of calls.def: an MPI function, and the names of its recorded arguments in the order of the record. */
public record Routine(String name, Kind kind, List<String> arguments) {
    /** What a call does, as far as the analysis cares. */
    public enum Kind {
        INIT,
        FINALIZE,
        ABORT,
        SEND,
        RECEIVE,
        EXCHANGE,
        PROBE,
        MATCHED_RECEIVE,
        START,
        WAIT,
        TEST,
        CANCEL,
        FREE_REQUEST,
        COLLECTIVE,
        NEW_COMM,
        FREE_COMM,
        NEW_TYPE,
        COMMIT,
        FREE_TYPE,
        /** Makes a window or opens a file. */
        OPEN,
        /** A collective call on a window or a file. */
        TOGETHER,
        CLOSE,
        /** Begins access to a window by other means than a fence. */
        LOCK,
        UNLOCK,
        ACCESS,
        QUERY,
        OTHER,
        UNMODELLED
    }

    /** "Allreduce" for MPI_Iallreduce too. */
    public String blockingName() {
        boolean immediate = kind == Kind.COLLECTIVE && name.startsWith("I");
        return immediate ? name.substring(1, 2).toUpperCase(Locale.ROOT) + name.substring(2) : name;
    }

    public boolean makesRequest() {
        return arguments.contains("request");
    }

    /** It returns at once, whether or not there is anything to find. */
    boolean polls() {
        return kind == Kind.TEST || (kind == Kind.PROBE && name.startsWith("I"));
    }
}
