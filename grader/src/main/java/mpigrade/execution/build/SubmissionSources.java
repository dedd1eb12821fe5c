package mpigrade.execution.build;

import java.util.Arrays;
import mpigrade.model.SourceFile;
import mpigrade.model.Submission;
import org.apache.commons.lang3.Strings;

/** Small questions about a submission's sources. */
final class SubmissionSources {
    private SubmissionSources() {}

    static boolean mention(Submission submission, String... words) {
        return submission.sources().stream()
                .anyMatch(source -> Arrays.stream(words).anyMatch(word -> Strings.CI.contains(source.text(), word)));
    }

    /** The file's path, in a form that no tool takes for an option or a list of options. */
    static String argument(SourceFile source) {
        return (Strings.CS.startsWithAny(source.path(), "-", "@") ? "./" : "") + source.path();
    }
}
