package mpigrade.classroom.overrides;

import mpigrade.classroom.table.Decimals;
import mpigrade.classroom.table.NameIndex;
import mpigrade.model.result.Scores;
import org.jspecify.annotations.Nullable;

/** What the score cell of an override does. */
record Adjustment(Kind kind, double amount) {
    enum Kind {
        GIVE,
        TAKE_POINTS,
        TAKE_PERCENT
    }

    /** Reads "7.5", "-2" or "-20%"; null for anything else. "80%" could be of the score or of the maximum. */
    static @Nullable Adjustment parse(String cell) {
        boolean penalty = !cell.isEmpty() && "-−–".indexOf(cell.charAt(0)) >= 0;
        boolean percent = penalty && cell.endsWith("%");
        Double amount =
                Decimals.parse(NameIndex.trim(cell.substring(penalty ? 1 : 0, cell.length() - (percent ? 1 : 0))));
        if (amount == null) {
            return null;
        }
        Kind taking = percent ? Kind.TAKE_PERCENT : Kind.TAKE_POINTS;
        return new Adjustment(penalty ? taking : Kind.GIVE, amount);
    }

    boolean isPenalty() {
        return kind != Kind.GIVE;
    }

    boolean fits(double maxScore) {
        return amount <= (kind == Kind.TAKE_PERCENT ? 100 : maxScore);
    }

    /** The new score, or null where a penalty finds nothing to take from. */
    @Nullable
    Double applyTo(@Nullable Double score) {
        if (kind == Kind.GIVE) {
            return Scores.round(amount);
        }
        if (score == null || score == 0) {
            return null;
        }
        return Scores.round(Math.max(0, score - (kind == Kind.TAKE_PERCENT ? score * amount / 100 : amount)));
    }
}
