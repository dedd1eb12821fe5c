package mpigrade.analysis.trace;

import static mpigrade.model.run.RankRecord.CALL_ID;
import static mpigrade.model.run.RankRecord.ERROR_CLASS;
import static mpigrade.model.run.RankRecord.FIRST_ARGUMENT;
import static mpigrade.model.run.RankRecord.LENGTH;
import static mpigrade.model.run.RankRecord.SITE;
import static mpigrade.model.run.RankRecord.STATE;

import java.nio.LongBuffer;

/** One MPI call of one rank: a view of its record (see log.h). {@code index} counts the rank's calls. */
public record Call(int rank, int index, LongBuffer log, int offset) {
    public static final int ANY = -1;
    public static final int PROC_NULL = -2;
    static final int UNDEFINED = -32766;
    /** The states of a record, as in log.h. */
    private static final int ENTERED = 1;

    private static final int RETURNED = 2;

    int length() {
        return (int) log.get(offset + LENGTH);
    }

    public Routine routine() {
        return CallTable.ROUTINES.get((int) log.get(offset + CALL_ID));
    }

    boolean entered() {
        return log.get(offset + STATE) >= ENTERED;
    }

    public boolean returned() {
        return log.get(offset + STATE) == RETURNED;
    }

    public int errorClass() {
        return (int) log.get(offset + ERROR_CLASS);
    }

    public long site() {
        return log.get(offset + SITE);
    }

    public String name() {
        return "MPI_" + routine().name();
    }

    public boolean has(String argument) {
        return find(argument) >= 0;
    }

    /** Empty if the call has no such argument, or has not filled it in. */
    public long[] values(String argument) {
        int start = find(argument);
        long[] values = new long[start < 0 ? 0 : (int) Math.min(log.get(start), length())];
        log.get(start + 1, values);
        return values;
    }

    /** 0 if there is none. */
    public long value(String argument) {
        int start = find(argument);
        return start < 0 || log.get(start) == 0 ? 0 : log.get(start + 1);
    }

    /** Its arguments fill its record exactly. Only MPI_Init's record holds something else. */
    boolean isWellFormed() {
        int start = offset + FIRST_ARGUMENT;
        int end = offset + length();
        while (start < end && log.get(start) >= 0 && log.get(start) < length()) {
            start += 1 + (int) log.get(start);
        }
        return routine().kind() == Routine.Kind.INIT || start == end;
    }

    private int find(String argument) {
        int position = routine().arguments().indexOf(argument);
        int start = offset + FIRST_ARGUMENT;
        for (int i = 0; i < position && start < offset + length(); i++) {
            start += 1 + (int) log.get(start);
        }
        return position >= 0 && start < offset + length() ? start : -1;
    }
}
