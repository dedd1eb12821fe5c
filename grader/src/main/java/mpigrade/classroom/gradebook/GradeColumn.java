package mpigrade.classroom.gradebook;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.Function;
import mpigrade.classroom.table.Csv;
import mpigrade.classroom.table.Decimals;
import mpigrade.classroom.table.NameIndex;
import mpigrade.classroom.table.Table;
import mpigrade.classroom.table.TableRow;
import mpigrade.intake.Format;
import mpigrade.model.Verdict;
import mpigrade.model.result.ExerciseResult;
import mpigrade.model.result.Report.Notice;
import mpigrade.model.result.Scores;
import mpigrade.model.result.StudentResult;
import mpigrade.util.Words;

/** Fills the empty cells of a gradebook's column of grades, and accounts for every other. */
final class GradeColumn {
    private final Table table;
    private final SheetLayout sheet;
    private final Map<Integer, String> gradeByLine = new HashMap<>();
    private final List<Notice> notices = new ArrayList<>();

    GradeColumn(Table table, SheetLayout sheet) {
        this.table = table;
        this.sheet = sheet;
    }

    FilledGradebook fill(List<StudentResult> students, Function<String, List<GradebookPerson>> rowsOf) {
        if (sheet.maximum() == null) {
            notice(
                    "gradebook_without_maximum",
                    table.header().cell(sheet.gradeColumn()),
                    "The gradebook gives no points possible, so the scores are not scaled.");
        }

        Set<String> matched = new HashSet<>();
        for (StudentResult student : students) {
            if (rowsOf.apply(student.id()).isEmpty()) {
                notice("not_in_gradebook", student.id(), "No row is theirs beyond doubt. Enter the grade yourself.");
            }
            for (GradebookPerson person : rowsOf.apply(student.id())) {
                matched.add(person.id());
                enter(person, student);
            }
        }
        sheet.people().stream()
                .filter(person -> !matched.contains(person.id()))
                .forEach(person -> left("no_hand_in", person, "No hand-in is matched to this row."));
        return new FilledGradebook(copy(), gradeByLine.size(), List.copyOf(notices));
    }

    private void enter(GradebookPerson person, StudentResult student) {
        Double score = student.score();
        if (score == null) {
            left("grade_withheld", person, "An exercise or a marker's item has no grade yet.");
        } else if (isUntouched(student)) {
            left("no_hand_in", person, "The hand-in has no file for any exercise.");
        } else {
            String grade = Words.number(capped(person, scaled(score, student.maxScore())));
            String entered = person.row().cell(sheet.gradeColumn());
            if (entered.isEmpty()) {
                gradeByLine.put(person.row().line(), grade);
            } else if (!Double.valueOf(grade).equals(Decimals.parse(entered))) {
                left(
                        "grade_already_entered",
                        person,
                        "It has " + NameIndex.quote(entered) + ", and would get " + grade + ".");
            } else {
                left("grade_already_entered", person, "It has the grade that it would get.");
            }
        }
    }

    /** Nothing was handed in, and no person has given a score. */
    private static boolean isUntouched(StudentResult student) {
        return Objects.equals(student.score(), 0.0)
                && student.exercises().stream().allMatch(GradeColumn::isUntouched)
                && student.items().stream().allMatch(item -> item.notes().isEmpty());
    }

    private static boolean isUntouched(ExerciseResult exercise) {
        return exercise.verdict() == Verdict.MISSING
                && (exercise.override() == null || exercise.override().score() == null);
    }

    private double scaled(double score, double maxScore) {
        Double maximum = sheet.maximum();
        return maximum == null || score == 0 ? score : Scores.round(score * maximum / maxScore);
    }

    /** A bonus can pass the maximum. Canvas takes such a grade, but Moodle would skip the row without a word. */
    private double capped(GradebookPerson person, double grade) {
        Double maximum = sheet.maximum();
        if (sheet.lms() != Format.MOODLE || maximum == null || grade <= maximum) {
            return grade;
        }
        notice(
                "grade_capped",
                person.label(),
                "A bonus takes the grade past the maximum, which is the most that Moodle accepts.");
        return maximum;
    }

    /** Separated by commas and with the header first, whatever the original was: that is what both systems import. */
    private String copy() {
        List<List<String>> rows = new ArrayList<>(List.of(table.header().cells()));
        for (TableRow row : table.rows()) {
            List<String> cells = new ArrayList<>(row.cells());
            String grade = gradeByLine.getOrDefault(row.line(), cells.get(sheet.gradeColumn()));
            boolean misread = sheet.decimalPoint() && Decimals.parse(NameIndex.trim(grade)) != null;
            cells.set(sheet.gradeColumn(), misread ? grade.replace(',', '.') : grade);
            rows.add(cells);
        }
        return Csv.text(rows);
    }

    private void left(String kind, GradebookPerson person, String cause) {
        notice(kind, person.label(), cause + " The gradebook's cell stays as it was.");
    }

    private void notice(String kind, String subject, String message) {
        notices.add(new Notice(kind, subject, message));
    }
}
