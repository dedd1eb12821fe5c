package mpigrade.analysis.output;

import org.apache.commons.lang3.StringUtils;

/** A token, or a whole line, that begins at {@code index} in a piece of text. */
record TextItem(Object value, TextLines.Piece piece, int index) implements Item {
    private static final int AROUND = 36;

    @Override
    public String place() {
        long column = piece.offset() + index + 1;
        return "line " + piece.line() + (column > 1 ? ", column " + column : "");
    }

    @Override
    public String shown() {
        if (value.equals(LINE_END)) {
            return "the end of the line";
        }
        String text = value instanceof String token ? token : piece.text().strip();
        return text.isEmpty() ? "an empty line" : "\"" + StringUtils.abbreviate(text, 2 * AROUND) + "\"";
    }

    @Override
    public String context() {
        String text = piece.text();
        int from = text.length() <= 2 * AROUND ? 0 : Math.max(0, index - AROUND);
        int to = Math.min(text.length(), from + 2 * AROUND);
        return (from + piece.offset() > 0 ? "..." : "")
                + text.substring(from, to)
                + (to < text.length() || !piece.endsLine() ? "..." : "");
    }

    /** For two lines that are compared exactly: this one's first character that the other has not. */
    TextItem partingFrom(TextItem other) {
        String text = piece.text();
        int at = Math.max(0, StringUtils.indexOfDifference(text, other.piece.text()));
        return new TextItem(at < text.length() ? Character.toString(text.codePointAt(at)) : LINE_END, piece, at);
    }
}
