package mpigrade.report.html;

import java.util.List;
import mpigrade.model.result.CaseResult;
import org.jspecify.annotations.Nullable;

/**
 * Where a click on a name leads: a student's id, and perhaps one of their exercises and one of its runs.
 *
 * @param run which of the runs with that many ranks, counted from 1
 */
record Link(
        String student,
        @Nullable String exercise,
        @Nullable Integer ranks,
        @Nullable Integer run) {
    Link(String student, @Nullable String exercise) {
        this(student, exercise, null, null);
    }

    static Link toRun(String student, String exercise, List<CaseResult> runs, int index) {
        return new Link(student, exercise, runs.get(index).ranks(), Runs.number(runs, index));
    }
}
