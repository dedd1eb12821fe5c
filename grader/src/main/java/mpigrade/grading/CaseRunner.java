package mpigrade.grading;

import java.io.IOException;
import java.util.List;
import java.util.Objects;
import java.util.OptionalLong;
import java.util.stream.Stream;
import mpigrade.analysis.judge.Judge;
import mpigrade.course.Exercise;
import mpigrade.execution.build.Program;
import mpigrade.execution.launch.OutputRequest;
import mpigrade.execution.launch.SenderOrder;
import mpigrade.execution.launch.Spool;
import mpigrade.execution.sandbox.Sandbox;
import mpigrade.model.Case;
import mpigrade.model.Finding;
import mpigrade.model.Location;
import mpigrade.model.Verdict;
import mpigrade.model.result.CaseResult;
import mpigrade.model.result.Judgement;
import mpigrade.model.run.Observation;
import mpigrade.model.run.RunOutput;
import org.jspecify.annotations.Nullable;

/** Runs one built program in a case, and has the run judged. */
record CaseRunner(
        Workbench workbench,
        PreparedRuns prepared,
        @Nullable Exercise exercise,
        Sandbox sandbox,
        Program program,
        Checkers checkers) {
    private static final int KEPT_CHARACTERS = 32_000;
    private static final int SHOWN_CHARACTERS = 1 << 20;

    /** The first wildcard that could have taken another sender's message. */
    private record Choice(int rank, @Nullable Location line) {}

    private record Attempt(
            CaseResult result, SenderOrder order, @Nullable Choice choice) {
        double score() {
            return Objects.requireNonNullElse(result.score(), -1.0);
        }
    }

    /** Where a wildcard had a choice of senders, the other order is tried too, and the worse run counts. */
    CaseResult run(Case listed) throws IOException {
        Attempt first = attempt(listed, SenderOrder.DOWNWARDS);
        Choice choice = first.choice();
        if (choice == null) {
            return first.result();
        }
        Attempt second = attempt(listed, SenderOrder.UPWARDS);
        Attempt worse = second.score() < first.score() ? second : first;
        CaseResult result = worse.result();
        if (result.verdict() == Verdict.PASSED) {
            return result;
        }
        Finding order = describe(worse.order(), choice, first.score() != second.score());
        return result.judged(
                result.verdict(),
                result.score(),
                Stream.concat(result.findings().stream(), Stream.of(order)).toList());
    }

    /** For a measurement, which needs no second order. */
    CaseResult runOnce(Case listed) throws IOException {
        return attempt(listed, SenderOrder.DOWNWARDS).result();
    }

    private Attempt attempt(Case listed, SenderOrder order) throws IOException {
        Case given = exercise == null ? listed : prepared.withInput(exercise, listed);
        List<String> files = exercise == null ? List.of() : exercise.outputFiles(given);
        RunOutput reference = exercise == null ? RunOutput.NONE : prepared.reference(exercise, given);
        try (Spool spool = new Spool(workbench.scratch())) {
            Observation run = workbench.observe(sandbox, program, given, order, new OutputRequest(files, false, spool));
            Judgement judgement = Judge.judge(exercise, given, run, reference, checkers);
            if (judgement.verdict() != Verdict.PASSED) {
                workbench.scratch().requireRoom();
            }
            return new Attempt(
                    CaseResults.of(given, judgement, run, exercise == null ? SHOWN_CHARACTERS : KEPT_CHARACTERS),
                    order,
                    choice(run));
        }
    }

    private static @Nullable Choice choice(Observation run) {
        for (int rank = 0; rank < run.ranks().size(); rank++) {
            OptionalLong site = run.ranks().get(rank).state().choiceSite();
            if (site.isPresent()) {
                return new Choice(rank, run.lines().atSite(site.getAsLong()));
            }
        }
        return null;
    }

    private static Finding describe(SenderOrder order, Choice choice, boolean decisive) {
        String taking =
                "rank " + choice.rank() + " takes the senders of MPI_ANY_SOURCE in turn, " + order.description();
        Finding finding = decisive
                ? Finding.error(
                        "wildcard_order",
                        "This depends on whose message comes first. It shows when " + taking
                                + ", and not in the opposite order. MPI may choose either.")
                : Finding.note(
                        "wildcard_order",
                        "In this run, " + taking
                                + ". MPI may choose any order, so two such receives need not get the same sender.");
        return finding.about("order of senders")
                .onRanks(List.of(choice.rank()))
                .at(choice.line())
                .withHint(
                        "Read the sender from the status (MPI_SOURCE). Use it to place the data, and name it as the source of what follows from that sender.");
    }
}
