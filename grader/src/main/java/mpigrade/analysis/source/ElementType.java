package mpigrade.analysis.source;

import java.util.Map;
import org.apache.commons.lang3.StringUtils;
import org.apache.commons.lang3.math.NumberUtils;

/**
 * What a buffer's values are, as far as it matters to MPI: a sign does not, and a complex number is two reals.
 *
 * @param name as the student would write it
 * @param bytes of one number
 */
public record ElementType(String name, Family family, int bytes) {
    public static final ElementType UNKNOWN = new ElementType("", Family.UNKNOWN, 0);

    private static final Map<String, Integer> C_INTEGERS = Map.of("short", 2, "", 4, "long", 8, "long long", 8);
    private static final Map<String, Integer> C_REALS = Map.of("float", 4, "double", 8, "long double", 16);

    public enum Family {
        INTEGER,
        REAL,
        /** Characters and bytes, which may stand for anything. */
        BYTES,
        POINTER,
        /** One of C++'s classes that keep their values elsewhere. */
        CONTAINER,
        UNKNOWN
    }

    /** A predefined datatype as the probe writes it, with its size: "MPI_INT:4". */
    public static ElementType ofMpi(String text) {
        String name = StringUtils.substringBefore(text, ":").replace("LONG_LONG_INT", "LONG_LONG");
        int size = NumberUtils.toInt(StringUtils.substringAfter(text, ":"));
        int each = name.contains("COMPLEX") || name.startsWith("MPI_2") ? size / 2 : size;
        if (each <= 0
                || !name.startsWith("MPI_")
                || name.matches("MPI_(FLOAT|DOUBLE|LONG|SHORT|LONG_DOUBLE)_INT|MPI_[LU]B")) {
            return UNKNOWN;
        }
        if (StringUtils.containsAny(name, "FLOAT", "DOUBLE", "REAL", "COMPLEX")) {
            return new ElementType(name, Family.REAL, each);
        }
        return new ElementType(name, each == 1 && !name.contains("BOOL") ? Family.BYTES : Family.INTEGER, each);
    }

    /** A type as C or C++ spells it. An array counts as its elements. */
    public static ElementType ofC(String spelling) {
        String name = spelling.replaceAll("\\b(const|volatile)\\b|\\[\\d*]|__cxx11::", "")
                .strip();
        if (name.endsWith("*") || name.endsWith("(*)")) {
            return new ElementType(name, Family.POINTER, Long.BYTES);
        }
        if (name.matches("std::(array|complex)<.*>")) {
            return ofC(name.replaceFirst("^std::\\w+<", "").replaceFirst("(, \\d+)? ?>$", ""));
        }
        if (name.matches(
                "std::(string|(vector|basic_string|valarray|deque|list|(unordered_)?(map|set)|(unique|shared)_ptr)<.*>)")) {
            return new ElementType(StringUtils.substringBefore(name, "<").replace("basic_", ""), Family.CONTAINER, 0);
        }
        String core =
                StringUtils.normalizeSpace(name.replaceAll("\\b(unsigned|signed|int|_Complex|__complex__)\\b", ""));
        if (C_REALS.containsKey(core)) {
            return new ElementType(name, Family.REAL, C_REALS.get(core));
        }
        if (C_INTEGERS.containsKey(core) && !name.isEmpty()) {
            return new ElementType(name, Family.INTEGER, C_INTEGERS.get(core));
        }
        return switch (core) {
            case "char" -> new ElementType(name, Family.BYTES, 1);
            case "bool", "_Bool" -> new ElementType(name, Family.INTEGER, 1);
            default -> new ElementType(name, Family.UNKNOWN, 0);
        };
    }

    /** An item's format, as in Python's struct module. */
    public static ElementType ofPython(String format, int bytes) {
        return switch (StringUtils.stripStart(format, "@=<")) {
            case "h", "i", "l", "q", "n" -> new ElementType("int" + 8 * bytes, Family.INTEGER, bytes);
            case "H", "I", "L", "Q", "N" -> new ElementType("uint" + 8 * bytes, Family.INTEGER, bytes);
            case "f", "d", "g" -> new ElementType("float" + 8 * bytes, Family.REAL, bytes);
            case "Zf", "Zd", "Zg" -> new ElementType("complex" + 8 * bytes, Family.REAL, bytes / 2);
            case "?" -> new ElementType("bool", Family.INTEGER, 1);
            default -> UNKNOWN;
        };
    }

    public boolean isNumber() {
        return family == Family.INTEGER || family == Family.REAL;
    }

    public boolean clashesWith(ElementType other) {
        return isNumber() && other.isNumber() && (family != other.family || bytes != other.bytes);
    }
}
