package mpigrade.grading;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.concurrent.CompletableFuture;
import java.util.function.Supplier;
import mpigrade.execution.build.Builders;
import mpigrade.execution.launch.Launcher;
import mpigrade.execution.sandbox.Sandboxes;
import mpigrade.execution.sandbox.Scratch;
import mpigrade.execution.toolchain.Cache;
import mpigrade.execution.toolchain.Toolchain;
import mpigrade.model.result.CaseResult;
import mpigrade.util.Once;
import mpigrade.util.Progress;
import org.jspecify.annotations.Nullable;

/** Grades tasks on this machine. It owns what they share: the toolchain, the scheduler and the warm compiler. */
public final class GradingService implements Runner, AutoCloseable {
    private final Settings settings;
    private final Scratch scratch;
    private final Toolchain toolchain;
    private final Supplier<Sandboxes> sandboxes;
    private final Scheduler scheduler;
    private @Nullable ProgramGrader grader;

    public GradingService(Settings settings, Sandboxes.Policy policy, Scratch scratch) {
        this.settings = settings;
        this.scratch = scratch;
        this.scheduler =
                new Scheduler(settings.jobs(), Runtime.getRuntime().availableProcessors(), Scheduler::machineMebibytes);
        this.toolchain = new Toolchain(Cache.ofUser(), settings.mpirun(), settings.python());
        this.sandboxes = new Once<>(() -> {
            try {
                return Sandboxes.choose(
                        OutputCache.hiddenBy(policy, toolchain.cache()), settings.isolate(), toolchain, scratch);
            } catch (IOException e) {
                throw new UncheckedIOException(e);
            }
        });
    }

    public Settings settings() {
        return settings;
    }

    public Toolchain toolchain() {
        return toolchain;
    }

    /** Tries the sandbox in the background, while the caller reads the course. A failure shows at the first use. */
    public void warmUp() {
        CompletableFuture<Sandboxes> unused = CompletableFuture.supplyAsync(sandboxes);
    }

    /** The results in the tasks' order, with progress shown. Where cores would be idle, a task's cases run side by side. */
    public List<List<CaseResult>> runAll(List<Task> tasks) throws IOException {
        int coresEach = Runtime.getRuntime().availableProcessors() / Math.max(1, tasks.size());
        List<TaskPart> parts = new ArrayList<>();
        List<Map<Integer, CaseResult>> results = new ArrayList<>();
        for (Task task : tasks) {
            parts.addAll(TaskPart.of(results.size(), task, coresEach));
            results.add(new TreeMap<>());
        }
        try (Progress.Counter progress = Progress.count(tasks.size())) {
            run(parts.stream().map(TaskPart::task).toList(), (index, cases) -> {
                TaskPart part = parts.get(index);
                Map<Integer, CaseResult> gathered = results.get(part.taskIndex());
                synchronized (gathered) {
                    for (int i = 0; i < cases.size(); i++) {
                        gathered.put(part.positions().get(i), cases.get(i));
                    }
                    if (gathered.size() == tasks.get(part.taskIndex()).cases().size()) {
                        progress.step();
                    }
                }
            });
        }
        return results.stream().map(gathered -> List.copyOf(gathered.values())).toList();
    }

    /** Fails, saying why, if nothing can run here. */
    @Override
    public String isolation() {
        return sandboxes.get().isolation();
    }

    String describeIsolation() {
        return sandboxes.get().describe();
    }

    /** For a job that was given less memory than the machine has. */
    public void limitMemory(long mebibytes) {
        scheduler.limitMemory(mebibytes);
    }

    @Override
    public void run(List<Task> tasks, Listener listener) throws IOException {
        if (tasks.isEmpty()) {
            return;
        }
        ProgramGrader programGrader = grader();
        scheduler.run(tasks, index -> {
            List<CaseResult> results = programGrader.grade(tasks.get(index));
            scratch.requireOpen();
            listener.finished(index, results);
        });
    }

    public PreparedRuns prepared() {
        return grader().prepared();
    }

    private synchronized ProgramGrader grader() {
        if (grader == null) {
            Builders builders = new Builders(toolchain, sandboxes.get(), settings.tuned());
            Workbench workbench =
                    new Workbench(sandboxes.get(), builders, new Launcher(toolchain.mpi(), settings.tuned()), scratch);
            grader = new ProgramGrader(workbench, new PreparedRuns(workbench, toolchain));
        }
        return grader;
    }

    @Override
    public synchronized void close() throws IOException {
        if (grader != null) {
            grader.workbench().builders().close();
        }
    }
}
