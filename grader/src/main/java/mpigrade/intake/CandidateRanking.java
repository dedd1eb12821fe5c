package mpigrade.intake;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Predicate;

/** Ranks a hand-in's programs for an exercise: by name, else by text, else by folder. */
final class CandidateRanking {
    private final List<Candidate> all;
    private final Recogniser recogniser;
    /** The exercises with a file that points to no other. */
    private final Set<String> settled = new HashSet<>();

    CandidateRanking(List<Candidate> candidates, Set<String> chosenExercises, Recogniser recogniser) {
        this.all = candidates;
        this.recogniser = recogniser;
        settled.addAll(chosenExercises);
        for (Candidate candidate : work(any -> true)) {
            if (candidate.claim().exercises().size() == 1 && !candidate.claim().disputed()) {
                settled.addAll(candidate.claim().exercises());
            }
        }
    }

    List<Candidate> all() {
        return all;
    }

    /** The programs with the best claim among those that are {@code allowed}. With several, nobody can tell. */
    List<Candidate> best(String exercise, Predicate<Candidate> allowed) {
        List<Candidate> own = work(allowed.and(candidate -> candidate.pointsOnlyTo(exercise)));
        if (own.stream().anyMatch(candidate -> !candidate.claim().isFaint())) {
            // "Complex.java" with no MPI in it is no rival to "ComplexRing.java".
            own.removeIf(candidate -> candidate.claim().isFaint()
                    && !candidate.source().isUnread()
                    && !candidate.source().usesMpi());
        }
        List<Candidate> named =
                those(own, candidate -> !candidate.claim().named().isEmpty());
        boolean sure = named.size() == own.size()
                || named.stream()
                        .anyMatch(candidate ->
                                candidate.claim().told().contains(exercise) && recogniser.canBeRun(candidate.source()));
        List<Candidate> best = new ArrayList<>(sure ? named : own);
        if (named.isEmpty()
                && best.stream().anyMatch(candidate -> candidate.source().hasEntryPoint())) {
            best.removeIf(candidate -> !candidate.source().hasEntryPoint());
        }
        if (!best.isEmpty()
                && best.stream().noneMatch(candidate -> candidate.claim().told().contains(exercise))) {
            best.addAll(possible(exercise, allowed, false));
        }
        if (best.isEmpty()) {
            best = work(allowed.and(candidate -> candidate.claim().exercises().contains(exercise)
                    && narrowed(candidate).equals(Set.of(exercise))));
        }
        if (best.isEmpty()) {
            best = work(allowed.and(candidate -> isLeftOver(candidate)
                    && candidate.source().hasEntryPoint()
                    && recogniser.around(candidate.source()).equals(Set.of(exercise))));
        }
        return Candidate.distinct(best);
    }

    /** The programs that may be this exercise's, though they point elsewhere too, or if so asked, nowhere. */
    List<Candidate> possible(String exercise, Predicate<Candidate> allowed, boolean withLeftOvers) {
        return Candidate.distinct(work(allowed.and(candidate -> {
            ExerciseGuess claim = candidate.claim();
            return claim.isEmpty()
                    ? withLeftOvers && isLeftOver(candidate) && !isPlaced(candidate)
                    : !candidate.pointsOnlyTo(exercise)
                            && (claim.told().contains(exercise) || claim.named().contains(exercise));
        })));
    }

    /** An alias such as "3" is often a slip, so text that points to an exercise with no file puts it in doubt. */
    boolean isContested(Candidate candidate) {
        ExerciseGuess claim = candidate.claim();
        return claim.disputed() && !claim.byId() && !settled.containsAll(claim.told());
    }

    /** An MPI program that points to no exercise. */
    boolean isLeftOver(Candidate candidate) {
        return candidate.claim().isEmpty() && candidate.source().usesMpi();
    }

    /** A left-over program in a folder that bears the name of an exercise with no other file. */
    private boolean isPlaced(Candidate candidate) {
        Set<String> around = recogniser.around(candidate.source());
        return around.size() == 1
                && !settled.containsAll(around)
                && candidate.source().hasEntryPoint();
    }

    /** Of several exercises to which a file points: the one on its folder, or else those that have no file yet. */
    private Set<String> narrowed(Candidate candidate) {
        Set<String> exercises = new HashSet<>(recogniser.around(candidate.source()));
        exercises.retainAll(candidate.claim().exercises());
        if (exercises.isEmpty()) {
            exercises.addAll(candidate.claim().exercises());
            exercises.removeAll(settled);
        }
        return exercises;
    }

    private List<Candidate> work(Predicate<Candidate> test) {
        return those(all, candidate -> candidate.isReal() && !candidate.claim().skeleton() && test.test(candidate));
    }

    static List<Candidate> those(List<Candidate> candidates, Predicate<Candidate> test) {
        List<Candidate> passing = new ArrayList<>();
        for (Candidate candidate : candidates) {
            if (test.test(candidate)) {
                passing.add(candidate);
            }
        }
        return passing;
    }
}
