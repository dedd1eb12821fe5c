package mpigrade.grading.slurm;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.concurrent.Executor;
import java.util.concurrent.TimeUnit;
import mpigrade.course.Course;
import mpigrade.course.Exercise;
import mpigrade.execution.sandbox.Scratch;
import mpigrade.grading.CaseResults;
import mpigrade.grading.GradingService;
import mpigrade.grading.ResultStore;
import mpigrade.grading.Task;
import mpigrade.model.Verdict;
import mpigrade.model.result.CaseResult;
import org.apache.commons.io.function.Uncheck;

/** One array task: grades its share of the programs on a node, and stores each result on the shared disk. */
public final class NodeWorker {
    /**
     * Slurm ends a task by signalling all its processes, so a rank may die a moment before the grader does. No result
     * is kept until the grader has outlived it by this much.
     */
    private static final Executor AFTER_A_WHILE = CompletableFuture.delayedExecutor(2, TimeUnit.SECONDS);

    private static final String MORE_MEMORY = " Ask for more with --sbatch=--mem=SIZE.";

    private final ArrayFolder folder;
    private final TaskInstructions order;
    private final GradingService machine;
    private final Scratch scratch;
    private final ResultStore store;
    private final Allocation allocation = Allocation.of(System.getenv());

    public NodeWorker(ArrayFolder folder, TaskInstructions order, GradingService machine, Scratch scratch)
            throws IOException {
        this.folder = folder;
        this.order = order;
        this.machine = machine;
        this.scratch = scratch;
        this.store = new ResultStore(Path.of(order.setup().results()), machine);
    }

    public void work() throws IOException {
        allocation.keepToCores();
        List<Task> tasks = tasks();
        if (!tasks.isEmpty() && machine.settings().isolate()) {
            new NodeIsolations(order.setup()).note(machine.isolation());
        }
        Collection<CompletableFuture<Void>> keeping = new ConcurrentLinkedQueue<>();
        try (MemoryGuard guard = new MemoryGuard(allocation.mebibytes())) {
            machine.limitMemory(allocation.mebibytes());
            machine.run(tasks, (index, results) -> {
                Task task = tasks.get(index);
                List<CaseResult> trusted = trusted(task, results, guard);
                keeping.add(CompletableFuture.runAsync(() -> Uncheck.run(() -> keep(task, trusted)), AFTER_A_WHILE));
            });
        }
        keeping.forEach(CompletableFuture::join);
    }

    /** The programs that are still to be graded, and that this node would grade just as their keys say. */
    private List<Task> tasks() throws IOException {
        Course course = Course.open(Path.of(order.setup().course()));
        List<Task> tasks = new ArrayList<>();
        for (TaskInstructions.Program program : order.programs()) {
            Exercise exercise = course.exercise(program.exercise());
            Task task = new Task(
                    program.submission(), exercise.casesFor(order.setup().rankCounts()), exercise);
            if (!store.key(task).equals(program.key())) {
                String complaint = difference(program.basis(), store.basis(task));
                folder.writeFailure(program.key(), CaseResults.graderError(task.cases(), complaint));
            } else if (store.read(program.key()).isEmpty()) {
                tasks.add(task);
            }
        }
        return tasks;
    }

    private static String difference(List<String> asked, List<String> here) {
        return "The batch was submitted with " + without(asked, here) + ", but the node has " + without(here, asked)
                + ". Submit it from a machine with the nodes' software, and change nothing while it runs.";
    }

    private static String without(List<String> these, List<String> those) {
        return String.join(
                " and ", these.stream().filter(part -> !those.contains(part)).toList());
    }

    /** A failure that a lack of memory may have caused is not the student's. */
    private List<CaseResult> trusted(Task task, List<CaseResult> results, MemoryGuard guard) {
        if (guard.steppedIn() && !isGrade(results)) {
            return CaseResults.graderError(
                    task.cases(), "Its Slurm task ran out of its " + allocation.mebibytes() + " MiB." + MORE_MEMORY);
        }
        if (guard.kernelSteppedIn() && results.stream().anyMatch(result -> result.verdict() != Verdict.PASSED)) {
            return CaseResults.graderError(
                    task.cases(), "The node's kernel ended a process for want of memory." + MORE_MEMORY);
        }
        return results;
    }

    private void keep(Task task, List<CaseResult> results) throws IOException {
        scratch.requireOpen();
        if (isGrade(results)) {
            store.write(store.key(task), results);
        } else {
            folder.writeFailure(store.key(task), results);
        }
    }

    private static boolean isGrade(List<CaseResult> results) {
        return results.stream().allMatch(result -> result.verdict().isGrade());
    }
}
