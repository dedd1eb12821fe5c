package mpigrade.analysis.trace;

import java.nio.LongBuffer;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** One MPI call of one rank: its record, whose words log.h describes. */
public final class Call {
    public static final int ANY = -1;
    public static final int PROC_NULL = -2;
    static final int UNDEFINED = -32766;

    static final int LENGTH = 0;
    static final int CALL_ID = 1;
    static final int STATE = 2;
    static final int ERROR_CLASS = 3;
    static final int SITE = 4;
    static final int WORK = 5;
    static final int FIRST_ARGUMENT = 6;

    static final int ENTERED = 1;
    static final int RETURNED = 2;

    private static final long[] NONE = {};

    private final int rank;
    private final int index;
    private final long[] words;
    private final Routine routine;
    private List<Operation> begun = List.of();
    private @Nullable Wait wait;
    private @Nullable Access access;

    Call(int rank, int index, long[] words) {
        this.rank = rank;
        this.index = index;
        this.words = words;
        this.routine = CallTable.routine(words[CALL_ID]);
    }

    public int rank() {
        return rank;
    }

    /** How many calls come before it in its rank's log. */
    public int index() {
        return index;
    }

    public Routine routine() {
        return routine;
    }

    public boolean returned() {
        return words[STATE] == RETURNED;
    }

    public int errorClass() {
        return (int) words[ERROR_CLASS];
    }

    public long site() {
        return words[SITE];
    }

    /** The processor time that its rank used between the call before it and this one. */
    public double workSeconds() {
        return Math.max(0, words[WORK]) / 1e9;
    }

    public String name() {
        return "MPI_" + routine.name();
    }

    public boolean has(String argument) {
        return find(argument) >= 0;
    }

    /** Empty if the call has no such argument, or has not filled it in. */
    public long[] values(String argument) {
        int start = find(argument);
        return start < 0 ? NONE : Arrays.copyOfRange(words, start + 1, start + 1 + (int) words[start]);
    }

    /** 0 if there is none. */
    public long value(String argument) {
        int start = find(argument);
        return start < 0 || words[start] == 0 ? 0 : words[start + 1];
    }

    /** The operations that it began. */
    public List<Operation> begun() {
        return begun;
    }

    void begin(Operation operation) {
        if (begun.isEmpty()) {
            begun = new ArrayList<>(2);
        }
        begun.add(operation);
    }

    /** Null unless it read or wrote a file or a window. */
    public @Nullable Access access() {
        return access;
    }

    void made(Access newAccess) {
        access = newAccess;
    }

    /** Null unless it waited for other ranks. */
    public @Nullable Wait waited() {
        return wait;
    }

    void waitIn(Wait newWait) {
        wait = newWait;
    }

    /** MPI_Init's record holds the rank's constants in place of arguments. */
    LongBuffer constants() {
        return LongBuffer.wrap(words, FIRST_ARGUMENT, words.length - FIRST_ARGUMENT);
    }

    /** Its arguments fill its record exactly. */
    boolean isWellFormed() {
        int start = FIRST_ARGUMENT;
        while (start < words.length && words[start] >= 0 && words[start] < words.length) {
            start += 1 + (int) words[start];
        }
        return words.length >= FIRST_ARGUMENT
                && words[LENGTH] == words.length
                && words[STATE] >= ENTERED
                && (routine.kind() == Routine.Kind.INIT || start == words.length);
    }

    private int find(String argument) {
        int position = routine.positionOf(argument);
        int start = FIRST_ARGUMENT;
        for (int i = 0; i < position && start < words.length; i++) {
            start += 1 + (int) words[start];
        }
        return position >= 0 && start < words.length ? start : -1;
    }
}
