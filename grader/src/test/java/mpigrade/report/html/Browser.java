package mpigrade.report.html;

import com.sun.security.auth.module.UnixSystem;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.text.Normalizer;
import java.time.Duration;
import java.util.Base64;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.stream.Stream;
import mpigrade.Grade;
import org.apache.commons.lang3.StringUtils;
import org.apache.pdfbox.Loader;
import org.apache.pdfbox.pdmodel.PDDocument;
import org.apache.pdfbox.text.PDFTextStripper;
import org.openqa.selenium.By;
import org.openqa.selenium.Dimension;
import org.openqa.selenium.OutputType;
import org.openqa.selenium.WebElement;
import org.openqa.selenium.chrome.ChromeDriver;
import org.openqa.selenium.chrome.ChromeDriverService;
import org.openqa.selenium.chrome.ChromeOptions;
import org.openqa.selenium.logging.LogEntry;
import org.openqa.selenium.logging.LogType;

/** The machine's own Chromium, headless. Both programs are named outright, so Selenium downloads nothing. */
final class Browser {
    private final ChromeDriver driver;
    private final Path downloads;

    Browser(Path folder) {
        downloads = folder.resolve("Downloads");
        ChromeOptions options = new ChromeOptions()
                .setBinary(onPath("chromium", "chromium-browser"))
                .addArguments("--headless", "--disable-gpu", "--disable-quic", "--no-first-run")
                .addArguments("--disable-background-networking", "--disable-component-update", "--disable-sync")
                .addArguments("--window-size=1400,1000", "--user-data-dir=" + folder.resolve("profile"));
        options.setExperimentalOption("prefs", Map.of("download.default_directory", downloads.toString()));
        if (new UnixSystem().getUid() == 0) {
            options.addArguments("--no-sandbox");
        }
        options.setCapability(ChromeOptions.LOGGING_PREFS, Map.of(LogType.BROWSER, "ALL"));
        ChromeDriverService service = new ChromeDriverService.Builder()
                .usingDriverExecutable(onPath("chromedriver"))
                .build();
        driver = new ChromeDriver(service, options);
        driver.manage().timeouts().implicitlyWait(Duration.ofSeconds(20));
    }

    private static File onPath(String... names) {
        return Stream.of(System.getenv("PATH").split(File.pathSeparator))
                .flatMap(folder -> Stream.of(names).map(name -> new File(folder, name)))
                .filter(File::canExecute)
                .findFirst()
                .orElseThrow(() ->
                        new AssertionError(names[0] + " is not on the PATH; install chromium and chromium-driver"));
    }

    void open(Path page, String fragment) {
        driver.get(page.toUri() + fragment);
    }

    /** Waits for the element to appear. */
    WebElement find(String selector) {
        return driver.findElement(By.cssSelector(selector));
    }

    /** Of the elements that are there now, in one round trip. */
    List<String> texts(String selector) {
        String script = "return [...document.querySelectorAll(arguments[0])].map((node) => node.textContent.trim())";
        return ((List<?>) driver.executeScript(script, selector))
                .stream().map(String::valueOf).toList();
    }

    void press(CharSequence... keys) {
        driver.switchTo().activeElement().sendKeys(keys);
    }

    /** Clicks what starts a download, and returns the file once it is whole. */
    Path download(String selector) throws InterruptedException {
        List<File> before = downloaded();
        find(selector).click();
        Grade.await(() -> downloaded().size() > before.size());
        return downloaded().stream()
                .filter(file -> !before.contains(file))
                .findFirst()
                .orElseThrow()
                .toPath();
    }

    private List<File> downloaded() {
        File[] files = downloads.toFile().listFiles(file -> file.getName().endsWith(".csv") && file.length() > 0);
        return files == null ? List.of() : List.of(files);
    }

    /** The text of the printed sheets, in lower case and with no line breaks. The sheets are kept, to be looked at. */
    String print(String name) throws IOException {
        // WebDriver's own print command gives up after 10 s, which a busy machine can need for a large class.
        Object printed = driver.executeCdpCommand("Page.printToPDF", Map.of()).get("data");
        byte[] pdf = Base64.getDecoder().decode(String.valueOf(printed));
        keep(name + ".pdf", pdf);
        try (PDDocument sheets = Loader.loadPDF(pdf)) {
            String text = Normalizer.normalize(new PDFTextStripper().getText(sheets), Normalizer.Form.NFKC);
            return StringUtils.normalizeSpace(text).toLowerCase(Locale.ROOT);
        }
    }

    void screenshot(String name) throws IOException {
        keep(name + ".png", driver.getScreenshotAs(OutputType.BYTES));
    }

    private static void keep(String name, byte[] content) throws IOException {
        Files.write(Files.createDirectories(Path.of("target", "screenshots")).resolve(name), content);
    }

    void usePhone() {
        driver.executeCdpCommand(
                "Emulation.setDeviceMetricsOverride",
                Map.of("width", 390, "height", 844, "deviceScaleFactor", 1, "mobile", false));
    }

    void useDesktop() {
        driver.executeCdpCommand("Emulation.clearDeviceMetricsOverride", Map.of());
    }

    /** Of the whole page, in pixels. */
    Dimension size() {
        WebElement page = find("html");
        return new Dimension(
                Integer.parseInt(page.getDomProperty("scrollWidth")),
                Integer.parseInt(page.getDomProperty("scrollHeight")));
    }

    String url() {
        return driver.getCurrentUrl();
    }

    void reload() {
        driver.navigate().refresh();
    }

    void back() {
        driver.navigate().back();
    }

    /** What the console has said since the last call: script errors, and anything that the policy blocked. */
    List<String> console() {
        return driver.manage().logs().get(LogType.BROWSER).getAll().stream()
                .map(LogEntry::getMessage)
                .toList();
    }

    void quit() {
        driver.quit();
    }
}
