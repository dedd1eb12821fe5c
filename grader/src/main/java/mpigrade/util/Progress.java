package mpigrade.util;

import org.jspecify.annotations.Nullable;

/** What the lower layers have to tell the user while they work. The command line decides how it is shown. */
public final class Progress {
    /** Where progress is shown. */
    public interface Display {
        void say(String message);

        Counter count(int programs);
    }

    /** Counts the programs that are done. Any thread may call it. */
    public interface Counter extends AutoCloseable {
        void step();

        @Override
        default void close() {}
    }

    private static volatile @Nullable Display display;

    private Progress() {}

    /** Until this is called, nothing is shown. */
    public static void showOn(Display chosen) {
        display = chosen;
    }

    public static void say(String message) {
        if (display != null) {
            display.say(message);
        }
    }

    public static Counter count(int programs) {
        return display == null ? () -> {} : display.count(programs);
    }
}
