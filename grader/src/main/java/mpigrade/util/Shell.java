package mpigrade.util;

import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/** Writes commands for sh, in which every word stays one word and nothing is expanded. */
public final class Shell {
    /** The grader's script, as the user typed it. */
    public static final String CALLED_AS = System.getProperty("mpigrade.calledAs", "grade.sh");

    private static final Pattern PLAIN = Pattern.compile("[\\w@%+=:,./-]+");

    private Shell() {}

    public static String quote(Object word) {
        String text = word.toString();
        return PLAIN.matcher(text).matches() ? text : "'" + text.replace("'", "'\\''") + "'";
    }

    public static String line(List<?> words) {
        return words.stream().map(Shell::quote).collect(Collectors.joining(" "));
    }

    public static String exports(Map<String, String> environment) {
        return environment.entrySet().stream()
                .map(entry -> "export " + entry.getKey() + "=" + quote(entry.getValue()) + "\n")
                .collect(Collectors.joining());
    }
}
