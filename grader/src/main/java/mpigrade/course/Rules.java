package mpigrade.course;

import java.util.List;
import java.util.Map;
import mpigrade.course.expression.Declarations;
import mpigrade.course.expression.Expression;
import mpigrade.course.expression.Scope;
import mpigrade.course.output.OutputCheck;
import mpigrade.model.Case;
import mpigrade.util.GraderException;
import org.apache.commons.io.function.Uncheck;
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
        List<OutputCheck> outputs,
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
                .withLazily("stdin", () -> Uncheck.get(complete(run).standardInput()::text))
                .withLazily(Declarations.INPUT_FILES, () -> complete(run).inputFiles())
                .with(observed)
                .define(definitions);
    }

    private static Case complete(Case run) {
        if (run.own().pending() != null) {
            throw new GraderException("The run's input has not been generated yet.");
        }
        return run;
    }

    public boolean usesTiming() {
        return requirements.stream().anyMatch(Requirement::usesTiming);
    }

    boolean allows(Case run) {
        return allowed == null || allowed.holdsIn(scope(run));
    }
}
