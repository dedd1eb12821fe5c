package mpigrade.classroom.batch;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Supplier;
import mpigrade.classroom.overrides.Decisions;
import mpigrade.course.MarkerItem;
import mpigrade.grading.RivalFiles;
import mpigrade.grading.Work;
import mpigrade.intake.HandIn;
import mpigrade.intake.files.FileKind;
import mpigrade.model.result.ExerciseResult;
import mpigrade.model.result.ItemResult;
import mpigrade.model.result.StudentResult;
import mpigrade.util.Hashes;
import mpigrade.util.Once;
import mpigrade.util.Shell;
import org.jspecify.annotations.Nullable;

/**
 * Turns the grader's results into a student's grade, in this order: decisions on each exercise, the marker's items,
 * decisions on the total, and last the late penalty, so that winning an appeal does not undo being late.
 */
record Marking(
        ClassResults results,
        Decisions decisions,
        List<MarkerItem> items,
        @Nullable ClassDeadline deadline) {
    StudentResult of(Work work) {
        HandIn handIn = work.handIn();
        boolean empty = handIn.files().isEmpty() && handIn.skipped().isEmpty();
        Supplier<String> version = new Once<>(() -> HandInFiles.of(handIn).version());
        List<ItemResult> marked = items.stream()
                .map(item -> decisions.mark(handIn.id(), item, empty ? 0.0 : null, version))
                .toList();
        StudentResult student =
                decisions.applyToTotal(work.result(item -> exercise(work, item)).withItems(marked));
        return deadline == null || empty ? student : deadline.apply(student);
    }

    private ExerciseResult exercise(Work work, Work.Item item) {
        ExerciseResult computed = item.result(results::of, path -> "grade.sh check " + Shell.quote(path));
        String student = work.handIn().id();
        ExerciseResult held =
                decisions.givesScore(student, computed.id()) ? computed : RivalFiles.heldForReview(item, computed);
        return decisions.apply(student, held, new Once<>(() -> sourceHash(work, item)));
    }

    /** What a decision on this exercise is about: its program or, if none was taken, all the files that no exercise took. */
    private static String sourceHash(Work work, Work.Item item) {
        List<String> parts = new ArrayList<>();
        item.files().forEach(file -> parts.add(file.sha256()));
        for (HandIn.Skipped other : item.files().isEmpty() ? work.otherFiles() : List.<HandIn.Skipped>of()) {
            Path file =
                    FileKind.of(other.path()).isCode() ? work.handIn().files().get(other.path()) : null;
            byte[] code = file == null ? null : HandInFiles.read(file);
            parts.add(other.path() + (code == null ? "" : Hashes.sha256(code)));
        }
        return Hashes.sha256(parts.toArray(String[]::new));
    }
}
