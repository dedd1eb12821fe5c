package mpigrade.course.expression;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import mpigrade.util.Resources;
import org.apache.commons.lang3.StringUtils;

/** The names of the MPI calls that the probe watches, without "MPI_". Only these can be required or forbidden. */
public final class CallNames {
    private static final Map<String, String> KIND_BY_NAME = new LinkedHashMap<>();

    static {
        Resources.text("c/probe/calls.def")
                .lines()
                .filter(line -> line.startsWith("CALL("))
                .map(line -> StringUtils.split(line, "(, ", 4))
                .forEach(words -> KIND_BY_NAME.put(words[1], words[2]));
    }

    private CallNames() {}

    public static List<String> all() {
        return List.copyOf(KIND_BY_NAME.keySet());
    }

    /** The kinds are those of the second column of calls.def. */
    public static List<String> ofKind(String... kinds) {
        return all().stream()
                .filter(name -> List.of(kinds).contains(KIND_BY_NAME.get(name)))
                .toList();
    }

    static List<String> blockingCollectives() {
        return ofKind("COLLECTIVE").stream()
                .map(CallNames::blockingForm)
                .distinct()
                .toList();
    }

    static List<String> transfers() {
        return Stream.concat(
                        ofKind("ACCESS").stream(), all().stream().filter(name -> name.matches("File_i?(read|write).*")))
                .toList();
    }

    static List<String> communicatorMakers() {
        return Stream.concat(Stream.of("world", "self", "Comm_idup_with_info"), ofKind("NEW_COMM").stream())
                .distinct()
                .toList();
    }

    /** "Bcast" for "Ibcast". Any name but a non-blocking collective's stays as it is. */
    public static String blockingForm(String name) {
        boolean nonBlocking = "COLLECTIVE".equals(KIND_BY_NAME.get(name)) && name.startsWith("I");
        return nonBlocking ? StringUtils.capitalize(name.substring(1)) : name;
    }

    public static String withoutPrefix(String name) {
        return name.replaceFirst("(?i)^MPI[_.]", "");
    }
}
