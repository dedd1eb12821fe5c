package mpigrade.intake;

import java.util.List;
import java.util.regex.Pattern;

/**
 * Looks for an exercise's tell-tale patterns in a student's text, giving up on one that backtracks without end. RE2/J
 * would never backtrack, but it refuses look-ahead and look-behind, which released exercise files use.
 */
final class TellTales {
    private static final int STEPS_PER_CHARACTER = 50;
    private static final int SPARE_STEPS = 100_000;

    private TellTales() {}

    static boolean anyIn(List<Pattern> patterns, String text) {
        for (Pattern pattern : patterns) {
            try {
                if (pattern.matcher(new MeteredText(text)).find()) {
                    return true;
                }
            } catch (OutOfSteps | StackOverflowError e) {
                // Text that defeats a pattern does not show it.
            }
        }
        return false;
    }

    private static final class OutOfSteps extends RuntimeException {}

    private static final class MeteredText implements CharSequence {
        private final String text;
        private int steps;

        MeteredText(String text) {
            this.text = text;
            this.steps = SPARE_STEPS + STEPS_PER_CHARACTER * text.length();
        }

        @Override
        public char charAt(int index) {
            if (--steps < 0) {
                throw new OutOfSteps();
            }
            return text.charAt(index);
        }

        @Override
        public int length() {
            return text.length();
        }

        @Override
        public CharSequence subSequence(int start, int end) {
            return text.subSequence(start, end);
        }

        @Override
        public String toString() {
            return text;
        }
    }
}
