package mpigrade.util;

import java.util.Locale;
import org.apache.commons.lang3.StringUtils;

/** Shows the characters that would act on a terminal, reorder a line or break XML, as in {@code <U+001B>}. */
public final class Printable {
    private static final int ZERO_WIDTH_NON_JOINER = 0x200C;
    private static final int ZERO_WIDTH_JOINER = 0x200D;

    private Printable() {}

    /** Tabs and line ends stay. */
    public static String of(String text) {
        return show(text.replace("\r\n", "\n"), "\n\t");
    }

    /** For a name or a path, which must not start a line of its own. */
    public static String line(String text) {
        return show(text, "");
    }

    private static String show(String text, String allowed) {
        if (StringUtils.isAsciiPrintable(text)) {
            return text;
        }
        StringBuilder shown = new StringBuilder(text.length());
        int index = 0;
        while (index < text.length()) {
            int character = text.codePointAt(index);
            index += Character.charCount(character);
            if (isPlain(character) || allowed.indexOf(character) >= 0) {
                shown.appendCodePoint(character);
            } else {
                shown.append(String.format(Locale.ROOT, "<U+%04X>", character));
            }
        }
        return shown.toString();
    }

    private static boolean isPlain(int character) {
        return switch (Character.getType(character)) {
            case Character.CONTROL, Character.SURROGATE, Character.LINE_SEPARATOR, Character.PARAGRAPH_SEPARATOR ->
                false;
            // Persian and Indic names are spelled with the joiners.
            case Character.FORMAT -> character == ZERO_WIDTH_NON_JOINER || character == ZERO_WIDTH_JOINER;
            default -> character != 0xFFFE && character != 0xFFFF;
        };
    }
}
