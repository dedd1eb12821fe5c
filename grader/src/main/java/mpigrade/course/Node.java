package mpigrade.course;

import java.math.BigDecimal;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import mpigrade.util.InputException;
import mpigrade.util.Suggestions;

/** A part of a YAML file that knows its line. Whatever does not fit what is asked of it is the author's mistake. */
sealed interface Node {
    record Scalar(String where, String value) implements Node {}

    record Sequence(String where, List<Node> values) implements Node {}

    /** {@code keys} holds each key's own node, for messages about it. Both maps are in the file's order. */
    record Mapping(String where, Map<String, Node> keys, Map<String, Node> values) implements Node {}

    /** The file and the line. */
    String where();

    default InputException error(String message) {
        return new InputException(where() + ": " + message);
    }

    default String text() {
        if (this instanceof Scalar scalar) {
            return scalar.value();
        }
        throw error("Text is needed here. Put quotes around text that starts with [ or {, or that holds ': '.");
    }

    default double number() {
        try {
            return new BigDecimal(text()).doubleValue();
        } catch (NumberFormatException e) {
            throw error("'" + text() + "' is not a number such as 10 or 2.5.");
        }
    }

    default double positiveNumber() {
        if (number() <= 0 || Double.isInfinite(number())) {
            throw error("The number must be more than 0, and finite.");
        }
        return number();
    }

    default int count(int most) {
        double number = number();
        if (number != Math.rint(number) || number < 1 || number > most) {
            throw error("'" + text() + "' is not a whole number from 1 to " + most + ".");
        }
        return (int) number;
    }

    /** The option that has this text as its name, in any letter case. */
    default <T> T choice(String noun, List<T> options, Function<T, String> name) {
        return options.stream()
                .filter(option -> name.apply(option).equalsIgnoreCase(text()))
                .findFirst()
                .orElseThrow(() -> error("There is no " + noun + " '" + text() + "'. "
                        + Suggestions.advice(text(), options.stream().map(name).toList())));
    }

    /** A lone value is a list of one, and no value an empty list. */
    default List<Node> items() {
        if (this instanceof Sequence sequence) {
            return sequence.values();
        }
        return isEmpty() ? List.of() : List.of(this);
    }

    default List<Node> items(String key) {
        return find(key).map(Node::items).orElse(List.of());
    }

    private boolean isEmpty() {
        return this instanceof Scalar scalar && scalar.value().isEmpty();
    }

    default Mapping mapping() {
        if (this instanceof Mapping mapping) {
            return mapping;
        } else if (isEmpty()) {
            return new Mapping(where(), Map.of(), Map.of());
        }
        throw error("Keys and values are needed here, as in 'key: value', with a space after the colon.");
    }

    default Optional<Node> find(String key) {
        return Optional.ofNullable(mapping().values().get(key));
    }

    default Node get(String key) {
        return find(key).orElseThrow(() -> error("The key '" + key + "' is missing. Add it."));
    }

    default void allowOnly(String... allowed) {
        List<String> known = List.of(allowed);
        if (!(this instanceof Mapping) && !isEmpty()) {
            throw error("Keys and values are needed here, as in 'key: value', with a space after the colon."
                    + " The keys are: " + String.join(", ", known) + ".");
        }
        mapping().keys().forEach((key, node) -> {
            if (!known.contains(key)) {
                throw node.error("There is no key '" + key + "' here. " + Suggestions.advice(key, known));
            }
        });
    }
}
