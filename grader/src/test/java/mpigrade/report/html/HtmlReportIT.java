package mpigrade.report.html;

import static mpigrade.report.html.SampleReports.deadlocked;
import static mpigrade.report.html.SampleReports.hidden;
import static mpigrade.report.html.SampleReports.passed;
import static mpigrade.report.html.SampleReports.report;
import static mpigrade.report.html.SampleReports.student;
import static mpigrade.report.html.SampleReports.ungraded;
import static mpigrade.report.html.SampleReports.wrongSum;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.net.URLEncoder;
import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import mpigrade.model.Finding;
import mpigrade.model.Location;
import mpigrade.model.SourceFile;
import mpigrade.model.Verdict;
import mpigrade.model.result.CaseResult;
import mpigrade.model.result.Diagram;
import mpigrade.model.result.ExerciseResult;
import mpigrade.model.result.ExerciseResult.Decision;
import mpigrade.model.result.ItemResult;
import mpigrade.model.result.Lateness;
import mpigrade.model.result.MarkerNote;
import mpigrade.model.result.Report;
import mpigrade.model.result.StudentResult;
import org.junit.jupiter.api.Test;
import org.openqa.selenium.Keys;

class HtmlReportIT extends InBrowser {
    @Test
    void theGridSortsAndSearches() throws IOException {
        openClass(smallClass(), "");
        assertThat(browser.texts(NAMES)).containsExactly("Échantillon", "student-2", "student-10");

        browser.find("#grid thead th:nth-child(2) button").click();
        assertThat(browser.texts("#grid .total")).containsExactly("–", "8", "15");
        browser.press(Keys.ENTER);
        assertThat(browser.texts("#grid .total")).containsExactly("15", "8", "–");

        browser.find("#search").sendKeys("echant");
        assertThat(browser.texts(NAMES)).containsExactly("Échantillon");
        browser.press(Keys.chord(Keys.CONTROL, "a"), "wrong output");
        assertThat(browser.texts(NAMES)).containsExactly("student-2");
    }

    @Test
    void aClickShowsWhyAndTheKeyboardGoesOn() throws IOException {
        openClass(smallClass(), "");

        browser.find("#grid .wrong_output a").click();

        assertThat(browser.find("dialog[open] .hint").getText()).contains("Pass on what you received.");
        assertThat(browser.texts("dialog mark")).containsExactly("26", "10");
        assertThat(browser.texts("dialog .listing li")).hasSize(10);
        assertThat(browser.texts("dialog .output pre")).hasSize(5).contains("Node 4: Sum = 10");
        assertThat(browser.find(".override").getText()).contains("gave 8", "computed 5", "Appeal", "Stale");
        assertThat(browser.find(".other-files").getText()).contains("notes.pdf", "not a program");
        browser.find(".choice").click();
        assertThat(browser.texts("dialog .finding")).isEmpty();

        browser.press(Keys.ESCAPE);
        browser.find("dialog:not([open])");
        browser.press(Keys.ARROW_DOWN, Keys.ARROW_RIGHT, Keys.ENTER);
        browser.find("dialog[open] .waits");
        assertThat(browser.texts("#detail-name, dialog h3")).containsExactly("student-10", "The grid");
        browser.find("#previous").click();
        browser.find("dialog[open] .other-files");
        assertThat(browser.texts("#detail-name, dialog h3")).containsExactly("student-2", "The grid");
        browser.back();
        assertThat(browser.find("dialog:not([open])").isDisplayed()).isFalse();
    }

    @Test
    void aValueThatIsLeftOutIsTheOnlyDifference() throws IOException {
        Finding finding = Finding.error("wrong_value", "One is absent.").comparing("data: 1 2 3 4", "data: 1 3 4");
        CaseResult run = SampleReports.run(2, Verdict.WRONG_OUTPUT, Diagram.EMPTY, finding);

        openStudent(report(List.of(student("student-01", samples.result("ring", run)))));

        assertThat(browser.texts("mark")).containsExactly("2");
    }

    @Test
    void textThatDiffersOnlyInItsSignsHasThoseMarked() throws IOException {
        Finding finding = Finding.error("output_differs", "Line 2 differs.").comparing("..#..#", "..#.##");

        openStudent(report(List.of(student(
                "a", samples.result("life", SampleReports.run(2, Verdict.WRONG_OUTPUT, Diagram.EMPTY, finding))))));

        assertThat(browser.texts("mark")).containsExactly(".", "#");
    }

