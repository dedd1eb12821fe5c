package mpigrade.analysis.judge;

import mpigrade.model.Finding;
import mpigrade.util.Words;

/** Shares of a run's points, from 0 to 1. */
final class Shares {
    private static final double LEAST = 1e-3;

    private Shares() {}

    /** Rounded, so that costs of 0.7, 0.2 and 0.1 leave nothing, and nor do three of 0.3333. */
    static double left(double lost) {
        return 1 - lost < LEAST ? 0 : Math.round((1 - lost) * 1e9) / 1e9;
    }

    /** Tells the student what a fault costs, unless that is everything. */
    static Finding priced(Finding finding, double cost) {
        String gap = finding.message().contains("\n") ? "\n" : " ";
        return cost < 1 ? finding.adding(gap + "This costs " + Words.number(100 * cost) + "% of the points.") : finding;
    }
}
