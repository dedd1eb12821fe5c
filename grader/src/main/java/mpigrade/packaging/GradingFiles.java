package mpigrade.packaging;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import mpigrade.course.Exercise;
import mpigrade.course.GradingFolder;
import mpigrade.course.SpeedScale;
import mpigrade.course.output.Expected;
import mpigrade.course.output.OutputCheck;
import mpigrade.execution.sandbox.Scratch;
import mpigrade.grading.GradingService;
import mpigrade.grading.Tools;
import mpigrade.model.Case;
import mpigrade.model.SourceFile;
import mpigrade.util.Blob;

/** Chooses what a package gets of each exercise's grading folder, and adds what generators and references make. */
public record GradingFiles(GradingService machine, Scratch scratch) {
    /** Only what the visible runs need. A generator stays behind, since it could make the hidden inputs. */
    void addForStudents(PackageContents contents, Exercise exercise) throws IOException {
        List<Case> visible =
                exercise.cases().stream().filter(run -> !run.hidden()).toList();
        Map<String, Blob> prepared = prepared(exercise, visible);
        Set<Blob> needed = new HashSet<>();
        for (Case run : exercise.allFormsOf(visible)) {
            needed.add(run.standardInput());
            needed.addAll(run.own().files().values());
            needed.addAll(storedOutputs(exercise, run));
        }
        for (OutputCheck check : exercise.rules().outputs()) {
            String checker = check.checker();
            if (checker != null) {
                for (SourceFile source : Tools.find(exercise, checker, scratch).sources()) {
                    needed.add(exercise.grading()
                            .file(Path.of(checker).resolveSibling(source.path()).toString()));
                }
            }
        }
        Map<String, Blob> files = new TreeMap<>(exercise.grading().files());
        files.values().retainAll(needed);
        files.putAll(prepared);
        SpeedScale speed = exercise.speed();
        if (speed != null && speed.measure() == SpeedScale.Measure.TIME) {
            files.putAll(machine.prepared().timesForHandout(exercise, speed));
        }
        add(contents, exercise, files);
    }

    /** The whole folder, with the results for every run if the exercise is {@code graded}. */
    public void addForGrading(PackageContents contents, Exercise exercise, boolean graded) throws IOException {
        add(contents, exercise, exercise.grading().files());
        if (graded) {
            add(contents, exercise, prepared(exercise, exercise.cases()));
        }
        // Speed is held against the reference on the machine that grades.
        if (graded && exercise.speed() != null) {
            exercise.reference()
                    .files()
                    .forEach((name, content) -> contents.add("reference/" + exercise.id() + "/" + name, content));
        }
    }

    /** Most exercises have nothing to run, and can be packed on a machine without MPI. */
    private Map<String, Blob> prepared(Exercise exercise, List<Case> runs) throws IOException {
        boolean runsSomething =
                exercise.allFormsOf(runs).stream().anyMatch(run -> run.own().pending() != null)
                        || exercise.rules().outputs().stream().anyMatch(OutputCheck::needsReference);
        return runsSomething ? machine.prepared().forPackage(exercise, runs) : Map.of();
    }

    private List<Blob> storedOutputs(Exercise exercise, Case listed) throws IOException {
        Case run = listed.own().pending() == null ? listed : machine.prepared().withInput(exercise, listed);
        List<Blob> files = new ArrayList<>();
        for (OutputCheck check : exercise.rules().outputs()) {
            if (check.expected() instanceof Expected.Stored stored) {
                check.targets(run, exercise.rules().scope(run))
                        .forEach(target ->
                                files.add(exercise.grading().file(stored.path().fill(target.scope()))));
            }
        }
        return files;
    }

    private static void add(PackageContents contents, Exercise exercise, Map<String, Blob> files) {
        files.forEach((name, content) ->
                contents.add("testcases/" + exercise.id() + GradingFolder.SUFFIX + "/" + name, content));
    }
}
