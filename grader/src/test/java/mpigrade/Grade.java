package mpigrade;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.concurrent.TimeUnit;
import java.util.function.BooleanSupplier;
import mpigrade.model.result.Report;
import mpigrade.report.ReportSchema;
import mpigrade.util.Json;

/** Starts grade.sh as a user does. */
public final class Grade {
    public static final Path HOME = Path.of("..").toAbsolutePath().normalize();

    public record Result(int status, String out, String err) {
        /** Everything printed, with the line wrapping undone. */
        public String text() {
            return (out + err).replaceAll("\\s+", " ");
        }

        public Result expect(int expected) {
            assertThat(status).as(out + err).isEqualTo(expected);
            assertThat(err).doesNotContain("\tat ");
            return this;
        }
    }

    private final Path folder;
    private final Map<String, String> environment = new HashMap<>();
    private final List<String> prefix = new ArrayList<>();
    private Path script = HOME.resolve("grade.sh");

    private Grade(Path folder) {
        this.folder = folder;
    }

    public static Grade in(Path folder) {
        return new Grade(folder);
    }

    public Grade with(String variable, Object value) {
        environment.put(variable, value.toString());
        return this;
    }

    public Grade script(Path other) {
        script = other;
        return this;
    }

    /** Words that go before the script, such as those that change the user. */
    public Grade through(String... words) {
        prefix.addAll(List.of(words));
        return this;
    }

    public ProcessBuilder command(Object... arguments) {
        List<String> words = new ArrayList<>(prefix);
        words.add(script.toString());
        for (Object argument : arguments) {
            words.add(argument.toString());
        }
        ProcessBuilder builder = new ProcessBuilder(words).directory(folder.toFile());
        builder.environment().remove("GITHUB_ACTIONS");
        builder.environment().putAll(environment);
        return builder;
    }

    public Result run(Object... arguments) {
        try {
            Path out = Files.createTempFile("grade", ".out");
            Path err = Files.createTempFile("grade", ".err");
            Process process = command(arguments)
                    .redirectOutput(out.toFile())
                    .redirectError(err.toFile())
                    .start();
            try {
                process.getOutputStream().close();
                assertThat(process.waitFor(30, TimeUnit.MINUTES))
                        .as("grade.sh ended")
                        .isTrue();
                return new Result(
                        process.exitValue(),
                        new String(Files.readAllBytes(out), UTF_8),
                        new String(Files.readAllBytes(err), UTF_8));
            } finally {
                process.destroyForcibly();
                Files.delete(out);
                Files.delete(err);
            }
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        } catch (InterruptedException e) {
            throw new AssertionError(e);
        }
    }

    /** Reads a report, having held it against the schema. */
    public static Report report(Path file) throws IOException {
        ReportSchema.assertValid(file);
        return Json.MAPPER.readValue(file.toFile(), Report.class);
    }

    /** "student/exercise" to "verdict score". */
    public static Map<String, String> grades(Report report) {
        Map<String, String> grades = new TreeMap<>();
        report.students()
                .forEach(student -> student.exercises()
                        .forEach(each -> grades.put(
                                student.id() + "/" + each.id(), each.verdict().id() + " " + each.score())));
        return grades;
    }

    /** Waits for what another process is about to do; the bound only keeps a failure from hanging. */
    public static void await(BooleanSupplier condition) throws InterruptedException {
        for (int tries = 0; !condition.getAsBoolean(); tries++) {
            assertThat(tries).as("tries while waiting").isLessThan(3000);
            Thread.sleep(10);
        }
    }

    public static String reference(String path) throws IOException {
        return Files.readString(HOME.resolve("reference").resolve(path));
    }

    public static Path write(Path file, String text) throws IOException {
        Files.createDirectories(file.getParent());
        return Files.writeString(file, text);
    }
}
