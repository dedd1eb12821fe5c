package mpigrade.course;

import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;

/** A part of an assignment that only a person grades, such as style or a written report. */
public record MarkerItem(String id, String title, double points) {
    /** The overrides file names items and exercises in one column, so an item may not share an exercise's id. */
    static List<MarkerItem> read(List<Node> nodes, List<String> exerciseIds) {
        Set<String> taken = new TreeSet<>(String.CASE_INSENSITIVE_ORDER);
        taken.addAll(exerciseIds);
        List<MarkerItem> items = new ArrayList<>();
        for (Node node : nodes) {
            node.allowOnly("id", "title", "points");
            String id = node.get("id").text();
            if (!id.matches("\\p{L}[\\p{L}\\d_-]*")) {
                throw node.error(
                        "'" + id + "' cannot be an id. Use letters, digits and hyphens, as in 'written-report'.");
            } else if (!taken.add(id)) {
                throw node.error("An exercise or another item is already called '" + id + "'. Choose another id.");
            }
            items.add(new MarkerItem(
                    id,
                    node.find("title").map(Node::text).orElse(id),
                    node.get("points").positiveNumber()));
        }
        return List.copyOf(items);
    }
}
