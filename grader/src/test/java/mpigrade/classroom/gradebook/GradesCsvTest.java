package mpigrade.classroom.gradebook;

import static mpigrade.model.Verdict.CRASHED;
import static mpigrade.model.Verdict.GRADER_ERROR;
import static mpigrade.model.Verdict.MISSING;
import static mpigrade.model.Verdict.PASSED;
import static mpigrade.report.SampleResults.exercise;
import static mpigrade.report.SampleResults.report;
import static mpigrade.report.SampleResults.student;
import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import mpigrade.model.result.ExerciseResult;
import mpigrade.model.result.ExerciseResult.Decision;
import mpigrade.model.result.StudentResult;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class GradesCsvTest {
    @Test
    void leavesABlankWhereThereIsNoGrade() {
        ExerciseResult appealed = exercise("ring", CRASHED).decided(new Decision(null, 2.5, "appeal", 0.0, true));
        StudentResult late = StudentResult.of(
                "one_11", "One, Sample", "11", true, List.of(exercise("hello", PASSED), appealed), List.of());

        assertThat(GradesCsv.text(report(
                                late, student("two", exercise("hello", MISSING), exercise("ring", GRADER_ERROR))))
                        .lines())
                .containsExactly(
                        "\uFEFFstudent,name,lms_id,late,hello,ring,total,max,notes",
                        "one_11,\"One, Sample\",11,late,5,2.5,7.5,10,\"ring: stale override, computed 0 (appeal)\"",
                        "two,two,,,0,,,10,hello: missing | ring: grader error");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            =1+1     | '=1+1
            ` @A1`   | ' @A1
            -1       | '-1
            a;+1     | a;'+1
            `\t=1`   | <U+0009>=1
            Anne-Lu  | Anne-Lu
            """)
    void keepsFormulasAsText(String name, String cell) {
        assertThat(GradesCsv.text(report(student(name, exercise("ring", PASSED)))))
                .contains("\n" + cell + "," + cell + ",");
    }
}
