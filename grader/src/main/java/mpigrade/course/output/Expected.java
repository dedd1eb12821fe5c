package mpigrade.course.output;

import mpigrade.course.expression.Expression;
import mpigrade.course.expression.Template;

/** Where an output's expected content comes from. */
public sealed interface Expected {
    /** What the reference solution makes of the same input. */
    record Reference() implements Expected {}

    /** A file in the exercise's grading folder. */
    record Stored(Template path) implements Expected {}

    record Computed(Expression value) implements Expected {}

    record Text(Template text) implements Expected {}

    /** The checker needs nothing to compare with. */
    record Nothing() implements Expected {}
}
