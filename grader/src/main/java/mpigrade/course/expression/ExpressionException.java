package mpigrade.course.expression;

/** The author's mistake in an expression, on its way up to the code that knows the file and the line. */
final class ExpressionException extends RuntimeException {
    ExpressionException(String message) {
        super(message);
    }
}
