package mpigrade.report.text;

import static java.util.stream.Collectors.counting;
import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.joining;

import java.util.List;
import java.util.Objects;
import java.util.OptionalDouble;
import java.util.TreeMap;
import java.util.stream.Stream;
import mpigrade.model.Verdict;
import mpigrade.model.result.ExerciseResult;
import mpigrade.model.result.ItemResult;
import mpigrade.model.result.Lateness;
import mpigrade.model.result.Report;
import mpigrade.model.result.StudentResult;
import mpigrade.util.Words;
import org.apache.commons.lang3.StringUtils;
import org.jspecify.annotations.Nullable;

/** The table of a class. Its columns are numbered, and the counts under it say which exercise each is. */
final class ClassText {
    private static final int MOST_STUDENTS = 40;
    private static final int LONGEST_NAME = 32;
    private static final int CELL = 7;

    private ClassText() {}

    static void write(TextPage page, Report report) {
        table(page, report);
        counts(page.gap(), report);
    }

    private static void table(TextPage page, Report report) {
        List<StudentResult> shown =
                report.students().stream().limit(MOST_STUDENTS).toList();
        int names = widest(Stream.concat(Stream.of("Student"), shown.stream().map(ClassText::name)));
        int columns = report.exercises().size() + items(report).size();
        int totals = names + columns * CELL + 12;
        page.add(Style.STRONG, "Student");
        for (int column = 1; column <= columns; column++) {
            page.upTo(names + column * CELL, Style.STRONG, "#" + column);
        }
        page.upTo(totals, Style.STRONG, "Total").end();
        for (StudentResult student : shown) {
            page.add(name(student));
            int end = names;
            for (ExerciseResult exercise : student.exercises()) {
                end += CELL;
                page.upTo(end, Style.of(exercise.verdict()), cell(exercise));
            }
            for (ItemResult item : student.items()) {
                end += CELL;
                page.upTo(end, Style.PLAIN, item.score() == null ? "?" : Words.number(item.score()));
            }
            page.upTo(totals, Style.STRONG, Phrases.score(student.score(), student.maxScore()));
            page.add(Style.OPEN, lateMark(student)).end();
        }
        page.more(report.students().size() - shown.size());
        page.add(Style.QUIET, "(- missing, ? not a grade, * overridden)").end();
    }

    /** Every student has the same items, so the first one's name the columns. */
    private static List<ItemResult> items(Report report) {
        return report.students().isEmpty()
                ? List.of()
                : report.students().get(0).items();
    }

    private static String lateMark(StudentResult student) {
        Lateness lateness = student.lateness();
        if (lateness == null || lateness.days() == 0) {
            return student.late() ? "  late" : "";
        }
        Double penalty = lateness.penalty();
        return "  " + Words.count(lateness.days(), "day") + " late"
                + (penalty == null || penalty == 0 ? "" : ", -" + Words.number(penalty));
    }

    /** The end of an id is what tells two people of one name apart. */
    private static String name(StudentResult student) {
        return StringUtils.abbreviateMiddle(student.id(), "…", LONGEST_NAME);
    }

    private static String cell(ExerciseResult exercise) {
        Double score = exercise.score();
        String number = score == null ? "?" : Words.number(score);
        if (exercise.override() != null && exercise.override().changesResult()) {
            return "*" + number;
        }
        return exercise.verdict() == Verdict.MISSING ? "-" : number;
    }

    private static void counts(TextPage page, Report report) {
        int ids = widest(report.exercises().stream().map(Report.ExerciseTitle::id)) + 6;
        for (int index = 0; index < report.exercises().size(); index++) {
            int column = index;
            List<ExerciseResult> results = report.students().stream()
                    .map(student -> student.exercises().get(column))
                    .toList();
            page.add(Style.STRONG, "#" + (index + 1))
                    .at(4)
                    .add(report.exercises().get(index).id());
            page.at(ids).prose(Style.PLAIN, verdicts(results));
        }
        int number = report.exercises().size();
        for (ItemResult item : items(report)) {
            number++;
            page.add(Style.STRONG, "#" + number).at(4).add(item.id()).at(ids).prose(Style.PLAIN, "graded by a person");
        }
        List<@Nullable Double> totals =
                report.students().stream().map(StudentResult::score).toList();
        long open = totals.stream().filter(Objects::isNull).count();
        OptionalDouble mean = totals.stream()
                .filter(Objects::nonNull)
                .mapToDouble(Double::doubleValue)
                .average();
        page.gap().add(Style.STRONG, Words.count(totals.size(), "student"));
        mean.ifPresent(score -> page.add(
                ", mean " + Phrases.score(score, report.students().get(0).maxScore())));
        page.add(Style.OPEN, open == 0 ? "" : ", " + open + " without a total").end();
    }

    private static String verdicts(List<ExerciseResult> results) {
        return results.stream()
                .collect(groupingBy(ExerciseResult::verdict, TreeMap::new, counting()))
                .entrySet()
                .stream()
                .map(count -> count.getValue() + " " + count.getKey().title())
                .collect(joining(", "));
    }

    private static int widest(Stream<String> texts) {
        return texts.mapToInt(TextPage::width).max().orElse(0);
    }
}
