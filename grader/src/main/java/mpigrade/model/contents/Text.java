package mpigrade.model.contents;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Supplier;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import org.apache.commons.lang3.StringUtils;

/** Reads the numbers that are written out in text, such as "sum=6" or JSON. */
final class Text {
    private static final Pattern NUMBER = Pattern.compile("(?:(?<!\\w)-)?\\d+(?:\\.\\d+)?(?:[eE][-+]?\\d{1,3})?");
    private static final Pattern WHOLE = Pattern.compile("-?\\d{1,18}");

    private static final Pattern HEXADECIMAL = Pattern.compile("(?i)(?=.*\\d)(?=.*[a-f])(?:0x)?[0-9a-f]+|0\\d+");

    /** With padding at its end, or with a capital after a small letter or a digit, which plain words do not have. */
    private static final Pattern BASE_64 = Pattern.compile("(?=.*(?:=$|[a-z\\d][A-Z]))[\\w+/-]+={0,2}");

    private Text() {}

    static void read(String text, Supplier<List<List<Number>>> waysOfItsBytes, Reading reading) {
        List<Number> codes = text.chars().<Number>mapToObj(code -> code).toList();
        reading.add(numbersIn(text), codes, () -> {
            // A character may stand for its code, and "1234" for four digits.
            List<List<Number>> otherWays = new ArrayList<>(waysOfItsBytes.get());
            otherWays.add(codes);
            if (StringUtils.isNumeric(text)) {
                otherWays.add(
                        text.chars().<Number>mapToObj(digit -> digit - '0').toList());
            }
            return otherWays;
        });
        reading.show("'" + text.replaceAll("[\\p{C}\\p{Zl}\\p{Zp}]", " ") + "'");
        String word = text.strip();
        if (HEXADECIMAL.matcher(word).matches()
                || (word.length() % 4 == 0 && BASE_64.matcher(word).matches())) {
            reading.addEncoded(text.getBytes(UTF_8));
        }
    }

    static List<Number> numbersIn(String text) {
        return NUMBER.matcher(text)
                .results()
                .map(MatchResult::group)
                .map(digits -> WHOLE.matcher(digits).matches()
                        ? (Number) Long.valueOf(digits)
                        : (Number) Double.valueOf(digits))
                .toList();
    }

    /** U+FFFD is what bytes that are no UTF-8 turn into. */
    static boolean isPrintable(String text) {
        return text.chars()
                .allMatch(c -> c != 0xfffd && (!Character.isISOControl(c) || c == '\n' || c == '\t' || c == '\r'));
    }
}
