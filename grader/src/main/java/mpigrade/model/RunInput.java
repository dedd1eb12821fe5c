package mpigrade.model;

import java.util.List;
import java.util.Map;
import mpigrade.util.Blob;
import mpigrade.util.Hashes;
import mpigrade.util.Shell;
import org.jspecify.annotations.Nullable;

/**
 * The input that is one run's own, beyond the text in the exercise file and the data files that all runs share.
 *
 * @param name what {run} stands for in the exercise file
 * @param stdin takes the place of the case's text
 * @param files by their path in the working folder
 * @param pending the generator that has still to add its part
 */
public record RunInput(
        String name,
        @Nullable Blob stdin,
        Map<String, Blob> files,
        @Nullable Generation pending) {
    public static final RunInput NONE = new RunInput("", null, Map.of(), null);

    /** A call of the author's generator. {@code ranks} is the count that the exercise lists for the run. */
    public record Generation(String program, long seed, int ranks, List<String> arguments) {
        public String fingerprint() {
            return Hashes.sha256(program, seed + " " + ranks, Shell.line(arguments));
        }
    }

    String fingerprint() {
        return Hashes.sha256(
                name,
                stdin == null ? "" : stdin.sha256(),
                Blob.fingerprint(files),
                pending == null ? "" : pending.fingerprint());
    }
}
