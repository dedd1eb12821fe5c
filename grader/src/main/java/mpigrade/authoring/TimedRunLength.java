package mpigrade.authoring;

import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.IntStream;
import mpigrade.course.Exercise;
import mpigrade.model.Language;
import mpigrade.model.result.CaseResult;
import mpigrade.util.Words;

/** Refuses a timed run that is so short that start-up and cold caches would decide the points. */
final class TimedRunLength {
    private TimedRunLength() {}

    /** {@code results} are those of a reference in that language. */
    static Optional<String> fault(Exercise exercise, Language language, List<CaseResult> results) {
        // A JVM interprets and loads classes for some milliseconds in each rank.
        double least = language == Language.JAVA ? 0.04 : language == Language.PYTHON ? 0.01 : 0.003;
        return IntStream.range(0, results.size())
                .filter(i -> exercise.cases().get(i).timed())
                .mapToObj(i -> results.get(i).timing())
                .filter(Objects::nonNull)
                .filter(timing -> timing.seconds() < least)
                .map(timing -> "is too short to measure: " + Words.number(timing.seconds() * 1000) + " ms, where "
                        + language.title() + " needs " + Words.number(least * 1000)
                        + " ms. Give it a larger input, if need be under speed's 'languages'")
                .findFirst();
    }
}
