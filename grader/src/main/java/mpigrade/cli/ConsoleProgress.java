package mpigrade.cli;

import mpigrade.util.Printable;
import mpigrade.util.Progress;

/** Shows progress on standard error, so that standard output holds only results. */
public final class ConsoleProgress implements Progress.Display {
    @Override
    public void say(String message) {
        System.err.println(Printable.of(message));
    }

    @Override
    public Progress.Counter count(int programs) {
        return new ProgramCounter(programs);
    }
}
