package mpigrade.report.text;

import java.util.List;
import mpigrade.util.Printable;
import org.apache.commons.text.WordUtils;
import org.jspecify.annotations.Nullable;

/** Terminal text being written. Whatever goes in is made {@link Printable} here, so no view can forget it. */
public final class TextPage {
    static final int WIDTH = 100;
    private static final int LABEL_WIDTH = 10;

    private final StringBuilder text = new StringBuilder();
    private final boolean colour;
    private int column;
    private boolean afterGap = true;

    public TextPage(boolean colour) {
        this.colour = colour;
    }

    static int width(String words) {
        String shown = Printable.line(words);
        return shown.codePointCount(0, shown.length());
    }

    TextPage add(String words) {
        return add(Style.PLAIN, words);
    }

    TextPage add(Style style, String words) {
        return append(style, Printable.line(words));
    }

    /** Moves on to a column, or by one space if the line is already past it. */
    TextPage at(int target) {
        return append(Style.PLAIN, " ".repeat(Math.max(target - column, column == 0 ? 0 : 1)));
    }

    /** Writes words that end at a column. */
    TextPage upTo(int end, Style style, String words) {
        return at(end - width(words)).add(style, words);
    }

    TextPage end() {
        text.append('\n');
        afterGap = column == 0;
        column = 0;
        return this;
    }

    /** One empty line, however often it is asked for. */
    TextPage gap() {
        return afterGap ? this : end();
    }

    /** Wraps sentences under their first word. Further lines are a tool's output, and keep their shape. */
    TextPage prose(Style style, String message) {
        int indent = column;
        List<String> lines = Printable.of(message).stripTrailing().lines().toList();
        String sentences = lines.isEmpty() ? "" : lines.get(0);
        int room = Math.max(WIDTH - indent, WIDTH / 2);
        String wrapped = sentences.length() <= room ? sentences : WordUtils.wrap(sentences, room, "\n", false);
        hang(style, wrapped);
        lines.stream().skip(1).forEach(line -> quote(indent, line));
        return this;
    }

    /** A program's output, behind a bar that tells it from our own words. */
    TextPage quoted(int indent, String output) {
        Printable.of(output).lines().forEach(line -> quote(indent, line));
        return this;
    }

    /** The first few items, one under another, and how many more there are. */
    TextPage list(Style style, List<String> items, int most) {
        items.stream().limit(most).forEach(item -> at(2).prose(style, Printable.line(item)));
        return more(items.size() - most);
    }

    TextPage more(int leftOut) {
        return leftOut <= 0
                ? this
                : at(2).add(Style.QUIET, "and " + leftOut + " more").end();
    }

    TextPage label(int indent, String label) {
        return at(indent).add(Style.QUIET, label).at(indent + LABEL_WIDTH);
    }

    /** A value is never wrapped, so that it can be compared or copied. */
    TextPage field(int indent, String label, Style style, @Nullable String value) {
        return value == null ? this : label(indent, label).hang(style, Printable.of(value));
    }

    private TextPage hang(Style style, String shown) {
        String margin = " ".repeat(column);
        return append(style, shown.stripTrailing().replace("\n", "\n" + margin)).end();
    }

    private void quote(int indent, String shown) {
        at(indent).add(Style.QUIET, "│").append(Style.PLAIN, shown.isEmpty() ? "" : " " + shown);
        end();
    }

    private TextPage append(Style style, String shown) {
        text.append(colour ? style.paint(shown) : shown);
        column += shown.codePointCount(0, shown.length());
        return this;
    }

    @Override
    public String toString() {
        return text.toString();
    }
}
