package mpigrade.grading;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Path;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Collectors;
import mpigrade.Grade;
import mpigrade.model.Verdict;
import mpigrade.model.result.ExerciseResult;
import mpigrade.util.GraderException;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class CheckersIT {
    @TempDir
    Path folder;

    /** Checks one right program against an exercise for each checker, and gives the results by the checker's file. */
    private Map<String, ExerciseResult> check(Map<String, String> checkers) throws IOException {
        Map<String, String> fileById = new TreeMap<>();
        for (Map.Entry<String, String> checker : checkers.entrySet()) {
            String id = "task" + (char) ('a' + fileById.size());
            fileById.put(id, checker.getKey());
            Grade.write(
                    folder.resolve("course/testcases/" + id + ".yaml"),
                    "title: T\nranks: 1\nstdin: 3\noutputs: [{ file: out/copy.txt, text: '4', checker: "
                            + checker.getKey() + " }]");
            Grade.write(folder.resolve("course/testcases/" + id + ".grading/" + checker.getKey()), checker.getValue());
            Grade.write(folder.resolve("work/" + id + ".c"), CopyCourse.program(CopyCourse.RIGHT + " // " + id));
        }
        Grade.in(folder).run("check", "work", "--course", "course", "--json", "report.json");
        return Grade.report(folder.resolve("report.json")).students().get(0).exercises().stream()
                .collect(Collectors.toMap(result -> fileById.get(result.id()), result -> result));
    }

    @Test
    void aCheckerGivesAShareAndItsFailureIsNoGrade() throws IOException {
        Map<String, ExerciseResult> results = check(Map.of(
                "share.py", """
                        got, wanted = (int(open(side + "/out/copy.txt").read()) for side in ("output", "expected"))
                        print(got / wanted, "Given", open("input/stdin").read(), "it is", got)
                        """,
                "raises.py", "print(1)\nraise ValueError('no such row')\n",
                "unbuilt.c", "int main(void) { nonsense }\n"));

        assertThat(results.get("share.py").score()).isEqualTo(7.5);
        assertThat(results.get("share.py").cause()).contains("Given 3 it is 3. This costs 25% of the points.");
        assertThat(results.get("raises.py").verdict()).isEqualTo(Verdict.GRADER_ERROR);
        assertThat(results.get("raises.py").cause()).contains("The checker raises.py failed", "no such row");
        assertThat(results.get("unbuilt.c").verdict()).isEqualTo(Verdict.GRADER_ERROR);
        assertThat(results.get("unbuilt.c").cause()).contains("does not build", "nonsense");
    }

    @Test
    @Tag("slow")
    void aCheckerMayBeInAnyLanguage() throws IOException {
        assertThat(check(Map.of(
                                "Check.java",
                                "public class Check { public static void main(String[] a) { System.out.println(0.5); } }",
                                "check.cpp",
                                "#include <iostream>\nint main() { std::cout << 0.5; }",
                                "check.f90",
                                "program check\nprint *, 0.5\nend program\n"))
                        .values())
                .extracting(ExerciseResult::score)
                .containsExactly(5.0, 5.0, 5.0);
    }

    @ParameterizedTest
    @ValueSource(strings = {"", "ok", "1.5", "-1", "NaN", "50%"})
    void anAnswerMustStartWithAShare(String printed) {
        assertThatThrownBy(() -> Checkers.answer("The checker", printed))
                .isInstanceOf(GraderException.class)
                .hasMessageContaining("a share from 0 to 1");
    }
}
