package mpigrade.report.html;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import mpigrade.model.Finding;
import mpigrade.model.Language;
import mpigrade.model.Location;
import mpigrade.model.SimilarPair;
import mpigrade.model.SourceFile;
import mpigrade.model.Verdict;
import mpigrade.model.result.CaseResult;
import mpigrade.model.result.Diagram;
import mpigrade.model.result.ExerciseResult;
import mpigrade.model.result.Report;
import mpigrade.model.result.StudentResult;

/** Builds results for the page to show, and remembers the sources that they name. */
final class SampleReports {
    static final String RING = """
            from mpi4py import MPI

            ring = MPI.COMM_WORLD.Create_cart([MPI.COMM_WORLD.size], periods=[True], reorder=True)
            left, right = ring.Shift(0, 1)
            passing, total = ring.rank, 0
            for step in range(ring.size):
                ring.ssend(passing, dest=right, tag=17)
                passing = ring.recv(source=left, tag=17)
                total += passing
            print(f"Node {ring.rank}: Sum = {total}")
            """;

    final Map<String, String> sources = new HashMap<>();

    static Report report(List<StudentResult> students, Report.Notice... notices) {
        List<Report.ExerciseTitle> titles = students.stream()
                .limit(1)
                .flatMap(student -> student.exercises().stream())
                .map(result -> new Report.ExerciseTitle(result.id(), "The " + result.id(), result.maxScore()))
                .toList();
        Report.Provenance provenance = new Report.Provenance(
                "1.0.0",
                Map.of("Open MPI", "4.1.4"),
                "bubblewrap",
                "tuned",
                List.of("grade.sh", "batch"),
                "2027-03-01T09:00:00Z",
                41.5);
        return new Report(Report.SCHEMA_VERSION, provenance, titles, students, List.of(notices));
    }

    /** Of a batch with no overrides file. */
    static MarkerData marking(String folder, SimilarPair... copies) {
        return new MarkerData(
                folder,
                new MarkerData.OverridesTable(List.of(), List.of()),
                new MarkerData.Command("mv ", " overrides.csv"),
                List.of(copies));
    }

    static StudentResult student(String name, ExerciseResult... results) {
        return StudentResult.of(name, name, null, false, List.of(results), List.of());
    }

    ExerciseResult result(String exercise, CaseResult... runs) {
        return result(exercise, new SourceFile("ring.py", RING), runs);
    }

    ExerciseResult result(String exercise, SourceFile source, CaseResult... runs) {
        sources.put(source.sha256(), source.text());
        List<ExerciseResult.GradedFile> files = List.of(new ExerciseResult.GradedFile(source.path(), source.sha256()));
        return ExerciseResult.of(exercise, Language.PYTHON, 5.0 * runs.length, files, List.of(runs));
    }

    static CaseResult run(int ranks, Verdict verdict, Diagram diagram, Finding... findings) {
        List<CaseResult.RankOutput> output = IntStream.range(0, diagram.waits().isEmpty() ? ranks : 0)
                .mapToObj(rank -> new CaseResult.RankOutput(
                        rank, "Node " + rank + ": Sum = " + ranks * (ranks - 1) / 2 + "\n", ""))
                .toList();
        Double score = verdict.isGrade() ? Double.valueOf(verdict == Verdict.PASSED ? 5 : 0) : null;
        String repeat = "grade.sh check ring.py --ranks " + ranks;
        return new CaseResult(
                ranks, false, verdict, score, 5, 0.2, List.of(findings), repeat, output, diagram, null, false);
    }

    static CaseResult passed(int ranks) {
        return run(ranks, Verdict.PASSED, new Diagram(ring(ranks, true), List.of(), List.of(), List.of()));
    }

    static CaseResult wrongSum(int ranks) {
        Finding finding = Finding.error("wrong_value", "Rank 1 printed the wrong sum.")
                .about("sum")
                .comparing("Node 1: Sum = 26, Mean = 6.5", "node 1:  Sum = 10, Mean = 6.50")
                .withHint("Pass on what you received.");
        return run(ranks, Verdict.WRONG_OUTPUT, passed(ranks).diagram(), finding);
    }

    /** Every rank sends to its right before it receives. */
    static CaseResult deadlocked(int ranks) {
        List<Diagram.Wait> waits = IntStream.range(0, ranks)
                .mapToObj(rank ->
                        new Diagram.Wait(rank, "MPI_Ssend", List.of((rank + 1) % ranks), new Location("ring.py", 7)))
                .toList();
        Finding finding = Finding.error("deadlock", "Every rank waits in MPI_Ssend, so none reaches its receive.")
                .at(new Location("ring.py", 7));
        return run(ranks, Verdict.DEADLOCK, new Diagram(ring(ranks, false), List.of(), waits, List.of()), finding);
    }

    static CaseResult ungraded(Verdict verdict, String why) {
        return run(2, verdict, Diagram.EMPTY, Finding.error(verdict.id(), why));
    }

    static CaseResult hidden(CaseResult run) {
        return new CaseResult(
                run.ranks(),
                true,
                run.verdict(),
                run.score(),
                run.maxScore(),
                run.seconds(),
                run.findings(),
                run.repeat(),
                run.output(),
                run.diagram(),
                null,
                false);
    }

    private static List<Diagram.Arrow> ring(int ranks, boolean received) {
        return IntStream.range(0, ranks)
                .mapToObj(rank -> new Diagram.Arrow(
                        rank, (rank + 1) % ranks, received ? ranks : 1, "1 x MPI_INT, tag 17", received))
                .toList();
    }
}
