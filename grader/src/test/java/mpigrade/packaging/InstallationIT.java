package mpigrade.packaging;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.concurrent.FutureTask;
import java.util.stream.Stream;
import mpigrade.Grade;
import mpigrade.execution.toolchain.Commands;
import mpigrade.model.Language;
import mpigrade.model.result.ExerciseResult;
import mpigrade.model.result.Report;
import mpigrade.util.Permissions;
import org.apache.commons.io.FileUtils;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** A clone, the release made from it and a handout made from that, each in the hands of a user who is not root. */
@Tag("slow")
class InstallationIT {
    private static final String USER = "60123";

    @TempDir
    static Path temporary;

    private static Path home;
    private static Path clone;
    private static Path release;

    @BeforeAll
    static void cloneAndRelease() throws IOException {
        Permissions.set(temporary, "rwxr-xr-x");
        home = temporary.resolve("Zoë's home");
        Grade.write(home.resolve("práce 1/CartRing.java"), Grade.reference("cart-ring/CartRing.java"));
        Grade.write(home.resolve("práce 1/struct_type.py"), Grade.reference("struct-type/struct_type.py"));
        Grade.write(home.resolve("práce 1/contiguous_type.c"), Grade.reference("contiguous-type/contiguous_type.c"));

        // A repository of the files as they are now, committed or not.
        Path origin = Files.createDirectory(temporary.resolve("origin"));
        run(origin, "git", "init", "-q");
        run(origin, "git", "--work-tree=" + Grade.HOME, "add", "-A");
        run(origin, "git", "-c", "user.name=test", "-c", "user.email=test@example.org", "commit", "-qm", "All");
        clone = home.resolve("klon č. 1");
        run(home, "git", "clone", "-q", origin.toUri(), clone);
        // The user starts with what Maven has fetched for this build, and need not fetch it again.
        run(home, "cp", "-R", System.getProperty("localRepository"), temporary.resolve("maven"));
        run(temporary, "chown", "-R", USER + ":" + USER, home, "maven");
        assertThat(asUser(clone).run("--version").expect(0).err()).contains("Building the grader");

        run(clone, "mvn", "-B", "-q", "-Prelease", "-Dmaven.test.skip", "package");
        String name = asUser(clone).run("--version").expect(0).out().strip().replace(' ', '-');
        Path shelf = Files.createDirectory(temporary.resolve("jen ke čtení"));
        run(shelf, "tar", "-xf", clone.resolve("grader/target/" + name + ".tar.gz"));
        run(shelf, "chmod", "-R", "a-w", ".");
        release = shelf.resolve(name);
    }

    /** JUnit would warn of each link in the cache. */
    @AfterAll
    static void removeCache() throws IOException {
        FileUtils.deleteDirectory(home.toFile());
    }

    @Test
    void aCloneGrades() throws IOException {
        assertGrades(asUser(clone), "clone.json");
    }

    @Test
    void aReadOnlyReleaseGradesTwiceAtOnceOnFirstUse() throws Exception {
        assertThat(release.resolve("grader").toFile().list())
                .containsExactlyInAnyOrder("mpigrade.jar", "jdk.sh", "setup.sh", "container");
        assertThat(release.resolve("docs/exercise-format.md")).exists();
        assertThat(release.resolve("reference/cart-ring/variants.yaml")).exists();

        Path cache = home.resolve("nová cache");
        FutureTask<String> other =
                new FutureTask<>(() -> assertGrades(asUser(release).with("XDG_CACHE_HOME", cache), "first.json"));
        new Thread(other).start();
        String progress = assertGrades(asUser(release).with("XDG_CACHE_HOME", cache), "second.json") + other.get();

        assertThat(progress).containsOnlyOnce("Building mpi.jar").doesNotContain("Building the grader");
        assertThat(cache.resolve("mpigrade")).isDirectoryContaining("glob:**/native-*");
    }

    @Test
    void aHandoutFromTheReleaseGrades() throws IOException {
        Path handout = home.resolve("úloha 6");
        asUser(release).run("handout", "--assignment", "lab6", "--out", handout).expect(0);
        assertGrades(asUser(handout), "handout.json");
    }

    /** Returns what went to standard error. */
    private static String assertGrades(Grade grade, String reportName) throws IOException {
        Path json = home.resolve(reportName);
        Grade.Result result =
                grade.run("check", "práce 1", "--ranks", 2, "--json", json).expect(0);
        Report report = Grade.report(json);
        assertThat(report.provenance().isolation()).isEqualTo("bubblewrap");
        assertThat(report.students().get(0).exercises())
                .map(ExerciseResult::language)
                .containsExactlyInAnyOrder(Language.JAVA, Language.PYTHON, Language.C);
        assertThat(Files.getAttribute(json, "unix:uid")).hasToString(USER);
        return result.err();
    }

    private static Grade asUser(Path installation) {
        return Grade.in(home)
                .script(installation.resolve("grade.sh"))
                .through("setpriv", "--reuid=" + USER, "--regid=" + USER, "--clear-groups")
                .with("HOME", home)
                .with("XDG_CACHE_HOME", "")
                .with("MAVEN_OPTS", "-Dmaven.repo.local=" + temporary.resolve("maven"));
    }

    private static void run(Path folder, Object... words) {
        Commands.output(folder, Stream.of(words).map(Object::toString).toList());
    }
}
