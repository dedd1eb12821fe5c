package mpigrade.report.text;

import mpigrade.model.Verdict;

/** How text looks on a terminal. Colour only repeats what the words and marks say. */
public enum Style {
    PLAIN(""),
    STRONG("1"),
    QUIET("2"),
    BAD("31"),
    GOOD("32"),
    OPEN("33");

    private final String code;

    Style(String code) {
        this.code = code;
    }

    static Style of(Verdict verdict) {
        if (verdict == Verdict.PASSED) {
            return GOOD;
        }
        return verdict.isGrade() ? BAD : OPEN;
    }

    public static String mark(Verdict verdict) {
        return switch (of(verdict)) {
            case GOOD -> "✓";
            case BAD -> "✗";
            default -> "?";
        };
    }

    String paint(String text) {
        return this == PLAIN || text.isEmpty() ? text : "\033[" + code + "m" + text + "\033[0m";
    }
}
