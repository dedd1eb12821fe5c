package mpigrade.analysis.trace;

import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import mpigrade.util.Resources;
import org.apache.commons.lang3.StringUtils;

/** The probe's table, calls.def, which gives the numbers in a log their meaning. */
final class CallTable {
    /** A predefined datatype, and the families of its basic values, such as "real real" or "real:8 int:4". */
    record Predefined(String name, List<String> parts) {}

    static final List<Routine> ROUTINES = new ArrayList<>();
    static final List<String> CONSTANTS = new ArrayList<>();
    static final List<Predefined> TYPES = new ArrayList<>();

    private static final String CODES_OF_OUTPUTS = "oOmwqQsSCT";

    static {
        for (String line : Resources.text("c/probe/calls.def").lines().toList()) {
            String[] words = StringUtils.split(line, "(), \"");
            if (line.startsWith("CALL(")) {
                ROUTINES.add(routine(words));
            } else if (line.startsWith("CONSTANT(")) {
                CONSTANTS.add(words[1]);
            } else if (line.startsWith("TYPE(")) {
                TYPES.add(new Predefined(words[1], List.of(words).subList(2, words.length)));
            }
        }
    }

    private CallTable() {}

    static Routine routine(long id) {
        return ROUTINES.get((int) Objects.checkIndex(id, ROUTINES.size()));
    }

    private static Routine routine(String[] words) {
        List<String> inputs = new ArrayList<>();
        List<String> outputs = new ArrayList<>();
        for (int i = 3; i < words.length; i++) {
            int colon = words[i].indexOf(':');
            if (colon > 0) {
                boolean output = CODES_OF_OUTPUTS.indexOf(words[i].charAt(colon + 1)) >= 0;
                (output ? outputs : inputs).add(words[i].substring(0, colon));
            }
        }
        inputs.addAll(outputs);
        return new Routine(words[1], Routine.Kind.valueOf(words[2]), inputs);
    }
}
