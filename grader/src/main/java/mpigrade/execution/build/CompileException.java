package mpigrade.execution.build;

import java.util.regex.Matcher;
import java.util.regex.Pattern;
import mpigrade.model.Finding;
import mpigrade.model.Location;
import mpigrade.model.Submission;
import mpigrade.model.run.SourceLines;
import org.apache.commons.lang3.StringUtils;

/** The submission does not build. */
public final class CompileException extends Exception {
    private static final int MOST_CHARACTERS = 3000;
    private static final Pattern PLACE = Pattern.compile(
            "^(?:  File \"(.{1,300})\", line |(.{1,300}?):)(\\d{1,7})\\b(?!.*warning)", Pattern.MULTILINE);

    private final transient Finding finding;

    CompileException(Submission submission, String compilerOutput) {
        super(compilerOutput);
        String shown = StringUtils.abbreviate(compilerOutput.stripTrailing(), "\n[...]", MOST_CHARACTERS);
        SourceLines locator = new SourceLines(submission);
        Location location = null;
        Matcher place = PLACE.matcher(shown);
        while (location == null && place.find()) {
            String file = place.group(1) == null ? place.group(2) : place.group(1);
            location = locator.inFile(file, Integer.parseInt(place.group(3)));
        }
        finding = Finding.error("compile_error", submission.main().path() + " does not build:\n" + shown)
                .about("does not build")
                .withHint("Mend the first error first; the others often follow from it.")
                .at(location);
    }

    static CompileException pastLimits(Submission submission) {
        return new CompileException(
                submission,
                "The compiler was stopped: it took over " + Builder.SECONDS + " s, or too much memory or disk.");
    }

    public Finding finding() {
        return finding;
    }
}
