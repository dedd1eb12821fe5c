package mpigrade.grading;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.concurrent.TimeUnit;
import mpigrade.Grade;
import mpigrade.model.result.ExerciseResult;
import org.apache.commons.io.FileUtils;
import org.apache.commons.lang3.StringUtils;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The grader's memory does not grow with the output. */
@Tag("slow")
class LargeOutputIT {
    private static final long MOST_KIBIBYTES = 512_000_000 / 1024;

    /** Prints 200 MB and writes 200 MB; LAST is the last number of each. */
    private static final String PROGRAM = """
            #include <mpi.h>
            #include <stdio.h>
            int main(void) {
                MPI_Init(NULL, NULL);
                FILE *file = fopen("out.bin", "wb");
                for (long i = 1; i <= 25000000; i++) fwrite(&(double){i < 25000000 ? i : LAST}, 8, 1, file);
                fclose(file);
                for (long i = 1; i <= 10000000; i++) {
                    printf("%019ld\\n", i < 10000000 ? i : LAST);
                    if (i == 5000000) puts("half is 5");
                }
                return MPI_Finalize();
            }
            """;

    @TempDir
    Path folder;

    @Test
    void findsTheLastNumberOf200MegabytesWrong() throws Exception {
        Grade.write(folder.resolve("course/testcases/large.yaml"), """
                title: Much output
                ranks: [1]
                limits: { seconds: 120, outputMebibytes: 256, diskMebibytes: 256 }
                lines: [{ format: "half is {half}", expect: [{ field: half, equals: 5 }], points: 2 }]
                outputs: [{ points: 4 }, { file: out.bin, compare: float64, within: 0.5, points: 4 }]
                """);
        Grade.write(folder.resolve("course/reference/large/large.c"), PROGRAM.replace("LAST", "1L"));
        Grade.write(folder.resolve("large.c"), PROGRAM.replace("LAST", "2L"));
        // A cache of its own, so that the expected outputs go with the test's folder.
        Process grader = Grade.in(folder)
                .with("XDG_CACHE_HOME", folder.resolve("cache"))
                .command("check", "large.c", "--course", "course", "--json", "report.json")
                .redirectErrorStream(true)
                .redirectOutput(folder.resolve("log").toFile())
                .start();
        long peak = 0;
        while (!grader.waitFor(20, TimeUnit.MILLISECONDS)) {
            peak = Math.max(peak, peakKibibytes(grader));
        }
        FileUtils.deleteDirectory(folder.resolve("cache").toFile());

        ExerciseResult result = Grade.report(folder.resolve("report.json"))
                .students()
                .get(0)
                .exercises()
                .get(0);
        assertThat(result.score()).as(Files.readString(folder.resolve("log"))).isEqualTo(2);
        assertThat(result.cases().get(0).findings().toString()).contains("line 10000001", "index 24999999");
        assertThat(peak).isBetween(10_000L, MOST_KIBIBYTES);
    }

    private static long peakKibibytes(Process process) {
        try {
            String status = Files.readString(Path.of("/proc/" + process.pid() + "/status"));
            String line = StringUtils.substringBetween(status, "VmHWM:", "kB");
            return line == null ? 0 : Long.parseLong(line.strip());
        } catch (IOException ended) {
            return 0;
        }
    }
}
