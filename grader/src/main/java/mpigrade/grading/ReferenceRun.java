package mpigrade.grading;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import mpigrade.analysis.diagnosis.Diagnosis;
import mpigrade.analysis.judge.Judge;
import mpigrade.course.Exercise;
import mpigrade.course.output.OutputCheck;
import mpigrade.execution.launch.OutputRequest;
import mpigrade.execution.launch.Spool;
import mpigrade.model.Case;
import mpigrade.model.Finding;
import mpigrade.model.Limits;
import mpigrade.model.Submission;
import mpigrade.model.Verdict;
import mpigrade.model.run.Observation;
import mpigrade.model.run.RunOutput;
import mpigrade.util.Blob;
import mpigrade.util.GraderException;
import mpigrade.util.Hashes;
import mpigrade.util.Shell;
import mpigrade.util.Words;
import org.jspecify.annotations.Nullable;

/** A run of the reference solution, and what is wanted of its output. */
record ReferenceRun(Exercise exercise, Case given, boolean keepsStdout, List<String> files) {
    /** It may be in a slower language than the students' programs, or run on fewer ranks. */
    private static final int TIME_FACTOR = 8;

    /** Null if no check of the student's {@code run} looks at the reference. */
    static @Nullable ReferenceRun of(Exercise exercise, Case run) {
        List<OutputCheck> checks = exercise.rules().outputs().stream()
                .filter(OutputCheck::needsReference)
                .toList();
        if (checks.isEmpty()) {
            return null;
        }
        return new ReferenceRun(
                exercise,
                run.onRanks(Objects.requireNonNullElse(exercise.reference().ranks(), run.ranks())),
                checks.stream().anyMatch(check -> check.files().isEmpty()),
                OutputCheck.files(checks, run, exercise.rules().scope(run)));
    }

    /** The same for the same input, in the course and in a package of it. */
    String name() {
        String input = Hashes.sha256(
                Shell.line(given.arguments()),
                given.standardInput().sha256(),
                Blob.fingerprint(given.own().files()),
                Shell.line(files));
        return "expected-" + given.ranks() + "-" + input.substring(0, 12);
    }

    void save(Submission source, Workbench workbench, Path folder) throws IOException {
        String name = "The reference " + source.main().path() + " of " + exercise.id();
        Case unhurried = unhurried();
        try (AuthorProgram reference =
                        new AuthorProgram(name, new Task(source, List.of(unhurried), exercise), workbench);
                Spool spool = new Spool(workbench.scratch())) {
            OutputRequest request = new OutputRequest(files, false, spool);
            Observation run = reference.observe(unhurried, request);

            String failed = name + " fails on " + Words.count(given.ranks(), "rank") + ". ";
            Diagnosis diagnosis = Judge.diagnose(exercise, unhurried, run);
            if (diagnosis.verdict() != Verdict.PASSED) {
                throw new GraderException(failed
                        + diagnosis.findings().stream()
                                .filter(finding -> finding.severity() == Finding.Severity.ERROR)
                                .findFirst()
                                .map(AuthorProgram::sentence)
                                .orElse(diagnosis.verdict().title()));
            }
            RunOutput output = run.output();
            output.refused().forEach((file, refusal) -> {
                throw new GraderException(failed + refusal.sentence(file));
            });
            OutputFolder.write(
                    folder, new RunOutput(keepsStdout ? output.stdout() : List.of(), output.files(), Map.of()));
        }
    }

    private Case unhurried() {
        Limits usual = given.limits();
        Limits longer = new Limits(
                TIME_FACTOR * usual.seconds(), usual.outputBytes(), usual.memoryMebibytes(), usual.diskMebibytes());
        return new Case(
                given.ranks(),
                1,
                false,
                given.arguments(),
                given.stdin(),
                given.files(),
                longer,
                given.own(),
                false,
                Map.of());
    }
}
