package mpigrade.grading;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import mpigrade.Grade;
import mpigrade.course.Course;
import mpigrade.model.result.CaseResult;
import mpigrade.model.result.Report;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Speed points through the commands. The programs burn their own processor time, so no result rests on the machine. */
class SpeedIT {
    private static final String EXERCISE = """
            title: Share the work
            ranks: [2]
            arguments: [0]
            lines: [{ format: done }]
            speed:
              ranks: 4
              points: 5
              arguments: [80]
            """;

    private static final String EVEN = "burn(total / size);";

    @TempDir
    Path folder;

    private static String program(String statements) {
        return """
                #include <mpi.h>
                #include <pthread.h>
                #include <stdio.h>
                #include <stdlib.h>
                #include <time.h>
                static double total;
                static double now(void) {
                    struct timespec time;
                    clock_gettime(CLOCK_THREAD_CPUTIME_ID, &time);
                    return time.tv_sec * 1e3 + time.tv_nsec / 1e6;
                }
                static void burn(double milliseconds) {
                    for (double end = now() + milliseconds; now() < end;) {}
                }
                static void *burn_all(void *unused) { return burn(3 * total), unused; }
                int main(int argc, char **argv) {
                    int rank, size;
                    MPI_Init(&argc, &argv);
                    MPI_Comm_rank(MPI_COMM_WORLD, &rank);
                    MPI_Comm_size(MPI_COMM_WORLD, &size);
                    total = atof(argv[1]);
                STATEMENTS
                    puts("done");
                    return MPI_Finalize();
                }
                """.replace("STATEMENTS", statements);
    }

    private void course(String more) throws IOException {
        Grade.write(folder.resolve("course/testcases/share.yaml"), EXERCISE + more);
        Grade.write(folder.resolve("course/reference/share/share.c"), program(EVEN));
    }

    private Report grade(Map<String, String> statements) throws IOException {
        for (Map.Entry<String, String> student : statements.entrySet()) {
            Grade.write(folder.resolve("class/" + student.getKey() + "/share.c"), program(student.getValue()));
        }
        Grade.in(folder)
                .run("batch", "class", "--course", "course", "-e", "share", "--out", "out")
                .expect(0);
        return Grade.report(folder.resolve("out/report.json"));
    }

    @Test
    void onlyWorkThatIsSharedEarnsPoints() throws IOException {
        course("  speedUp: { none: 1.5, full: 3 }\n");
        Report report = grade(Map.of(
                "even",
                EVEN,
                "rank-0",
                "if (rank == 0) burn(total);",
                "slow-alone",
                "if (rank == 0) burn(size == 1 ? 4 * total : total);",
                "repeats",
                "burn(total);",
                "both",
                "burn(size == 1 ? 3 * total : total);",
                "after-finalize",
                "puts(\"done\"); MPI_Finalize(); burn(rank ? total / 40 : total); return 0;",
                "wrong-elsewhere",
                EVEN + " if (size == 2) return MPI_Finalize();",
                "own-thread",
                "pthread_t thread; pthread_create(&thread, NULL, burn_all, NULL); pthread_join(thread, NULL);"));
        assertThat(Grade.grades(report))
                .containsOnly(
                        Map.entry("even/share", "passed 10.0"),
                        Map.entry("rank-0/share", "unmet_requirement 5.0"),
                        Map.entry("slow-alone/share", "unmet_requirement 5.0"),
                        Map.entry("repeats/share", "unmet_requirement 5.0"),
                        Map.entry("both/share", "unmet_requirement 5.0"),
                        Map.entry("after-finalize/share", "unmet_requirement 5.0"),
                        Map.entry("wrong-elsewhere/share", "wrong_output 0.0"),
                        Map.entry("own-thread/share", "needs_review null"));
        assertThat(Files.readString(folder.resolve("out/feedback/rank-0.txt"))).contains("Rank 0 does");
    }

