package mpigrade.analysis.source;

import java.util.regex.Matcher;
import java.util.regex.Pattern;
import mpigrade.model.Language;
import org.apache.commons.lang3.StringUtils;

/**
 * Searches the lines between a call that lends a buffer to MPI and the call that was seen to end the loan. Each search
 * gives a line's number, or 0.
 *
 * @param argument the buffer, as the call writes it
 * @param after the last line of the first call
 * @param before the line of the second
 */
public record PendingUse(Code code, String argument, int after, int before) {
    private static final int MOST_LINES = 200;
    private static final String NEVER = "(?!)";
    private static final String NOT_ASSIGNED = "(?!\\s*=[^=])";
    private static final Pattern BRANCH = Pattern.compile(
            "\\b(if|else|elif|elseif|for|while|do|switch|select|case|try|except|catch|where|lambda|and|or)\\b|&&|\\|\\||\\?|\\{\\s*$");
    private static final Pattern JUMP = Pattern.compile(
            "\\b(return|break|continue|goto|go to|exit|cycle|throw|raise|yield|def|subroutine|function)\\b|^\\s*#|\\[[&=]]");
    private static final Pattern NO_READ = Pattern.compile(
            "\\b(sizeof|size|len|shape|call|MPI_\\w+|decltype|loc|kind|[lu]bound|allocated)\\b|=>|&\\s*\\w+\\s*=");

    public String variable() {
        return Code.variableIn(argument);
    }

    /** The first line that names the buffer's variable, other than in a call of MPI. */
    public int firstMention() {
        return first(Pattern.compile("^(?!.*(?i:mpi[_.]|comm\\.|win\\.)).*" + word()));
    }

    public int firstAssignment() {
        return first(Pattern.compile(word() + "\\s*(?:\\[.*]|\\(.*\\)|\\.\\w+)?\\s*(?:[-+*/]?=(?!=)|\\+\\+|--)|"
                + word() + "\\.(?:put|fill)\\(|mem(?:set|cpy)\\(&?" + word()));
    }

    public int firstRelease() {
        return first(Pattern.compile("\\b(?:free|delete|deallocate|realloc)\\b.*" + word()));
    }

    private int first(Pattern pattern) {
        for (int line = after + 1;
                line < Math.min(before, after + MOST_LINES) && !variable().isEmpty();
                line++) {
            if (pattern.matcher(StringUtils.left(code.line(line), 300)).find()) {
                return line;
            }
        }
        return 0;
    }

    /**
     * A line that reads the buffer's first value on every way from the one call to the other. Blocks are told by their
     * indentation, and the search gives up at whatever it cannot follow.
     */
    public int certainRead(int firstLineOfCall) {
        Pattern read = readOfFirstValue();
        Pattern mention = Pattern.compile(word());
        int level = indentation(firstLineOfCall);
        int found = 0;
        int opener = BRANCH.matcher(code.line(after)).find() && isOpen(code.line(after)) ? level : -1;
        for (int line = after + 1; line < before && before - after < MOST_LINES; line++) {
            String text = StringUtils.left(code.line(line), 300);
            if (text.isBlank() || text.strip().equals("{")) {
                continue;
            }
            if (indentation(line) <= opener
                    || (indentation(line) == 0 && code.language() != Language.PYTHON)
                    || JUMP.matcher(text).find()) {
                return 0;
            }
            boolean branches = BRANCH.matcher(text).find();
            opener = branches && isOpen(text) ? indentation(line) : -1;
            if (found == 0 && mention.matcher(text).find()) {
                boolean always =
                        indentation(line) <= level && !NO_READ.matcher(text).find();
                if (!always
                        || !read.matcher(branches ? firstCondition(text) : text).find()) {
                    return 0;
                }
                found = line;
            }
            level = Math.min(level, indentation(line));
        }
        return found;
    }

    /** Whether the line's block goes on in the lines after it. */
    private boolean isOpen(String line) {
        String text = line.strip();
        return switch (code.language()) {
            case PYTHON -> text.endsWith(":");
            case FORTRAN -> text.matches(".*\\bthen|(else|do|case)\\b.*");
            default -> !text.endsWith(";") && !text.endsWith("}");
        };
    }

    private String firstCondition(String line) {
        Matcher condition = Pattern.compile(
                        code.language() == Language.PYTHON
                                ? "\\s*if\\b(.*?)(:|\\band\\b|\\bor\\b)"
                                : "\\s*if\\s*\\(([^&|?)]*)")
                .matcher(line);
        return condition.lookingAt() ? " " + condition.group(1) : "";
    }

    private Pattern readOfFirstValue() {
        String given = StringUtils.deleteWhitespace(argument);
        boolean isName = given.matches("\\w+");
        return Pattern.compile(
                switch (code.language()) {
                    case PYTHON -> isName || given.matches("\\[\\w+,.*") ? readInPython() : NEVER;
                    case JAVA -> isName ? word() + "\\.get\\(0\\)" : NEVER;
                    case FORTRAN -> isName ? word() + "(?:\\(1\\)|(?!\\s*[(%]))" + NOT_ASSIGNED : NEVER;
                    default -> readInC(given);
                });
    }

    private String readInPython() {
        String printed = "print\\((?:[^()]*,)?\\s*" + word() + "\\s*[,)]";
        return word() + "(?:\\[0]" + NOT_ASSIGNED + "|\\.(?:sum|mean|max|min|tolist|item)\\(|[}])|" + printed;
    }

    private String readInC(String given) {
        String value = given.matches("&\\w+(\\[\\d+])*")
                ? given.substring(1)
                : given.matches("\\w+(\\.data\\(\\))?") ? variable() + "[0]" : null;
        // What is indexed further anywhere is an array, and naming an array reads nothing.
        if (value == null
                || Pattern.compile(word() + "(?:\\[[^\\[\\]]*+]){" + StringUtils.countMatches(value, '[') + "}\\[")
                        .matcher(code.text())
                        .find()) {
            return NEVER;
        }
        // A word just before the name would be a type, in the declaration of another variable.
        String inExpression = "[-+*/%=(,<>]\\s*(?<!->)" + Pattern.quote(value) + "(?![\\w.\\[])" + NOT_ASSIGNED;
        return inExpression + "|^\\s" + Pattern.quote(value) + "\\s*(?:[=!<>]|$)";
    }

    private String word() {
        return "(?<![\\w.%])(?<!->)" + variable() + "\\b";
    }

    private int indentation(int line) {
        String text = code.line(line).replace("\t", "        ");
        return text.length() - text.stripLeading().length();
    }
}
