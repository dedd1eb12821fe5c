package mpigrade.grading;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.OptionalDouble;
import java.util.TreeMap;
import mpigrade.analysis.output.OutputJudge;
import mpigrade.course.Exercise;
import mpigrade.course.GradingFolder;
import mpigrade.course.SpeedScale;
import mpigrade.course.output.OutputCheck;
import mpigrade.execution.launch.OutputRequest;
import mpigrade.execution.launch.Spool;
import mpigrade.execution.toolchain.Toolchain;
import mpigrade.model.Case;
import mpigrade.model.Language;
import mpigrade.model.RunInput;
import mpigrade.model.Submission;
import mpigrade.model.run.RunOutput;
import mpigrade.util.Blob;
import mpigrade.util.GraderException;
import mpigrade.util.Words;
import org.apache.commons.io.function.IOSupplier;

/** Gives each run its generated input and the reference's output. A package brings both; elsewhere they are made. */
public final class PreparedRuns {
    /** A generator's file of this name holds the run's arguments, one to a line. */
    private static final String ARGUMENTS = "ARGUMENTS";

    private final Workbench workbench;
    private final Toolchain toolchain;
    private final OutputCache cache;

    PreparedRuns(Workbench workbench, Toolchain toolchain) {
        this.workbench = workbench;
        this.toolchain = toolchain;
        this.cache = new OutputCache(toolchain.cache());
    }

    /** The run, with what its generator adds. */
    public Case withInput(Exercise exercise, Case run) throws IOException {
        RunInput.Generation call = run.own().pending();
        if (call == null) {
            return run;
        }
        RunOutput made = generated(exercise, run, call);
        Map<String, Blob> files = new TreeMap<>(made.files());
        Blob arguments = files.remove(ARGUMENTS);
        files.putAll(run.own().files());
        Blob printed = made.stdout().get(0);
        boolean openLine =
                printed.size() > 0 && !run.stdin().isEmpty() && !run.stdin().endsWith("\n");
        Blob stdin = Blob.joined(List.of(run.standardInput(), Blob.of(openLine ? "\n" : ""), printed));
        Case whole = run.withInput(
                arguments == null ? run.arguments() : arguments.text().lines().toList(),
                new RunInput(run.own().name(), stdin, files, null));
        exercise.requireAllowed(whole);
        return whole;
    }

    /** What the reference makes of a run that has its input; nothing if no check asks. */
    public RunOutput reference(Exercise exercise, Case run) throws IOException {
        RunOutput output = referenceOutput(exercise, run);
        for (OutputCheck check : exercise.rules().outputs()) {
            // A package was tested for this when it was made.
            if (check.needsReference()
                    && !exercise.grading().isPrepared()
                    && OutputJudge.isEmpty(exercise, run, check, output)) {
                requireSomeOutput(exercise, check);
            }
        }
        return output;
    }

    /** One run's answer may well be empty. If all are, the check looks in the wrong place, and would pass anything. */
    private void requireSomeOutput(Exercise exercise, OutputCheck check) throws IOException {
        for (Case listed : exercise.cases()) {
            Case run = withInput(exercise, listed);
            if (!OutputJudge.isEmpty(exercise, run, check, referenceOutput(exercise, run))) {
                return;
            }
        }
        throw new GraderException("Item " + (exercise.rules().outputs().indexOf(check) + 1) + " of the outputs of "
                + exercise.id() + " finds nothing in the reference's output in any run, so a program that does nothing"
                + " would pass. Look at its 'file', 'only' and 'ignore'.");
    }

    private RunOutput referenceOutput(Exercise exercise, Case run) throws IOException {
        ReferenceRun wanted = ReferenceRun.of(exercise, run);
        if (wanted == null) {
            return RunOutput.NONE;
        }
        IOSupplier<Submission> source = () -> References.of(exercise, workbench.scratch());
        return find(exercise, run, wanted.name(), source, folder -> wanted.save(source.get(), workbench, folder));
    }

    /** Empty where the exercise has no reference here that a program in that language can be held against. */
    OptionalDouble referenceSeconds(Exercise exercise, SpeedScale scale, Language language) throws IOException {
        return new ReferenceTimes(workbench, toolchain, cache).seconds(exercise, scale, language, this);
    }

