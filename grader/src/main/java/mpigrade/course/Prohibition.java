package mpigrade.course;

import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import org.jspecify.annotations.Nullable;

/**
 * MPI calls that the student's own code must not make.
 *
 * @param calls their names, without "MPI_"
 * @param cost the share of the points that is lost by making any
 */
public record Prohibition(
        Set<String> calls, double cost, @Nullable String hint) {

    /** An item of "forbids" is a name, or has keys. The plain names together are one prohibition. */
    static List<Prohibition> read(Node root) {
        List<Prohibition> prohibitions = new ArrayList<>();
        List<Node> plain = root.items("forbids").stream()
                .filter(item -> !(item instanceof Node.Mapping))
                .toList();
        if (!plain.isEmpty()) {
            prohibitions.add(new Prohibition(calls(plain), 1, null));
        }
        root.items("forbids").stream()
                .filter(Node.Mapping.class::isInstance)
                .map(Prohibition::withKeys)
                .forEach(prohibitions::add);
        return List.copyOf(prohibitions);
    }

    private static Prohibition withKeys(Node item) {
        item.allowOnly("calls", "except", "cost", "hint");
        Set<String> calls = calls(item.get("calls").items());
        for (Node exception : item.items("except")) {
            if (!calls.removeAll(CallFamilies.named(exception))) {
                throw exception.error("'" + exception.text() + "' is not among the calls that are forbidden here.");
            }
        }
        if (calls.isEmpty()) {
            throw item.error("This forbids no call. Name one, or remove it.");
        }
        return new Prohibition(calls, Requirement.costOf(item), ExpressionReader.hint(item));
    }

    private static Set<String> calls(List<Node> names) {
        Set<String> calls = new TreeSet<>();
        names.forEach(name -> calls.addAll(CallFamilies.named(name)));
        return calls;
    }
}
