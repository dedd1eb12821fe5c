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
            if (candidate.guess().exercises().size() == 1 && !candidate.guess().disputed()) {
                settled.addAll(candidate.guess().exercises());
            }
        }
    }

    List<Candidate> all() {
        return all;
    }

    /** The {@code allowed} programs that point most clearly to the exercise. Of several, a person must choose. */
    List<Candidate> best(String exercise, Predicate<Candidate> allowed) {
        List<Candidate> own = work(allowed.and(candidate -> candidate.pointsOnlyTo(exercise)));
        if (own.stream().anyMatch(candidate -> !candidate.guess().isFaint())) {
            // "Complex.java" with no MPI in it is no rival to "ComplexRing.java".
            own.removeIf(candidate -> candidate.guess().isFaint()
                    && !candidate.source().isUnread()
                    && !candidate.source().usesMpi());
        }
        List<Candidate> named =
                those(own, candidate -> !candidate.guess().named().isEmpty());
        boolean sure = named.size() == own.size()
                || named.stream()
                        .anyMatch(candidate -> candidate.guess().byText().contains(exercise)
                                && recogniser.canBeRun(candidate.source()));
        List<Candidate> best = new ArrayList<>(sure ? named : own);
        if (named.isEmpty()
                && best.stream().anyMatch(candidate -> candidate.source().hasEntryPoint())) {
            best.removeIf(candidate -> !candidate.source().hasEntryPoint());
        }
        if (!best.isEmpty()
                && best.stream()
                        .noneMatch(candidate -> candidate.guess().byText().contains(exercise))) {
            best.addAll(possible(exercise, allowed, false));
        }
        if (best.isEmpty()) {
            best = work(allowed.and(candidate -> candidate.guess().exercises().contains(exercise)
                    && narrowed(candidate).equals(Set.of(exercise))));
        }
        if (best.isEmpty()) {
            best = work(allowed.and(candidate -> isLeftOver(candidate)
                    && candidate.source().hasEntryPoint()
                    && recogniser.around(candidate.source()).equals(Set.of(exercise))));
        }
        return Candidate.distinct(best);
    }

    /** The programs that point to this exercise and also to another; {@code withLeftOvers} adds those that point to none. */
    List<Candidate> possible(String exercise, Predicate<Candidate> allowed, boolean withLeftOvers) {
        return Candidate.distinct(work(allowed.and(candidate -> {
            ExerciseGuess guess = candidate.guess();
            return guess.isEmpty()
                    ? withLeftOvers && isLeftOver(candidate) && !isPlaced(candidate)
                    : !candidate.pointsOnlyTo(exercise)
                            && (guess.byText().contains(exercise)
                                    || guess.named().contains(exercise));
        })));
    }

    /** A name such as "3.py" is often a slip. It is in doubt if the text is that of another exercise, which has no file. */
    boolean isContested(Candidate candidate) {
        ExerciseGuess guess = candidate.guess();
        return guess.disputed() && !guess.byId() && !settled.containsAll(guess.byText());
    }

    /** An MPI program that points to no exercise. */
    boolean isLeftOver(Candidate candidate) {
        return candidate.guess().isEmpty() && candidate.source().usesMpi();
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
        exercises.retainAll(candidate.guess().exercises());
        if (exercises.isEmpty()) {
            exercises.addAll(candidate.guess().exercises());
            exercises.removeAll(settled);
        }
        return exercises;
    }

    private List<Candidate> work(Predicate<Candidate> test) {
        return those(all, candidate -> candidate.isReal() && !candidate.guess().skeleton() && test.test(candidate));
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
