package mpigrade.classroom.gradebook;

import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.regex.Pattern;
import mpigrade.classroom.table.Csv;
import mpigrade.model.Verdict;
import mpigrade.model.result.ExerciseResult;
import mpigrade.model.result.ExerciseResult.Decision;
import mpigrade.model.result.ItemResult;
import mpigrade.model.result.Lateness;
import mpigrade.model.result.MarkerNote;
import mpigrade.model.result.Report;
import mpigrade.model.result.StudentResult;
import mpigrade.util.Printable;
import mpigrade.util.Words;
import org.jspecify.annotations.Nullable;

/** The class's scores for a spreadsheet, a student to a row. */
public final class GradesCsv {
    /** Where a formula could start: a spreadsheet that expects semicolons also starts a cell after one. */
    private static final Pattern FORMULA = Pattern.compile("(^|;)(?=[\\h\"]*+[=+\\-@])");

    private GradesCsv() {}

    /** Starts with a byte-order mark, without which Excel garbles accents. */
    public static String text(Report report) {
        List<String> titles = new ArrayList<>(List.of("student", "name", "lms_id", "late"));
        report.exercises().forEach(exercise -> titles.add(words(exercise.id())));
        report.students().stream()
                .limit(1)
                .flatMap(student -> student.items().stream())
                .forEach(item -> titles.add(words(item.id())));
        boolean deadline = report.students().stream().anyMatch(student -> student.lateness() != null);
        titles.addAll(deadline ? List.of("handed_in", "days_late", "late_penalty") : List.of());
        titles.addAll(List.of("total", "max", "notes"));
        List<List<String>> rows = new ArrayList<>(List.of(titles));
        report.students().forEach(student -> rows.add(row(student, deadline)));
        return Csv.BYTE_ORDER_MARK + Csv.text(rows);
    }

    private static List<String> row(StudentResult student, boolean deadline) {
        List<String> cells = new ArrayList<>(List.of(
                words(student.id()),
                words(student.name()),
                words(Objects.requireNonNullElse(student.lmsId(), "")),
                student.late() ? "late" : ""));
        List<String> notes = new ArrayList<>();
        for (ExerciseResult exercise : student.exercises()) {
            cells.add(number(exercise.score()));
            if (exercise.override() != null) {
                notes.add(exercise.id() + ": " + decided(exercise.override()));
            }
            if (exercise.score() == null || exercise.verdict() == Verdict.MISSING) {
                notes.add(exercise.id() + ": " + exercise.verdict().title());
            }
        }
        for (ItemResult item : student.items()) {
            cells.add(number(item.score()));
            if (item.score() == null || item.stale()) {
                notes.add(item.id() + (item.score() == null ? ": not marked yet" : ": marked for an earlier version"));
            }
        }
        student.notes().forEach(note -> notes.add("total: " + changeToTotal(note) + " (" + note.reason() + ")"));
        if (deadline) {
            addLateness(student.lateness(), cells, notes);
        }
        cells.addAll(List.of(number(student.score()), number(student.maxScore()), words(String.join(" | ", notes))));
        return cells;
    }

    private static void addLateness(@Nullable Lateness lateness, List<String> cells, List<String> notes) {
        if (lateness == null || lateness.handedIn() == null) {
            cells.addAll(List.of("", "", ""));
            notes.addAll(lateness == null ? List.of() : List.of("time of hand-in unknown"));
        } else {
            cells.addAll(List.of(lateness.handedIn(), String.valueOf(lateness.days()), number(lateness.penalty())));
        }
        if (lateness != null && lateness.extension() != null) {
            notes.add("extension to " + lateness.due() + " (" + lateness.extension() + ")");
        }
    }

    /** A bonus has its sign, or it would read as the total itself. */
    private static String changeToTotal(MarkerNote note) {
        return note.points() == null
                ? note.kind().id()
                : (note.kind() == MarkerNote.Kind.BONUS ? "+" : "") + number(note.points());
    }

    private static String decided(Decision decision) {
        if (decision.notes().stream().anyMatch(note -> note.kind() == MarkerNote.Kind.COMMENT)
                && !decision.changesResult()) {
            return "comment (" + decision.reason() + ")";
        }
        String computed = decision.computedScore() == null ? "" : ", computed " + number(decision.computedScore());
        return (decision.stale() ? "stale override" : "override") + computed + " (" + decision.reason() + ")";
    }

    private static String number(@Nullable Double score) {
        return score == null ? "" : Words.number(score);
    }

    private static String words(String text) {
        return FORMULA.matcher(Printable.line(text)).replaceAll("$1'");
    }
}
