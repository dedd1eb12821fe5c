package mpigrade.classroom.overrides;

import java.util.regex.Matcher;
import java.util.regex.Pattern;
import mpigrade.classroom.table.Decimals;
import mpigrade.classroom.table.NameIndex;
import mpigrade.model.result.MarkerNote;
import org.jspecify.annotations.Nullable;

/** What the score cell of an override does. */
record Adjustment(Kind kind, double amount) {
    /** Results folders remember rows by these names, so they must stay as they are. */
    enum Kind {
        GIVE,
        TAKE_POINTS,
        TAKE_PERCENT,
        ADD_POINTS
    }

    private static final Pattern CELL =
            Pattern.compile("(?is)(?:(?<minus>[-−–])|(?<bonus>bonus\\h*+\\+?|\\+))?(?<number>[^%]*+)(?<percent>%)?");

    /** Reads "7.5", "-2", "-20%", "+1" or "bonus 1"; null for anything else. "80%" could be of the score or the maximum. */
    static @Nullable Adjustment parse(String cell) {
        Matcher parts = CELL.matcher(cell);
        Double amount = parts.matches() ? Decimals.parse(NameIndex.trim(parts.group("number"))) : null;
        if (amount == null) {
            return null;
        }
        boolean percent = parts.group("percent") != null;
        if (parts.group("minus") != null) {
            return new Adjustment(percent ? Kind.TAKE_PERCENT : Kind.TAKE_POINTS, amount);
        }
        return percent ? null : new Adjustment(parts.group("bonus") == null ? Kind.GIVE : Kind.ADD_POINTS, amount);
    }

    boolean fits(double maxScore) {
        return amount <= (kind == Kind.TAKE_PERCENT ? 100 : maxScore);
    }

    MarkerNote.Kind noteKind() {
        return switch (kind) {
            case GIVE -> MarkerNote.Kind.SCORE;
            case TAKE_POINTS, TAKE_PERCENT -> MarkerNote.Kind.DEDUCTION;
            case ADD_POINTS -> MarkerNote.Kind.BONUS;
        };
    }
}