    @Test
    void inWeakScalingOneRankGetsOneRanksShare() throws IOException {
        course("  oneRank: { arguments: [20] }\n  efficiency: { none: 0.4, full: 0.7 }\n");
        assertThat(Grade.grades(grade(Map.of("even", EVEN, "repeats", "burn(total);"))))
                .containsOnly(
                        Map.entry("even/share", "passed 10.0"), Map.entry("repeats/share", "unmet_requirement 5.0"));
    }

    @Test
    void aHandoutBringsTheReferencesTimeAndSaysSo() throws IOException {
        course("  time: { none: 3, full: 1.5 }\n");
        Grade.in(folder)
                .run("handout", "--course", "course", "--out", "handout")
                .expect(0);
        Grade student = Grade.in(folder).script(folder.resolve("handout/grade.sh"));
        Grade.write(folder.resolve("share.c"), program(EVEN));
        assertThat(student.run("check", "share.c").expect(0).text()).contains("timed on your instructor's machine");
        Grade.write(folder.resolve("share.c"), program("burn(total);"));
        assertThat(student.run("check", "share.c").expect(1).text())
                .contains("That earns 0% of the points for speed", "5/10", " (speed) ✗", "ranks (speed): unmet")
                .doesNotContain("(speed) ✓");
    }

    @Test
    void verifyRefusesARunThatIsTooShort() throws IOException {
        course("  speedUp: { none: 1.5, full: 3 }\n  languages: { c: { arguments: [1] } }\n");
        assertThat(Grade.in(folder)
                        .run("verify", "--course", "course")
                        .expect(1)
                        .text())
                .contains("is too short to measure");
    }

    @Test
    void aRequirementCanAskThatTheWorkIsShared() throws IOException {
        Grade.write(folder.resolve("course/testcases/share.yaml"), """
                title: Share the work
                ranks: [4]
                arguments: [80]
                requires:
                  - { title: No rank does more than 40% of the work, holds: max(timing.work) <= 0.4 * sum(timing.work) }
                """);
        assertThat(Grade.grades(grade(Map.of("even", EVEN, "rank-0", "if (rank == 0) burn(total);"))))
                .containsOnly(
                        Map.entry("even/share", "passed 10.0"), Map.entry("rank-0/share", "unmet_requirement 0.0"));
    }

    @Test
    void runTakesPollingForWaitingAndThreadsForSideBySide() throws IOException {
        Grade.write(folder.resolve("chain.c"), program("""
                for (int found = rank == 0; !found;) MPI_Iprobe(rank - 1, 0, MPI_COMM_WORLD, &found, MPI_STATUS_IGNORE);
                if (rank > 0) MPI_Recv(NULL, 0, MPI_INT, rank - 1, 0, MPI_COMM_WORLD, MPI_STATUS_IGNORE);
                #pragma omp parallel num_threads(3)
                burn(total / size);
                if (rank + 1 < size) MPI_Send(NULL, 0, MPI_INT, rank + 1, 0, MPI_COMM_WORLD);
                """));
        String text = Grade.in(folder)
                .run("run", "chain.c", "--ranks", "1,4", "--arg", 200, "--json", "run.json")
                .expect(0)
                .text();
        assertThat(text)
                .contains("speed-up efficiency", "Each rank waits for the one before, in MPI_Iprobe at chain.c:22");
        CaseResult four = Grade.report(folder.resolve("run.json"))
                .students()
                .get(0)
                .exercises()
                .get(0)
                .cases()
                .get(1);
        assertThat(four.timing().seconds()).isBetween(0.19, 0.3);
        assertThat(four.timing().work()).isBetween(0.19, 0.3);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            speedUp: { none: 3, full: 2 }    | 'full' must be more than 'none'
            speedUp: { none: 1, full: 5 }    | is at most 4
            time: { none: 1, full: 2 }       | 'full' must be less than 'none'
            seed: 1                          | Give one of
            speedup: { none: 1, full: 2 }    | Did you mean 'speedUp'
            """, quoteCharacter = '`')
    void aMistakeInTheScaleIsNamed(String line, String message) throws IOException {
        course("  " + line + "\n");
        assertThatThrownBy(() -> Course.open(folder.resolve("course")).exercise("share"))
                .hasMessageContaining(message);
    }
}
