package mpigrade.analysis.diagnosis;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Predicate;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import mpigrade.execution.sandbox.Sandboxes;
import mpigrade.execution.sandbox.Scratch;
import mpigrade.grading.GradingService;
import mpigrade.grading.Settings;
import mpigrade.grading.Task;
import mpigrade.model.Case;
import mpigrade.model.DataFiles;
import mpigrade.model.Finding;
import mpigrade.model.Language;
import mpigrade.model.Limits;
import mpigrade.model.SourceFile;
import mpigrade.model.Submission;
import mpigrade.model.result.CaseResult;
import mpigrade.report.text.TextReport;
import org.junit.jupiter.api.DynamicTest;

/**
 * The model-labelled programs under corpus/. The second line of each gives its rank count, verdict and kind of finding, perhaps a time limit or words of the hint,
 * and the lines that a diagnosis may point at end in FAULT.
 */
public final class Corpus {
    private static final Pattern LABEL =
            Pattern.compile("ranks=(\\d+) verdict=(\\w+)(?: kind=(\\w+))?(?: seconds=(\\d+))?(?: hint=(.+))?");

    /** To run a few while working on them: -Dcorpus=REGEX, on their paths. */
    private static final Pattern CHOSEN = Pattern.compile(System.getProperty("corpus", ""));

    private Corpus() {}

    public static Stream<DynamicTest> run(Settings settings, Predicate<Language> languages) throws IOException {
        List<Task> tasks = new ArrayList<>();
        try (Stream<Path> files = Files.walk(Path.of("src/test/resources/corpus"))) {
            for (Path file : files.filter(Files::isRegularFile).sorted().toList()) {
                SourceFile source = SourceFile.of(file.getFileName().toString(), Files.readAllBytes(file));
                Language language = Language.ofFile(source.path()).orElseThrow();
                Case only = run(label(source));
                if (languages.test(language) && CHOSEN.matcher(file.toString()).find()) {
                    tasks.add(new Task(new Submission(language, source, List.of()), List.of(only), null));
                }
            }
        }
        Sandboxes.Policy policy = new Sandboxes.Policy(Sandboxes.Fallback.REFUSE, List.of(), List.of(), List.of());
        try (Scratch scratch = new Scratch();
                GradingService service = new GradingService(settings, policy, scratch)) {
            List<List<CaseResult>> results = service.runAll(tasks);
            return IntStream.range(0, tasks.size()).mapToObj(i -> {
                SourceFile source = tasks.get(i).submission().main();
                return DynamicTest.dynamicTest(
                        source.path(), () -> check(source, results.get(i).get(0)));
            });
        }
    }

    private static Case run(Matcher label) {
        Limits usual = Limits.DEFAULT;
        Limits limits = label.group(4) == null
                ? usual
                : new Limits(Integer.parseInt(label.group(4)), usual.outputBytes(), usual.memoryMebibytes());
        return new Case(Integer.parseInt(label.group(1)), 1, false, List.of(), "", DataFiles.NONE, limits);
    }

    private static void check(SourceFile source, CaseResult result) {
        Matcher label = label(source);
        String shown = source.path() + "\n" + new TextReport(false).run(result);
        assertThat(result.verdict().id()).as(shown).isEqualTo(label.group(2));
        if (label.group(3) != null) {
            assertThat(result.findings()).as(shown).extracting(Finding::kind).contains(label.group(3));
        }
        if (label.group(5) != null) {
            assertThat(result.findings())
                    .as(shown)
                    .anyMatch(finding -> String.valueOf(finding.hint()).contains(label.group(5)));
        }
        if (source.text().contains("FAULT\n")) {
            List<String> lines = source.text().lines().toList();
            assertThat(result.findings())
                    .as(shown)
                    .anyMatch(finding -> finding.location() != null
                            && lines.get(finding.location().line() - 1).endsWith("FAULT"));
        }
    }

    private static Matcher label(SourceFile source) {
        Matcher label = LABEL.matcher(source.text());
        assertThat(label.find()).as(source.path() + " has a label").isTrue();
        return label;
    }
}
