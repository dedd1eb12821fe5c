package mpigrade.course.expression;

/** Where a value comes from, if not from the exercise and the rank count alone. */
public enum Origin {
    /** Which line or rank is being checked. */
    KEY,
    /** What the program printed in the line being checked. */
    FIELD,
    /** All that the program printed. */
    LINES,
    /** What the program did with MPI. */
    CALLS,
    /** The modelled time of its run, which rests on its calls. */
    TIMING
}
