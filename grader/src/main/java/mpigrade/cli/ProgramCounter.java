package mpigrade.cli;

import java.time.Duration;
import java.time.temporal.ChronoUnit;
import me.tongfei.progressbar.ProgressBar;
import me.tongfei.progressbar.ProgressBarBuilder;
import me.tongfei.progressbar.ProgressBarStyle;
import mpigrade.util.Progress;
import mpigrade.util.Words;
import org.jspecify.annotations.Nullable;

/** Shows on stderr how far a long job is and how long it has left: a bar on a terminal, else a line now and then. */
final class ProgramCounter implements Progress.Counter {
    private static final int FEWEST_FOR_A_BAR = 3;
    private static final long LINE_EVERY_NANOS = 5_000_000_000L;

    private final int total;
    private final long start = System.nanoTime();
    private final @Nullable ProgressBar bar;
    private long lastLine = start;
    private int done;

    ProgramCounter(int total) {
        this.total = total;
        this.bar = total < FEWEST_FOR_A_BAR || !Terminal.isStderr()
                ? null
                : new ProgressBarBuilder()
                        .setTaskName("Running programs")
                        .setInitialMax(total)
                        .setStyle(ProgressBarStyle.ASCII)
                        .setUpdateIntervalMillis(250)
                        .clearDisplayOnFinish()
                        .build();
    }

    @Override
    public synchronized void step() {
        done++;
        long now = System.nanoTime();
        if (bar != null) {
            bar.step();
        } else if (now - lastLine > LINE_EVERY_NANOS && done < total) {
            lastLine = now;
            Duration left = Duration.of((now - start) / done * (total - done), ChronoUnit.NANOS);
            String time = left.toMinutes() < 2 ? left.toSeconds() + 1 + " s" : left.toMinutes() + " min";
            System.err.println("Ran " + done + " of " + Words.count(total, "program") + "; about " + time + " left.");
        }
    }

    @Override
    public void close() {
        if (bar != null) {
            bar.close();
        }
    }
}
