package mpigrade.course.format;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.apache.commons.lang3.StringUtils;

/**
 * A line as its numbers and the gaps around them. Gap i comes before number i, and one more gap ends the line. Every
 * repetition here is possessive, so reading takes time in proportion to the line. The sign's group must not be: Java
 * would keep what it captured in an attempt that failed.
 */
public record Tokens(List<Gap> gaps, List<Numeral> numbers) {
    /** The unit that follows the imaginary part of a complex number. */
    static final String IMAGINARY_UNIT = "(?:[ijIJ](?!\\p{L}))?+";

    private static final Pattern NUMBER = Pattern.compile(
            "([-+\u2212])?(?:((?:\\d++\\.?+\\d*+|(?<![\\p{L}\\d.])\\.\\d++)(?:[ed][-+]?+\\d++)?+)"
                    + "|(?<!\\p{L})(true|false|nan|inf(?:inity)?+)(?=j?+(?!\\p{L})))" + IMAGINARY_UNIT,
            Pattern.CASE_INSENSITIVE);

    /** What Python puts around values: np.int32(5), np.True_, array([5], dtype=int32), array('i', [5]). */
    private static final Pattern WRAPPER =
            Pattern.compile("(?:np|numpy)\\.(?:\\w++\\(|(?=True|False))|\\barray\\((?:'\\w',)?+|dtype=\\w++");

    /**
     * What stands between two numbers.
     *
     * @param letters in lower case, with nothing between words
     * @param marks the punctuation, with no spaces
     */
    public record Gap(String text, String letters, String marks) {
        static Gap of(String text) {
            StringBuilder letters = new StringBuilder();
            StringBuilder marks = new StringBuilder();
            for (int i = 0; i < text.length(); i++) {
                char character = text.charAt(i);
                if (Character.isLetter(character)) {
                    letters.append(Character.toLowerCase(character));
                } else if (!Character.isWhitespace(character)) {
                    marks.append(character);
                }
            }
            return new Gap(text, letters.toString(), marks.toString());
        }

        /** Letters and marks in their order. */
        String spelling() {
            return StringUtils.deleteWhitespace(text).toLowerCase(Locale.ROOT);
        }

        boolean hasWords() {
            return !letters.isEmpty();
        }
    }

    public static Tokens of(String line) {
        String text = WRAPPER.matcher(line).replaceAll(" ");
        List<Gap> gaps = new ArrayList<>();
        List<Numeral> numbers = new ArrayList<>();
        int end = 0;
        for (Matcher number = NUMBER.matcher(text); number.find(); end = number.end()) {
            gaps.add(Gap.of(text.substring(end, number.start())));
            String sign = number.group(1);
            numbers.add(Numeral.of(sign != null && !sign.equals("+"), number.group(number.group(2) != null ? 2 : 3)));
        }
        gaps.add(Gap.of(text.substring(end)));
        return new Tokens(gaps, numbers);
    }

    boolean hasWords() {
        return gaps.stream().anyMatch(Gap::hasWords);
    }

    /** For each number, the position just past the row of numbers that goes on from it with no word between. */
    int[] rowEnds() {
        int[] ends = new int[numbers.size()];
        for (int i = ends.length - 1; i >= 0; i--) {
            ends[i] = i + 1 == ends.length || gaps.get(i + 1).hasWords() ? i + 1 : ends[i + 1];
        }
        return ends;
    }
}
