package mpigrade.analysis.judge;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import mpigrade.course.Condition;
import mpigrade.course.Prohibition;
import mpigrade.course.Requirement;
import mpigrade.course.Rules;
import mpigrade.course.expression.NotRecorded;
import mpigrade.course.expression.Origin;
import mpigrade.course.expression.Scope;
import mpigrade.model.Finding;
import mpigrade.model.Verdict;
import mpigrade.model.result.Judgement;
import mpigrade.model.run.Activity;
import mpigrade.util.Words;

/** Checks what a program did with MPI: that it made no forbidden call, and then that it meets the requirements. */
record Requirements(Rules rules, Scope scope, Activity activity, boolean timed, int size) {

    /**
     * Stops when no points are left: with no topology, there is no need to hear that no message used it.
     *
     * @param lostOnOutput the share of the points that wrong output has already cost
     */
    Judgement judge(double lostOnOutput) {
        List<Finding> findings = new ArrayList<>();
        double lost = lostOnOutput;
        for (Prohibition prohibition : rules.prohibitions()) {
            Optional<Finding> broken = Prohibitions.broken(prohibition, activity);
            if (broken.isPresent()) {
                findings.add(Shares.priced(broken.get(), prohibition.cost()));
                lost += prohibition.cost();
            }
        }
        for (Requirement requirement : rules.requirements()) {
            if (Shares.left(lost) > 0 && !timed && requirement.usesTiming()) {
                return undecided(
                        requirement.condition(),
                        "The run has no modelled time",
                        "Call MPI from one thread, and use OpenMP for any others.");
            }
            // What is missing from the record may be just what a requirement forbids, or asks for.
            if (Shares.left(lost) > 0
                    && !activity.complete()
                    && requirement.condition().holds().reads(Origin.CALLS)) {
                return undecided(
                        requirement.condition(),
                        "Some of the program's MPI calls could not be followed",
                        "That happens past about 20 million calls, with calls from a callback, and with MPI_Isendrecv.");
            }
            Optional<Finding> unmet;
            try {
                unmet = Shares.left(lost) > 0 ? unmet(requirement) : Optional.empty();
            } catch (NotRecorded e) {
                return undecided(
                        requirement.condition(),
                        "The program sent more data than is recorded",
                        "Only the start of a long message, and the first messages of a long loop, are recorded. Look for far more data than the exercise needs.");
            }
            if (unmet.isPresent()) {
                findings.add(Shares.priced(unmet.get(), requirement.cost()));
                lost += requirement.cost();
            }
        }
        Verdict verdict = findings.isEmpty() ? Verdict.PASSED : Verdict.UNMET_REQUIREMENT;
        return new Judgement(verdict, Shares.left(lost), List.copyOf(findings));
    }

    /** For a run whose lines are wrong: the first requirement that it does not meet, as a note. */
    Optional<Finding> possibleCause() {
        try {
            return firstUnmet();
        } catch (NotRecorded e) {
            return Optional.empty();
        }
    }

    private Optional<Finding> firstUnmet() {
        return rules.requirements().stream()
                .filter(requirement -> !requirement.usesTiming())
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
        String message = (eachRank ? "For " + Words.ranks(ranks) + ", this" : "This") + " requirement is not met: "
                + sentence(condition);
        return Optional.of(Finding.error("unmet_requirement", message)
                .onRanks(eachRank ? ranks : List.of())
                .about(condition.title())
                .comparing(null, condition.foundIn(scopeOf(ranks.get(0))))
                .withHint(condition.hint()));
    }

    private static Judgement undecided(Condition condition, String reason, String hint) {
        String message = reason + ", so the grader cannot tell whether this holds: " + sentence(condition)
                + " A person must decide.";
        return Judgement.failed(
                Verdict.NEEDS_REVIEW,
                Finding.error("undecided_requirement", message)
                        .about(condition.title())
                        .withHint(hint));
    }

    private Scope scopeOf(int rank) {
        return scope.with(Requirement.RANK, (double) rank);
    }

    static String sentence(Condition condition) {
        return condition.title().endsWith(".") ? condition.title() : condition.title() + ".";
    }
}
