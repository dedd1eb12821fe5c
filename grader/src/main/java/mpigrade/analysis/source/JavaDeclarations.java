package mpigrade.analysis.source;

import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import mpigrade.analysis.source.ElementType.Family;

/** Java's arrays and buffers. A name that is declared twice in a file may be either, so it is not known. */
public final class JavaDeclarations {
    private static final Map<String, ElementType> TYPES = Map.of(
            "short", new ElementType("short", Family.INTEGER, 2),
            "int", new ElementType("int", Family.INTEGER, 4),
            "long", new ElementType("long", Family.INTEGER, 8),
            "float", new ElementType("float", Family.REAL, 4),
            "double", new ElementType("double", Family.REAL, 8));

    private JavaDeclarations() {}

    public static Declaration of(String name, Code code) {
        if (!name.matches("\\w+")) {
            return Declaration.UNKNOWN;
        }
        List<MatchResult> declared = find("\\b(?!return\\b|else\\b)(\\w++)[\\[\\]>\\s]++" + name + "\\b", code);
        List<MatchResult> assigned = find("\\b" + name + "\\s*(?:\\[])?\\s*=(?!=)", code);
        ElementType type = declared.size() != 1
                ? null
                : TYPES.get(declared.get(0).group(1).replace("Buffer", "").toLowerCase(Locale.ROOT));
        if (type == null
                || (assigned.size() > 1 && !find(",\\s*" + name + "\\s*=", code).isEmpty())) {
            return Declaration.UNKNOWN;
        }
        List<MatchResult> sized = find(
                "[\\]\\w]\\s+" + name + "\\s*=\\s*(?:new \\w+\\[|MPI\\.new\\w+\\()([1-9]\\d{0,8})[\\])]\\s*;", code);
        boolean certain = assigned.size() == 1 && sized.size() == 1;
        return new Declaration(type, certain ? Long.parseLong(sized.get(0).group(1)) * type.bytes() : -1, false);
    }

    private static List<MatchResult> find(String pattern, Code code) {
        return Pattern.compile(pattern).matcher(code.text()).results().toList();
    }
}
