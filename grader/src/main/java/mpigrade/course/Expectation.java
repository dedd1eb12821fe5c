package mpigrade.course;

import mpigrade.course.expression.Expression;

/** What must be true of a printed line. */
public sealed interface Expectation permits Condition, FieldValue {
    Expression expression();
}
