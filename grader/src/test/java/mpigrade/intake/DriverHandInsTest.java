package mpigrade.intake;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Set;
import mpigrade.Grade;
import mpigrade.course.Course;
import mpigrade.course.FileRecognition;
import mpigrade.intake.source.CombinedProgram;
import mpigrade.intake.source.CourseCode;
import mpigrade.model.Build;
import mpigrade.model.Language;
import mpigrade.model.SourceFile;
import mpigrade.model.Submission;
import mpigrade.model.run.SourceLines;
import org.apache.commons.lang3.ArrayUtils;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Hand-ins of one function, for own-allreduce without its tell-tales. */
class DriverHandInsTest {
    private static final String ID = "own-allreduce";
    private static final FileRecognition EXERCISE = Course.open(Grade.HOME).recognition(ID);
    private static final String FUNCTION = "void own_allreduce(const double *v, double *s, int n, MPI_Comm c) {}";

    @TempDir
    Path temporary;

    private ExerciseMatches match(String... files) {
        CourseCode code = new CourseCode(EXERCISE.build());
        WantedFile wanted = new WantedFile(ID, List.of(), List.of(), EXERCISE.skeletons(), code.languages(), code);
        return SampleHandIns.programs(temporary, files).match(List.of(wanted), Set.of(ID), Map.of());
    }

    private String outcome(String... files) {
        return SampleHandIns.outcome(match(files), ID);
    }

    @Test
    void theFileThatDefinesTheFunctionIsTakenWhateverItsName() throws IOException {
        String driver = Files.readString(Grade.HOME.resolve("testcases/own-allreduce/allreduce_driver.c"));
        ExerciseMatches matches = match("hw3.c", FUNCTION, "test.c", driver.replace("5000", "5"));
        assertThat(SampleHandIns.outcome(matches, ID)).isEqualTo("hw3.c");
        assertThat(matches.otherFiles())
                .singleElement()
                .isEqualTo(new HandIn.Skipped("test.c", "the course's own file is built in its place", false));
        assertThat(outcome("hw3.py", "def own_allreduce(v, s, c): pass")).isEqualTo("hw3.py");
        assertThat(outcome("Hw3.java", "package hw; class OwnAllreduce {}")).isEqualTo("Hw3.java");
        assertThat(outcome("allreduce_driver.c", driver)).isEqualTo("missing");
    }

    @Test
    void theExercisesNameDecidesAmongDrafts() {
        assertThat(outcome("own_allreduce.c", FUNCTION, "old.c", FUNCTION + " int n;"))
                .isEqualTo("own_allreduce.c");
        assertThat(outcome("new.c", FUNCTION, "old.c", FUNCTION + " int n;")).isEqualTo("needs_review");
    }

    @Test
    void aFileWithTheHeadersNameIsNoCopyOfIt() {
        assertThat(outcome("own_allreduce.c", "void misnamed(void) {}")).isEqualTo("own_allreduce.c");
        assertThat(SampleHandIns.unresolved(match("own_allreduce.cpp", FUNCTION), ID)
                        .finding()
                        .message())
                .contains("must be written in Java or Python or C");
    }

    @Test
    void aProjectIsOneProgramAndTwoProjectsAreAQuestion() {
        Build.Options make = new Build.Options(
                List.of(), List.of(), null, List.of(), new Build.Project(Build.Tool.MAKE, null, null));
        String main = "#include <mpi.h>\nint main() {}";
        String[] project = {
            "a/Makefile", "all:", "a/src/main.c", main, "a/tests/test.c", main + ";", "a/x.c", "#include <mpi.h>"
        };
        ExerciseMatches matches = match(make, List.of(), project);
        assertThat(SampleHandIns.paths(
                        SampleHandIns.found(matches, ID).submission().sources()))
                .containsExactlyInAnyOrder("a/src/main.c", "a/tests/test.c", "a/x.c");
        assertThat(matches.otherFiles()).noneMatch(HandIn.Skipped::mayHideWork);
        String[] two = ArrayUtils.addAll(project, "b/Makefile", "all:", "b/main.c", main + ";;");
        assertThat(SampleHandIns.outcome(match(make, List.of(), two), ID)).isEqualTo("needs_review");
    }

    @Test
    void theWorkMayBeAllInAHeaderOrInOneFileOfASkeleton() {
        SourceFile main = new SourceFile("main.c", "#include <mpi.h>\n#include \"sum.h\"\nint main() { sum(); }");
        Build.Options driver = new Build.Options(List.of(main), List.of(), null, List.of(), null);
        assertThat(SampleHandIns.outcome(match(driver, List.of(), "sum.h", "void sum() {}"), ID))
                .isEqualTo("sum.h");

        List<SourceFile> skeleton = List.of(main, new SourceFile("sum.c", "void sum() {}"));
        for (String helper : List.of("void sum() {}", "void sum() { work(); }")) {
            ExerciseMatch.Found found = SampleHandIns.found(
                    match(Build.Options.NONE, skeleton, "main.c", main.text(), "sum.c", helper), ID);
            assertThat(SampleHandIns.paths(found.submission().sources())).containsExactly("main.c", "sum.c");
            assertThat(found.untouchedSkeleton()).isEqualTo(!helper.contains("work"));
        }
    }

    private ExerciseMatches match(Build.Options forC, List<SourceFile> skeletons, String... files) {
        CourseCode code = new CourseCode(new Build(Map.of(Language.C, forC), List.of(), 0, Set.of(), List.of()));
        WantedFile wanted = new WantedFile(ID, List.of(), List.of(), skeletons, code.languages(), code);
        return SampleHandIns.programs(temporary, files).match(List.of(wanted), Set.of(ID), Map.of(), true);
    }

    @Test
    void onlyTheDriversLinesAreNotTheStudents() {
        Submission student =
                SampleHandIns.found(match("lab/hw3.c", FUNCTION), ID).submission();
        SourceLines lines = new SourceLines(CombinedProgram.of(student, EXERCISE.build()));
        assertThat(lines.isStudents(lines.inFile("allreduce_driver.c", 1))).isFalse();
        assertThat(lines.isStudents(lines.inFile("hw3.c", 1))).isTrue();
    }
}
