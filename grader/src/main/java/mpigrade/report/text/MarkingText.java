package mpigrade.report.text;

import java.util.List;
import java.util.stream.Stream;
import mpigrade.model.result.ExerciseResult;
import mpigrade.model.result.ItemResult;
import mpigrade.model.result.Lateness;
import mpigrade.model.result.MarkerNote;
import mpigrade.model.result.Scores;
import mpigrade.model.result.StudentResult;
import mpigrade.util.Words;

/** What a person added to a student's grade, and the late penalty, with the arithmetic. */
final class MarkingText {
    private MarkingText() {}

    /** A line for each note: the points, and then why. */
    static void notes(TextPage page, List<MarkerNote> notes) {
        for (MarkerNote note : notes) {
            String share = note.percent() == null ? "" : " (" + Words.number(note.percent()) + "% off)";
            if (!note.reason().isEmpty() || notes.size() > 1) {
                page.upTo(8, Style.OPEN, points(note)).at(10).prose(Style.OPEN, note.reason() + share);
            }
        }
    }

    private static String points(MarkerNote note) {
        if (note.points() == null) {
            return "";
        }
        String sign =
                switch (note.kind()) {
                    case DEDUCTION -> "-";
                    case BONUS -> "+";
                    default -> "";
                };
        return sign + Words.number(Math.abs(note.points()));
    }

    static void items(TextPage page, List<ItemResult> items) {
        for (ItemResult item : items) {
            page.gap().add(Style.STRONG, "• " + item.title());
            page.upTo(
                            ExerciseText.SCORE_END,
                            Style.STRONG,
                            item.score() == null ? "not marked yet" : Phrases.score(item.score(), item.maxScore()))
                    .end();
            if (item.stale()) {
                page.at(2).prose(Style.OPEN, "Marked for an earlier version.");
            }
            notes(page, item.notes());
        }
    }

    /** All that stands between the sum of the parts and the total. */
    static void towardsTotal(TextPage page, StudentResult student) {
        Lateness lateness = student.lateness();
        Double sum = Scores.total(Stream.concat(
                        student.exercises().stream().map(ExerciseResult::score),
                        student.items().stream().map(ItemResult::score))
                .toList());
        if (sum != null && !sum.equals(student.score())) {
            page.add("Sum")
                    .upTo(ExerciseText.SCORE_END, Style.PLAIN, Phrases.score(sum, student.maxScore()))
                    .end();
        }
        if (!student.notes().isEmpty()) {
            page.add(Style.OPEN, "From your instructor:").end();
            notes(page, student.notes());
        }
        if (lateness != null) {
            page.prose(lateness.days() > 0 ? Style.OPEN : Style.QUIET, lateness.explanation());
        }
    }
}
