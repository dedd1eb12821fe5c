package mpigrade.grading;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.Set;
import mpigrade.analysis.judge.Judge;
import mpigrade.course.Exercise;
import mpigrade.course.GradingFolder;
import mpigrade.course.SpeedScale;
import mpigrade.execution.launch.OutputRequest;
import mpigrade.execution.launch.Spool;
import mpigrade.execution.toolchain.Toolchain;
import mpigrade.intake.HandIns;
import mpigrade.intake.Programs;
import mpigrade.model.Case;
import mpigrade.model.Language;
import mpigrade.model.Submission;
import mpigrade.model.run.Observation;
import mpigrade.model.run.RunOutput;
import mpigrade.util.Blob;
import mpigrade.util.GraderException;
import mpigrade.util.Words;
import org.jspecify.annotations.Nullable;

/** The modelled time of an exercise's reference on this machine. It is measured once for a class. */
record ReferenceTimes(Workbench workbench, Toolchain toolchain, OutputCache cache) {
    private static final int MEASUREMENTS = 3;

    /**
     * Of the solution in that language, on the run that the exercise's measure compares with. A handout has it only
     * where the measure is the time itself, and then from the machine that made the handout.
     */
    OptionalDouble seconds(Exercise exercise, SpeedScale scale, Language language, PreparedRuns prepared)
            throws IOException {
        Blob packed = exercise.grading().isPrepared() ? packed(exercise, language) : null;
        if (packed != null) {
            return OptionalDouble.of(Double.parseDouble(packed.text()));
        }
        Optional<Submission> reference = reference(exercise, language, scale.measure() == SpeedScale.Measure.TIME);
        if (reference.isEmpty()) {
            return OptionalDouble.empty();
        }

        Case given = prepared.withInput(
                exercise, (scale.measure() == SpeedScale.Measure.TIME ? scale.timed() : scale.oneRank()).in(language));
        RunOutput measured = cache.get(
                exercise.fingerprint() + " seconds " + reference.get().language() + " " + given.fingerprint(),
                () -> List.of(
                        ProvenanceRecorder.graderBuild(),
                        toolchain.mpi().version(),
                        ProvenanceRecorder.version(toolchain, reference.get().language())),
                folder -> OutputFolder.write(
                        folder,
                        new RunOutput(
                                List.of(Blob.of("" + measure(exercise, reference.get(), given))), Map.of(), Map.of())));
        return OptionalDouble.of(Double.parseDouble(measured.stdout().get(0).text()));
    }

    /** Where a handout keeps the time, within the exercise's grading folder. */
    static String packedPath(Language language) {
        return GradingFolder.PREPARED + "/reference-seconds-" + language.id();
    }

    private static @Nullable Blob packed(Exercise exercise, Language language) throws IOException {
        Path file = exercise.grading().path().resolve(packedPath(language));
        return Files.exists(file) ? Blob.of(Files.readString(file)) : null;
    }

    /** One compiled language stands in for another; with {@code anyLanguage}, so does whatever there is. */
    private Optional<Submission> reference(Exercise exercise, Language language, boolean anyLanguage)
            throws IOException {
        Path folder = exercise.reference().folder();
        if (!Files.isDirectory(folder)) {
            return Optional.empty();
        }
        return Programs.of(HandIns.ofPaths(List.of(folder), workbench.scratch().newFolder("reference")))
                .all(exercise.build())
                .stream()
                .filter(program -> anyLanguage || distance(program.language(), language) < 2)
                .min(Comparator.comparingInt(program -> distance(program.language(), language)));
    }

    private static int distance(Language one, Language other) {
        Set<Language> compiled = Set.of(Language.C, Language.CPP, Language.FORTRAN);
        return one == other ? 0 : compiled.contains(one) && compiled.contains(other) ? 1 : 2;
    }

    /** Whatever disturbs a run makes it longer, so the shortest is the truest. */
    private double measure(Exercise exercise, Submission source, Case given) throws IOException {
        String name = "The reference " + source.main().path() + " of " + exercise.id();
        double shortest = Double.POSITIVE_INFINITY;
        try (AuthorProgram reference = new AuthorProgram(name, new Task(source, List.of(given), exercise), workbench)) {
            for (int i = 0; i < MEASUREMENTS; i++) {
                try (Spool spool = new Spool(workbench.scratch())) {
                    Observation run = reference.observe(given, new OutputRequest(List.of(), false, spool));
                    shortest = Math.min(
                            shortest,
                            Judge.timeOf(exercise, given, run)
                                    .orElseThrow(() -> new GraderException(name + " cannot be timed on "
                                            + Words.count(given.ranks(), "rank") + ". `verify` says why."))
                                    .seconds());
                }
            }
        }
        return shortest;
    }
}
