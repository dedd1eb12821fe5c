package mpigrade.analysis.diagnosis;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;
import mpigrade.analysis.source.Code;
import mpigrade.analysis.source.Sources;
import mpigrade.model.Finding;
import mpigrade.model.Location;
import mpigrade.model.Verdict;
import mpigrade.model.result.Judgement;
import mpigrade.model.run.Observation;
import mpigrade.util.Words;

/** What helps a student and changes no grade: the mend for a known mistake, and notes on what is legal but seldom meant. */
public final class Advice {
    private Advice() {}

    public static Judgement addedTo(Judgement judged, Observation run) {
        Sources sources = new Sources(run.lines().sources());
        List<Fact> facts = Fact.allOf(run);
        List<Finding> findings = new ArrayList<>();
        for (Finding finding : judged.findings()) {
            findings.add(finding.severity() == Finding.Severity.NOTE ? finding : Hints.improved(finding, sources));
        }
        transposed(facts).ifPresent(findings::add);
        readsWithoutInput(facts, sources).ifPresent(findings::add);
        if (judged.verdict() == Verdict.WRONG_OUTPUT || judged.verdict() == Verdict.CRASHED) {
            UnsetMemory.note(run, facts).forEach(findings::add);
        }
        if (judged.verdict() == Verdict.WRONG_OUTPUT) {
            EarlyUse.note(run, facts, sources).ifPresent(findings::add);
        }
        return new Judgement(
                judged.verdict(), judged.share(), List.copyOf(findings), judged.diagram(), judged.timing());
    }

    private static Optional<Finding> transposed(List<Fact> facts) {
        boolean receivedByRows = false;
        Fact byColumns = null;
        for (Fact fact : Fact.about("buffer", facts)) {
            receivedByRows |= fact.is("written") && fact.text("order").equals("C");
            byColumns = !fact.is("written") && fact.text("order").equals("F") ? fact : byColumns;
        }
        if (byColumns == null || !receivedByRows) {
            return Optional.empty();
        }
        return Optional.of(Finding.note(
                        "array_order",
                        "Rank " + byColumns.rank() + " gives " + byColumns.call()
                                + " an array that lies in memory column by"
                                + " column, as a transposed one does. MPI sends it in that order, which scrambles it for a"
                                + " receiver that stores rows.")
                .about("transposed array")
                .onRanks(List.of(byColumns.rank()))
                .withHint("Send numpy.ascontiguousarray(array), which is a copy in the order of rows.")
                .at(byColumns.location()));
    }

    private static Optional<Finding> readsWithoutInput(List<Fact> facts, Sources sources) {
        List<Integer> ranks = new ArrayList<>();
        for (Fact fact : Fact.about("end of input", facts)) {
            if (fact.rank() > 0) {
                ranks.add(fact.rank());
            }
        }
        if (ranks.isEmpty()) {
            return Optional.empty();
        }
        return Optional.of(Finding.note(
                        "no_input",
                        "The program reads its standard input on " + Words.ranks(ranks)
                                + " and gets nothing: only rank 0 has one.")
                .about("input on every rank")
                .onRanks(ranks)
                .withHint("Read on rank 0 alone, and give the others the values with MPI_Bcast.")
                .at(sources.all().stream()
                        .flatMap(code -> firstRead(code).stream())
                        .findFirst()
                        .orElse(null)));
    }

    private static Optional<Location> firstRead(Code code) {
        return Pattern.compile("\\b(scanf|getchar|cin|stdin)\\b")
                .matcher(code.text())
                .results()
                .findFirst()
                .map(read -> new Location(code.path(), code.lineOf(read.start())));
    }
}
