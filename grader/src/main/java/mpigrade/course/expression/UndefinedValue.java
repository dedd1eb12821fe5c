package mpigrade.course.expression;

/** An expression has no value for what the student's program printed or did, as in a division by a printed zero. */
public final class UndefinedValue extends RuntimeException {
    public UndefinedValue(String reason) {
        super(reason, null, false, false);
    }
}
