package mpigrade.analysis.source;

import java.util.ArrayList;
import java.util.List;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import mpigrade.analysis.source.ElementType.Family;
import org.apache.commons.lang3.StringUtils;
import org.jspecify.annotations.Nullable;

/**
 * Where the members of a C or C++ struct lie. Only a struct of numbers, characters, pointers, arrays of those, vectors
 * and strings is read, and only if the result has the size that the compiler gave it.
 */
public record StructLayout(String name, List<Member> members) {
    private static final Pattern DEFINITION = Pattern.compile("\\bstruct\\s*+(\\w*+)\\s*+\\{([^{}()#]*+)}\\s*+(\\w*+)");
    private static final Pattern FIRST_MEMBER =
            Pattern.compile("(.*?[\\w>])\\s*(\\*[\\s*]*\\w+|\\b\\w+)\\s*((?:\\[\\w+])*)");
    private static final Pattern MEMBER = Pattern.compile("([\\s*]*)(\\w+)\\s*((?:\\[\\w+])*)");

    public record Member(String name, ElementType type, long start, long end) {}

    /** {@code type} is the struct's name, or just "struct" if only its variable is known. */
    public static @Nullable StructLayout of(String type, String expression, long bytes, Sources sources) {
        String text = sources.all().stream().map(Code::text).collect(Collectors.joining());
        if (text.contains("pragma pack") || StringUtils.containsAny(expression.replace(".data()", ""), ".", "->")) {
            return null;
        }
        List<String> names = type.equals("struct") ? typesOf(Code.variableIn(expression), text) : List.of(type);
        List<MatchResult> definitions = DEFINITION
                .matcher(text)
                .results()
                .filter(each -> names.contains(each.group(1)) || names.contains(each.group(3)))
                .toList();
        return names.size() == 1 && definitions.size() == 1
                ? read(names.get(0), definitions.get(0).group(2), bytes, text)
                : null;
    }

    /** The first word of each statement or parameter that declares the variable. */
    private static List<String> typesOf(String variable, String text) {
        String earlier = "(?:[\\s*]*+\\w++(?:\\[\\w*+])*+\\s*+(?:=[^,;(){}]*+|=\\s*+\\{[^{}]*+})?,){0,8}?";
        return Pattern.compile(
                        "\\b(?!return\\b|else\\b|sizeof\\b|struct\\b|const\\b|static\\b)([A-Za-z_]\\w*+)(?=[\\s*])"
                                + earlier + "[\\s*]*+" + variable + "\\s*+[\\[=,;)]")
                .matcher(text)
                .results()
                .map(match -> match.group(1))
                .distinct()
                .toList();
    }

    private static @Nullable StructLayout read(String name, String body, long bytes, String text) {
        List<Member> members = new ArrayList<>();
        long end = 0;
        int widest = 1;
        for (String statement : StringUtils.split(StringUtils.normalizeSpace(body), ';')) {
            List<String> items = new ArrayList<>(Code.split(StringUtils.abbreviate(statement, 300)));
            Matcher first = FIRST_MEMBER.matcher(items.isEmpty() ? "" : items.get(0));
            if (!first.matches()) {
                return null;
            }
            items.set(0, first.group(2) + first.group(3));
            for (String item : items) {
                Matcher member = MEMBER.matcher(item);
                if (!member.matches() || statement.contains("omplex") || statement.contains("array")) {
                    return null;
                }
                ElementType type = typeOf(first.group(1) + member.group(1).strip());
                long length = length(member.group(3), text);
                if (type.family() == Family.UNKNOWN || length <= 0) {
                    return null;
                }
                boolean container = type.family() == Family.CONTAINER;
                int alignment = container ? Long.BYTES : type.bytes();
                long start = roundUp(end, alignment);
                end = start + length * (!container ? type.bytes() : type.name().endsWith("string") ? 32 : 24);
                widest = Math.max(widest, alignment);
                members.add(new Member(member.group(2), type, start, end));
            }
        }
        return roundUp(end, widest) == bytes ? new StructLayout(name, members) : null;
    }

    private static ElementType typeOf(String spelling) {
        return ElementType.ofC(spelling.replaceFirst("^(vector<|string$)", "std::$1")
                .replaceFirst("^(u?int64_t|size_t)$", "long")
                .replaceFirst("^u?int32_t$", "int"));
    }

    /** The number of elements in dimensions such as "[3][N]"; 0 if it is not known. */
    private static long length(String dimensions, String text) {
        long length = 1;
        for (String dimension : StringUtils.split(dimensions, "[]")) {
            Matcher constant = Pattern.compile(
                            "(?m)(?:#define +" + dimension + " +|\\b" + dimension + " *= *)(\\d+) *(?:$|[;,}])")
                    .matcher(text);
            String digits = !StringUtils.isNumeric(dimension) && constant.find() ? constant.group(1) : dimension;
            length =
                    digits.matches("[1-9]\\d{0,5}") && length < Integer.MAX_VALUE ? length * Long.parseLong(digits) : 0;
        }
        return length;
    }

    private static long roundUp(long offset, int alignment) {
        return (offset + alignment - 1) / alignment * alignment;
    }
}
