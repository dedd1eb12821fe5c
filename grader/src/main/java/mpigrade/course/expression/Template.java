package mpigrade.course.expression;

import java.util.HashMap;
import java.util.Map;
import java.util.Objects;
import java.util.function.Function;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** A sentence with expressions in braces: "The periods are {grid.periods}". */
public record Template(String text, Map<String, Expression> holes) {
    private static final Pattern HOLE = Pattern.compile("\\{([^{}]*)}");

    public static Template of(String text, Function<String, Expression> parser) {
        Map<String, Expression> holes = new HashMap<>();
        HOLE.matcher(text).results().forEach(hole -> holes.computeIfAbsent(hole.group(1), parser));
        return new Template(text, Map.copyOf(holes));
    }

    /** Throws what {@link Expression#evaluate} does. */
    public String fill(Scope scope) {
        return HOLE.matcher(text).replaceAll(hole -> {
            Object value = Objects.requireNonNull(holes.get(hole.group(1))).evaluate(scope);
            return Matcher.quoteReplacement(Values.show(value));
        });
    }
}
