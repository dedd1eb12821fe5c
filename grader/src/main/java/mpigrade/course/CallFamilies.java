package mpigrade.course;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import mpigrade.course.expression.CallNames;
import mpigrade.util.Suggestions;

/** What a name under "forbids" stands for: a call, a pattern such as Gather*, or a family such as collectives. */
final class CallFamilies {
    private static final Map<String, List<String>> FAMILIES = Map.of(
            "collectives", CallNames.ofKind("COLLECTIVE"),
            "reductions", matching("(All|Ex)?(reduce|scan).*"),
            "pointToPoint", matching("I?[sbr]?send.*|I?m?recv.*"),
            "nonBlocking",
                    matching("I(?!nit|nter).*|.*_init(?<!Session_init)|Comm_idup.*|File_i.*|R(put|get|accumulate).*"),
            "oneSided", matching("Win_.*|R?(put|get|accumulate|get_accumulate)|Fetch_and_op|Compare_and_swap"),
            "files", matching("File_.*"));

    private CallFamilies() {}

    static List<String> named(Node node) {
        String name = CallNames.withoutPrefix(node.text().strip());
        List<String> calls = FAMILIES.entrySet().stream()
                .filter(family -> family.getKey().equalsIgnoreCase(name.replaceAll("[-_ ]", "")))
                .map(Map.Entry::getValue)
                .findFirst()
                .orElseGet(() -> matching(Pattern.quote(name).replace("*", "\\E.*\\Q")));
        if (calls.isEmpty()) {
            List<String> known =
                    new ArrayList<>(FAMILIES.keySet().stream().sorted().toList());
            known.addAll(CallNames.all());
            throw node.error("'" + node.text() + "' is not a call that the grader sees, so it can never match. "
                    + Suggestions.advice(name, known));
        }
        return calls;
    }

    /** In any letter case. A collective brings its non-blocking form with it. */
    private static List<String> matching(String pattern) {
        Predicate<String> fits =
                Pattern.compile(pattern, Pattern.CASE_INSENSITIVE).asMatchPredicate();
        return CallNames.all().stream()
                .filter(name -> fits.test(name) || fits.test(CallNames.blockingForm(name)))
                .toList();
    }
}
