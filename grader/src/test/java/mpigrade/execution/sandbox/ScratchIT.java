package mpigrade.execution.sandbox;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import mpigrade.Grade;
import mpigrade.HelloCourse;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ScratchIT {
    @TempDir
    private Path folder;

    @Test
    void anInterruptedBatchLeavesNothingAndClearsWhatAnotherLeft() throws IOException, InterruptedException {
        HelloCourse.write(folder.resolve("course"));
        for (int student = 0; student < 40; student++) {
            Grade.write(folder.resolve("class/s" + student + "/hello.c"), HelloCourse.c("int n = " + student + ";"));
        }
        Path temporary = folder.resolve("tmp");
        Grade.write(temporary.resolve("mpigrade-scratch-7-7/box7/in/sources/hello.c"), "left with no lock");
        Process grader = Grade.in(folder)
                .with("TMPDIR", temporary)
                .command("batch", "class", "--course", "course", "--out", "out", "--jobs", 4)
                .start();
        try {
            Path results = folder.resolve("out/.mpigrade/results");
            Grade.await(() -> Files.exists(results) && results.toFile().list().length > 0);
            grader.toHandle().destroy();
            assertThat(grader.waitFor()).isNotZero();
            assertThat(temporary).isEmptyDirectory();
        } finally {
            grader.destroyForcibly();
        }
    }
}
