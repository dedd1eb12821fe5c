package mpigrade.model;

import java.util.List;
import mpigrade.util.Hashes;
import mpigrade.util.Shell;

/**
 * One run of a program: every input that it gets, and the points that it is worth.
 *
 * @param stdin goes to rank 0
 */
public record Case(
        int ranks,
        double points,
        boolean hidden,
        List<String> arguments,
        String stdin,
        DataFiles files,
        Limits limits) {
    /** A visible run with no input, worth one point. */
    public static Case of(int ranks) {
        return new Case(ranks, 1, false, List.of(), "", DataFiles.NONE, Limits.DEFAULT);
    }

    public Case worth(double newPoints) {
        return new Case(ranks, newPoints, hidden, arguments, stdin, files, limits);
    }

    /** The same input, as a visible run at another rank count. */
    public Case onRanks(int count) {
        return new Case(count, points, false, arguments, stdin, files, limits);
    }

    /** Changes when any component does. */
    public String fingerprint() {
        return Hashes.sha256(
                ranks + " " + points + " " + hidden,
                Shell.line(arguments),
                Hashes.sha256(stdin),
                files.fingerprint(),
                limits.seconds() + " " + limits.outputBytes() + " " + limits.memoryMebibytes());
    }
}
