package mpigrade.analysis.source;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import mpigrade.model.Language;
import mpigrade.model.SourceFile;
import org.apache.commons.lang3.Strings;
import org.jspecify.annotations.Nullable;

/**
 * A source file with its comments and the insides of its strings blanked, and every line where it was. Fortran is in
 * lower case, and a statement that is continued stands whole on its first line.
 */
public final class Code {
    private static final String QUOTED = "\"(?:[^\"\\\\\n]++|\\\\.)*+\"|'(?:[^'\\\\\n]++|\\\\.)*+'";
    private static final String LONG_QUOTED = "\"\"\"(?s:.*?)(?:\"\"\"|\\z)|'''(?s:.*?)(?:'''|\\z)|";
    private static final String FORTRAN_NOISE = "!.*|\"[^\"\n]*+\"|'[^'\n]*+'";
    private static final int MOST_CHARACTERS_OF_A_CALL = 2000;

    /** A call as it is written, with the lines on which it starts and ends. */
    public record WrittenCall(String name, List<String> arguments, int firstLine, int lastLine) {}

    private final String path;
    private final Language language;
    private final String text;
    private final int[] lineEnds;

    public Code(SourceFile file) {
        path = file.path();
        language = Language.ofFile(path).orElse(Language.CPP);
        boolean fixedForm = Strings.CI.endsWithAny(path, ".f", ".for", ".f77");
        String noise =
                switch (language) {
                    case PYTHON -> "#.*|" + LONG_QUOTED + QUOTED;
                    case FORTRAN -> (fixedForm ? "(?m)^[cC*].*|(?<=^.{72}).+|" : "") + FORTRAN_NOISE;
                    default -> "//.*|/\\*(?s:.*?)(?:\\*/|\\z)|" + QUOTED;
                };
        String blanked = Pattern.compile(noise)
                        .matcher(file.text())
                        .replaceAll(match -> Matcher.quoteReplacement(blank(match.group())))
                + "\n";
        text = language == Language.FORTRAN ? joinContinued(blanked.toLowerCase(Locale.ROOT), fixedForm) : blanked;
        lineEnds = IntStream.range(0, text.length())
                .filter(i -> text.charAt(i) == '\n')
                .toArray();
    }

    /** What a Python f-string holds in braces is code. */
    private String blank(String noise) {
        boolean isString = noise.startsWith("\"") || noise.startsWith("'");
        StringBuilder kept = new StringBuilder(isString ? "\"" : " ");
        boolean inBraces = false;
        for (int i = 0; i < noise.length(); i++) {
            char next = noise.charAt(i);
            inBraces = next == '{' ? isString && language == Language.PYTHON : inBraces;
            kept.append(next == '\n' || inBraces ? String.valueOf(next) : "");
            inBraces &= next != '}';
        }
        return kept + (isString ? "\"" : "");
    }

    private static String joinContinued(String text, boolean fixedForm) {
        List<StringBuilder> lines = new ArrayList<>();
        StringBuilder statement = new StringBuilder();
        boolean open = false;
        for (String line : text.lines().map(String::stripTrailing).toList()) {
            boolean marked = fixedForm && line.matches(" {5}[^ 0].*");
            if (open || marked || line.isEmpty()) {
                statement.append(' ').append(line.substring(marked ? 6 : 0).replace("&", ""));
                lines.add(new StringBuilder());
            } else {
                statement = new StringBuilder(line.replace("&", ""));
                lines.add(statement);
            }
            open = line.isEmpty() ? open : line.endsWith("&");
        }
        return String.join("\n", lines) + "\n";
    }

    public String path() {
        return path;
    }

    public Language language() {
        return language;
    }

    public String text() {
        return text;
    }

    /** Lines count from 1; one beyond the file is empty. */
    public String line(int number) {
        return number < 1 || number > lineEnds.length
                ? ""
                : text.substring(number == 1 ? 0 : lineEnds[number - 2] + 1, lineEnds[number - 1]);
    }

    public int lineOf(int offset) {
        int found = Arrays.binarySearch(lineEnds, offset);
        return found < 0 ? -found : found + 1;
    }

    /** The calls whose names match, in any case. */
    public List<WrittenCall> calls(String namePattern) {
        List<WrittenCall> calls = new ArrayList<>();
        Matcher name = Pattern.compile("(?i)\\b(" + namePattern + ")\\s*\\(").matcher(text);
        while (name.find()) {
            int end = closing(text, name.end());
            if (end >= 0) {
                int last = lineOf(end);
                while (language == Language.FORTRAN
                        && last < lineEnds.length
                        && line(last + 1).isEmpty()) {
                    last++;
                }
                calls.add(new WrittenCall(
                        name.group(1), split(text.substring(name.end(), end)), lineOf(name.start()), last));
            }
        }
        return calls;
    }

    /** The call of an MPI function, such as MPI_Isend or Java's iSend, if there is just one on that line. */
    public @Nullable WrittenCall callAt(int line, String function) {
        List<WrittenCall> found = calls("(?:MPI_)?" + Pattern.quote(Strings.CS.removeStart(function, "MPI_"))).stream()
                .filter(call -> call.firstLine() <= line && line <= call.lastLine())
                .toList();
        return found.size() == 1 ? found.get(0) : null;
    }

    /** The items of a list, parted by the commas that are in no brackets. */
    public static List<String> split(String list) {
        List<String> items = new ArrayList<>();
        int depth = 0;
        int start = 0;
        for (int i = 0; i <= list.length() && !list.isBlank(); i++) {
            if (i == list.length() || (depth == 0 && list.charAt(i) == ',')) {
                items.add(list.substring(start, i).strip());
                start = i + 1;
            } else {
                depth += nesting(list.charAt(i));
            }
        }
        return items;
    }

    /** Where the bracket closes that was opened just before {@code start}, or -1. */
    static int closing(String text, int start) {
        int depth = 1;
        for (int i = start; i < Math.min(text.length(), start + MOST_CHARACTERS_OF_A_CALL); i++) {
            depth += nesting(text.charAt(i));
            if (depth == 0) {
                return i;
            }
        }
        return -1;
    }

    private static int nesting(char sign) {
        return "([{".indexOf(sign) >= 0 ? 1 : ")]}".indexOf(sign) >= 0 ? -1 : 0;
    }

    /** The variable that an argument such as {@code &rows[1][0]} or {@code [data, MPI.INT]} starts with, or "". */
    public static String variableIn(String argument) {
        Matcher name = Pattern.compile("(?:\\([\\w\\s]+\\*\\s*\\)|buf\\s*=|[\\s&(\\[*])*+([A-Za-z_]\\w*)")
                .matcher(argument);
        return name.lookingAt() ? name.group(1) : "";
    }
}
