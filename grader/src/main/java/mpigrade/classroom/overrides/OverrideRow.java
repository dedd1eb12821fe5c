package mpigrade.classroom.overrides;

import java.util.Objects;
import java.util.function.UnaryOperator;
import mpigrade.classroom.table.Decimals;
import mpigrade.classroom.table.NameIndex;
import mpigrade.classroom.table.Table;
import mpigrade.classroom.table.TableRow;
import mpigrade.model.result.MarkerNote;
import org.apache.commons.lang3.StringUtils;
import org.jspecify.annotations.Nullable;

/**
 * One row of the overrides file. It makes sense by itself, but the names in it have not yet been looked up.
 *
 * @param assignment empty if the row names none
 * @param exercise an exercise, a marker's item, {@link #EVERY_EXERCISE} or {@link #WHOLE_HAND_IN}
 */
record OverrideRow(
        int line,
        String student,
        String assignment,
        String exercise,
        @Nullable String file,
        @Nullable Adjustment score,
        @Nullable Extension extension,
        String reason) {

    static final String EVERY_EXERCISE = "*";
    static final String WHOLE_HAND_IN = "";
    static final String MISSING_REASON = "the reason is missing. Say it in words; the student will read it.";

    static OverrideRow read(Table table, TableRow cells) {
        UnaryOperator<String> cell = title -> cells.cell(table.header().column(title));
        String reason = StringUtils.normalizeSpace(cell.apply("reason"));
        String score = cell.apply("score");
        String extension = cell.apply("extension");
        OverrideRow row = new OverrideRow(
                cells.line(),
                cell.apply("student"),
                cell.apply("assignment"),
                cell.apply("exercise"),
                cell.apply("file").isEmpty() ? null : cell.apply("file"),
                Adjustment.parse(score),
                extension.isEmpty() ? null : new Extension(extension, reason),
                reason);
        if (row.score == null && !score.isEmpty()) {
            throw table.problem(
                    cells,
                    "the score " + NameIndex.quote(score) + " is not clear. Write the points to give, such as 7.5, a"
                            + " deduction, such as -2 or -20%, or a bonus, such as \"bonus 1\".");
        }
        String fault = row.fault();
        if (fault != null) {
            throw table.problem(cells, fault);
        }
        return row;
    }

    private @Nullable String fault() {
        if (student.isEmpty()) {
            return "name the student.";
        } else if (file != null && isAboutWholeAssignment()) {
            return "one file cannot serve every exercise. Name the exercise.";
        } else if (givesScore() && exercise.equals(WHOLE_HAND_IN)) {
            return "name the exercise that gets this score, or write * for every exercise.";
        } else if (extension != null && (!isAboutWholeAssignment() || score != null)) {
            return "an extension is for the whole hand-in. Give it a row of its own, with no exercise and no score.";
        } else if (isComment() && reason.isEmpty()) {
            return "the row decides nothing. Give a file, a score or a comment, or remove it.";
        } else if (Decimals.parse(StringUtils.stripEnd(reason, "%")) != null) {
            // Digits alone are what a decimal comma leaves in the next cell.
            return MISSING_REASON;
        }
        return null;
    }

    /** The row as it applies to one exercise or item, with every name as the grader spells it. */
    OverrideRow about(String studentId, String exerciseId, @Nullable String path) {
        return new OverrideRow(line, studentId, assignment, exerciseId, path, score, extension, reason);
    }

    /** The bonus that this row would be with a plus sign before its score. */
    OverrideRow asBonus() {
        Adjustment bonus = new Adjustment(
                Adjustment.Kind.ADD_POINTS, Objects.requireNonNull(score).amount());
        return new OverrideRow(line, student, assignment, exercise, file, bonus, extension, reason);
    }

    boolean isAboutWholeAssignment() {
        return exercise.equals(EVERY_EXERCISE) || exercise.equals(WHOLE_HAND_IN);
    }

    boolean isComment() {
        return file == null && score == null && extension == null;
    }

    boolean givesScore() {
        return kind() == MarkerNote.Kind.SCORE;
    }

    MarkerNote.Kind kind() {
        if (score != null) {
            return score.noteKind();
        }
        return file == null ? MarkerNote.Kind.COMMENT : MarkerNote.Kind.FILE;
    }

    /** What the row decides. It stays the same if the row is moved, given its assignment, or saved another way. */
    String content() {
        String adjustment = score == null ? "" : score.kind() + " " + score.amount();
        return String.join("\0", student, exercise, file == null ? "" : file, adjustment, reason)
                + (extension == null ? "" : "\0" + extension.text());
    }

    /** Deductions, bonuses and comments add up, but there can be only one file, one score and one extension. */
    boolean conflictsWith(OverrideRow other) {
        return (file != null && other.file != null)
                || (givesScore() && other.givesScore())
                || (extension != null && other.extension != null);
    }
}
