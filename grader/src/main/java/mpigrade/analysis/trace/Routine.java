package mpigrade.analysis.trace;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.apache.commons.lang3.StringUtils;

/** A row of calls.def: an MPI function, and the names of its recorded arguments. There is one object for each. */
public final class Routine {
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

    private final String name;
    private final String blockingName;
    private final Kind kind;
    private final Map<String, Integer> positions = new HashMap<>();
    private final boolean polls;

    /** {@code arguments} are in the order of the record. */
    Routine(String name, Kind kind, List<String> arguments) {
        this.name = name;
        this.kind = kind;
        this.polls = kind == Kind.TEST || (kind == Kind.PROBE && name.startsWith("I"));
        boolean immediate = kind == Kind.COLLECTIVE && name.startsWith("I");
        this.blockingName = immediate ? StringUtils.capitalize(name.substring(1)) : name;
        // Callers ask with literals, so interned names compare at once.
        arguments.forEach(argument -> positions.put(argument.intern(), positions.size()));
    }

    public String name() {
        return name;
    }

    public Kind kind() {
        return kind;
    }

    /** "Allreduce" for MPI_Iallreduce too. */
    public String blockingName() {
        return blockingName;
    }

    public boolean takes(String argument) {
        return positions.containsKey(argument);
    }

    int positionOf(String argument) {
        Integer position = positions.get(argument);
        return position == null ? -1 : position;
    }

    public boolean makesRequest() {
        return takes("request");
    }

    /** It returns at once, whether or not there is anything to find. */
    public boolean polls() {
        return polls;
    }
}
