package mpigrade.intake;

import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import mpigrade.intake.source.ProgramFiles;
import mpigrade.intake.source.Source;

/** A program in a hand-in, with its helpers and the exercises to which they point. */
record Candidate(ProgramFiles program, ExerciseGuess guess) {
    Source source() {
        return program.main();
    }

    String path() {
        return source().path();
    }

    /** Not empty, binary or too large. A file that could not be read may be anything. */
    boolean isReal() {
        return source().defect().isEmpty() || source().isUnread();
    }

    /** Binary, UTF-16 or too large: it may be the work, but it cannot be built as it is. */
    boolean isNotText() {
        return !isReal() && !source().defect().equals(Optional.of(Source.Defect.EMPTY));
    }

    boolean pointsOnlyTo(String exercise) {
        return guess.exercises().size() == 1 && guess.exercises().contains(exercise);
    }

    /** Keeps the first of each set of copies. */
    static List<Candidate> distinct(List<Candidate> candidates) {
        Set<Object> seen = new HashSet<>();
        return candidates.size() < 2
                ? candidates
                : candidates.stream()
                        .filter(candidate -> seen.add(candidate.program().identity()))
                        .toList();
    }
}