    /** The reference's times, for a handout whose speed points cannot be worked out without them. */
    public Map<String, Blob> timesForHandout(Exercise exercise, SpeedScale scale) throws IOException {
        Map<String, Blob> files = new TreeMap<>();
        for (Language language : Language.values()) {
            if (toolchain.has(language)) {
                referenceSeconds(exercise, scale, language)
                        .ifPresent(seconds -> files.put(ReferenceTimes.packedPath(language), Blob.of("" + seconds)));
            }
        }
        return files;
    }

    /** What a package needs for these runs, by path in the exercise's grading folder. */
    public Map<String, Blob> forPackage(Exercise exercise, List<Case> runs) throws IOException {
        Map<String, RunOutput> outputs = new TreeMap<>();
        for (Case run : exercise.allFormsOf(runs)) {
            RunInput.Generation call = run.own().pending();
            if (call != null) {
                outputs.put(name(call), generated(exercise, run, call));
            }
            Case whole = withInput(exercise, run);
            ReferenceRun wanted = ReferenceRun.of(exercise, whole);
            if (wanted != null) {
                outputs.put(wanted.name(), reference(exercise, whole));
            }
        }
        Map<String, Blob> files = new TreeMap<>();
        outputs.forEach((name, output) -> OutputFolder.contents(output)
                .forEach((path, content) -> files.put(GradingFolder.PREPARED + "/" + name + "/" + path, content)));
        return files;
    }

    /** Runs the generator once more, to see whether the seed alone decides what it makes. */
    public boolean repeats(Exercise exercise, Case run, RunInput.Generation call) throws IOException {
        Path again = workbench.scratch().newFolder("input");
        generate(exercise, run, call, again);
        return Blob.fingerprint(OutputFolder.contents(OutputFolder.read(again)))
                .equals(Blob.fingerprint(OutputFolder.contents(generated(exercise, run, call))));
    }

    private RunOutput generated(Exercise exercise, Case run, RunInput.Generation call) throws IOException {
        return find(
                exercise,
                run,
                name(call),
                () -> Tools.find(exercise, call.program(), workbench.scratch()),
                folder -> generate(exercise, run, call, folder));
    }

    private static String name(RunInput.Generation call) {
        return "input-" + call.ranks() + "-" + call.fingerprint().substring(0, 12);
    }

    private RunOutput find(
            Exercise exercise, Case run, String name, IOSupplier<Submission> source, OutputCache.Maker maker)
            throws IOException {
        if (exercise.grading().isPrepared()) {
            Path folder =
                    exercise.grading().path().resolve(GradingFolder.PREPARED).resolve(name);
            if (!Files.isDirectory(folder)) {
                throw new GraderException("This package has no input or expected output for " + exercise.id() + " on "
                        + Words.count(run.ranks(), "rank") + ". Use the rank counts that `list` shows, and leave"
                        + " testcases/ as it came.");
            }
            return OutputFolder.read(folder);
        }
        IOSupplier<List<String>> basis = () -> List.of(
                ProvenanceRecorder.graderBuild(),
                toolchain.mpi().version(),
                ProvenanceRecorder.version(toolchain, source.get().language()));
        return cache.get(exercise.fingerprint() + " " + name, basis, maker);
    }

    private void generate(Exercise exercise, Case run, RunInput.Generation call, Path folder) throws IOException {
        Submission source = Tools.find(exercise, call.program(), workbench.scratch());
        List<String> words = new ArrayList<>(List.of(String.valueOf(call.seed())));
        words.addAll(call.arguments());
        Case given = AuthorProgram.toolCase(
                run, words, run.files(), Map.of(), run.limits().diskMebibytes());
        Task task = new Task(source, List.of(given), null);
        try (AuthorProgram generator = new AuthorProgram("The generator " + call.program(), task, workbench);
                Spool spool = new Spool(workbench.scratch())) {
            RunOutput made = generator.runAsTool(given, call.ranks(), new OutputRequest(List.of(), true, spool));
            // Its working folder began with its own sources and the data files.
            Map<String, Blob> files = new TreeMap<>(made.files());
            source.sources().forEach(file -> files.remove(file.path()));

            given.inputFiles()
                    .forEach((name, before) -> files.computeIfPresent(
                            name, (same, after) -> after.sha256().equals(before.sha256()) ? null : after));
            OutputFolder.write(folder, new RunOutput(made.stdout(), files, Map.of()));
        }
    }
}
