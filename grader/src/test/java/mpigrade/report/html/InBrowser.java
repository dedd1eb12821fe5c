package mpigrade.report.html;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import mpigrade.model.SimilarPair;
import mpigrade.model.result.Report;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.io.TempDir;

/** What the tests of the pages share: a browser, whose console must stay empty. */
@Tag("slow")
abstract class InBrowser {
    static final String NAMES = "#grid tbody th bdi";

    /** The browser's user lives here, with a Downloads folder. */
    @TempDir
    static Path home;

    static Browser browser;

    final SampleReports samples = new SampleReports();

    @BeforeAll
    static void startBrowser() {
        browser = new Browser(home);
    }

    @AfterAll
    static void stopBrowser() {
        if (browser != null) {
            browser.quit();
        }
    }

    @AfterEach
    void theConsoleStaysEmpty() {
        browser.useDesktop();
        assertThat(browser.console()).isEmpty();
    }

    Path openClass(Report report, String fragment, SimilarPair... copies) throws IOException {
        Path page = Files.createTempFile(home, "class", ".html");
        HtmlReport.writeClass(page, report, samples.sources, SampleReports.marking(page.toString(), copies));
        browser.open(page, fragment);
        return page;
    }

    Path openStudent(Report report) throws IOException {
        Path page = Files.createTempFile(home, "student", ".html");
        HtmlReport.writeStudent(page, report, samples.sources);
        browser.open(page, "");
        return page;
    }
}
