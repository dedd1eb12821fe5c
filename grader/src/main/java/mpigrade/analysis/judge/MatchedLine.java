package mpigrade.analysis.judge;

import java.util.Objects;
import mpigrade.course.format.FormatMatch;
import org.apache.commons.lang3.StringUtils;

/** A line in which a rank printed one of the exercise's formats. */
record MatchedLine(int rank, String text, FormatMatch match) {
    private static final int LONGEST_SHOWN = 400;

    Object printed(String field) {
        return Objects.requireNonNull(match.printed().get(field));
    }

    boolean exact() {
        return match.exact();
    }

    String shown() {
        return shorten(text);
    }

    static String shorten(String line) {
        return StringUtils.abbreviateMiddle(line.strip(), " ... ", LONGEST_SHOWN);
    }
}
