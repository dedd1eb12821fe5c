package mpigrade.authoring;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.List;
import mpigrade.Grade;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Small exercises with the needs of real courses' homework. Their variants say what each mistake must get. */
class HomeworkKindsIT {
    private static final Path COURSE =
            Path.of("src/test/resources/homework-kinds").toAbsolutePath();

    @TempDir
    Path folder;

    @Test
    void everyReferenceAndVariantGetsItsVerdict() {
        assertThat(Grade.in(folder).run("verify", "--course", COURSE).expect(0).text())
                .contains(
                        "board: moved-cell board.c: wrong_output",
                        "topology: other-punctuation topology.c: wrong_output",
                        "odd-even: never-sorts odd_even.c: wrong_output",
                        "sample-sort: one-bucket sample_sort.c: wrong_output",
                        " 0 failed");
    }

    @Test
    @Tag("slow")
    void aNewExerciseOfEachKindIsSound() {
        for (String kind : List.of("output", "files", "checker", "driver")) {
            Grade.in(folder)
                    .run("new", "my-" + kind, "--kind", kind, "--course", ".")
                    .expect(0);
        }
        assertThat(Grade.in(folder).run("verify", "--course", ".").expect(0).text())
                .contains("30 passed, 0 failed");
    }
}
