package mpigrade.authoring;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import mpigrade.course.Course;
import mpigrade.course.Exercise;
import mpigrade.course.Skeletons;
import mpigrade.course.Solutions;
import mpigrade.course.Variant;
import mpigrade.grading.BuildCheckup;
import mpigrade.grading.Checkup;
import mpigrade.grading.GradingService;
import mpigrade.grading.Selection;
import mpigrade.grading.SpeedPoints;
import mpigrade.grading.Task;
import mpigrade.intake.HandIns;
import mpigrade.intake.Programs;
import mpigrade.model.Language;
import mpigrade.model.SourceFile;
import mpigrade.model.Submission;
import mpigrade.model.Verdict;
import mpigrade.model.result.CaseResult;
import mpigrade.model.result.ExerciseResult;
import mpigrade.util.AtomicFile;
import mpigrade.util.InputException;
import mpigrade.util.Words;
import org.jspecify.annotations.Nullable;

/** Shows that a course is sound, by real runs: references pass, skeletons are current and earn nothing, and so on. */
public record Verification(Selection selection) {
    /** One thing that was checked; {@code fault} is null if it holds. */
    public record Line(
            String exercise,
            String subject,
            @Nullable String fault,
            @Nullable ExerciseResult result) {}

    /** {@code sample} is null for a skeleton. */
    private record Trial(
            Exercise exercise, Submission program, @Nullable Variant sample) {}

    public List<Line> run(GradingService machine, Path scratch) throws IOException {
        List<Line> lines = new ArrayList<>();
        List<Trial> trials = new ArrayList<>();
        for (Exercise exercise : selection.exercises()) {
            lines.addAll(checkFiles(exercise));
            lines.addAll(GeneratorTrials.of(exercise, machine));
            for (Checkup.Line need :
                    BuildCheckup.of(machine, selection.course(), List.of(exercise.id()), selection.languages())) {
                lines.add(
                        need.works()
                                ? new Line(exercise.id(), need.text(), null, null)
                                : new Line(exercise.id(), "build", "needs " + need.text(), null));
            }
            List<Submission> references = programs("reference", exercise, scratch);
            for (Variant sample : Samples.of(selection.course(), exercise)) {
                for (Submission reference : references) {
                    // A variant may edit a helper, but a helper is no reference by itself.
                    Submission edited = reference.with(sample.source());
                    if (edited.main().equals(sample.source()) || !edited.equals(reference)) {
                        trials.add(new Trial(exercise, edited, sample));
                    }
                }
            }
            programs("skeletons", exercise, scratch)
                    .forEach(skeleton -> trials.add(new Trial(exercise, skeleton, null)));
        }
        List<List<CaseResult>> results = machine.runAll(trials.stream()
                .map(trial -> new Task(trial.program(), trial.exercise().cases(), trial.exercise()))
                .toList());
        for (int i = 0; i < trials.size(); i++) {
            lines.add(judge(trials.get(i), results.get(i)));
            Trial trial = trials.get(i);
            if (trial.sample() != null && trial.sample().name().equals("reference")) {
                TimedRunLength.fault(trial.exercise(), trial.program().language(), results.get(i))
                        .ifPresent(fault -> lines.add(new Line(
                                trial.exercise().id(),
                                "timed run of " + trial.program().main().path(),
                                fault,
                                null)));
            }
        }
        return lines;
    }

    /** Returns the files that it changed. */
    public List<Path> writeSkeletons() throws IOException {
        List<Path> written = new ArrayList<>();
        for (Exercise exercise : selection.exercises()) {
            for (SourceFile skeleton : outdatedSkeletons(exercise)) {
                Path file = folder("skeletons", exercise).resolve(skeleton.path());
                AtomicFile.write(file, skeleton.text());
                written.add(file);
            }
        }
        return written;
    }

    private List<Line> checkFiles(Exercise exercise) {
        List<Line> lines = new ArrayList<>();
        if (Solutions.of(selection.course(), exercise.id()).references().isEmpty()) {
            lines.add(new Line(exercise.id(), "reference", "there is none in reference/" + exercise.id(), null));
        }
        for (SourceFile skeleton : outdatedSkeletons(exercise)) {
            String fault = "is not what its reference gives; `verify --write-skeletons` mends that";
            lines.add(new Line(exercise.id(), "skeleton " + skeleton.path(), fault, null));
        }
        return lines;
    }

    /** A program with no gaps has no skeleton, which would give the solution away. */
    private List<SourceFile> outdatedSkeletons(Exercise exercise) {
        Course course = selection.course();
        List<SourceFile> outdated = new ArrayList<>();
        for (SourceFile reference : Solutions.of(course, exercise.id()).references()) {
            try {
                SourceFile skeleton = new SourceFile(reference.path(), Skeletons.generate(reference.text()));
                if (!skeleton.equals(reference)
                        && !exercise.recognition().skeletons().contains(skeleton)) {
                    outdated.add(skeleton);
                }
            } catch (InputException e) {
                throw new InputException(
                        "reference/" + exercise.id() + "/" + reference.path() + ", " + e.getMessage(), e);
            }
        }
        return outdated;
    }

    private Path folder(String part, Exercise exercise) {
        return selection.course().root().resolve(part).resolve(exercise.id());
    }

    /** Each with its helpers, as `check` would find them. */
    private List<Submission> programs(String part, Exercise exercise, Path scratch) {
        Path folder = folder(part, exercise);
        return Files.isDirectory(folder)
                ? Programs.of(HandIns.ofPaths(List.of(folder), scratch)).all(exercise.build()).stream()
                        .filter(program -> selection.languages().contains(program.language()))
                        .toList()
                : List.of();
    }

    private static Line judge(Trial trial, List<CaseResult> cases) {
        Exercise exercise = trial.exercise();
        Language language = trial.program().language();
        ExerciseResult result = ExerciseResult.of(
                exercise.id(),
                language,
                exercise.points(),
                List.of(),
                SpeedPoints.onlyIfRight(exercise.cases(), cases));
        Variant sample = trial.sample();
        String got = result.verdict().id() + (result.score() == null ? "" : " with " + Words.number(result.score()));
        String fault;
        if (sample == null) {
            boolean sound = result.verdict() != Verdict.COMPILE_ERROR
                    && Double.valueOf(0).equals(result.score());
            fault = sound ? null : "must build and earn nothing, but got " + got;
        } else {
            Double score = sample.score();
            boolean sound = result.verdict() == sample.verdict() && (score == null || score.equals(result.score()));
            String wanted = sample.verdict().id() + (score == null ? "" : " with " + Words.number(score));
            fault = sound ? null : "must get " + wanted + ", but got " + got;
        }
        String name = sample == null ? "skeleton" : sample.name();
        return new Line(exercise.id(), name + " " + trial.program().main().path(), fault, result);
    }
}
