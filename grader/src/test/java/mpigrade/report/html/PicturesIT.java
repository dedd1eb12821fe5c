package mpigrade.report.html;

import static mpigrade.report.html.SampleReports.deadlocked;
import static mpigrade.report.html.SampleReports.report;
import static mpigrade.report.html.SampleReports.student;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.stream.IntStream;
import mpigrade.Grade;
import mpigrade.HelloCourse;
import mpigrade.model.Finding;
import mpigrade.model.Location;
import mpigrade.model.Verdict;
import mpigrade.model.result.CaseResult;
import mpigrade.model.result.Diagram;
import mpigrade.model.result.ExerciseResult;
import mpigrade.model.result.Timing;
import org.junit.jupiter.api.Test;

/** The pictures of a run. */
class PicturesIT extends InBrowser {
    @Test
    void aDeadlockIsDrawnAtAnySize() throws IOException {
        ExerciseResult result = samples.result("ring", deadlocked(1), deadlocked(5), deadlocked(512));
        openClass(report(List.of(student("student-01", result))), "#student=student-01&exercise=ring&ranks=5");

        assertThat(browser.texts(".waits .arrow.cycle")).hasSize(5).contains("4 waits in MPI_Ssend for 0");
        assertThat(browser.texts(".messages .arrow.undelivered")).hasSize(5);
        assertThat(browser.texts(".listing .marked")).containsExactly("ring.ssend(passing, dest=right, tag=17)");

        browser.find(".choice:first-child").click();
        assertThat(browser.texts(".waits .arrow.cycle")).containsExactly("0 waits in MPI_Ssend for 0");

        browser.find(".choice:last-child").click();
        assertThat(browser.texts(".waits h4")).containsExactly("A cycle of waits through 512 ranks");
        assertThat(browser.texts(".waits .arrow.cycle"))
                .hasSameSizeAs(browser.texts(".waits .rank"))
                .hasSize(12);
        assertThat(browser.find(".matrix .undelivered").isDisplayed()).isTrue();
    }

    @Test
    void aRingThatAlwaysHangsOpensWhereItLooksLikeARing() throws IOException {
        ExerciseResult result = samples.result("ring", deadlocked(1), deadlocked(2), deadlocked(4), deadlocked(12));

        openStudent(report(List.of(student("a", result))));

        assertThat(browser.texts(".waits h4")).containsExactly("A cycle of waits through 4 ranks");
    }

    @Test
    void eachWaitingRankHasItsLineAndAFinishedRankIsExplained() throws IOException {
        List<Diagram.Wait> waits = List.of(
                new Diagram.Wait(0, "MPI_Recv", List.of(3), new Location("ring.py", 7)),
                new Diagram.Wait(1, "MPI_Recv", List.of(0), new Location("ring.py", 8)),
                new Diagram.Wait(2, "MPI_Recv", List.of(1), new Location("ring.py", 8)));
        CaseResult run = SampleReports.run(4, Verdict.DEADLOCK, new Diagram(List.of(), List.of(), waits, List.of(3)));

        openStudent(report(List.of(student("a", samples.result("ring", run)))));
        browser.screenshot("deadlock");

        assertThat(browser.texts(".waits .call"))
                .containsExactly("Recv", "line 7", "Recv", "line 8", "Recv", "line 8", "finished");
        assertThat(browser.texts(".waits .lines li"))
                .contains("rank 1 waits in MPI_Recv for rank 0, at ring.py:8")
                .anyMatch(caption -> caption.startsWith("rank 3 has finished"));
        assertThat(browser.texts(".listing .marked")).hasSize(2);
        assertThat(browser.find(".listing li:nth-child(8)").getDomAttribute("data-label"))
                .isEqualTo("ranks 1, 2 wait here");
    }

