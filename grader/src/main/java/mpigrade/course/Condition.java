package mpigrade.course;

import mpigrade.course.expression.Expression;
import mpigrade.course.expression.Scope;
import mpigrade.course.expression.Template;
import mpigrade.course.expression.UndefinedValue;
import org.jspecify.annotations.Nullable;

/**
 * Something that must hold, with what to tell the student when it does not.
 *
 * @param found describes what the program did instead
 */
public record Condition(
        String title,
        Expression holds,
        @Nullable Template found,
        @Nullable String hint) implements Expectation {

    /** What has no value for the student's run does not hold. */
    public boolean holdsIn(Scope scope) {
        try {
            return holds.evaluate(scope).equals(true);
        } catch (UndefinedValue e) {
            return false;
        }
    }

    public @Nullable String foundIn(Scope scope) {
        try {
            return found == null ? null : found.fill(scope);
        } catch (UndefinedValue e) {
            return null;
        }
    }

    @Override
    public Expression expression() {
        return holds;
    }
}
