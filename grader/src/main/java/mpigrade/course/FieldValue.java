package mpigrade.course;

import mpigrade.course.expression.Expression;
import org.jspecify.annotations.Nullable;

/** The value that a field must have; {@code within} is how far from it the printed one may be. */
public record FieldValue(
        String field,
        Expression expression,
        @Nullable Expression within,
        @Nullable String hint) implements Expectation {}
