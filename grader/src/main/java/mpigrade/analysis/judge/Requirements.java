package mpigrade.analysis.judge;

import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import mpigrade.course.Condition;
import mpigrade.course.Requirement;
import mpigrade.course.expression.Origin;
import mpigrade.course.expression.Scope;
import mpigrade.model.Finding;
import mpigrade.model.Verdict;
import mpigrade.model.result.Judgement;
import mpigrade.util.Words;

/** Checks what a program whose lines are right did with MPI. */
record Requirements(Scope scope, int size) {

    /** Stops when no points are left: with no topology, there is no need to hear that no message used it. */
    Judgement judge(List<Requirement> requirements, boolean allCallsRecorded) {
        List<Finding> findings = new ArrayList<>();
        // In decimals, so that costs of 0.7, 0.2 and 0.1 leave nothing.
        BigDecimal share = BigDecimal.ONE;
        for (Requirement requirement : requirements) {
            Optional<Finding> unmet = share.signum() > 0 ? unmet(requirement) : Optional.empty();
            if (unmet.isPresent()) {
                if (!allCallsRecorded) {
                    return undecided(requirement.condition());
                }
                findings.add(unmet.get());
                share = share.subtract(BigDecimal.valueOf(requirement.cost()));
            }
        }
        Verdict verdict = findings.isEmpty() ? Verdict.PASSED : Verdict.UNMET_REQUIREMENT;
        return new Judgement(verdict, Math.max(0, share.doubleValue()), List.copyOf(findings));
    }

    /** For a run whose lines are wrong: the first requirement that it does not meet, as a note. */
    Optional<Finding> possibleCause(List<Requirement> requirements) {
        return requirements.stream()
                .flatMap(requirement -> unmet(requirement).stream())
                .findFirst()
                .map(unmet -> Finding.note(
                                "unmet_requirement", "This requirement is not met either: " + unmet.subject() + ".")
                        .about(String.valueOf(unmet.subject()))
                        .comparing(null, unmet.actual())
                        .withHint(unmet.hint()));
    }

    private Optional<Finding> unmet(Requirement requirement) {
        Condition condition = requirement.condition();
        boolean eachRank = condition.holds().reads(Origin.KEY);
        List<Integer> ranks = IntStream.range(0, eachRank ? size : 1)
                .filter(rank -> !condition.holdsIn(scopeOf(rank)))
                .boxed()
                .toList();
        if (ranks.isEmpty()) {
            return Optional.empty();
        }
        String message = "The lines are right, but " + (eachRank ? "for " + Words.ranks(ranks) + " " : "")
                + "this requirement is not met: " + sentence(condition)
                + (requirement.cost() < 1
                        ? " It is worth " + Words.number(100 * requirement.cost()) + "% of the points."
                        : "");
        return Optional.of(Finding.error("unmet_requirement", message)
                .onRanks(eachRank ? ranks : List.of())
                .about(condition.title())
                .comparing(null, condition.foundIn(scopeOf(ranks.get(0))))
                .withHint(condition.hint()));
    }

    private static Judgement undecided(Condition condition) {
        String message =
                "The lines are right, but the program made more MPI calls than are recorded, and those recorded do not show this: "
                        + sentence(condition) + " A person must decide.";
        return Judgement.failed(
                Verdict.NEEDS_REVIEW,
                Finding.error("undecided_requirement", message)
                        .about(condition.title())
                        .withHint("Look for a loop that makes far more MPI calls than the exercise needs."));
    }

    private Scope scopeOf(int rank) {
        return scope.with(Requirement.RANK, (double) rank);
    }

    static String sentence(Condition condition) {
        return condition.title().endsWith(".") ? condition.title() : condition.title() + ".";
    }
}
