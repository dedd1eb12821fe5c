package mpigrade.execution.build;

import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import mpigrade.model.Finding;
import mpigrade.model.Location;
import mpigrade.model.MissingPackage;
import mpigrade.model.SourceFile;
import mpigrade.model.Submission;
import mpigrade.model.Verdict;
import mpigrade.model.run.SourceLines;
import org.apache.commons.lang3.StringUtils;

/** The submission does not build. */
public final class CompileException extends Exception {
    private static final int MOST_CHARACTERS = 3000;
    private static final Pattern PLACE = Pattern.compile(
            "^(?:  File \"(.{1,300})\", line |(.{1,300}?):)(\\d{1,7})\\b(?!.*warning)", Pattern.MULTILINE);

    private static final Pattern MISSING_HEADER =
            Pattern.compile("fatal error: '?(\\w[\\w/+.-]{0,200})(: No such file|' file not found)");
    private static final Pattern MISSING_IMPORT =
            Pattern.compile("error: package (?!java\\.|mpi\\b)([\\w.]{1,200}) does not exist\\n\\s*import ");

    private static final Pattern MISSING_LIBRARY =
            Pattern.compile("(?:cannot find -l|CMake Error.*\\n\\s*Could NOT find )([\\w+.-]{1,100})");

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
        finding = missingPackage(submission, compilerOutput)
                .map(MissingPackage::finding)
                .orElseGet(() -> Finding.error("compile_error", studentsFile(submission) + " does not build:\n" + shown)
                        .about("does not build")
                        .withHint(hint(submission)))
                .at(location);
    }

    static CompileException pastLimits(Submission submission, int seconds) {
        return new CompileException(
                submission, "The compiler was stopped: it took over " + seconds + " s, or too much memory or disk.");
    }

    /** A header in angle brackets, a project's library or an imported Java package, that is not there. */
    private static Optional<String> missingPackage(Submission submission, String compilerOutput) {
        Matcher header = MISSING_HEADER.matcher(compilerOutput);
        if (header.find() && SubmissionSources.mention(submission, "<" + header.group(1) + ">")) {
            return Optional.of("the library that has <" + header.group(1) + ">");
        }
        Matcher library = MISSING_LIBRARY.matcher(compilerOutput);
        if (library.find()) {
            return Optional.of("the library " + library.group(1));
        }
        return MISSING_IMPORT
                .matcher(compilerOutput)
                .results()
                .findFirst()
                .map(name -> "the Java package " + name.group(1));
    }

    private static String studentsFile(Submission submission) {
        return submission.sources().stream()
                .map(SourceFile::path)
                .filter(path -> !submission.fromCourse().contains(path))
                .findFirst()
                .orElse(submission.main().path());
    }

    private static String hint(Submission submission) {
        return "Mend the first error first; the others often follow from it."
                + (submission.fromCourse().contains(submission.main().path())
                        ? " Your code is built with the course's own "
                                + submission.main().name()
                                + ", so write it in a file of its own, with the names and parameters that you were given."
                        : "");
    }

    /** Whether a package that is not there should have been is for a person to decide. */
    public Verdict verdict() {
        return finding.kind().equals(MissingPackage.KIND) ? Verdict.NEEDS_REVIEW : Verdict.COMPILE_ERROR;
    }

    public Finding finding() {
        return finding;
    }
}