    @Test
    void aMarkersNotesAndItemsAndTheDeadlineAreShownAndPrinted() throws IOException {
        List<MarkerNote> notes = List.of(
                new MarkerNote(MarkerNote.Kind.DEDUCTION, -1.0, 20.0, "No error checks"),
                new MarkerNote(MarkerNote.Kind.COMMENT, null, null, "Neat ring"));
        StudentResult student = student(
                        "a", samples.result("ring", passed(2)).decided(new Decision(null, 4.0, "", 5.0, false, notes)))
                .withItems(List.of(new ItemResult("style", "Style", 3.0, 5, List.of(), false)))
                .withNotes(List.of(new MarkerNote(MarkerNote.Kind.BONUS, 2.0, null, "Found a misprint")), 9.0)
                .withLateness(
                        new Lateness("2027-03-01T12:00Z", null, "2027-03-02T09:00Z", 1, 1.0, "1 day late: 9 - 1 = 8."));
        String[] shown = {
            "deduction −1 (20%)", "No error checks", "Neat ring", "Style 3 / 5", "bonus +2", "9 - 1 = 8.", "8 / 10"
        };

        openClass(report(List.of(student)), "#student=a");
        browser.screenshot("marked");

        assertThat(browser.find("dialog").getText()).contains(shown);
        assertThat(browser.print("marked"))
                .contains("no error checks", "style 3 / 5", "found a misprint", "9 - 1 = 8.");
        assertThat(browser.texts("#grid td b")).containsExactly("4*", "3");
    }

    @Test
    void anEmptyClassStillOpens() throws IOException {
        openClass(report(List.of()), "#student=nobody");

        assertThat(browser.texts(".figures dd")).containsExactly("–", "–", "0");
        assertThat(browser.find("footer").getText()).contains("Open MPI 4.1.4", "bubblewrap");
    }

    @Test
    void concernsAndMistakesLeadToTheirStudents() throws IOException {
        openClass(smallClass(), "");

        assertThat(browser.texts("#attention .kind"))
                .containsExactly("stale override", "needs review", "not graded", "late");
        assertThat(browser.texts(".tally")).containsExactly("2 decisions wait, for 2 students.");
        browser.screenshot("class");
        browser.find(".mistakes summary").click();
        browser.find(".mistake a").click();

        assertThat(browser.find("dialog[open] [aria-pressed=true]").getText()).contains("5 ranks", "wrong output");
    }

    @Test
    void hostileTextStaysVisibleText() throws IOException {
        String text = "<!--<script></script><img src=x onerror=alert(1)>{{title}}&lt;=SUM(A1)\u001b[31m\u202e\0";
        String shown =
                "<!--<script></script><img src=x onerror=alert(1)>{{title}}&lt;=SUM(A1)<U+001B>[31m<U+202E><U+0000>";
        Finding finding = Finding.error("kind", text)
                .about(text)
                .comparing(text, text)
                .withHint(text)
                .at(new Location(text, 1));
        Diagram diagram = new Diagram(
                List.of(new Diagram.Arrow(0, 1, 1, text, true)),
                List.of(text),
                List.of(new Diagram.Wait(0, text, List.of(1), null)),
                List.of());
        CaseResult run = new CaseResult(
                2,
                false,
                Verdict.CRASHED,
                0.0,
                5,
                1,
                List.of(finding),
                text,
                List.of(new CaseResult.RankOutput(0, text, text)),
                diagram,
                null,
                false);
        ExerciseResult result =
                samples.result(text, new SourceFile(text, text), run).decided(new Decision(text, 1.0, text, 0.0, true));
        StudentResult student = StudentResult.of(
                text, text, text, true, List.of(result), List.of(new StudentResult.OtherFile(text, text)));
        Report plain = report(List.of(student));
        Report.Provenance provenance =
                new Report.Provenance(text, Map.of(text, text), text, text, List.of(text), text, 1);
        Report report = new Report(
                1, provenance, plain.exercises(), plain.students(), List.of(new Report.Notice("kind", text, text)));

        openClass(report, "#student=" + URLEncoder.encode(text, StandardCharsets.UTF_8));
        assertShownAsText(shown, NAMES, "#detail-name", ".names bdi", ".who bdi");
        openStudent(report);
        assertShownAsText(shown, "h1");
    }

    private static void assertShownAsText(String shown, String... places) {
        for (String place : places) {
            assertThat(browser.texts(place)).as(place).containsOnly(shown);
        }
        assertThat(browser.texts(
                        ".message, .expected, .listing li, .output pre:first-child, .subject, q, .call, footer code"))
                .hasSize(9)
                .containsOnly(shown);
        assertThat(browser.texts("img")).isEmpty();
        assertThat(browser.texts("body > :not(script)")).noneMatch(text -> text.matches("(?s).*[\u001b\u202e\0].*"));
    }

    @Test
    void aStudentSeesEveryExerciseButOnlyTheVerdictOfAHiddenCase() throws IOException {
        openStudent(report(List.of(student(
                "student-01",
                samples.result("ring", passed(2), wrongSum(5)),
                samples.result("grid", hidden(deadlocked(13)))))));

        browser.find(".result:last-child summary").click();

        assertThat(browser.find(".withheld").getText()).isEqualTo("Hidden case\n✗ deadlock");
        assertThat(browser.texts("h3")).containsExactly("The ring", "The grid");
        assertThat(browser.texts(".message")).containsExactly("Rank 1 printed the wrong sum.");
    }

