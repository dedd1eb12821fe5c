package mpigrade.course.format;

import static org.apache.commons.lang3.StringUtils.abbreviate;
import static org.apache.commons.lang3.StringUtils.normalizeSpace;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import mpigrade.course.expression.Values;
import mpigrade.course.format.LineFormat.Slot;
import mpigrade.course.format.Tokens.Gap;

/**
 * Lays a format over a printed line. Each number of the line is tried once as the start, and an attempt takes one step
 * for each slot, so the work is in proportion to the line whatever it holds.
 */
final class Alignment {
    static final String NOTHING_ELSE = "With this format, the line must hold nothing else.";

    private static final int LONGEST_QUOTE = 60;

    /** How far an attempt got: {@code steps} gaps and slots agreed, up to the line's gap or number {@code position}. */
    private record Attempt(int steps, int position, Map<String, Object> values) {}

    private final LineFormat format;
    private final Tokens line;
    private final int[] rowEnds;
    private final int last;
    private final boolean openStart;
    private final boolean openEnd;

    /** The flags say whether other text may come before the format, and after it. */
    Alignment(LineFormat format, Tokens line, boolean openStart, boolean openEnd) {
        this.format = format;
        this.line = line;
        this.rowEnds = line.rowEnds();
        this.last = format.slots().size();
        this.openStart = openStart;
        this.openEnd = openEnd;
    }

    /** From left to right, without overlap. */
    List<FormatMatch> matches() {
        List<FormatMatch> matches = new ArrayList<>();
        for (int start = 0; start < starts(); start++) {
            Attempt attempt = attempt(start);
            if (isComplete(attempt)
                    && (openEnd || attempt.position() == line.numbers().size())) {
                matches.add(new FormatMatch(attempt.values(), start == 0 && isExact(attempt)));
                start = Math.max(start, attempt.position() - 1);
            }
        }
        return matches;
    }

    private int starts() {
        return openStart ? line.gaps().size() : 1;
    }

    /** A sentence on where the line first differs, unless all of the format is in it. */
    Optional<String> departure() {
        Attempt best = attempt(0);
        for (int start = 1; start < starts(); start++) {
            Attempt attempt = attempt(start);
            best = attempt.steps() > best.steps() ? attempt : best;
        }
        if (isComplete(best)) {
            return Optional.empty();
        }
        int slot = best.steps() / 2;
        int at = best.position();
        String wanted =
                format.gaps().get(slot).text() + (slot < last ? format.slots().get(slot) : "");
        boolean more = at < line.numbers().size();
        String found = line.gaps().get(at).text()
                + (more ? Values.show(line.numbers().get(at).value()) : "");
        return Optional.of("Where the format has " + quote(wanted) + ", that line "
                + (found.isBlank() ? "ends" : "has " + quote(found)) + "."
                + (format.strict() ? " Punctuation counts in this line." : ""));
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
            if (!agrees(index, at)) {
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

    /** Whether the format's gap {@code index} is the line's gap {@code at}. */
    private boolean agrees(int index, int at) {
        Gap wantedGap = format.gaps().get(index);
        Gap foundGap = line.gaps().get(at);
        String wanted = format.strict() ? wantedGap.spelling() : wantedGap.letters();
        String found = format.strict() ? foundGap.spelling() : foundGap.letters();
        boolean textBefore = openStart && index == 0;
        boolean textAfter = openEnd && index == last;
        if (textBefore) {
            return textAfter ? found.contains(wanted) : found.endsWith(wanted);
        }
        return textAfter
                ? found.startsWith(wanted)
                : found.equals(wanted) || (isNegative(at) && wanted.equals(found + "-"));
    }

    private boolean isNegative(int at) {
        return at < line.numbers().size() && line.numbers().get(at).text().startsWith("-");
    }

    private boolean isEmptyList(int index, int at, Map<String, Object> values) {
        Slot slot = format.slots().get(index);
        boolean empty =
                format.hasWords() && endsWithList(index) && at == line.numbers().size();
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
        Numeral number = line.numbers().get(at);
        if (slot.field() == null) {
            return number.value().equals(slot.literal()) ? at + 1 : at;
        }
        if (slot.list()) {
            int end = endsWithList(index) && endsInRemark(at) ? rowEnds[at] - 1 : rowEnds[at];
            values.put(slot.field(), line.numbers().subList(at, end));
            return end;
        }
        // In "rows {first}-{last}", the dash was read as a sign.
        boolean dash = format.gaps().get(index).text().endsWith("-")
                && !line.gaps().get(at).marks().endsWith("-");
        values.put(slot.field(), dash ? number.withoutSign() : number);
        return at + 1;
    }

    /** As in "1 2 3 (3 items)": the row's last number leads words, and is set off as no other is. */
    private boolean endsInRemark(int start) {
        int end = rowEnds[start];
        String marks = line.gaps().get(end - 1).marks();
        return openEnd
                && end - start > 1
                && line.gaps().get(end).hasWords()
                && !List.of("", ",", ";").contains(marks)
                && line.gaps().subList(start + 1, end - 1).stream()
                        .noneMatch(gap -> gap.marks().equals(marks));
    }

    private boolean isExact(Attempt attempt) {
        if (!format.hasWords() && !openStart && !openEnd && last > 0) {
            return hasSamePunctuation();
        }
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
