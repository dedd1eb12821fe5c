package mpigrade.grading;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.time.Instant;
import java.time.temporal.ChronoUnit;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.TreeMap;
import mpigrade.execution.toolchain.Toolchain;
import mpigrade.model.Language;
import mpigrade.model.result.Report.Provenance;
import mpigrade.util.GraderException;
import mpigrade.util.Hashes;

/** What makes a grade reproducible. Made when the command starts, as it also times it. */
public final class ProvenanceRecorder {
    public static final String VERSION =
            Objects.requireNonNullElse(ProvenanceRecorder.class.getPackage().getImplementationVersion(), "unreleased");

    private final Instant start = Instant.now();
    private final List<String> command;

    public ProvenanceRecorder(List<String> command) {
        this.command = command;
    }

    /** What the user typed after the script's name. */
    public List<String> arguments() {
        return command.stream().skip(1).toList();
    }

    public Provenance of(GradingService machine, Collection<Language> languages) {
        return of(machine, machine, languages);
    }

    public Provenance of(GradingService machine, Runner runner, Collection<Language> languages) {
        Map<String, String> versions = new TreeMap<>();
        versions.put("openmpi", machine.toolchain().mpi().version());
        languages.forEach(language -> versions.put(language.id(), version(machine.toolchain(), language)));
        return new Provenance(
                VERSION,
                versions,
                runner.isolation(),
                machine.settings().tuned() ? "tuned" : "plain",
                command,
                start.truncatedTo(ChronoUnit.SECONDS).toString(),
                Duration.between(start, Instant.now()).toMillis() / 1000.0);
    }

    static String version(Toolchain toolchain, Language language) {
        try {
            return toolchain.version(language);
        } catch (GraderException lacking) {
            return "not installed";
        }
    }

    /** Tells two builds of one version apart. */
    static String graderBuild() throws IOException {
        Path jar = Path.of(System.getProperty("java.class.path"));
        return VERSION + "+" + (Files.isRegularFile(jar) ? Hashes.checksum(Files.readAllBytes(jar)) : 0);
    }
}
