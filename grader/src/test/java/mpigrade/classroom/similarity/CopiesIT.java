package mpigrade.classroom.similarity;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import mpigrade.Grade;
import mpigrade.HelloCourse;
import mpigrade.model.result.Report;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Through the jar, which holds only part of the tokenisers' library. */
class CopiesIT {
    @TempDir
    Path folder;

    @Test
    void aCopiedPairIsANoticeThatChangesNoGradeAndReachesNoStudent() throws IOException {
        HelloCourse.write(folder.resolve("course"));
        Grade.write(folder.resolve("course/skeletons/hello/hello.c"), program(1));
        Grade.write(folder.resolve("class/student-1/hello.c"), program(2));
        Grade.write(folder.resolve("class/student-2/hello.c"), program(2).replaceAll("\\bv(?=\\d)", "sum"));
        Grade.write(folder.resolve("class/student-3/hello.c"), program(1) + "// The skeleton's.\n");
        Grade.write(folder.resolve("class/student-4/hello.c"), program(1) + "// The skeleton's.\n");
        // The course's files in the other languages put their tokenisers to work too.
        for (String name : List.of("Sum.java", "sum.py", "sum.f90")) {
            Grade.write(folder.resolve("course/testcases/hello/" + name), "a = 1 /* b */ # \"c\" ! d\n");
        }

        Grade.in(folder)
                .run("batch", "class", "--course", "course", "--out", "out")
                .expect(0);

        Report report = Grade.report(folder.resolve("out/report.json"));
        assertThat(report.notices())
                .extracting(notice -> notice.kind() + ": " + notice.subject())
                .containsExactly("similar_work: student-1, student-2");
        assertThat(Grade.grades(report).values()).containsOnly("passed 10.0");
        assertThat(folder.resolve("out/feedback/student-1.txt"))
                .content()
                .doesNotContain("student-2", "alike", "similar");
    }

    private static String program(int seed) {
        String statements = CopiesTest.statements(seed, 30).replace("\n", ";\n");
        return HelloCourse.c("unsigned v0 = 0, v1 = 1, v2 = 2, v3 = 3, v4 = 4, v5 = 5;\n" + statements);
    }
}
