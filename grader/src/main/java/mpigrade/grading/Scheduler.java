package mpigrade.grading;

import com.sun.management.OperatingSystemMXBean;
import java.io.IOException;
import java.io.InterruptedIOException;
import java.lang.management.ManagementFactory;
import java.util.Comparator;
import java.util.List;
import java.util.concurrent.CompletionService;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.ExecutorCompletionService;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import mpigrade.model.Language;
import mpigrade.util.Once;
import org.apache.commons.lang3.exception.ExceptionUtils;

/** Runs tasks side by side, as far as the cores and the memory that the grader really has can take them. */
public final class Scheduler {
    /** Launches sleep a good deal, so more than one to a core fills the gaps; beyond this they only take turns. */
    private static final int RANKS_PER_CORE = 12;

    private static final int TASKS_PER_CORE = 2;

    /** What the grader and the warm compiler need for themselves. */
    private static final int OWN_MEBIBYTES = 300;

    /** Does the task at that place in the list. */
    interface Worker {
        void work(int taskIndex) throws IOException;
    }

    private final int jobs;
    private final int cores;
    private final Supplier<Long> machineMebibytes;
    private long allowedMebibytes = Long.MAX_VALUE;
    private int running;
    private long ranksInUse;
    private long mebibytesInUse;

    /** {@code jobs} is the user's own bound, or 0. Memory is slow to ask for, so that waits until two tasks compete. */
    Scheduler(int jobs, int cores, Supplier<Long> machineMebibytes) {
        this.jobs = jobs;
        this.cores = cores;
        this.machineMebibytes = new Once<>(machineMebibytes);
    }

    /** In a container, that is the container's memory. */
    static long machineMebibytes() {
        return ManagementFactory.getPlatformMXBean(OperatingSystemMXBean.class).getTotalMemorySize() >> 20;
    }

    synchronized void limitMemory(long mebibytes) {
        allowedMebibytes = mebibytes;
    }

    /** Returns when all are done, or throws what the first to fail threw. */
    void run(List<Task> tasks, Worker worker) throws IOException {
        ExecutorService threads = Executors.newFixedThreadPool(jobs > 0 ? jobs : cores * TASKS_PER_CORE);
        try {
            CompletionService<Boolean> completions = new ExecutorCompletionService<>(threads);
            for (int index : heaviestFirst(tasks)) {
                completions.submit(() -> {
                    enter(tasks.get(index));
                    try {
                        worker.work(index);
                    } finally {
                        leave(tasks.get(index));
                    }
                    return true;
                });
            }
            for (int left = tasks.size(); left > 0; left--) {
                completions.take().get();
            }
        } catch (InterruptedException e) {
            throw new InterruptedIOException();
        } catch (ExecutionException e) {
            throw ExceptionUtils.asRuntimeException(e.getCause());
        } finally {
            threads.shutdownNow();
        }
    }

    /** The tasks' places in the list, ordered so that the last to finish are short. */
    public static List<Integer> heaviestFirst(List<Task> tasks) {
        return IntStream.range(0, tasks.size())
                .boxed()
                .sorted(Comparator.comparingLong(index -> -usualMebibytes(tasks.get(index))))
                .toList();
    }

    /** A task that is too big for the machine runs alone. */
    private synchronized void enter(Task task) throws InterruptedException {
        while (running > 0 && jobs == 0 && !fits(task)) {
            wait();
        }
        account(task, 1);
    }

    private synchronized void leave(Task task) {
        account(task, -1);
        notifyAll();
    }

    private boolean fits(Task task) {
        long mebibytes = Math.min(machineMebibytes.get(), allowedMebibytes) * 3 / 4 - OWN_MEBIBYTES;
        return ranksInUse + task.mostRanks() <= (long) cores * RANKS_PER_CORE
                && mebibytesInUse + usualMebibytes(task) <= mebibytes;
    }

    private void account(Task task, int sign) {
        running += sign;
        ranksInUse += (long) sign * task.mostRanks();
        mebibytesInUse += sign * usualMebibytes(task);
    }

    /** What a small program's ranks take; a rank's limit is far above that. */
    private static long usualMebibytes(Task task) {
        Language language = task.submission().language();
        return 40 + task.mostRanks() * (language == Language.JAVA ? 40L : language == Language.PYTHON ? 20L : 8L);
    }
}
