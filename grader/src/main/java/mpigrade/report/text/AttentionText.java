package mpigrade.report.text;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import mpigrade.model.Verdict;
import mpigrade.model.result.ExerciseResult;
import mpigrade.model.result.ItemResult;
import mpigrade.model.result.Report;
import mpigrade.model.result.StudentResult;
import mpigrade.util.Words;
import org.apache.commons.lang3.StringUtils;

/** What a person must see to after a batch. One cause that strikes many students is said once. */
final class AttentionText {
    private static final int MOST_CAUSES = 10;
    private static final int MOST_NAMES = 6;
    private static final String STALE = "Overrides that still count, though the source has changed";

    /** Heading, then cause, then those concerned. */
    private final Map<String, Map<String, List<String>>> sections = new LinkedHashMap<>();

    private AttentionText() {}

    static void write(TextPage page, Report report) {
        AttentionText attention = new AttentionText();
        attention.withheld(report, Verdict.NEEDS_REVIEW, "Needs review, which a row in the overrides file settles");
        attention.withheld(report, Verdict.GRADER_ERROR, "Not graded, through no fault of the student's");
        attention.unmarked(report);
        attention.stale(report);
        for (Report.Notice notice : report.notices()) {
            String heading = StringUtils.capitalize(notice.kind()
                    .replace("hand_in", "hand-in")
                    .replace("canvas", "Canvas")
                    .replace('_', ' '));
            attention.add(heading, notice.message(), notice.subject());
        }
        attention.sections.forEach((heading, causes) -> section(page, heading, causes));
    }

    private void withheld(Report report, Verdict verdict, String heading) {
        for (StudentResult student : report.students()) {
            for (ExerciseResult exercise : student.exercises()) {
                if (exercise.verdict() == verdict && exercise.score() == null) {
                    add(
                            heading,
                            StringUtils.substringBefore(exercise.cause(), "\n"),
                            student.id() + " / " + exercise.id());
                }
            }
        }
    }

    private void unmarked(Report report) {
        for (StudentResult student : report.students()) {
            student.items().stream()
                    .filter(item -> item.score() == null)
                    .forEach(item -> add(
                            "Not marked yet, which a score in the overrides file settles",
                            item.title() + ", out of " + Words.number(item.maxScore()) + ".",
                            student.id() + " / " + item.id()));
        }
    }

    private void stale(Report report) {
        for (StudentResult student : report.students()) {
            student.items().stream()
                    .filter(ItemResult::stale)
                    .forEach(item -> add(STALE, "Edit the row to confirm the mark.", student.id() + " / " + item.id()));
            for (ExerciseResult exercise : student.exercises()) {
                if (exercise.override() != null && exercise.override().stale()) {
                    add(
                            STALE,
                            "Edit the row to confirm it, or remove it: "
                                    + exercise.override().reason(),
                            student.id() + " / " + exercise.id());
                }
            }
        }
    }

    private void add(String heading, String cause, String subject) {
        sections.computeIfAbsent(heading, key -> new LinkedHashMap<>())
                .computeIfAbsent(cause, key -> new ArrayList<>())
                .add(subject);
    }

    private static void section(TextPage page, String heading, Map<String, List<String>> causes) {
        int count = causes.values().stream().mapToInt(List::size).sum();
        page.gap().add(Style.OPEN, heading + " (" + count + ")").end();
        causes.entrySet().stream().limit(MOST_CAUSES).forEach(cause -> {
            page.list(Style.PLAIN, cause.getValue(), MOST_NAMES);
            page.at(4).prose(Style.QUIET, cause.getKey());
        });
        page.more(
                causes.values().stream().skip(MOST_CAUSES).mapToInt(List::size).sum());
    }
}
