package mpigrade.execution.sandbox;

import java.io.File;
import java.io.IOException;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import mpigrade.model.Limit;
import org.apache.commons.lang3.StringUtils;
import org.jspecify.annotations.Nullable;

/** Measures one command's time, memory, processes and disk. Most commands end before the first look. */
final class UsageMeter {
    private static final long MILLISECOND = 1_000_000;
    private static final long FIRST_LOOK = 600 * MILLISECOND;
    private static final long LOOK_EVERY = 200 * MILLISECOND;
    private static final long CLOCK_EVERY = 1000 * MILLISECOND;

    private final ProcessHandle warden;
    private final Sandbox sandbox;
    private final SandboxNeeds needs;
    private final long limitNanos;
    private final long start = System.nanoTime();
    private long lastLook = start + FIRST_LOOK - LOOK_EVERY;
    private long lastClock = start;
    private double usedNanos;
    private Map<String, long[]> scheduled = Map.of();

    UsageMeter(ProcessHandle warden, Sandbox sandbox, SandboxNeeds needs, double seconds) {
        this.warden = warden;
        this.sandbox = sandbox;
        this.needs = needs;
        this.limitNanos = (long) (seconds * 1e9);
    }

    long pollingNanos() {
        return Math.min(20 * MILLISECOND, 4 * MILLISECOND + (System.nanoTime() - start) / 50);
    }

    @Nullable
    Limit exceeded() throws IOException {
        long now = System.nanoTime();
        if (now - lastLook < LOOK_EVERY) {
            return null;
        }
        lastLook = now;
        List<ProcessHandle> processes = warden.descendants().toList();
        long limit = needs.limits().memoryMebibytes() * 1024L;
        long tasks = 0;
        long total = 0;
        for (ProcessHandle process : processes) {
            Proc.Usage usage = Proc.usage(process);
            tasks += usage.threads();
            total += usage.kibibytes();
            if (usage.kibibytes() > limit || total > limit * (needs.ranks() + 1)) {
                return Limit.MEMORY;
            }
        }
        if (tasks > needs.tasks()) {
            return Limit.PROCESSES;
        }
        if (sandbox.isOverDiskLimit() || deletedBytes(processes) > needs.sharedMemoryBytes()) {
            return Limit.DISK;
        }
        if (now - lastClock > CLOCK_EVERY || usedNanos + (now - lastClock) > limitNanos) {
            advanceClock(processes, now);
        }
        return usedNanos > limitNanos ? Limit.TIME : null;
    }

    /** A file with no name is in no folder, and where the sandbox has no tmpfs nothing else bounds it. */
    private long deletedBytes(List<ProcessHandle> processes) {
        Map<Object, Long> files = new HashMap<>();
        processes.forEach(process -> files.putAll(Proc.deletedFiles(process, sandbox.path(""))));
        return files.values().stream().mapToLong(Long::longValue).sum();
    }

    private void advanceClock(List<ProcessHandle> processes, long now) {
        Map<String, long[]> latest = new HashMap<>();
        double running = 0;
        double queueing = 0;
        for (ProcessHandle process : processes) {
            String tasks = "/proc/" + process.pid() + "/task/";
            for (String task : Objects.requireNonNullElse(new File(tasks).list(), new String[0])) {
                String[] times = StringUtils.split(Proc.read(tasks + task + "/schedstat"));
                if (times.length >= 2) {
                    long[] before = scheduled.getOrDefault(task, new long[2]);
                    long[] after = {Long.parseLong(times[0]), Long.parseLong(times[1])};
                    latest.put(task, after);
                    running += (double) (after[0] - before[0]);
                    queueing += (double) (after[1] - before[1]);
                }
            }
        }
        // A longer gap means that the grader itself was suspended.
        double elapsed = (double) Math.min(now - lastClock, 3 * CLOCK_EVERY);
        usedNanos += timeAlone(elapsed, running, queueing, Runtime.getRuntime().availableProcessors());
        scheduled = latest;
        lastClock = now;
    }

    /**
     * How long an interval's work would have taken with the machine to itself: the processor time that others took
     * from it, spread over the cores that it would have used, does not count. The floor ends every run in the end.
     */
    static double timeAlone(double elapsed, double running, double queueing, int cores) {
        double wanted = Math.min(running + queueing, cores * elapsed);
        double lost = Math.max(0, wanted - running) / Math.max(1, wanted / elapsed);
        return Math.max(elapsed / 50, elapsed - lost);
    }
}
