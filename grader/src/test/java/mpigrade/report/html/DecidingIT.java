package mpigrade.report.html;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Path;
import java.util.Map;
import mpigrade.Grade;
import mpigrade.HelloCourse;
import mpigrade.model.result.Report;
import mpigrade.model.result.StudentResult;
import mpigrade.util.Shell;
import org.apache.commons.lang3.ArrayUtils;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.openqa.selenium.Keys;

/** A marker's way from a real batch's page, through the saved file and the page's own command, to new grades. */
class DecidingIT extends InBrowser {
    private static final String RIGHT = HelloCourse.c("");
    private static final String WRONG = HelloCourse.c("rank = 0;");
    private static final String ASSIGNMENT =
            "exercises: [hello]\nmarkerItems: [{id: style, title: Style, points: 5}]\n";
    private static final String ODD_NAME = "=b, \"é\"";

    @TempDir
    Path parent;

    private Path folder;

    @BeforeEach
    void writeTheClass() throws IOException {
        folder = parent.resolve("this term's");
        HelloCourse.write(folder.resolve("course"));
        write("class/a/new/hello.c", RIGHT);
        write("class/a/old/hello.c", WRONG);
        write("class/" + ODD_NAME + "/hello.c", WRONG);
    }

    @Test
    void aFileAScoreAndACommentReachTheGradesAndEarlierRowsAreKept() throws Exception {
        write("class/c/hello.c", RIGHT);
        write(
                "mine.csv",
                "Student;Exercise;Score;Reason;Marker\r\nc;hello;-1;\"Late; \"\"sorry\"\"\";m1\r\nC;HELLO;4,5;First look;m2\r\n");
        batch("--overrides", "mine.csv", "--force");
        assertThat(browser.texts(".tally")).containsExactly("1 decision waits, for 1 student.");

        browser.find(".questions a").click();
        browser.find("dialog[open] .candidate input").click();
        assertThat(browser.texts(".candidate .listing"))
                .satisfiesExactly(
                        right -> assertThat(right).doesNotContain("rank = 0;"),
                        wrong -> assertThat(wrong).contains("rank = 0;"));
        assertThat(browser.texts(".candidate .marked")).containsExactly("rank = 0;");
        browser.screenshot("candidates");
        browser.find("#next").click();
        decide("8", "Second look");
        browser.find("#previous").click();
        browser.find("#previous").click();
        decide("", "See me, \"soon\"");

        browser.reload();
        assertThat(browser.find("dialog textarea").getDomProperty("value")).isEqualTo("See me, \"soon\"");
        browser.find("#close").click();
        browser.find("dialog:not([open])");
        browser.screenshot("saving");
        assertThat(browser.find("#next-command").getText()).doesNotContain("--force");
        saveAndRun().expect(0);

        assertThat(Grade.grades(report()))
                .isEqualTo(Map.of(
                        "a/hello", "passed 10.0", ODD_NAME + "/hello", "wrong_output 0.0", "c/hello", "passed 7.0"));
        assertThat(report().students().get(0).exercises().get(0).override().reason())
                .isEqualTo("See me, \"soon\"");
        assertThat(folder.resolve("mine.csv"))
                .content()
                .contains("c,hello,-1,\"Late; \"\"sorry\"\"\",m1,", "\"'=b, ")
                .doesNotContain("First look");
        browser.reload();
        assertThat(browser.find(".all-clear").isDisplayed()).isTrue();
        assertThat(browser.texts("#save")).as("nothing is left to save").isEmpty();
    }

    @Test
    void itemsAreMarkedOnAPhoneAndWhatIsNotReadyStaysBehind() throws Exception {
        write("course/testcases/assignments/lab1.yaml", ASSIGNMENT);
        browser.usePhone();
        batch("--assignment", "lab1");
        assertThat(browser.texts(".tally")).containsExactly("3 decisions wait, for 2 students.");
        browser.screenshot("class-phone");

        browser.find(".who").click();
        browser.find("dialog[open] [data-for=style] input").sendKeys("6");
        assertThat(browser.texts("[data-for=style] .problem")).containsExactly("This is worth only 5 points.");
        browser.press(Keys.BACK_SPACE, "4,5");
        browser.find("[data-for=hello] [name=score]").sendKeys("9");
        browser.screenshot("deciding-phone");
        browser.find("#next-decision").click();
        browser.find("[data-for=style] input").sendKeys("3");
        browser.find("[data-for=''] input").sendKeys("+1", Keys.TAB, "A neat report");
        browser.find("#close").click();
        browser.find("dialog:not([open])");
        assertThat(browser.texts(".tally")).containsExactly("1 decision waits, for 1 student.");
        assertThat(browser.find(".saving").getText()).contains("a · hello is not ready", "3 new decisions");
        assertThat(browser.size().width).isLessThanOrEqualTo(390);
        saveAndRun().expect(0);

        assertThat(report().students()).extracting(StudentResult::score).containsExactly(4.0, null);
        browser.reload();
        browser.find(".who").click();
        assertThat(browser.find("dialog[open] .item").getText()).contains("4.5 / 5");
        assertThat(browser.find("[data-for=hello] [name=score]").getDomProperty("value"))
                .isEqualTo("9");
    }

    @Test
    void theCommandLeavesAloneAFileThatChangedAfterThePageWasMade() throws Exception {
        write("out/overrides.csv", "student,exercise,score,reason\n");
        batch();
        browser.find(".questions a").click();
        browser.find("dialog[open] .candidate input").click();
        browser.find("#next-decision").click();
        browser.find("dialog:not([open])");
        String colleagues = "student,exercise,score,reason\na,hello,3,Seen by a colleague\n";
        write("out/overrides.csv", colleagues);

        assertThat(saveAndRun().expect(1).text()).contains("FAILED");
        assertThat(folder.resolve("out/overrides.csv")).hasContent(colleagues);
    }

    @Test
    void aDecisionThatANewHandInMadeStaleCanBeConfirmed() throws Exception {
        write("out/overrides.csv", "student,exercise,file,score,reason\na,hello,new/hello.c,-2,No comments\n");
        batch();
        write("class/a/new/hello.c", RIGHT + "// Again.\n");
        batch();
        browser.reload();

        browser.find(".questions a").click();
        browser.find("dialog[open] [type=checkbox]").click();
        browser.find("#close").click();
        browser.find("dialog:not([open])");
        saveAndRun().expect(0);

        assertThat(Grade.grades(report())).containsEntry("a/hello", "passed 8.0");
        browser.reload();
        assertThat(browser.texts(".all-clear, .tally, #save"))
                .singleElement()
                .asString()
                .contains("none waits");
    }

    private void decide(String score, String reason) {
        browser.find(".decide summary").click();
        browser.find(".decide [name=score]").sendKeys(score + Keys.TAB + reason);
    }

    private Grade.Result saveAndRun() throws InterruptedException {
        browser.download("#save");
        String command = browser.texts("#next-command").get(0).replace("~/", Shell.quote(home) + "/");
        return Grade.in(home).script(Path.of("sh")).run("-c", command);
    }

    private void batch(String... options) {
        Grade.in(folder)
                .run(ArrayUtils.addAll(
                        new Object[] {"batch", "class", "--course", "course", "--out", "out"}, (Object[]) options))
                .expect(0);
        browser.open(folder.resolve("out/report.html"), "");
    }

    private Report report() throws IOException {
        return Grade.report(folder.resolve("out/report.json"));
    }

    private void write(String path, String text) throws IOException {
        Grade.write(folder.resolve(path), text);
    }
}