    @Test
    void theSpeedUpAndTheTimelineShowWhereTimeIsLost() throws IOException {
        openStudent(report(List.of(student(
                "a", samples.result("ring", timed(1), timed(2), timed(4), timed(8), SampleReports.passed(3))))));
        browser.screenshot("timing");

        assertThat(browser.texts(".choice"))
                .filteredOn(choice -> choice.contains("(speed)"))
                .singleElement()
                .asString()
                .startsWith("8 ranks");
        assertThat(browser.texts(".speed-up circle")).hasSize(4);
        assertThat(browser.texts(".speed .lines li")).endsWith("8 ranks · 222 ms, 4.5×, 56% of the ideal");
        assertThat(browser.texts(".time .lines li"))
                .startsWith("rank 7 · works 222 ms, waits 0 ms, 100% of the longest path");
        assertThat(browser.find(".timeline .longest").getDomAttribute("d")).startsWith("M0 135V135h");
        assertThat(browser.texts(".message")).containsExactly("The last rank does the most work.");
        assertThat(browser.texts(".listing .marked")).containsExactly("total += passing");
    }

    @Test
    void aTimelineOfManyRanksIsAFewShapes() throws IOException {
        browser.usePhone();
        openStudent(report(List.of(student("a", samples.result("ring", timed(1), timed(256))))));

        assertThat(browser.texts(".timeline *")).hasSizeBetween(5, 40);
        assertThat(browser.size().width).isLessThanOrEqualTo(390);
    }

    @Test
    void runDrawsARealDeadlockWithEachLineAndOnlyThoseWhoCalledTheCollective() throws IOException {
        Grade.write(home.resolve("stuck.c"), HelloCourse.c("""
                if (rank == 0) MPI_Recv(&rank, 1, MPI_INT, 3, 0, MPI_COMM_WORLD, MPI_STATUS_IGNORE);
                else if (rank < 3) MPI_Barrier(MPI_COMM_WORLD);"""));

        Grade.in(home)
                .run("run", "stuck.c", "--ranks", "4", "--html", "stuck.html")
                .expect(1);
        browser.open(home.resolve("stuck.html"), "");

        assertThat(browser.texts(".waits .call"))
                .containsExactly("Recv", "line 10", "Barrier", "line 11", "Barrier", "line 11", "finished");
        assertThat(browser.texts(".messages .lines li")).containsExactly("MPI_Barrier on ranks 1, 2");
    }

    @Test
    void wrongPixelsAreDrawnWhereTheyLie() throws IOException {
        Grade.write(home.resolve("course/testcases/grey.yaml"), """
                title: A grey picture
                ranks: [1]
                outputs: [{ file: out.pgm, compare: picture, stored: grey.pgm }]
                """);
        Grade.write(home.resolve("course/testcases/grey.grading/grey.pgm"), "P2 80 24 255\n" + "9 ".repeat(80 * 24));
        Grade.write(home.resolve("grey.c"), HelloCourse.c("""
                FILE *out = fopen("out.pgm", "w");
                fprintf(out, "P2 80 24 255\\n");
                for (int i = 0; i < 80 * 24; i++) fprintf(out, "%d ", i == 0 || i >= 80 * 22 ? 200 : 9);
                fclose(out);"""));

        Grade.in(home)
                .run("check", "grey.c", "--course", "course", "--html", "grey.html")
                .expect(1);
        browser.usePhone();
        browser.open(home.resolve("grey.html"), "");
        browser.screenshot("pixels-phone");

        assertThat(browser.texts(".pixel-map .some")).hasSize(1);
        assertThat(browser.texts(".pixel-map .most")).hasSize(40);
        assertThat(browser.size().width).isLessThanOrEqualTo(390);
    }

    /** A second of work, of which rank r has a share in proportion to r + 1. */
    private static CaseResult timed(int ranks) {
        int slices = 100;
        double seconds = 2.0 / (ranks + 1);
        List<Timing.RankTime> times = new ArrayList<>();
        for (int rank = 0; rank < ranks; rank++) {
            double share = (rank + 1.0) / ranks;
            List<Integer> busy = IntStream.range(0, slices)
                    .mapToObj(slice -> slice < share * slices ? 100 : 0)
                    .toList();
            times.add(new Timing.RankTime(rank, seconds * share, seconds * (1 - share), busy));
        }
        Finding lost = Finding.note("unbalanced_work", "The last rank does the most work.")
                .at(new Location("ring.py", 9));
        Timing timing =
                new Timing(seconds, 0.05, 1 / seconds, times, Collections.nCopies(slices, ranks - 1), List.of(lost));
        return new CaseResult(
                ranks,
                false,
                Verdict.PASSED,
                5.0,
                5,
                1,
                List.of(lost),
                null,
                List.of(),
                Diagram.EMPTY,
                timing,
                ranks == 8);
    }
}
