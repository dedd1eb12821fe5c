package mpigrade.grading.slurm;

import java.io.IOException;
import java.util.HashSet;
import java.util.Set;
import java.util.concurrent.locks.LockSupport;
import mpigrade.util.GraderException;
import mpigrade.util.Progress;

/** Waits for an array to leave the queue. The longer that takes, the less often the controller is asked. */
final class QueuePoller {
    private static final long SECOND = 1_000_000_000L;
    /** Long enough for a controller to be restarted. */
    private static final long LONGEST_SILENCE = 600 * SECOND;

    private QueuePoller() {}

    static void awaitEnd(Jobs jobs, PendingPrograms outstanding) throws IOException {
        Set<String> said = new HashSet<>();
        long start = System.nanoTime();
        long lastAnswer = start;
        for (boolean over = false; !over; outstanding.collect()) {
            LockSupport.parkNanos(Math.min(30 * SECOND, 2 * SECOND + (System.nanoTime() - start) / 10));
            try {
                QueueState queue = jobs.queue();
                lastAnswer = System.nanoTime();
                over = queue.isEmpty();
                queue.obstacle().ifPresent(reason -> sayOnce(said, "Waiting in Slurm's queue (" + reason + ")."));
            } catch (GraderException silence) {
                if (System.nanoTime() - lastAnswer > LONGEST_SILENCE) {
                    throw silence;
                }
                sayOnce(said, "Still trying; " + silence.getMessage());
            }
        }
        jobs.requireUninterrupted();
    }

    private static void sayOnce(Set<String> said, String news) {
        if (said.add(news)) {
            Progress.say(news);
        }
    }
}
