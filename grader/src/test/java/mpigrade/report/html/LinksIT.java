package mpigrade.report.html;

import static mpigrade.report.html.SampleReports.passed;
import static mpigrade.report.html.SampleReports.report;
import static mpigrade.report.html.SampleReports.student;
import static mpigrade.report.html.SampleReports.wrongSum;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import mpigrade.model.result.Report;
import org.junit.jupiter.api.Test;

/** The address of what is open, and the Back button. */
class LinksIT extends InBrowser {
    private static final String CHOSEN = "[aria-pressed=true] > span > b";

    private final Report report = report(List.of(
            student("a", samples.result("ring", passed(2), passed(2)), samples.result("grid", passed(2), wrongSum(2))),
            student("b", samples.result("ring", passed(2), passed(2)), samples.result("grid", passed(2), passed(2)))));

    @Test
    void aLinkRemembersWhichOfTwoRunsAtOneRankCountWasChosen() throws IOException {
        openClass(report, "#student=a&exercise=grid");
        assertThat(browser.texts(".choice > span > b")).containsExactly("2 ranks, run 1", "2 ranks, run 2");

        for (int run = 1; run <= 2; run++) {
            browser.find(".choice:nth-child(" + run + ")").click();
            browser.reload();
            assertThat(browser.texts(CHOSEN)).containsExactly("2 ranks, run " + run);
        }
        assertThat(browser.url()).endsWith("#student=a&exercise=grid&ranks=2&run=2");
    }

    @Test
    void aStudentsLinkRemembersTheRunToo() throws IOException {
        openStudent(report(report.students().subList(0, 1)));

        browser.find(".choice").click();
        browser.reload();

        assertThat(browser.texts("[open] h3, " + CHOSEN)).containsExactly("The grid", "2 ranks, run 1");
    }

    @Test
    void aLinkToWhatIsNotThereSaysSo() throws IOException {
        openClass(report, "#student=a&exercise=torus");
        assertThat(browser.find("dialog .dead-link").getText()).contains("the exercise torus");
        assertThat(browser.texts("dialog h3")).isEmpty();

        openClass(report, "#student=a&exercise=ring&ranks=7");
        assertThat(browser.find("dialog .dead-link").getText()).contains("a run with 7 ranks");

        openClass(report, "#student=z");
        assertThat(browser.find(".dead-link").getText()).contains("the student z");

        browser.open(openStudent(report(report.students().subList(0, 1))), "#exercise=torus");
        assertThat(browser.find(".dead-link").getText()).contains("the exercise torus");
    }

    @Test
    void aNameOpensWhatFailedAndOnePressOfBackClosesItAfterAnyMoves() throws IOException {
        openClass(report, "");

        browser.find(NAMES).click();
        assertThat(browser.find("dialog[open] h3").getText()).isEqualTo("The grid");
        browser.find(".exercises a").click();
        browser.find(".choice").click();
        browser.find("#next").click();
        assertThat(browser.texts("#detail-name, dialog h3")).containsExactly("b", "The ring");
        browser.back();

        assertThat(browser.find("dialog:not([open])").isDisplayed()).isFalse();
    }

    @Test
    void resultsThatWereClosedAreNoStepsOnTheWayBack() throws IOException {
        Path before = openClass(report, "");
        openClass(report, "");

        for (int time = 0; time < 2; time++) {
            browser.find(NAMES).click();
            browser.find("dialog[open] #close").click();
            browser.find("dialog:not([open])");
        }
        browser.back();

        assertThat(browser.url()).isEqualTo(before.toUri().toString());
    }
}
