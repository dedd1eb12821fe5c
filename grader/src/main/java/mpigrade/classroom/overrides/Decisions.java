package mpigrade.classroom.overrides;

import static java.util.stream.Collectors.joining;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.TreeMap;
import java.util.function.Supplier;
import java.util.stream.Stream;
import mpigrade.course.MarkerItem;
import mpigrade.model.result.ExerciseResult;
import mpigrade.model.result.ExerciseResult.Decision;
import mpigrade.model.result.ItemResult;
import mpigrade.model.result.Report.Notice;
import mpigrade.model.result.StudentResult;
import org.jspecify.annotations.Nullable;

/** The overrides that apply to a class. Several threads may use it at once. */
public final class Decisions {
    public static final Decisions NONE =
            new Decisions(Map.of(), List.of(), List.of(), new OverrideHistory(Path.of("")));

    private final Map<String, Map<String, List<OverrideRow>>> rowsByStudentAndExercise;
    private final List<Extension> extensions;
    private final List<Notice> notices;
    private final OverrideHistory history;

    /** Whose exercise or item a line of the file is about. */
    public record Target(int line, String studentId, String exerciseId) {}

    Decisions(
            Map<String, Map<String, List<OverrideRow>>> rowsByStudentAndExercise,
            List<Extension> extensions,
            List<Notice> notices,
            OverrideHistory history) {
        this.rowsByStudentAndExercise = rowsByStudentAndExercise;
        this.extensions = extensions;
        this.notices = notices;
        this.history = history;
    }

    /** For each exercise id whose file a person chose, its path as in {@code HandIn.files}. */
    public Map<String, String> chosenFiles(String studentId) {
        Map<String, String> files = new TreeMap<>();
        rowsOf(studentId).filter(row -> row.file() != null).forEach(row -> files.put(row.exercise(), row.file()));
        return files;
    }

    /** Whether any row but an extension is about this student. */
    public boolean marks(String studentId) {
        return rowsOf(studentId).anyMatch(row -> row.extension() == null);
    }

    public boolean givesScore(String studentId, String exerciseId) {
        return rowsOf(studentId, exerciseId).stream().anyMatch(OverrideRow::givesScore);
    }

    public Optional<Extension> extensionOf(String studentId) {
        return rowsOf(studentId)
                .map(OverrideRow::extension)
                .filter(Objects::nonNull)
                .findFirst();
    }

    /** Everyone's, including those of students who have handed in nothing yet. */
    public List<Extension> extensions() {
        return extensions;
    }

    public List<Notice> notices() {
        return notices;
    }

    public List<Target> targets() {
        return rowsByStudentAndExercise.keySet().stream()
                .flatMap(this::rowsOf)
                .map(row -> new Target(row.line(), row.student(), row.exercise()))
                .toList();
    }

    /** The result with any decision on it. {@code computed} is the grader's own, with no earlier decision. */
    public ExerciseResult apply(String studentId, ExerciseResult computed, Supplier<String> sourceHash) {
        List<OverrideRow> rows = rowsOf(studentId, computed.id());
        if (rows.isEmpty()) {
            return computed;
        }
        Tally tally = Tally.of(computed.score(), rows);
        return computed.decided(new Decision(
                chosenFiles(studentId).get(computed.id()),
                tally.changed() ? tally.score() : null,
                rows.stream().map(OverrideRow::reason).distinct().collect(joining("; ")),
                computed.score(),
                isStale(rows, sourceHash),
                tally.notes()));
    }

    /** {@code unmarked} is the item's score until a row gives one: null, or 0 if there is nothing to mark. */
    public ItemResult mark(String studentId, MarkerItem item, @Nullable Double unmarked, Supplier<String> sourceHash) {
        List<OverrideRow> rows = rowsOf(studentId, item.id());
        Tally tally = Tally.of(unmarked, rows);
        return new ItemResult(
                item.id(), item.title(), tally.score(), item.points(), tally.notes(), isStale(rows, sourceHash));
    }

    /** Applies the comments, deductions and bonuses that are about the hand-in as a whole. */
    public StudentResult applyToTotal(StudentResult student) {
        List<OverrideRow> rows = rowsOf(student.id(), OverrideRow.WHOLE_HAND_IN).stream()
                .filter(row -> row.extension() == null)
                .toList();
        Tally tally = Tally.of(student.score(), rows);
        return student.withNotes(tally.notes(), tally.score());
    }

    /** Records, for later batches, which source each row has been applied to. */
    public void saveHistory() throws IOException {
        history.save();
    }

    /** Every row is asked, since asking is what records a new row's source. */
    private boolean isStale(List<OverrideRow> rows, Supplier<String> sourceHash) {
        return rows.stream()
                        .filter(row -> history.isStale(row, sourceHash.get()))
                        .count()
                > 0;
    }

    private Stream<OverrideRow> rowsOf(String studentId) {
        return rowsByStudentAndExercise.getOrDefault(studentId, Map.of()).values().stream()
                .flatMap(List::stream);
    }

    private List<OverrideRow> rowsOf(String studentId, String exerciseId) {
        return rowsByStudentAndExercise.getOrDefault(studentId, Map.of()).getOrDefault(exerciseId, List.of());
    }
}
