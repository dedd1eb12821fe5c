package mpigrade.report.text;

import static mpigrade.model.Verdict.COMPILE_ERROR;
import static mpigrade.model.Verdict.CRASHED;
import static mpigrade.model.Verdict.DEADLOCK;
import static mpigrade.model.Verdict.GRADER_ERROR;
import static mpigrade.model.Verdict.MISSING;
import static mpigrade.model.Verdict.NEEDS_REVIEW;
import static mpigrade.model.Verdict.PASSED;
import static mpigrade.model.Verdict.WRONG_OUTPUT;
import static mpigrade.report.SampleResults.exercise;
import static mpigrade.report.SampleResults.hiddenRun;
import static mpigrade.report.SampleResults.report;
import static mpigrade.report.SampleResults.run;
import static mpigrade.report.SampleResults.student;
import static mpigrade.report.SampleResults.wrongSum;
import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.stream.IntStream;
import mpigrade.model.Finding;
import mpigrade.model.result.CaseResult;
import mpigrade.model.result.CaseResult.RankOutput;
import mpigrade.model.result.Diagram;
import mpigrade.model.result.ExerciseResult;
import mpigrade.model.result.ExerciseResult.Decision;
import mpigrade.model.result.Report;
import mpigrade.model.result.StudentResult;
import mpigrade.report.SampleResults;
import org.junit.jupiter.api.Test;

class TextReportTest {
    private static final TextReport PLAIN = new TextReport(false);

    private static String view(ExerciseResult... exercises) {
        StudentResult student = student("student-01", exercises);
        return PLAIN.student(report(student), student);
    }

    @Test
    void saysEachFaultAndNoteOnce() {
        Finding note = Finding.note("unfreed", "A communicator is never freed.");
        ExerciseResult ring = exercise(
                "ring",
                run(1, PASSED, note),
                run(4, WRONG_OUTPUT, wrongSum(3), note),
                run(6, WRONG_OUTPUT, wrongSum(5)),
                run(12, WRONG_OUTPUT, wrongSum(11)));

        assertThat(view(exercise("hello", PASSED), ring)).isEqualTo("""
                ✓ The hello                                                   passed        5/5
                  hello: hello.c
                  ranks:  1 ✓

                ✗ The ring                                              wrong output       5/20
                  ring: ring.c
                  ranks:  1 ✓  4 ✗  6 ✗  12 ✗

                  ✗ 4 ranks: wrong output
                    Rank 3 printed the wrong sum.
                      at        ring.c:23
                      expected  Sum = 6
                      printed   Sum = 5
                      hint      Pass the value on size times.
                      also with 6 and 12 ranks
                    Run it again: grade.sh run ring.c --ranks 4

                  Note: A communicator is never freed.

                Total                                                                     10/25
                """);
    }

    @Test
    void keepsDifferentFaultsApart() {
        assertThat(view(exercise(
                        "ring",
                        run(2, WRONG_OUTPUT, wrongSum(0), wrongSum(1)),
                        run(3, CRASHED, Finding.error("crash", "Rank 0 divided by zero.")),
                        run(4, CRASHED, Finding.error("crash", "Rank 1 ran out of bounds.")))))
                .contains("Rank 0 printed", "Rank 1 printed", "divided by zero", "out of bounds")
                .doesNotContain("also with");
    }

    @Test
    void saysACompileErrorOnceInItsOwnShape() {
        Finding error = Finding.error("compile_error", "It does not compile.\nring.c:3: error\n  int x\n      ^\n");

        assertThat(view(exercise("ring", run(1, COMPILE_ERROR, error), run(4, COMPILE_ERROR, error))))
                .containsOnlyOnce("  It does not compile.\n  │ ring.c:3: error\n  │   int x\n  │       ^\n")
                .doesNotContain("ranks");
    }

    @Test
    void wrapsSentencesUnderTheirFirstWord() {
        String text = view(exercise("ring", run(2, DEADLOCK, Finding.error("cycle", "Rank 0 waits. ".repeat(12)))));

        assertThat(text.lines().filter(line -> line.contains("waits")))
                .hasSize(2)
                .allMatch(line -> line.startsWith("    ") && line.length() <= TextPage.WIDTH);
    }

    @Test
    void showsOnlyTheVerdictOfAHiddenRun() {
        CaseResult hidden = hiddenRun(97, DEADLOCK, Finding.error("cycle", "secret"), Finding.note("idle", "secret"));
        ExerciseResult ring =
                exercise("ring", run(4, WRONG_OUTPUT, wrongSum(3)), hidden, hiddenRun(97, WRONG_OUTPUT, wrongSum(96)));

        assertThat(view(ring)).contains("hidden run: deadlock").doesNotContain("97", "96", "secret");
        assertThat(PLAIN.run(hidden)).isEqualTo("✗ hidden run: deadlock\n");
    }

