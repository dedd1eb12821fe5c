package mpigrade.classroom.overrides;

import mpigrade.classroom.table.Decimals;
import mpigrade.classroom.table.NameIndex;
import mpigrade.classroom.table.Table;
import mpigrade.classroom.table.TableRow;
import org.apache.commons.lang3.StringUtils;
import org.jspecify.annotations.Nullable;

/** One row of the overrides file, sound in itself but not yet held against the class. */
record OverrideRow(
        int line,
        String student,
        String exercise,
        @Nullable String file,
        @Nullable Adjustment score,
        String reason) {
    static final String EVERY_EXERCISE = "*";

    static OverrideRow read(Table table, TableRow row, int[] columns) {
        String student = row.cell(columns[0]);
        String exercise = row.cell(columns[1]);
        String file = row.cell(columns[2]);
        String score = row.cell(columns[3]);
        String reason = StringUtils.normalizeSpace(row.cell(columns[4]));
        Adjustment adjustment = Adjustment.parse(score);
        if (student.isEmpty() || exercise.isEmpty()) {
            throw table.problem(row, "name both the student and the exercise, or * for every exercise.");
        }
        if (adjustment == null && !score.isEmpty()) {
            throw table.problem(
                    row,
                    "the score " + NameIndex.quote(score)
                            + " is not clear. Write the points to give, such as 7.5, or a penalty, such as -2 or -20%.");
        }
        if (adjustment == null && file.isEmpty()) {
            throw table.problem(row, "the row decides nothing. Give a file or a score, or remove it.");
        }
        if (!file.isEmpty() && exercise.equals(EVERY_EXERCISE)) {
            throw table.problem(row, "one file cannot serve every exercise. Name the exercise.");
        }
        // Digits alone are what a decimal comma leaves in the next cell.
        if (Decimals.parse(StringUtils.stripEnd(reason, "%")) != null || reason.isEmpty()) {
            throw table.problem(row, "the reason is missing. Say it in words; the student will read it.");
        }
        return new OverrideRow(row.line(), student, exercise, file.isEmpty() ? null : file, adjustment, reason);
    }

    /** The row as it applies to one exercise, with every name as the grader spells it. */
    OverrideRow about(String studentId, String exerciseId, @Nullable String path) {
        return new OverrideRow(line, studentId, exerciseId, path, score, reason);
    }

    /** Unchanged by moving the row or by saving the file another way. */
    String content() {
        String adjustment = score == null ? "" : score.kind() + " " + score.amount();
        return String.join("\0", student, exercise, file == null ? "" : file, adjustment, reason);
    }

    /** One row may choose the file, another give the score and a third take a penalty from it. */
    boolean conflictsWith(OverrideRow other) {
        return (file != null && other.file != null)
                || (score != null && other.score != null && score.isPenalty() == other.score.isPenalty());
    }
}
