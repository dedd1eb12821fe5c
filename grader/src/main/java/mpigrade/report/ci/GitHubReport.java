package mpigrade.report.ci;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.function.Function;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import mpigrade.model.Location;
import mpigrade.model.result.CaseResult;
import mpigrade.model.result.ExerciseResult;
import mpigrade.model.result.Report;
import mpigrade.model.result.StudentResult;
import mpigrade.report.text.FindingText;
import mpigrade.report.text.MergedFinding;
import mpigrade.report.text.Phrases;
import mpigrade.report.text.Style;
import mpigrade.report.text.TextPage;
import mpigrade.report.text.TextReport;
import mpigrade.util.Hashes;
import mpigrade.util.Printable;
import org.apache.commons.lang3.StringUtils;

/** Source annotations and a job summary for GitHub Actions. */
public final class GitHubReport {
    /** GitHub drops a summary of more than 1 MiB. Each character may take three bytes, or lengthen both fences. */
    private static final int LONGEST_DETAILS = 300_000;

    /** GitHub silently drops a step's further errors, and likewise its further notices. */
    private static final int MOST_OF_A_KIND = 10;

    private static final int LONGEST_ANNOTATION = 4000;
    private static final Pattern PUNCTUATION = Pattern.compile("\\p{Punct}");
    private static final Pattern BACKTICKS = Pattern.compile("`+");

    private GitHubReport() {}

    /** {@code turn} is its place among its exercise's annotations of that kind. */
    private record Annotation(int turn, String place, String title, String text) {}

    /** Workflow commands for standard output, one a line; the function maps a path within a hand-in. */
    public static String annotations(Report report, Function<String, String> pathInRepository) {
        List<Annotation> notices = new ArrayList<>();
        List<Annotation> errors = new ArrayList<>();
        for (StudentResult student : report.students()) {
            String whose = report.students().size() == 1 ? "" : student.id() + ": ";
            for (ExerciseResult exercise : student.exercises()) {
                int notes = 0;
                int faults = 0;
                for (MergedFinding remark : MergedFinding.of(exercise.cases())) {
                    Annotation annotation = new Annotation(
                            remark.isNote() ? notes++ : faults++,
                            place(exercise, remark, pathInRepository),
                            whose + title(exercise, remark),
                            explanation(remark));
                    (remark.isNote() ? notices : errors).add(annotation);
                }
            }
        }
        return commands("notice", notices) + commands("error", errors);
    }

    /** Each exercise's first annotation comes before any second one. The last that is shown names those left out. */
    private static String commands(String kind, List<Annotation> all) {
        List<Annotation> shown = new ArrayList<>(all);
        shown.sort(Comparator.comparingInt(Annotation::turn));
        if (shown.size() > MOST_OF_A_KIND) {
            List<Annotation> rest = shown.subList(MOST_OF_A_KIND - 1, shown.size());
            String titles = rest.stream()
                    .map(each -> Printable.line(each.title()))
                    .distinct()
                    .collect(Collectors.joining("\n"));
            Annotation others = new Annotation(
                    0,
                    "",
                    rest.size() + " more in the job summary",
                    StringUtils.abbreviate(titles, LONGEST_ANNOTATION));
            rest.clear();
            shown.add(others);
        }
        return shown.stream()
                .map(each -> "::" + kind + " " + each.place() + "title=" + property(each.title()) + "::"
                        + escape(each.text()) + "\n")
                .collect(Collectors.joining());
    }

    /** Wraps text for the job's log, so that nothing which a program printed is obeyed as a workflow command. */
    public static String inert(String text) {
        String token = Hashes.sha256(text);
        return "::stop-commands::" + token + "\n" + text.stripTrailing() + "\n::" + token + "::\n";
    }

    /** Markdown to append to the file that GITHUB_STEP_SUMMARY names. */
    public static String summary(Report report) {
        TextReport text = new TextReport(false);
        if (report.students().size() != 1) {
            return "## mpigrade\n\n" + fenced(text.summary(report));
        }
        StudentResult student = report.students().get(0);
        StringBuilder page = new StringBuilder("## mpigrade: " + Phrases.score(student.score(), student.maxScore()));
        page.append("\n\n| Exercise | Verdict | Score |\n|---|---|--:|\n");
        for (ExerciseResult exercise : student.exercises()) {
            String title = PUNCTUATION
                    .matcher(Printable.line(Phrases.title(report, exercise)))
                    .replaceAll("\\\\$0");
            String verdict =
                    Style.mark(exercise.verdict()) + " " + exercise.verdict().title();
            String score = Phrases.score(exercise.score(), exercise.maxScore());
            page.append("| " + String.join(" | ", title, verdict, score) + " |\n");
        }
        return page + "\n" + fenced(text.student(report, student));
    }

    private static String place(
            ExerciseResult exercise, MergedFinding remark, Function<String, String> pathInRepository) {
        Location location = remark.finding().location();
        if (location != null) {
            return "file=" + property(pathInRepository.apply(location.file())) + ",line=" + location.line() + ",";
        }
        return exercise.files().isEmpty()
                ? ""
                : "file="
                        + property(
                                pathInRepository.apply(exercise.files().get(0).path())) + ",";
    }

    private static String title(ExerciseResult exercise, MergedFinding remark) {
        CaseResult run = remark.run();
        if (remark.isNote()) {
            return exercise.id();
        }
        List<Integer> counts =
                Stream.concat(Stream.of(run.ranks()), remark.alsoAt().stream()).toList();
        String when = Phrases.concernsRuns(run.verdict()) ? " with " + Phrases.rankCounts(counts) : "";
        return exercise.id() + ": " + run.verdict().title() + when;
    }

    private static String explanation(MergedFinding remark) {
        TextPage page = new TextPage(false);
        FindingText.write(page, 0, remark.finding(), remark.run().verdict());
        return page.toString().stripTrailing();
    }

    private static String property(String value) {
        return escape(Printable.line(value)).replace(":", "%3A").replace(",", "%2C");
    }

    private static String escape(String printable) {
        return printable.replace("%", "%25").replace("\n", "%0A");
    }

    /** Only a fence at least as long can close a block, and this one is longer than any in the text. */
    private static String fenced(String text) {
        String shown = StringUtils.abbreviate(text.stripTrailing(), LONGEST_DETAILS);
        int longest = BACKTICKS
                .matcher(shown)
                .results()
                .mapToInt(run -> run.end() - run.start())
                .max()
                .orElse(0);
        String fence = "`".repeat(Math.max(3, longest + 1));
        return fence + "text\n" + shown + "\n" + fence + "\n";
    }
}
