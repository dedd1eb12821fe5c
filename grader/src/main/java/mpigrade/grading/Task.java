package mpigrade.grading;

import java.util.List;
import mpigrade.course.Exercise;
import mpigrade.model.Build;
import mpigrade.model.Case;
import mpigrade.model.Limits;
import mpigrade.model.Submission;
import org.jspecify.annotations.Nullable;

/** One program to build and run in each case. With no exercise, it passes if it runs cleanly. */
public record Task(
        Submission submission, List<Case> cases, @Nullable Exercise exercise, Build build) {
    public Task(Submission submission, List<Case> cases, @Nullable Exercise exercise) {
        this(submission, cases, exercise, exercise == null ? Build.DEFAULT : exercise.build());
    }

    public Task only(List<Case> some) {
        return new Task(submission, some, exercise, build);
    }

    public int mostRanks() {
        return cases.stream().mapToInt(Case::ranks).max().orElse(1);
    }

    /** The cases share one sandbox, and an exercise gives them all the same limits. */
    public Limits limits() {
        return cases.get(0).limits();
    }
}
