package mpigrade.cli;

import java.util.concurrent.Callable;
import mpigrade.util.InputException;
import picocli.CommandLine.Command;

/** In a checkout, grade.sh runs the tests itself; this is for the help, and for a release, which has none. */
@Command(description = "Set up, then run the linters and the tests (in a checkout).")
final class SelftestCommand implements Callable<Integer> {
    @Override
    public Integer call() {
        throw new InputException("selftest takes no arguments, and needs a checkout of the source. To try this"
                + " installation, run `grade.sh doctor`.");
    }
}
