package mpigrade.report.html;

import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.apache.commons.lang3.StringUtils;

/** Says what a compiler's first error is, in words that are the same for all who made that mistake. */
final class BuildError {
    /** As gcc, gfortran, javac, Python and the linker put it. */
    private static final Pattern ERROR = Pattern.compile("(?m)(?:[eE]rror: |(?=undefined reference to))(.+)$");

    /** A quoted name, unless it is MPI's: a quoted sign, or a misspelt MPI function, is the mistake itself. */
    private static final Pattern OWN_NAME = Pattern.compile("[‘'`](?!(?i:mpi))[\\p{L}_][^‘’'`]{0,80}[’']");

    /** What follows the error: where it was found, a guess at the mend, or the option that reports it. */
    private static final Pattern DETAILS = Pattern.compile("( before | on line | at \\(|; did you | \\(| \\[).*");

    private BuildError() {}

    static String gist(String message) {
        Matcher error = ERROR.matcher(message);
        String first = error.find() ? error.group(1) : message.substring(message.lastIndexOf('\n') + 1);
        String general =
                DETAILS.matcher(OWN_NAME.matcher(first).replaceAll("…")).replaceFirst("");
        return StringUtils.abbreviate(general.strip(), 120);
    }
}
