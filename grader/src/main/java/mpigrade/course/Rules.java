package mpigrade.course;

import java.util.List;
import java.util.Map;
import mpigrade.course.expression.Expression;
import mpigrade.course.expression.Scope;
import mpigrade.model.Case;
import org.jspecify.annotations.Nullable;

/**
 * What an exercise expects of a run.
 *
 * @param allowed which rank counts make sense, if not all
 * @param definitions those under "let", in order
 */
public record Rules(
        @Nullable Condition allowed,
        Map<String, Expression> definitions,
        List<LineRule> lines,
        List<Prohibition> prohibitions,
        List<Requirement> requirements,
        FaultCosts faultCosts) {

    /** For expressions that do not look at what the program did. */
    public Scope scope(Case run) {
        return scope(run, Map.of());
    }

    /** {@code observed} holds the named lines and the facts. */
    public Scope scope(Case run, Map<String, Object> observed) {
        return Scope.of("size", (double) run.ranks())
                .with("arguments", run.arguments())
                .with("stdin", run.stdin())
                .with(observed)
                .define(definitions);
    }

    boolean allows(Case run) {
        return allowed == null || allowed.holdsIn(scope(run));
    }
}
