package mpigrade.intake;

import java.util.LinkedHashSet;
import java.util.Set;

/**
 * The exercises to which a file points.
 *
 * @param named by its name
 * @param byText by its tell-tale text; the same as {@code named} if that confirms the name, or the exercise lists none
 * @param byId the name is the exercise's own, not an alias or a likeness
 * @param skeleton it is the unchanged skeleton of the named exercise
 */
record ExerciseGuess(Set<String> named, Set<String> byText, boolean byId, boolean skeleton) {
    static final ExerciseGuess NONE = new ExerciseGuess(Set.of(), Set.of(), false, false);

    /** The name comes before the text. */
    Set<String> exercises() {
        return named.isEmpty() ? byText : named;
    }

    boolean isEmpty() {
        return exercises().isEmpty();
    }

    /** The name says one exercise and the text another. */
    boolean disputed() {
        return !named.isEmpty() && !byText.isEmpty() && !byText.containsAll(named);
    }

    /** Nothing but an alias or a likeness of names speaks for it. */
    boolean isFaint() {
        return !byId && byText.isEmpty();
    }

    /** The guess for a program that has both files among its sources. */
    ExerciseGuess and(ExerciseGuess other) {
        return new ExerciseGuess(union(named, other.named), union(byText, other.byText), byId || other.byId, false);
    }

    private static Set<String> union(Set<String> some, Set<String> others) {
        Set<String> all = new LinkedHashSet<>(some);
        all.addAll(others);
        return all;
    }
}
