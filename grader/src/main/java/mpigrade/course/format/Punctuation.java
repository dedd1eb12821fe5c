package mpigrade.course.format;

import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import mpigrade.course.format.LineFormat.Slot;
import mpigrade.course.format.Tokens.Gap;

/** Recognises a format whose punctuation is the answer, which a wrong line would fit if punctuation were ignored. */
final class Punctuation {
    /** What boards and plots are drawn with. */
    static final String CELL = "[-.#*@+_~|oOxX]";

    /** Cells that stand apart from words and fields, with or without spaces between them. */
    private static final Pattern CELLS =
            Pattern.compile("(?<![^\\s:=\\[])" + CELL + "(?: ?" + CELL + ")*(?![^\\s\\],;])");

    private Punctuation() {}

    static boolean carriesMeaning(String text, List<Gap> gaps, List<Slot> slots) {
        return CELLS.matcher(text).results().anyMatch(cells -> isDrawing(text, cells)) || groupsNumbers(gaps, slots);
    }

    /** ".#.." is a drawing anywhere. "####" is one only where a value would stand, and not in "*** Done ***". */
    private static boolean isDrawing(String text, MatchResult found) {
        String cells = found.group().replace(" ", "");
        if (cells.chars().distinct().count() > 1) {
            return true;
        }
        String before = text.substring(0, found.start()).strip();
        boolean afterLabel = before.endsWith(":") || before.endsWith("=");
        boolean afterNumber = before.matches(".*[\\d}]") && cells.length() > 1 && !cells.equals("...");
        return found.end() == text.length() && !before.startsWith(cells) && (afterLabel || afterNumber);
    }

    /** As in "0:4 1:5,9": between the format's own numbers, one separator comes back after another. */
    private static boolean groupsNumbers(List<Gap> gaps, List<Slot> slots) {
        Set<String> earlier = new HashSet<>();
        String previous = null;
        for (int i = 1; i < slots.size(); i++) {
            Gap gap = gaps.get(i);
            if (gap.hasWords()
                    || slots.get(i - 1).field() != null
                    || slots.get(i).field() != null) {
                earlier.clear();
            } else if (!earlier.add(gap.marks()) && !gap.marks().equals(previous)) {
                return true;
            }
            previous = gap.marks();
        }
        return false;
    }
}
