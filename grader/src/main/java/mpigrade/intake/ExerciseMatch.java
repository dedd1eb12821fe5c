package mpigrade.intake;

import mpigrade.model.Finding;
import mpigrade.model.Submission;
import mpigrade.model.Verdict;

/** What a hand-in holds for one exercise. */
public sealed interface ExerciseMatch {
    /** The program to grade. */
    record Found(Submission submission, boolean untouchedSkeleton) implements ExerciseMatch {}

    /**
     * There is nothing to run.
     *
     * @param verdict missing, needs_review or compile_error
     * @param handedIn some file other than an unchanged skeleton points to this exercise
     */
    record Unresolved(Verdict verdict, Finding finding, boolean handedIn) implements ExerciseMatch {}
}
