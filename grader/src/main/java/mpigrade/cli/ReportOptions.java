package mpigrade.cli;

import static java.nio.file.StandardOpenOption.APPEND;
import static java.nio.file.StandardOpenOption.CREATE;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Objects;
import java.util.function.UnaryOperator;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import mpigrade.model.Language;
import mpigrade.model.Verdict;
import mpigrade.model.result.ExerciseResult;
import mpigrade.model.result.Report;
import mpigrade.report.ci.GitHubReport;
import mpigrade.report.ci.JUnitReport;
import mpigrade.util.InputException;
import mpigrade.util.Json;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** Where a report goes, besides the terminal. */
final class ReportOptions {
    private static final Pattern INPUTS = Pattern.compile("(?is).*\\.(h|hpp|zip|tar|t?gz|bz2|[ct]sv|ya?ml)");

    @Option(names = "--json", paramLabel = "FILE", description = "Write the JSON report here.")
    private @Nullable Path json;

    @Option(names = "--junit", paramLabel = "FILE", description = "Write JUnit XML here, for CI.")
    private @Nullable Path junit;

    /** Refuses now, before any run, a place that cannot take a report. */
    List<Path> files(@Nullable Path... more) {
        List<Path> files = Stream.concat(Stream.of(json, junit), Stream.of(more))
                .filter(Objects::nonNull)
                .toList();
        for (Path file : files) {
            Path existing = file.toAbsolutePath().resolveSibling("");
            while (!Files.exists(existing)) {
                existing = existing.resolveSibling("");
            }
            if (Language.ofFile(file.toString()).isPresent()
                    || INPUTS.matcher(file.toString()).matches()) {
                throw new InputException(
                        file + " is named like a program or another input, and a report would replace it.");
            }
            if ((Files.exists(file) && !Files.isRegularFile(file))
                    || !Files.isDirectory(existing)
                    || !Files.isWritable(existing)) {
                throw new InputException(
                        "A report cannot be written to " + file + ". Name a file in a folder of yours.");
            }
        }
        return files;
    }

    /** {@code pathInRepository} is null where the graded files are not the repository's. */
    void publish(Report report, String text, @Nullable UnaryOperator<String> pathInRepository) throws IOException {
        boolean actions = "true".equals(System.getenv("GITHUB_ACTIONS"));
        System.out.print(actions ? GitHubReport.inert(text) : text);
        if (actions && pathInRepository != null) {
            System.out.print(GitHubReport.annotations(report, pathInRepository));
        }
        if (json != null) {
            Json.write(json, report);
        }
        if (junit != null) {
            JUnitReport.write(junit, report);
        }
        String summary = System.getenv().getOrDefault("GITHUB_STEP_SUMMARY", "");
        if (actions && !summary.isEmpty()) {
            Files.writeString(Path.of(summary), GitHubReport.summary(report), CREATE, APPEND);
        }
    }

    static int exitCode(Report report) {
        List<Verdict> verdicts = report.students().stream()
                .flatMap(student -> student.exercises().stream())
                .map(ExerciseResult::verdict)
                .distinct()
                .toList();
        if (verdicts.contains(Verdict.GRADER_ERROR)) {
            return Main.BROKEN;
        }
        return verdicts.equals(List.of(Verdict.PASSED)) ? Main.DONE : Main.FAILED;
    }
}