    @Test
    void aThousandStudentsAreAllWithinReach() throws IOException {
        ExerciseResult[] results = IntStream.range(0, 9)
                .mapToObj(index -> samples.result("ring-" + index, passed(2), passed(5), wrongSum(8)))
                .toArray(ExerciseResult[]::new);
        openClass(
                report(IntStream.rangeClosed(1, 1000)
                        .mapToObj(number -> student("student-" + number, results))
                        .toList()),
                "");
        assertThat(browser.texts(NAMES)).hasSize(100);

        browser.find("#search").sendKeys("999");
        assertThat(browser.texts(NAMES)).containsExactly("student-999");
        browser.press(Keys.chord(Keys.CONTROL, "a"), Keys.DELETE);
        browser.find("#all-rows").click();
        assertThat(browser.texts(NAMES)).hasSize(1000).endsWith("student-1000");
    }

    @Test
    void aSearchFindsNamesHoweverTheyAreSpeltAndEveryRunsVerdict() throws IOException {
        ExerciseResult right = samples.result("ring", passed(1), passed(4));
        openClass(
                report(List.of(
                        student("Ron", right),
                        student("Łukasz Søren", right),
                        student("student-3", samples.result("ring", wrongSum(1), deadlocked(4))))),
                "");

        Map.of(
                        "Ron",
                        "Ron",
                        "Lukasz soren",
                        "Łukasz Søren",
                        "deadlock",
                        "student-3",
                        "dead",
                        "student-3",
                        "wrong value",
                        "student-3")
                .forEach((query, name) -> {
                    browser.find("#search").sendKeys(Keys.chord(Keys.CONTROL, "a"), query);
                    assertThat(browser.texts(NAMES)).as(query).containsExactly(name);
                });
    }

    @Test
    void aSettledReviewSaysSoAndAReviewThatRanShowsItsRuns() throws IOException {
        ExerciseResult unsure = samples.result("ring", passed(1), ungraded(Verdict.NEEDS_REVIEW, "Cannot tell."));
        ExerciseResult settled = unsure.decided(new Decision(null, 9.0, "Read it.", null, false));
        openClass(report(List.of(student("a", settled), student("b", unsure))), "#student=a");

        assertThat(browser.texts(".grid .verdict")).containsExactly("✓ settled", "? needs review");
        assertThat(browser.find("dialog").getText()).contains("settled").doesNotContain("needs review");
        browser.find("#next").click();
        assertThat(browser.texts(".choice .verdict")).containsExactly("✓ passed", "? needs review");
        assertThat(browser.texts(".output pre")).contains("Node 1: Sum = 1");
    }

    @Test
    void onlyTheProgramsOwnWordsAreCalledPrinted() throws IOException {
        Finding rule = Finding.error("wrong_lines", "The sums differ.").comparing(null, "sum is 3");
        CaseResult run = SampleReports.run(
                2,
                Verdict.WRONG_OUTPUT,
                Diagram.EMPTY,
                rule,
                wrongSum(2).findings().get(0));

        openStudent(report(List.of(student("a", samples.result("ring", run)))));

        assertThat(browser.texts(".comparison dt")).containsExactly("Found", "Expected", "Printed");
    }

    @Test
    void aStudentsPageLeadsWithWhatToMendAndIsShortOnAPhone() throws IOException {
        ExerciseResult[] results = IntStream.range(0, 9)
                .mapToObj(index -> samples.result(
                        "ring-" + index,
                        index == 6 ? deadlocked(4) : passed(4),
                        index % 3 == 0 && index > 0 ? wrongSum(5) : passed(5)))
                .toArray(ExerciseResult[]::new);
        browser.usePhone();
        openStudent(report(List.of(student("student-01", results))));
        browser.screenshot("student-phone");

        assertThat(browser.find(".lead").getText()).startsWith("Mend first: The ring-6");
        assertThat(browser.texts("h3")).hasSize(9).startsWith("The ring-6", "The ring-3", "The ring-0");
        assertThat(browser.texts("[open] h3")).containsExactly("The ring-6");
        assertThat(browser.size().width).isLessThanOrEqualTo(390);
        assertThat(browser.size().height).isLessThan(3000);
    }

    private Report smallClass() {
        ExerciseResult right = samples.result("ring", passed(2), passed(5));
        ExerciseResult appealed =
                samples.result("ring", passed(2), wrongSum(5)).decided(new Decision(null, 8.0, "Appeal", 5.0, true));
        ExerciseResult missing =
                samples.result("grid", ungraded(Verdict.MISSING, "No file."), ungraded(Verdict.MISSING, "No file."));
        ExerciseResult unclear = samples.result("grid", ungraded(Verdict.NEEDS_REVIEW, "Two files."));
        List<StudentResult.OtherFile> notes = List.of(new StudentResult.OtherFile("notes.pdf", "not a program"));
        return report(
                List.of(
                        StudentResult.of("student-2", "student-2", "7", true, List.of(appealed, missing), notes),
                        student("student-10", right, samples.result("grid", passed(1), deadlocked(4))),
                        student("Échantillon", right, unclear)),
                new Report.Notice("not_graded", "readme.txt", "It belongs to no student."));
    }
}
