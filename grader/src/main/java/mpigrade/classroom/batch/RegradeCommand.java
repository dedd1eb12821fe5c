package mpigrade.classroom.batch;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import mpigrade.report.html.MarkerData;
import mpigrade.util.Hashes;
import mpigrade.util.Shell;

/** The command that the page gives a marker: it puts the saved overrides file in place, and repeats the batch. */
final class RegradeCommand {
    private RegradeCommand() {}

    /** The saved file holds the rows that the batch read, so it must not replace a file that has gained others. */
    static MarkerData.Command of(Path overrides, List<String> arguments) throws IOException {
        String enter = "cd " + Shell.quote(Path.of("").toAbsolutePath()) + " &&\n";
        boolean exists = Files.exists(overrides);
        Path target = exists ? overrides.toRealPath() : overrides.toAbsolutePath();
        String move = exists
                ? "echo " + Shell.quote(Hashes.sha256(Files.readAllBytes(target)) + "  " + target)
                        + " | sha256sum --check --quiet &&\nmv "
                : "mv --interactive ";
        return new MarkerData.Command(
                enter + move, " " + Shell.quote(target) + " &&\n" + Shell.line(batchForAll(arguments)));
    }

    /** Decisions may be about anyone, and need no program run again. */
    private static List<String> batchForAll(List<String> arguments) {
        List<String> kept = new ArrayList<>(List.of(Shell.CALLED_AS));
        Iterator<String> words = arguments.iterator();
        while (words.hasNext()) {
            String word = words.next();
            if (word.equals("--student") && words.hasNext()) {
                words.next();
            } else if (!word.equals("--force") && !word.startsWith("--student=")) {
                kept.add(word);
            }
        }
        return kept;
    }
}
