package mpigrade.report.html;

import static mpigrade.report.html.SampleReports.deadlocked;
import static mpigrade.report.html.SampleReports.passed;
import static mpigrade.report.html.SampleReports.student;
import static mpigrade.report.html.SampleReports.ungraded;
import static mpigrade.report.html.SampleReports.wrongSum;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.tuple;

import java.util.List;
import java.util.stream.Stream;
import mpigrade.model.Finding;
import mpigrade.model.Verdict;
import mpigrade.model.result.Diagram;
import mpigrade.model.result.ExerciseResult;
import mpigrade.model.result.ExerciseResult.Decision;
import mpigrade.model.result.StudentResult;
import org.junit.jupiter.api.Test;

/** The counting and grouping behind the top of the class's page. */
class OverviewTest {
    private final SampleReports samples = new SampleReports();

    @Test
    void concernsAreGroupedByCauseAndDecisionsByStudent() {
        ExerciseResult broken = samples.result("ring", wrongSum(2), ungraded(Verdict.GRADER_ERROR, "No compiler."));
        ExerciseResult unclear = samples.result("ring", ungraded(Verdict.NEEDS_REVIEW, "Two files."));
        List<StudentResult> students = List.of(
                StudentResult.of("a", "a", null, true, List.of(unclear), List.of()),
                student("b", broken),
                student("c", broken),
                student("d", unclear.decided(new Decision(null, 5.0, "Seen.", null, false))),
                student("e", unclear.decided(new Decision(null, 5.0, "Seen.", null, true))));

        List<Concern> concerns = Concern.in(students);

        assertThat(concerns)
                .extracting(
                        Concern::kind,
                        concern -> concern.who().stream().map(Link::student).toList())
                .containsExactly(
                        tuple(Concern.Kind.GRADER_ERROR, List.of("b", "c")), tuple(Concern.Kind.LATE, List.of("a")));
        assertThat(WaitingDecisions.in(students))
                .extracting(
                        WaitingDecisions::student,
                        waiting -> waiting.questions().get(0).kind())
                .containsExactly(
                        tuple("a", WaitingDecisions.Kind.NEEDS_REVIEW),
                        tuple("e", WaitingDecisions.Kind.STALE_OVERRIDE));
        assertThat(concerns.get(0).message()).isEqualTo("No compiler.");
    }

    @Test
    void aMistakeCountsEachStudentOnceAndTheCommonestComesFirst() {
        List<StudentResult> students = List.of(
                student("a", samples.result("ring", deadlocked(2), deadlocked(3), deadlocked(4))),
                student("b", samples.result("ring", passed(2), wrongSum(3), wrongSum(4))),
                student("c", samples.result("ring", wrongSum(2)), samples.result("grid", wrongSum(6))));

        assertThat(CommonMistake.in(students))
                .extracting(CommonMistake::who)
                .containsExactly(
                        List.of(new Link("b", "ring", 3, 1), new Link("c", "ring", 2, 1)),
                        List.of(new Link("a", "ring", 3, 1)),
                        List.of(new Link("c", "grid", 6, 1)));
    }

    @Test
    void buildErrorsAreOneMistakeOnlyIfTheirFirstErrorsAreAlike() {
        List<StudentResult> students = Stream.of(
                        "a.c:3:5: error: ‘size’ undeclared (first use in this function)\na.c:9:1: error: other",
                        "b.c: In function ‘main’:\nb.c:8:1: error: ‘left’ undeclared (first use in this function); did you mean ‘l’?",
                        "a.c:4:2: error: expected ‘;’ before ‘return’",
                        "A.java:7: error: cannot find symbol",
                        "  File \"a.py\", line 4\nIndentationError: expected an indented block after 'for' statement on line 3",
                        "a.c:(.text+0x1): undefined reference to `MPI_Sned'\ncollect2: error: ld returned 1 exit status")
                .map(error -> student(
                        "a", samples.result("ring", ungraded(Verdict.COMPILE_ERROR, "It does not build:\n" + error))))
                .toList();

        assertThat(CommonMistake.in(students))
                .extracting(mistake -> mistake.who().size() + " " + mistake.subject())
                .containsExactly(
                        "2 … undeclared",
                        "1 expected ‘;’",
                        "1 cannot find symbol",
                        "1 expected an indented block after … statement",
                        "1 undefined reference to `MPI_Sned'");
    }

    @Test
    void notesAndAbsentOrUngradedWorkAreNoMistakes() {
        ExerciseResult result = samples.result(
                "ring",
                SampleReports.run(2, Verdict.PASSED, Diagram.EMPTY, Finding.note("unfreed", "A type was not freed.")),
                ungraded(Verdict.MISSING, "No file."),
                ungraded(Verdict.GRADER_ERROR, "No compiler."));

        assertThat(CommonMistake.in(List.of(student("a", result)))).isEmpty();
    }

    @Test
    void theDistributionKeepsBoundariesAndLeavesOutWhatHasNoTotal() {
        List<StudentResult> students = Stream.of(-1.0, 0.29, 0.87, 2.89, 2.9, 4.0, null)
                .map(score -> new StudentResult(
                        "a", "a", null, false, score, 2.9, List.of(), List.of(), List.of(), List.of(), null))
                .toList();

        Distribution distribution = Distribution.of(students);

        assertThat(distribution.bars())
                .extracting(Distribution.Bar::students)
                .containsExactly(1, 1, 0, 1, 0, 0, 0, 0, 0, 1, 2);
        assertThat(distribution)
                .extracting(Distribution::mean, Distribution::median, Distribution::leftOut)
                .containsExactly("1.66", "1.88", "1 student");
    }
}
