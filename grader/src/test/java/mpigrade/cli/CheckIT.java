package mpigrade.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import mpigrade.Grade;
import mpigrade.HelloCourse;
import mpigrade.course.Course;
import mpigrade.util.Permissions;
import org.apache.commons.io.FileUtils;
import org.apache.commons.lang3.StringUtils;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class CheckIT {
    @TempDir
    private Path folder;

    @Test
    void solutionsAmongSkeletonsAndABrokenFileGetTheirOwnGrades() throws IOException {
        FileUtils.copyDirectory(
                Grade.HOME.resolve("skeletons").toFile(),
                folder.resolve("start").toFile());
        Course course = Course.open(Grade.HOME);
        for (String id : course.ids()) {
            String name = id.replace('-', '_') + ".c";
            Grade.write(folder.resolve("My " + name), Grade.reference(id + "/" + name));
        }
        Grade.write(folder.resolve("scratch.c"), "int main( {");
        Grade.in(folder).run("check", "--json", "report.json").expect(0);
        assertThat(grades().values()).hasSameSizeAs(course.ids()).containsOnly("passed 10.0");
    }

    @Test
    void numberedFilesWithoutOurHeaderAreKnownByTheirText() throws IOException {
        List<String> lab = Course.open(Grade.HOME).assignment("lab6").exercises();
        for (String id : lab) {
            String text = Grade.reference(id + "/" + id.replace('-', '_') + ".py")
                    .replaceFirst("(?s)\"\"\".*?\"\"\"", "")
                    .replaceAll("#.*", "");
            Grade.write(folder.resolve((lab.indexOf(id) + 1) + ".py"), text);
        }
        Grade.in(folder)
                .run("check", "--assignment", "lab6", "--json", "report.json")
                .expect(0);
        assertThat(grades().values()).hasSize(5).containsOnly("passed 10.0");
    }

    @Test
    void aFailureSaysWhatToDoAndItsCommandRepeatsIt() throws IOException {
        Grade.write(
                folder.resolve("my work/split blocks.c"),
                Grade.reference("split-blocks/split_blocks.c").replace("rank / 4", "rank / 3"));
        Grade.Result result = Grade.in(folder)
                .run("check", "--junit", "junit.xml", "--html", "page.html")
                .expect(1);
        assertThat(result.text()).contains("6 ranks: wrong output", "expected", "printed", "hint");
        assertThat(folder.resolve("junit.xml")).content().contains("<failure");
        assertThat(folder.resolve("page.html")).content().contains("rank / 3");

        String command = StringUtils.substringBetween(result.out(), "Run it again: ", "\n");
        assertThat(Grade.in(folder)
                        .script(Path.of("/bin/sh"))
                        .run("-c", command)
                        .expect(1)
                        .text())
                .contains("6 ranks: wrong output")
                .doesNotContain("also with");
    }

    @Test
    void anyRankCountThatTheExerciseAllowsWorksThroughASymlink() throws IOException {
        Path link = Files.createSymbolicLink(folder.resolve("grade"), Grade.HOME.resolve("grade.sh"));
        Path cylinder = Grade.HOME.resolve("reference/cylinder/cylinder.c");
        Grade.in(folder)
                .script(link)
                .run("check", cylinder, "--ranks", "3,72", "--json", "report.json")
                .expect(0);
        assertThat(grades().values()).containsExactly("passed 10.0");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            check --exercise cart-rnig                        | Did you mean 'cart-ring'
            check absent.c                                    | absent.c
            check empty                                       | no files
            check hello.c -e hypercube-broadcast --ranks 6    | power of two
            check hello.c --json hello.c                      | would replace it
            batch empty --out out --junit sheet.csv           | would replace it
            check hello.c --course broken                     | hello.yaml
            run hello.c --ranks 0                             | --ranks must be
            run hello.c --ranks 2 --mpirun absent             | there is no program absent
            batch absent --out out                            | absent does not exist
            batch empty --out out                             | empty
            list --course empty                               | is not a course
            chek                                              | check
            """)
    void badInputIsNamed(String command, String message) throws IOException {
        Files.createDirectory(folder.resolve("empty"));
        Grade.write(folder.resolve("hello.c"), HelloCourse.c(""));
        Grade.write(folder.resolve("broken/testcases/hello.yaml"), HelloCourse.EXERCISE.replace("size", "szie"));
        assertThat(Grade.in(folder)
                        .run((Object[]) command.split(" ", -1))
                        .expect(2)
                        .text())
                .contains(message);
    }

    @ParameterizedTest
    @CsvSource({
        "split-blocks/split_blocks.c, WORK.C",
        "complex-ring/complex_ring.cpp, work.C",
        "complex-ring/complex_ring.cpp, WORK.CXX",
        "split-blocks/split_blocks.f90, WORK.F90"
    })
    void anExtensionMayBeInCapitals(String reference, String name) throws IOException {
        Grade.write(folder.resolve(name), Grade.reference(reference));
        Grade.in(folder).run("check", "--ranks", 2).expect(0);
    }

    @Test
    void anotherMpiIsRefused() throws IOException {
        Grade.write(folder.resolve("hello.c"), HelloCourse.c(""));
        Permissions.set(Grade.write(folder.resolve("mpirun"), "#!/bin/sh\necho 'HYDRA build details:'\n"), "rwxr-xr-x");
        assertThat(Grade.in(folder)
                        .run("run", "hello.c", "--ranks", 2, "--mpirun", "./mpirun")
                        .expect(3)
                        .text())
                .contains("is not Open MPI", "HYDRA");
    }

    @Test
    void theShellCompletesCommandsAndExercises() {
        String script = "source <(\"$0\" completion); COMP_WORDS=(grade.sh \"$@\"); COMP_CWORD=$#;"
                + " COMP_LINE=\"${COMP_WORDS[*]}\"; _complete_grade 2>/dev/null; echo \"${COMPREPLY[@]}\"";
        Grade shell = Grade.in(folder).through("bash", "-c", script);
        assertThat(shell.run("bat").out()).isEqualTo("batch\n");
        assertThat(shell.run("check", "--exercise", "cyl").out()).isEqualTo("cylinder\n");
    }

    private Map<String, String> grades() throws IOException {
        return Grade.grades(Grade.report(folder.resolve("report.json")));
    }
}
