package mpigrade.packaging;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import java.util.stream.Stream;
import java.util.zip.ZipEntry;
import java.util.zip.ZipFile;
import mpigrade.Grade;
import mpigrade.course.Skeletons;
import mpigrade.model.result.Report;
import org.apache.commons.io.FileUtils;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class HandoutIT {
    @TempDir
    Path folder;

    private Grade.Result handOut(Object... arguments) {
        return Grade.in(folder)
                .run(Stream.concat(Stream.of("handout", "--out", "out"), Stream.of(arguments))
                        .toArray());
    }

    private Path out(String path) {
        return folder.resolve("out").resolve(path);
    }

    @Test
    void holdsNoSolutionAndNoHiddenRankCount() throws IOException {
        Path course = HiddenCourse.in(folder.resolve("course"));
        Grade.write(course.resolve("testcases/assignments/rings.yaml"), "exercises: [cart-ring]\nlanguages: [c]\n");
        handOut("--course", course, "--assignment", "rings").expect(0);

        assertThat(FileUtils.listFiles(out("").toFile(), null, true))
                .map(file -> out("").relativize(file.toPath()).toString())
                .containsExactlyInAnyOrder(
                        "CHECKING.md",
                        ".devcontainer/devcontainer.json",
                        "grade.cmd",
                        "grade.sh",
                        "grader/container/Containerfile",
                        "grader/container/entry.sh",
                        "grader/container/install.sh",
                        "grader/container/launch.ps1",
                        "grader/container/launch.sh",
                        "grader/handout.sha256",
                        "grader/jdk.sh",
                        "grader/mpigrade.jar",
                        "grader/setup.sh",
                        "grader/skeletons/cart-ring/cart_ring.c",
                        "skeletons/cart-ring/cart_ring.c",
                        "testcases/assignments/rings.yaml",
                        "testcases/cart-ring.yaml",
                        "testcases/cart-ring/data/cells.txt");
        assertThat(out("testcases/cart-ring.yaml"))
                .content()
                .contains("ranks:")
                .doesNotContain("hidden", HiddenCourse.COUNT);
        assertThat(out("skeletons/cart-ring/cart_ring.c"))
                .hasContent(Skeletons.generate(Grade.reference("cart-ring/cart_ring.c")));
        try (ZipFile jar = new ZipFile(out("grader/mpigrade.jar").toFile())) {
            assertThat(jar.stream().map(ZipEntry::getName)).noneMatch(name -> name.matches("(?i).*cart.?ring.*"));
        }
    }

    @Test
    void refusesASkeletonThatIsTheSolution() throws IOException {
        Path course = HiddenCourse.in(folder.resolve("course"));
        Grade.write(course.resolve("skeletons/cart-ring/cart_ring.c"), Grade.reference("cart-ring/cart_ring.c"));

        assertThat(handOut("--course", course).expect(2).text()).contains("cart_ring.c is the same as its reference");
        assertThat(out("")).doesNotExist();
    }

    @Test
    void checkGradesWhatTheStudentBeganInPlaceOrInACopy() throws IOException {
        handOut("--assignment", "lab6").expect(0);
        Grade.write(out("skeletons/cart-ring/cart_ring.c"), Grade.reference("cart-ring/cart_ring.c"));
        Grade.write(out("mine/struct_type.c"), Grade.reference("struct-type/struct_type.c"));

        Path json = folder.resolve("report.json");
        Grade.in(out(""))
                .script(out("grade.sh"))
                .run("check", "--ranks", 2, "--json", json)
                .expect(0);

        Report report = Grade.report(json);
        assertThat(Grade.grades(report))
                .isEqualTo(Map.of("out/cart-ring", "passed 10.0", "out/struct-type", "passed 10.0"));
        assertThat(report.students().get(0).otherFiles())
                .allMatch(file -> file.reason().contains("unchanged skeleton")
                        && file.path().startsWith("skeletons/"));
    }

    @Test
    void replacesOnlyItsOwnUnchangedFiles() throws IOException {
        Grade.write(out("notes.txt"), "mine");
        handOut("--exercise", "cart-ring,cylinder").expect(0);
        Grade.write(out("skeletons/cart-ring/cart_ring.c"), "my work");

        assertThat(handOut("--exercise", "cart-ring").expect(2).text()).contains("cart_ring.c is in the way");
        assertThat(out("testcases/cylinder.yaml")).exists();

        handOut("--exercise", "comm-split").expect(0);
        assertThat(out("testcases").toFile().list()).containsExactly("comm-split.yaml");
        assertThat(out("skeletons").toFile().list()).containsExactlyInAnyOrder("comm-split", "cart-ring");
        assertThat(out("skeletons/cart-ring/cart_ring.c")).hasContent("my work");
        assertThat(out("notes.txt")).hasContent("mine");
    }

    @Test
    void refusesAFileOrACourseAsItsFolder() throws IOException {
        Grade.write(out(""), "a file");
        assertThat(handOut().expect(2).text()).contains("out is in the way");

        Files.delete(out(""));
        HiddenCourse.in(out(""));
        assertThat(handOut().expect(2).text()).contains("holds reference/");
    }
}
