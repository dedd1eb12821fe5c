package mpigrade.execution.build;

import java.util.Arrays;
import java.util.regex.Pattern;
import mpigrade.model.SourceFile;
import mpigrade.model.Submission;
import org.apache.commons.lang3.Strings;

/** Small questions about a submission's sources. */
final class SubmissionSources {
    private static final Pattern OPENMP = Pattern.compile("(?i)\\bomp\\.h|pragma\\s+omp|\\bomp_(lib|[gs]et_)|\\$omp");

    private SubmissionSources() {}

    static boolean useOpenMp(Submission submission) {
        return submission.sources().stream()
                .anyMatch(source -> OPENMP.matcher(source.text()).find());
    }

    static boolean mention(Submission submission, String... words) {
        return submission.sources().stream()
                .anyMatch(source -> Arrays.stream(words).anyMatch(word -> Strings.CI.contains(source.text(), word)));
    }

    /** The file's path, in a form that no tool takes for an option or a list of options. */
    static String argument(SourceFile source) {
        return (Strings.CS.startsWithAny(source.path(), "-", "@") ? "./" : "") + source.path();
    }
}
