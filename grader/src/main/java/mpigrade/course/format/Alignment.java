package mpigrade.course.format;

import static org.apache.commons.lang3.StringUtils.abbreviate;
import static org.apache.commons.lang3.StringUtils.normalizeSpace;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import mpigrade.course.expression.Values;
import mpigrade.course.format.LineFormat.Slot;
import mpigrade.course.format.Tokens.Gap;

/**
 * Lays a format over a printed line. Each number of the line is tried once as the start, and an attempt takes one step
 * for each slot, so the work is in proportion to the line whatever it holds.
 */
public final class Alignment {
    private static final int LONGEST_QUOTE = 60;

    /** How far an attempt got: {@code steps} gaps and slots agreed, up to the line's gap or number {@code position}. */
    private record Attempt(int steps, int position, Map<String, Object> values) {}

    private final LineFormat format;
    private final Tokens line;
    private final int[] rowEnds;
    private final int last;
    private final boolean worded;

    public Alignment(LineFormat format, Tokens line) {
        this.format = format;
        this.line = line;
        this.rowEnds = line.rowEnds();
        this.last = format.slots().size();
        this.worded = format.hasWords();
    }

    /** From left to right, without overlap. */
    public List<FormatMatch> matches() {
        if (!worded) {
            Attempt attempt = attempt(0);
            boolean whole =
                    isComplete(attempt) && attempt.position() == line.numbers().size() && !line.hasWords();
            return whole ? List.of(new FormatMatch(attempt.values(), hasSamePunctuation())) : List.of();
        }
        List<FormatMatch> matches = new ArrayList<>();
        for (int start = 0; start < line.gaps().size(); start++) {
            Attempt attempt = attempt(start);
            if (isComplete(attempt)) {
                matches.add(new FormatMatch(attempt.values(), start == 0 && isAlone(attempt)));
                start = Math.max(start, attempt.position() - 1);
            }
        }
        return matches;
    }

    /** For a line that does not match: a sentence on where it first differs. */
    public String departure() {
        Attempt best = attempt(0);
        for (int start = 1; start < line.gaps().size(); start++) {
            Attempt attempt = attempt(start);
            best = attempt.steps() > best.steps() ? attempt : best;
        }
        if (isComplete(best)) {
            return "This format has no words, so the line must hold its numbers and nothing else.";
        }
        int slot = best.steps() / 2;
        int at = best.position();
        String wanted =
                format.gaps().get(slot).text() + (slot < last ? format.slots().get(slot) : "");
        boolean more = at < line.numbers().size();
        String found =
                line.gaps().get(at).text() + (more ? Values.show(line.numbers().get(at)) : "");
        return "Where the format has " + quote(wanted) + ", that line "
                + (found.isBlank() ? "ends" : "has " + quote(found)) + ".";
    }

    private static String quote(String text) {
        return '"' + abbreviate(normalizeSpace(text), LONGEST_QUOTE) + '"';
    }

    private boolean isComplete(Attempt attempt) {
        return attempt.steps() > 2 * last;
    }

    private Attempt attempt(int start) {
        Map<String, Object> values = new HashMap<>();
        int at = start;
        for (int index = 0; ; index++) {
            if (!agrees(index, line.gaps().get(at).letters())) {
                return new Attempt(2 * index, at, values);
            }
            if (index == last || isEmptyList(index, at, values)) {
                return new Attempt(2 * last + 1, at, values);
            }
            int next = take(index, at, values);
            if (next == at) {
                return new Attempt(2 * index + 1, at, values);
            }
            at = next;
        }
    }

    /** Text may come before the first gap and after the last. */
    private boolean agrees(int index, String letters) {
        String wanted = format.gaps().get(index).letters();
        if (index == 0) {
            return last == 0 ? letters.contains(wanted) : letters.endsWith(wanted);
        }
        return index == last ? letters.startsWith(wanted) : letters.equals(wanted);
    }

    private boolean isEmptyList(int index, int at, Map<String, Object> values) {
        Slot slot = format.slots().get(index);
        boolean empty = worded && endsWithList(index) && at == line.numbers().size();
        if (empty && slot.field() != null) {
            values.put(slot.field(), List.of());
        }
        return empty;
    }

    private boolean endsWithList(int index) {
        return format.slots().get(index).list()
                && index + 1 == last
                && !format.gaps().get(last).hasWords();
    }

    /** Reads one slot's numbers, and gives the position after them. */
    private int take(int index, int at, Map<String, Object> values) {
        if (at == line.numbers().size()) {
            return at;
        }
        Slot slot = format.slots().get(index);
        double number = line.numbers().get(at);
        if (slot.field() == null) {
            return number == slot.literal() ? at + 1 : at;
        }
        if (slot.list()) {
            int end = endsWithList(index) && endsInRemark(at) ? rowEnds[at] - 1 : rowEnds[at];
            values.put(slot.field(), line.numbers().subList(at, end));
            return end;
        }
        // In "rows {first}-{last}", the dash was read as a sign.
        boolean dash = format.gaps().get(index).text().endsWith("-")
                && !line.gaps().get(at).marks().endsWith("-");
        values.put(slot.field(), dash ? Math.abs(number) : number);
        return at + 1;
    }

    /** As in "1 2 3 (3 items)": the row's last number leads words, and is set off as no other is. */
    private boolean endsInRemark(int start) {
        int end = rowEnds[start];
        String marks = line.gaps().get(end - 1).marks();
        return worded
                && end - start > 1
                && line.gaps().get(end).hasWords()
                && !List.of("", ",", ";").contains(marks)
                && line.gaps().subList(start + 1, end - 1).stream()
                        .noneMatch(gap -> gap.marks().equals(marks));
    }

    private boolean isAlone(Attempt attempt) {
        return attempt.position() == line.numbers().size() && letterCount(line.gaps()) == letterCount(format.gaps());
    }

    private static int letterCount(List<Gap> gaps) {
        return gaps.stream().mapToInt(gap -> gap.letters().length()).sum();
    }

    /** The marks within a list are the student's choice. */
    private boolean hasSamePunctuation() {
        int compared = format.slots().get(last - 1).list() ? last : last + 1;
        return marks(line.gaps().subList(0, compared))
                .equals(marks(format.gaps().subList(0, compared)));
    }

    private static List<String> marks(List<Gap> gaps) {
        return gaps.stream().map(Gap::marks).toList();
    }
}
