package mpigrade.course.expression;

import java.util.Collection;
import java.util.List;
import java.util.function.Supplier;
import mpigrade.util.Suggestions;

/**
 * All the values that a fact of text can have. Comparing the fact with any other text is the author's mistake: a
 * prohibition written that way would pass every program.
 *
 * @param noun as in "A collective's name is never 'x'"
 */
record Vocabulary(String noun, Supplier<Collection<String>> words) {
    static final Vocabulary CALLS = new Vocabulary("call's name", () -> CallNames.all());
    static final Vocabulary COLLECTIVES = new Vocabulary("collective's name", () -> CallNames.blockingCollectives());
    static final Vocabulary MAKERS = new Vocabulary("communicator's madeBy", () -> CallNames.communicatorMakers());
    static final Vocabulary TRANSFERS = new Vocabulary("transfer's name", () -> CallNames.transfers());
    static final Vocabulary TRANSFER_KINDS =
            new Vocabulary("transfer's kind", () -> List.of("read", "write", "put", "get", "accumulate"));
    static final Vocabulary TYPE_KINDS = new Vocabulary(
            "datatype's kind",
            () -> List.of("predefined", "contiguous", "vector", "indexed", "struct", "subarray", "darray"));

    void require(String literal) {
        if (!words.get().contains(literal)) {
            throw new ExpressionException("A " + noun + " is never '" + literal + "', so this can never match. "
                    + advice(CallNames.withoutPrefix(literal)));
        }
    }

    private String advice(String name) {
        if (words.get().contains(name)) {
            return "Write '" + name + "', without MPI_.";
        } else if (equals(COLLECTIVES) && words.get().contains(CallNames.blockingForm(name))) {
            return "Write '" + CallNames.blockingForm(name) + "', which stands for the non-blocking form too.";
        } else if (!equals(CALLS) && CallNames.all().contains(name)) {
            return "Look for '" + name + "' in calls.name.";
        }
        return Suggestions.advice(name, words.get());
    }
}
