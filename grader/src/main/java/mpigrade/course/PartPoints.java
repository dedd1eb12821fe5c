package mpigrade.course;

import java.util.List;
import mpigrade.util.Words;

/** Reads the key "points" of a part of the output, which is in the exercise's own points. */
final class PartPoints {
    static final String KEY = "points";

    /** Lets a third of 10 points be written as 3.333. */
    private static final double SLACK = 0.005;

    private PartPoints() {}

    /** The share of a run's points that is lost if this part is wrong: all, unless it has points of its own. */
    static double share(Node part, Node root) {
        return part.find(KEY).map(own -> own.positiveNumber() / total(root)).orElse(1.0);
    }

    /** Refuses parts that are worth more than the exercise, or that leave points to a program with no part right. */
    static void requireWhole(Node root, List<Node> parts) {
        List<Node> priced =
                parts.stream().flatMap(part -> part.find(KEY).stream()).toList();
        double sum = priced.stream().mapToDouble(Node::positiveNumber).sum();
        boolean leftOver = !priced.isEmpty() && priced.size() == parts.size() && sum < total(root) - SLACK;
        if (leftOver || sum > total(root) + SLACK) {
            throw priced.get(priced.size() - 1)
                    .error("The points of the parts add up to " + Words.number(sum) + ", but the exercise has "
                            + Words.number(total(root)) + ". Change them, or the exercise's 'points'.");
        }
    }

    private static double total(Node root) {
        return root.find(KEY).map(Node::positiveNumber).orElse(ExerciseFile.USUAL_POINTS);
    }
}
