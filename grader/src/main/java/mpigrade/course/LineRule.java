package mpigrade.course;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import mpigrade.course.expression.Expression;
import mpigrade.course.expression.Scope;
import mpigrade.course.format.LineFormat;
import mpigrade.course.format.LineMatcher;
import mpigrade.util.GraderException;
import org.jspecify.annotations.Nullable;

/**
 * One kind of line that a program must print.
 *
 * @param where the file and line of the rule
 * @param name by which expressions know all the lines of this kind
 * @param oneFor the key fields, each with the values that it takes; with none, there is one line
 * @param sharedFields those that expressions read through the name, for which all ranks must give one value
 * @param cost the share of a run's points that is lost if these lines are wrong
 * @param hint for a line that is missing, unexpected or contradicted
 */
public record LineRule(
        String where,
        @Nullable String name,
        LineFormat format,
        LineMatcher matcher,
        Map<String, Expression> oneFor,
        Map<String, Expression> definitions,
        List<Expectation> expectations,
        Set<String> sharedFields,
        double cost,
        @Nullable String hint) {

    /** Beside its fields, a line has this: the world ranks that printed it. */
    public static final String PRINTED_BY = "printedBy";

    private static final int MOST_LINES = 100_000;

    /** Which lines there must be: for each, the values of the key fields. */
    public Set<Map<String, Object>> keys(Scope scope) {
        List<Map<String, Object>> keys = List.of(Map.of());
        for (Map.Entry<String, Expression> field : oneFor.entrySet()) {
            List<Map<String, Object>> longer = new ArrayList<>();
            for (Map<String, Object> key : keys) {
                List<?> values = (List<?>) field.getValue().evaluate(scope.with(key));
                if (longer.size() + values.size() > MOST_LINES) {
                    throw new GraderException(
                            where + ": oneFor asks for more than " + MOST_LINES + " lines. Ask for fewer.");
                }
                for (Object value : values) {
                    Map<String, Object> next = new LinkedHashMap<>(key);
                    next.put(field.getKey(), value);
                    longer.add(next);
                }
            }
            keys = longer;
        }
        return new LinkedHashSet<>(keys);
    }
}
