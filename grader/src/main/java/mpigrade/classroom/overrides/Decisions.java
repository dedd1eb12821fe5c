package mpigrade.classroom.overrides;

import static java.util.Comparator.comparing;
import static java.util.stream.Collectors.joining;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.TreeMap;
import mpigrade.model.result.ExerciseResult;
import mpigrade.model.result.ExerciseResult.Decision;
import org.jspecify.annotations.Nullable;

/** The overrides that apply to a class. Several threads may use it at once. */
public final class Decisions {
    public static final Decisions NONE = new Decisions(Map.of(), new OverrideHistory(Path.of("")));

    private final Map<String, Map<String, List<OverrideRow>>> rowsByStudentAndExercise;
    private final OverrideHistory ledger;

    Decisions(Map<String, Map<String, List<OverrideRow>>> rowsByStudentAndExercise, OverrideHistory ledger) {
        this.rowsByStudentAndExercise = rowsByStudentAndExercise;
        this.ledger = ledger;
    }

    /** For each exercise id whose file a person chose, its path as in {@code HandIn.files}. */
    public Map<String, String> chosenFiles(String studentId) {
        Map<String, String> files = new TreeMap<>();
        of(studentId).forEach((exercise, rows) -> {
            String file = chosenFile(rows);
            if (file != null) {
                files.put(exercise, file);
            }
        });
        return files;
    }

    /** The result with any decision on it. {@code computed} is the grader's own, with no earlier decision. */
    public ExerciseResult apply(String studentId, ExerciseResult computed, String sourceHash) {
        List<OverrideRow> rows = of(studentId).get(computed.id());
        if (rows == null) {
            return computed;
        }
        boolean stale = false;
        for (OverrideRow row : rows) {
            stale |= ledger.isStale(row, sourceHash);
        }
        String reason = rows.stream().map(OverrideRow::reason).distinct().collect(joining("; "));
        return computed.decided(
                new Decision(chosenFile(rows), score(rows, computed.score()), reason, computed.score(), stale));
    }

    /** Keeps, for later runs, which sources {@link #apply} has seen. */
    public void saveLedger() throws IOException {
        ledger.save();
    }

    private Map<String, List<OverrideRow>> of(String studentId) {
        return rowsByStudentAndExercise.getOrDefault(studentId, Map.of());
    }

    private static @Nullable String chosenFile(List<OverrideRow> rows) {
        return rows.stream()
                .map(OverrideRow::file)
                .filter(Objects::nonNull)
                .findFirst()
                .orElse(null);
    }

    /** A penalty comes last, so that winning an appeal does not undo being late. */
    private static @Nullable Double score(List<OverrideRow> rows, @Nullable Double computed) {
        List<Adjustment> adjustments = rows.stream()
                .map(OverrideRow::score)
                .filter(Objects::nonNull)
                .sorted(comparing(Adjustment::isPenalty))
                .toList();
        Double decided = null;
        for (Adjustment adjustment : adjustments) {
            Double adjusted = adjustment.applyTo(decided == null ? computed : decided);
            decided = adjusted == null ? decided : adjusted;
        }
        return decided;
    }
}
