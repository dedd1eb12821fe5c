package mpigrade.course.expression;

/** The answer lies in data of which the run's sample holds too little, so a person must decide. */
public final class NotRecorded extends RuntimeException {
    private static final long serialVersionUID = 1;

    NotRecorded() {
        super("the program sent more data than is recorded");
    }
}