    @Test
    void givesNoTotalWithoutEveryGrade() {
        assertThat(view(exercise("hello", PASSED), exercise("ring", PASSED, GRADER_ERROR)))
                .contains("no score", "No total yet: 1 exercise could not be graded.")
                .doesNotContain("/15");
    }

    @Test
    void showsADecisionBesideTheComputedScore() {
        assertThat(view(exercise("ring", PASSED).decided(new Decision(null, 4.0, "a day late", 5.0, false))))
                .contains("4/5", "(the grader gave 5): a day late");
    }

    @Test
    void listsOnlyTheFirstFilesThatWereNotGraded() {
        List<StudentResult.OtherFile> files = IntStream.range(0, 20)
                .mapToObj(index -> new StudentResult.OtherFile(index + ".txt", "not a program"))
                .toList();
        StudentResult student = StudentResult.of("a", "a", null, false, List.of(exercise("ring", PASSED)), files);

        assertThat(PLAIN.student(report(student), student)).contains("7.txt: not a program\n  and 12 more\n");
    }

    @Test
    void showsEachRanksOutputBeforeTheFindings() {
        List<RankOutput> output = List.of(new RankOutput(0, "one\n\ntwo", ""), new RankOutput(1, "", "oh\033[0m\n"));
        List<Finding> findings = List.of(Finding.error("crash", "Rank 1 ended with status 3."));

        assertThat(PLAIN.run(new CaseResult(
                        2, false, CRASHED, 0.0, 1, 1, findings, null, output, Diagram.EMPTY, null, false)))
                .isEqualTo("""
                        rank 0
                          │ one
                          │
                          │ two
                        rank 1, standard error
                          │ oh<U+001B>[0m

                        ✗ 2 ranks: crashed
                          Rank 1 ended with status 3.
                        """);
    }

    @Test
    void summarisesAClassAndEndsWithWhatNeedsAPerson() {
        ExerciseResult settled = exercise("ring", NEEDS_REVIEW).decided(new Decision(null, 4.5, "appeal", null, true));
        Report report = report(
                List.of(
                        student("student-01", exercise("hello", PASSED), settled),
                        student("student-02", exercise("hello", MISSING), exercise("ring", NEEDS_REVIEW)),
                        student("student-03", exercise("hello", GRADER_ERROR), exercise("ring", GRADER_ERROR))),
                List.of(new Report.Notice("skipped_entry", "notes.txt", "It belongs to nobody.")));

        assertThat(PLAIN.summary(report)).isEqualTo("""
                Student        #1     #2       Total
                student-01      5   *4.5      9.5/10
                student-02      -      ?    no score
                student-03      ?      ?    no score
                (- missing, ? not a grade, * overridden)

                #1  hello  1 passed, 1 missing, 1 grader error
                #2  ring   2 needs review, 1 grader error

                3 students, mean 9.5/10, 2 without a total

                Needs review, which a row in the overrides file settles (1)
                  student-02 / ring
                    Cause of needs_review.

                Not graded, through no fault of the student's (2)
                  student-03 / hello
                  student-03 / ring
                    Cause of grader_error.

                Overrides that still count, though the source has changed (1)
                  student-01 / ring
                    Edit the row to confirm it, or remove it: appeal

                Skipped entry (1)
                  notes.txt
                    It belongs to nobody.
                """);
    }

    @Test
    void cutsABigClassShort() {
        StudentResult[] students = IntStream.range(0, 1000)
                .mapToObj(index -> student("student-" + index, exercise("ring", GRADER_ERROR)))
                .toArray(StudentResult[]::new);

        assertThat(PLAIN.summary(report(students)).lines())
                .hasSizeLessThan(60)
                .contains("  and 960 more", "  and 994 more", "1000 students, 1000 without a total");
    }

    @Test
    void addsNothingButColourAndLetsNoEscapeThrough() {
        StudentResult student = SampleResults.markedUp();
        Report report = report(
                List.of(student), List.of(new Report.Notice("entry", SampleResults.MARKUP, SampleResults.MARKUP)));
        TextReport coloured = new TextReport(true);
        String plain = PLAIN.student(report, student) + PLAIN.summary(report);
        String painted = coloured.student(report, student) + coloured.summary(report);

        assertThat(plain).contains("<U+001B>[2J").doesNotContain("\033", "\0", "\u202E");
        assertThat(painted).isNotEqualTo(plain);
        assertThat(painted.replaceAll("\033\\[\\d+m", "")).isEqualTo(plain);
    }
}
