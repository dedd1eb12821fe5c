package mpigrade.util;

/** The call or its input is unusable. The message, all that the user sees, names the cause and the mend. Exit code 2. */
public final class InputException extends RuntimeException {
    public InputException(String message) {
        super(message);
    }

    public InputException(String message, Throwable cause) {
        super(message, cause);
    }
}
