package mpigrade.packaging.gradescope;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.IntStream;
import mpigrade.course.Exercise;
import mpigrade.execution.sandbox.Sandboxes.Fallback;
import mpigrade.execution.sandbox.Sandboxes.Policy;
import mpigrade.execution.sandbox.Scratch;
import mpigrade.grading.BuildCheckup;
import mpigrade.grading.CaseResults;
import mpigrade.grading.Checkup;
import mpigrade.grading.GradingService;
import mpigrade.grading.Plan;
import mpigrade.grading.Selection;
import mpigrade.grading.Settings;
import mpigrade.grading.Task;
import mpigrade.grading.Work;
import mpigrade.intake.HandIn;
import mpigrade.intake.HandIns;
import mpigrade.model.Case;
import mpigrade.model.Language;
import mpigrade.model.result.CaseResult;
import mpigrade.model.result.StudentResult;
import mpigrade.util.GraderException;
import mpigrade.util.Json;
import mpigrade.util.Progress;
import mpigrade.util.Shell;

/**
 * Grades the submission in Gradescope's folders. The results are written before the first run and after each, so they
 * stand whenever the deadline, or anything else, ends the grader.
 */
public final class Autograder implements AutoCloseable {
    /** One program at a time: Gradescope's memory holds no more, and need not show in the container. */
    private static final Settings SETTINGS = new Settings(null, null, true, true, 1);

    private static final String NOT_RUN = "The autograder ran out of time or failed before this run was done.";

    /** One run, and the place for its result among its exercise's. */
    private record Slot(Work.Item item, List<CaseResult> results, int index) {
        Case given() {
            return item.cases().get(index);
        }

        Task task() {
            return Objects.requireNonNull(item.task()).only(List.of(given()));
        }
    }

    private final Path submission;
    private final Path resultsFile;
    private final Selection selection;
    private final Scratch scratch;
    private final GradingService machine;
    private final Map<String, List<CaseResult>> results = new HashMap<>();

    public Autograder(Path root, Selection selection, Scratch scratch) {
        this.submission = root.resolve("submission");
        this.resultsFile = root.resolve("results/results.json");
        this.selection = selection;
        this.scratch = scratch;
        Policy policy = new Policy(
                Fallback.UNPRIVILEGED_USER, List.of(selection.course().root()), List.of(), List.of(resultsFile));
        this.machine = new GradingService(SETTINGS, policy, scratch);
    }

    /** A check-up builds everything on its way. A lack fails the image's build, and not a student's submission. */
    public void prepare() throws IOException {
        require(Checkup.of(machine));
        List<String> ids = selection.exercises().stream().map(Exercise::id).toList();
        require(BuildCheckup.of(machine, selection.course(), ids, selection.languages()));
    }

    private void require(List<Checkup.Line> lines) {
        List<String> needed =
                selection.languages().stream().map(Language::title).toList();
        for (Checkup.Line line : lines) {
            if (!line.works() && (line.essential() || needed.contains(line.name()))) {
                throw new GraderException(line.name() + ": " + line.text());
            }
            Progress.say(line.name() + ": " + line.text());
        }
    }

    public void grade() throws IOException {
        HandIn handIn = HandIns.ofPaths(List.of(submission), scratch.newFolder("work"));
        Work work =
                Plan.of(selection, List.of(handIn), student -> Map.of()).works().get(0);
        List<Slot> slots = new ArrayList<>();
        for (Work.Item item : work.programs()) {
            List<CaseResult> cases = new ArrayList<>(CaseResults.graderError(item.cases(), NOT_RUN));
            results.put(item.exercise().id(), cases);
            IntStream.range(0, cases.size()).forEach(index -> slots.add(new Slot(item, cases, index)));
        }
        write(work);
        // Hidden runs come last, so that none can leave a note for a visible one to print.
        run(work, slots.stream().filter(slot -> !slot.given().hidden()).toList());
        run(work, slots.stream().filter(slot -> slot.given().hidden()).toList());
    }

    private void run(Work work, List<Slot> slots) throws IOException {
        machine.run(slots.stream().map(Slot::task).toList(), (task, cases) -> {
            Slot slot = slots.get(task);
            slot.results().set(slot.index(), cases.get(0));
            write(work);
        });
    }

    private void write(Work work) throws IOException {
        StudentResult student = work.result(item -> item.result(
                ran -> Objects.requireNonNull(results.get(ran.exercise().id())),
                path -> Shell.line(List.of("./grade.sh", "check", "./" + path))));
        Json.write(
                resultsFile,
                GradescopeResults.of(
                        student, id -> selection.course().exercise(id).title()));
    }

    @Override
    public void close() throws IOException {
        machine.close();
    }
}
