package mpigrade.intake;

import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import mpigrade.intake.source.HelperIndex;
import mpigrade.intake.source.ProgramFiles;
import mpigrade.intake.source.Source;

/** Sorts a hand-in's sources into programs and the helpers of programs. */
final class Inventory {
    private final Recogniser recogniser;
    private final HelperIndex helperIndex;
    private final Map<String, Candidate> byPath = new HashMap<>();
    private final Set<Source> helpers = new HashSet<>();
    private final Set<Source> superseded;
    private final List<Candidate> candidates = new ArrayList<>();

    Inventory(List<Source> sources, List<Source> siblings, Recogniser recogniser) {
        List<Source> all = new ArrayList<>(sources);
        all.addAll(siblings);
        this.recogniser = recogniser;
        this.helperIndex = new HelperIndex(all);
        this.superseded = recogniser.superseded(sources);
        for (Source source : sources) {
            if (!source.isHeader() && !superseded.contains(source)) {
                candidates.add(candidate(source));
            }
        }
        candidates.forEach(candidate -> byPath.put(candidate.path(), candidate));
        candidates.removeIf(candidate -> helpers.contains(candidate.source()));
    }

    List<Candidate> candidates() {
        return candidates;
    }

    /** Whether the course's own driver, or its copy of this file, is built in its place. */
    boolean isSuperseded(Source source) {
        return superseded.contains(source);
    }

    /** Every source, taken as a program even if it is a helper. */
    Map<String, Candidate> byPath() {
        return byPath;
    }

    private Candidate candidate(Source source) {
        ExerciseGuess own = recogniser.guess(source);
        ProgramFiles program = helperIndex.assemble(
                source, recogniser.codeFor(source), helper -> mayUse(recogniser.guess(source), helper));
        if (own.skeleton() && program.parts().stream().anyMatch(part -> isOwnWork(part.source()))) {
            own = new ExerciseGuess(own.named(), own.named(), true, false);
        }
        ExerciseGuess guess = own;
        // Two files of functions for one driver each need the other, and the first stands for both.
        boolean leads =
                source.hasEntryPoint() || (!helpers.contains(source) && (own.byId() || recogniser.canBeRun(source)));
        if (!program.parts().isEmpty() && leads) {
            for (ProgramFiles.Part part : program.parts()) {
                // Of two nameless MPI programs, one of which uses the other, either may be the work.
                if (!own.isEmpty()
                        || !part.source().hasEntryPoint()
                        || !part.source().usesMpi()) {
                    helpers.add(part.source());
                }
                // A bare "main.c" is the exercise that its "cylinder.c" is.
                guess = own.isEmpty() ? guess.and(recogniser.guess(part.source())) : own;
            }
        }
        return new Candidate(program, guess);
    }

    /** Where a skeleton has several files, the work may be in any of them. */
    private boolean isOwnWork(Source helper) {
        return !helper.isHeader() && !recogniser.guess(helper).skeleton();
    }

    /** Another exercise's file is never a helper. */
    private boolean mayUse(ExerciseGuess program, Source helper) {
        ExerciseGuess guess = recogniser.guess(helper);
        boolean anothers =
                guess.byId() && !program.isEmpty() && Collections.disjoint(guess.named(), program.exercises());
        return guess.isEmpty() || (guess.isFaint() && !helper.usesMpi()) || (!anothers && !helper.hasEntryPoint());
    }
}
