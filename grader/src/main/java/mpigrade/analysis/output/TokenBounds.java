package mpigrade.analysis.output;

import java.util.List;

/** Finds a line's tokens. A token is a number, a word of letters, digits and _, or any other single character. */
final class TokenBounds {
    private TokenBounds() {}

    static int start(String text, int from) {
        int at = from;
        while (at < text.length() && Character.isWhitespace(text.charAt(at))) {
            at++;
        }
        return at;
    }

    static int end(String text, int start) {
        // In "3-5" the dash is no sign, and in "1.2.3" the second point starts no fraction.
        boolean attached = start > 0 && isWordPart(text, start - 1);
        int number = attached && !isWordPart(text, start) ? start : numberEnd(text, start);
        if (number > start && !isWordPart(text, number)) {
            return number;
        }
        int word = start;
        while (isWordPart(text, word)) {
            word++;
        }
        // The number in "0.5s" stands apart from its unit; "3e5a" is one word.
        int end = Math.max(number > word ? number : start, word);
        return end > start ? end : text.offsetByCodePoints(start, 1);
    }

    /** Where the number that begins at {@code start} ends; {@code start} if none does. */
    static int numberEnd(String text, int start) {
        int first = isOneOf(text, start, "+-") ? start + 1 : start;
        int end = digitsEnd(text, first);
        if (end == first && isOneOf(text, first, "nNiI")) {
            for (String name : List.of("nan", "infinity", "inf")) {
                if (text.regionMatches(true, first, name, 0, name.length())) {
                    return isWordPart(text, first + name.length()) ? start : first + name.length();
                }
            }
        }
        if (isOneOf(text, end, ".") && (end > first || digitsEnd(text, end + 1) > end + 1)) {
            end = digitsEnd(text, end + 1);
        }
        if (end == first) {
            return start;
        }
        // Fortran writes 1.0D+01.
        if (isOneOf(text, end, "eE") || (isOneOf(text, end, "dD") && isOneOf(text, end + 1, "+-"))) {
            int digits = isOneOf(text, end + 1, "+-") ? end + 2 : end + 1;
            int exponentEnd = digitsEnd(text, digits);
            return exponentEnd > digits && exponentEnd - digits <= 3 ? exponentEnd : end;
        }
        return end;
    }

    private static int digitsEnd(String text, int from) {
        int at = from;
        while (at < text.length() && text.charAt(at) >= '0' && text.charAt(at) <= '9') {
            at++;
        }
        return at;
    }

    private static boolean isWordPart(String text, int at) {
        return at < text.length() && (Character.isLetterOrDigit(text.charAt(at)) || text.charAt(at) == '_');
    }

    private static boolean isOneOf(String text, int at, String characters) {
        return at < text.length() && characters.indexOf(text.charAt(at)) >= 0;
    }
}
