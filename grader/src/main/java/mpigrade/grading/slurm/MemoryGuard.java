package mpigrade.grading.slurm;

import java.util.Comparator;
import java.util.List;
import java.util.concurrent.Executors;
import java.util.concurrent.ScheduledExecutorService;
import java.util.concurrent.TimeUnit;
import java.util.stream.Stream;
import mpigrade.execution.sandbox.Proc;

/** Ends the largest sandbox when the task nears its memory, before the kernel ends a rank that would take the blame. */
final class MemoryGuard implements AutoCloseable {
    private static final double FULL = 0.9;

    private final ScheduledExecutorService timer = Executors.newSingleThreadScheduledExecutor();
    private final long killsAtStart = Proc.outOfMemoryKills();
    private final long mebibytes;
    private volatile boolean steppedIn;

    MemoryGuard(long mebibytes) {
        this.mebibytes = mebibytes;
        if (mebibytes != Allocation.ALL_MEMORY) {
            var unused = timer.scheduleWithFixedDelay(this::look, 0, 200, TimeUnit.MILLISECONDS);
        }
    }

    boolean steppedIn() {
        return steppedIn;
    }

    /** Whether the kernel has ended any process on this node for want of memory since the task began. */
    boolean kernelSteppedIn() {
        return Proc.outOfMemoryKills() > killsAtStart;
    }

    private void look() {
        ProcessHandle self = ProcessHandle.current();
        if (kibibytes(family(self)) > FULL * mebibytes * 1024) {
            steppedIn = true;
            // Parents go first, so that the sandbox ends before anything in it can report a rank's death.
            self.children()
                    .map(MemoryGuard::family)
                    .max(Comparator.comparingLong(MemoryGuard::kibibytes))
                    .ifPresent(largest -> largest.forEach(ProcessHandle::destroyForcibly));
        }
    }

    private static List<ProcessHandle> family(ProcessHandle head) {
        return Stream.concat(Stream.of(head), head.descendants()).toList();
    }

    private static long kibibytes(List<ProcessHandle> processes) {
        return processes.stream()
                .mapToLong(process -> Proc.usage(process).kibibytes())
                .sum();
    }

    @Override
    public void close() {
        timer.shutdownNow();
    }
}
