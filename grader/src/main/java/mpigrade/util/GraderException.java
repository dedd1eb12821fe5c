package mpigrade.util;

/** The grader, the exercise or the machine failed, and the student is not to blame. Exit code 3. */
public final class GraderException extends RuntimeException {
    public GraderException(String message) {
        super(message);
    }

    public GraderException(String message, Throwable cause) {
        super(message, cause);
    }
}
