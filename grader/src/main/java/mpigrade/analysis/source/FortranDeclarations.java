package mpigrade.analysis.source;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import mpigrade.analysis.source.ElementType.Family;
import org.apache.commons.lang3.StringUtils;
import org.apache.commons.lang3.math.NumberUtils;

/**
 * The variables of a Fortran program. Scopes are not followed: a name is known only if all of its declarations agree.
 */
public final class FortranDeclarations {
    private static final Pattern TYPE = Pattern.compile(
            "\\s*(integer|real|double\\s*precision|double\\s*complex|complex|logical|character|type(?=\\s*\\()|class)\\b\\s*(?:\\*\\s*(\\d+))?");
    private static final Pattern ENTITY = Pattern.compile("(\\w+)\\s*(?:\\(([^=]*)\\))?\\s*(?:=\\s*(.*)|\\*.*)?");
    private static final Pattern DIMENSION = Pattern.compile("dimension\\s*\\(([^()]*)\\)");
    private static final Pattern SHARED = Pattern.compile(
            "(?m)^.*?\\b(?:subroutine|function|common|equivalence|associate)\\b(.*)|^\\s*(?:dimension|pointer|allocatable|target)\\b(.*)");
    private static final Map<String, Integer> KINDS = Map.of(
            "real32",
            4,
            "real64",
            8,
            "int32",
            4,
            "int64",
            8,
            "kind(1.0d0)",
            8,
            "kind(1.d0)",
            8,
            "kind(0.0d0)",
            8,
            "kind(0.d0)",
            8,
            "kind(1d0)",
            8);

    private record Written(String type, String kind, String dimensions, String constant) {}

    private final Map<String, List<Written>> byName = new HashMap<>();

    /** Names whose size their declaration does not settle, such as a subroutine's arguments. */
    private final Set<String> unsized = new HashSet<>();

    private final boolean explicit;

    public FortranDeclarations(Sources sources) {
        List<Code> files = sources.all();
        for (Code code : files) {
            code.text().lines().filter(line -> line.length() < 2000).forEach(this::read);
            SHARED.matcher(code.text())
                    .results()
                    .forEach(match -> unsized.addAll(List.of(match.group().split("\\W+"))));
        }
        // With implicit types, a name may be declared in one routine and be another variable in the next.
        explicit = files.stream().allMatch(code -> code.text().contains("implicit none"))
                || files.stream().noneMatch(code -> StringUtils.containsAny(code.text(), "subroutine", "function"));
    }

    private void read(String line) {
        Matcher type = TYPE.matcher(line);
        if (!type.lookingAt()) {
            return;
        }
        String rest = line.substring(type.end());
        String kind = type.group(2) == null ? "" : "*" + type.group(2);
        int end = rest.startsWith("(") ? Code.closing(rest, 1) : -1;
        if (end > 0) {
            kind = rest.substring(1, end).replaceAll("\\s|kind\\s*=", "");
            rest = rest.substring(end + 1);
        }
        String attributes = rest.contains("::") ? StringUtils.substringBefore(rest, "::") : "";
        Matcher shared = DIMENSION.matcher(attributes);
        String dimensions = shared.find() ? shared.group(1) : attributes.contains("dimension") ? ":" : "";
        for (String item : Code.split(rest.substring(rest.contains("::") ? attributes.length() + 2 : 0))) {
            Matcher entity = ENTITY.matcher(item);
            if (entity.matches()) {
                String constant = attributes.contains("parameter") ? StringUtils.deleteWhitespace(entity.group(3)) : "";
                byName.computeIfAbsent(entity.group(1), name -> new ArrayList<>())
                        .add(new Written(
                                type.group(1),
                                kind,
                                entity.group(2) == null ? dimensions : entity.group(2),
                                StringUtils.defaultString(constant)));
            }
        }
    }

    /** For an argument such as {@code grid} or {@code grid(1, j)}; only the first has a size. */
    public Declaration of(String argument) {
        String name = StringUtils.substringBefore(argument, "(").strip();
        List<Written> all = byName.getOrDefault(name, List.of());
        boolean isPart =
                argument.contains("(") && Code.closing(argument, argument.indexOf('(') + 1) == argument.length() - 1;
        if (!explicit
                || !(isPart || name.equals(argument))
                || all.stream().map(this::type).distinct().count() != 1) {
            return Declaration.UNKNOWN;
        }
        Written written = all.get(0);
        ElementType type = type(written);
        if (isPart || unsized.contains(name) || all.stream().distinct().count() > 1 || !type.isNumber()) {
            return new Declaration(type, -1, false);
        }
        long bytes = type.bytes() * (written.type().contains("complex") ? 2L : 1L);
        for (String dimension : Code.split(written.dimensions())) {
            int length = NumberUtils.toInt(valueOf(dimension), -1);
            bytes = bytes < 0 || length < 0 || bytes > Integer.MAX_VALUE ? -1 : bytes * length;
        }
        return new Declaration(type, bytes, written.dimensions().isEmpty());
    }

    private ElementType type(Written written) {
        String base = written.type();
        String kind = valueOf(written.kind());
        int bytes = kind.isEmpty()
                ? (base.startsWith("double") ? 8 : 4)
                : kind.startsWith("*")
                        ? NumberUtils.toInt(kind.substring(1)) / (base.equals("complex") ? 2 : 1)
                        : KINDS.getOrDefault(kind, NumberUtils.toInt(kind));
        if (bytes <= 1 || base.matches("character|type|class")) {
            return ElementType.UNKNOWN;
        }
        String name = base + (kind.isEmpty() ? "" : "(" + bytes + ")");
        return new ElementType(name, base.matches("integer|logical") ? Family.INTEGER : Family.REAL, bytes);
    }

    private String valueOf(String text) {
        List<Written> all = byName.getOrDefault(text, List.of());
        return all.stream().distinct().count() == 1 && !all.get(0).constant().isEmpty()
                ? all.get(0).constant()
                : text;
    }
}
