package mpigrade.report.text;

import java.util.List;
import mpigrade.model.result.CaseResult;
import mpigrade.model.result.CaseResult.RankOutput;
import mpigrade.model.result.ExerciseResult;
import mpigrade.model.result.Report;
import mpigrade.model.result.StudentResult;
import mpigrade.model.result.StudentResult.OtherFile;
import mpigrade.util.Words;

/** Results for a terminal or a text file. Each text ends with a line end. */
public record TextReport(boolean colour) {
    private static final int MOST_OTHER_FILES = 8;

    /** What a student can act on. Of the report it uses only the exercises' titles. */
    public String student(Report report, StudentResult student) {
        TextPage page = new TextPage(colour);
        for (ExerciseResult exercise : student.exercises()) {
            new ExerciseText(page.gap(), exercise).write(Phrases.title(report, exercise));
        }
        MarkingText.items(page, student.items());
        otherFiles(page, student.otherFiles());
        MarkingText.towardsTotal(page.gap(), student);
        total(page, student);
        return page.toString();
    }

    /** One exercise's part of {@link #student}. */
    public String exercise(String title, ExerciseResult exercise) {
        TextPage page = new TextPage(colour);
        new ExerciseText(page, exercise).write(title);
        return page.toString();
    }

    /** One run of any program: what each rank printed, then what the grader saw. */
    public String run(CaseResult run) {
        TextPage page = new TextPage(colour);
        if (!run.hidden()) {
            for (RankOutput output : run.output()) {
                stream(page, "rank " + output.rank(), output.stdout());
                stream(page, "rank " + output.rank() + ", standard error", output.stderr());
            }
        }
        FindingText.write(page.gap(), run);
        return page.toString();
    }

    /** A class at a glance, ending with what a person must see to. */
    public String summary(Report report) {
        TextPage page = new TextPage(colour);
        ClassText.write(page, report);
        AttentionText.write(page, report);
        return page.toString();
    }

    private static void stream(TextPage page, String label, String output) {
        if (!output.isEmpty()) {
            page.add(Style.STRONG, label).end().quoted(2, output);
        }
    }

    private static void otherFiles(TextPage page, List<OtherFile> files) {
        if (!files.isEmpty()) {
            page.gap().add(Style.QUIET, "Not graded:").end();
            List<String> lines = files.stream()
                    .map(file -> file.path() + ": " + file.reason())
                    .toList();
            page.list(Style.QUIET, lines, MOST_OTHER_FILES);
        }
    }

    private static void total(TextPage page, StudentResult student) {
        if (student.score() == null) {
            long open = student.exercises().stream()
                    .filter(exercise -> exercise.score() == null)
                    .count();
            page.add(
                    Style.OPEN,
                    "No total yet: "
                            + (open == 0
                                    ? "the marking is not finished."
                                    : Words.count(open, "exercise") + " could not be graded."));
        } else {
            page.add(Style.STRONG, "Total")
                    .upTo(ExerciseText.SCORE_END, Style.STRONG, Phrases.score(student.score(), student.maxScore()));
        }
        page.end();
    }
}
