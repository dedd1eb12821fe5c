package mpigrade.classroom.overrides;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import mpigrade.model.result.MarkerNote;
import mpigrade.model.result.Scores;
import org.jspecify.annotations.Nullable;

/**
 * What the rows about one score come to. A score that a person gave replaces the grader's, deductions are taken from
 * it down to 0, and bonuses are added last. A share is always of the score before any deduction, so the order of the
 * rows does not matter.
 *
 * @param score null if there is none to start from, and no row gives one
 * @param changed some row gave the score or changed it
 */
record Tally(@Nullable Double score, boolean changed, List<MarkerNote> notes) {
    static Tally of(@Nullable Double computed, List<OverrideRow> rows) {
        Double earned = computed;
        Double score = computed;
        boolean changed = false;
        List<MarkerNote> notes = new ArrayList<>();
        for (OverrideRow row :
                rows.stream().sorted(Comparator.comparing(OverrideRow::kind)).toList()) {
            Adjustment adjustment = row.score();
            Double points = null;
            if (adjustment != null && adjustment.kind() == Adjustment.Kind.GIVE) {
                points = Scores.round(adjustment.amount());
                earned = points;
                score = points;
                changed = true;
            } else if (adjustment != null && earned != null && score != null) {
                points = change(adjustment, earned, score);
                score = Scores.round(score + points);
                changed |= points != 0;
            }
            Double percent = adjustment != null && adjustment.kind() == Adjustment.Kind.TAKE_PERCENT
                    ? adjustment.amount()
                    : null;
            notes.add(new MarkerNote(row.kind(), points, percent, row.reason()));
        }
        return new Tally(score, changed, List.copyOf(notes));
    }

    private static double change(Adjustment adjustment, double earned, double left) {
        double points = adjustment.kind() == Adjustment.Kind.TAKE_PERCENT
                ? earned * adjustment.amount() / 100
                : adjustment.amount();
        return adjustment.kind() == Adjustment.Kind.ADD_POINTS
                ? Scores.round(points)
                : 0 - Math.min(left, Scores.round(points));
    }
}
