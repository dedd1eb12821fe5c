package mpigrade.analysis.output;

import org.jspecify.annotations.Nullable;

/** How an output departs from the expected one. {@code message} goes on from the output's name: "ends after ...". */
record Difference(
        String message, @Nullable String expected, @Nullable String actual) {
    Difference adding(String sentence) {
        return new Difference(message + " " + sentence, expected, actual);
    }
}
