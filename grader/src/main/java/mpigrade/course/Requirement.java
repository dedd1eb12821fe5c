package mpigrade.course;

import mpigrade.course.expression.Origin;

/** What the program must do with MPI; {@code cost} is the share of the points that it loses otherwise. */
public record Requirement(Condition condition, double cost) {
    /** A condition that mentions this name must hold for each world rank. */
    public static final String RANK = "rank";

    /** Reads the key "cost", which is everything if it is not there. */
    static double costOf(Node owner) {
        double cost = owner.find("cost").map(Node::positiveNumber).orElse(1.0);
        if (cost > 1) {
            throw owner.get("cost").error("A cost is a share of the points, at most 1. Write 0.2 for a fifth.");
        }
        return cost;
    }

    public boolean usesTiming() {
        return condition.holds().reads(Origin.TIMING);
    }
}
