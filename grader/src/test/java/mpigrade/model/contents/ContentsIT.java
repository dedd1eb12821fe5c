package mpigrade.model.contents;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Path;
import mpigrade.Grade;
import mpigrade.model.result.Diagram;
import mpigrade.model.result.Report;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Real programs send known values, and the requirements of the course in resources/contents say what must be seen. */
class ContentsIT {
    private static final Path COURSE = Grade.HOME.resolve("grader/src/test/resources/contents");

    @Test
    void whatEachCallAndEachPickleCarriesIsSeen(@TempDir Path folder) throws IOException {
        Grade.in(folder)
                .run("check", COURSE.resolve("programs"), "--course", COURSE, "--json", "report.json")
                .expect(0);
        Report report = Grade.report(folder.resolve("report.json"));
        assertThat(Grade.grades(report).values()).containsExactly("passed 10.0", "passed 10.0", "passed 10.0");
        assertThat(report.students().get(0).exercises())
                .flatMap(exercise -> exercise.cases().get(0).diagram().messages())
                .extracting(Diagram.Arrow::label)
                .anyMatch(label -> label.endsWith("MPI_CHAR), tag 1: [7, -2.5, 'ab']"))
                .anyMatch(label -> label.endsWith("MPI_BYTE, tag 0: (3, 40.0)"));
    }
}
