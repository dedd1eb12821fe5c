package mpigrade.execution.build;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import mpigrade.Grade;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Small exercises with the needs of real courses' homework: drivers, libraries, threads and Makefiles. */
@Tag("slow")
class BuiltHomeworkIT {
    private static final Path COURSE =
            Path.of("src/test/resources/built-homework").toAbsolutePath();

    @TempDir
    Path folder;

    @Test
    void everyReferenceAndVariantGetsItsVerdict() {
        assertThat(Grade.in(folder).run("verify", "--course", COURSE).expect(0).text())
                .contains(
                        "product: rows-upside-down product.cc: wrong_output",
                        "reducer: calls-a-collective reducer.py: unmet_requirement",
                        "heat: reference main.cpp: passed",
                        "heat: wrong-neighbour main.f90: wrong_output",
                        "fractal: C with png",
                        "fractal: stops-early fractal.c: wrong_output",
                        "jacobi: stops-early");
    }

    @Test
    void aHandoutBuildsWithTheCoursesMakefile() throws IOException {
        Grade.in(folder)
                .run("handout", "--course", COURSE, "-e", "jacobi", "--out", "lab")
                .expect(0);
        Path work = Files.createDirectory(folder.resolve("lab/work"));
        for (String name : new String[] {"rows.c", "solve.c"}) {
            Files.copy(COURSE.resolve("reference/jacobi").resolve(name), work.resolve(name));
        }
        Grade.write(work.resolve("Makefile"), "jacobi:\n\tfalse\n");
        Grade.in(work).script(folder.resolve("lab/grade.sh")).run("check").expect(0);
    }
}
