package mpigrade.course;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.nio.file.Path;
import java.util.List;
import mpigrade.model.SourceFile;
import mpigrade.model.Verdict;
import mpigrade.util.InputException;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class SolutionsTest {
    private static final String VARIANTS = """
            - name: off
              about: Is off.
              file: ring.py
              verdict: wrong_output
              score: 0
              edits: [{ replace: one, with: three }, { replace: three two, with: "" }]
            """;

    @TempDir
    Path folder;

    @Test
    void editsApplyInOrder() {
        assertThat(solutions(VARIANTS).variants())
                .containsExactly(
                        new Variant("off", "Is off.", new SourceFile("ring.py", " two"), Verdict.WRONG_OUTPUT, 0.0));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            replace: one | replace: two  | :6: The text to replace is in the file more than once
            replace: one | replace: four | :6: The text to replace is not in the file
            wrong_output | wrong         | Did you mean 'wrong_output'?
            ring.py      | ring.c        | :3: There is no reference 'ring.c'
            """)
    void refusesAVariantThatCannotBeMade(String right, String wrong, String message) {
        assertThatThrownBy(() -> solutions(VARIANTS.replace(right, wrong)))
                .isInstanceOf(InputException.class)
                .hasMessageContainingAll("variants.yaml", message);
    }

    @Test
    void aHandoutHasNoSolutions() {
        Course course = new SampleCourse(folder).with("testcases/ring.yaml", "").open();
        assertThat(Solutions.of(course, "ring")).isEqualTo(new Solutions(List.of(), List.of()));
    }

    @ParameterizedTest
    @CsvSource({"//", "'#'", "!"})
    void aSkeletonLosesItsGapsAndKeepsTheirStandIns(String leader) {
        String reference =
                "a\n  @ BEGIN SOLUTION\n  b\n  @ SKELETON: if c:\n  @ SKELETON:   d\n  @ END SOLUTION\ne @ END SOLUTION\n";
        assertThat(Skeletons.generate(reference.replace("@", leader)))
                .isEqualTo("a\n  if c:\n    d\ne " + leader + " END SOLUTION\n");
    }

    @ParameterizedTest
    @CsvSource({
        "a;# BEGIN SOLUTION;b, 2",
        "# END SOLUTION, 1",
        "a;a;# SKELETON: b, 3",
        "! BEGIN SOLUTION;! BEGIN SOLUTION;! END SOLUTION, 1"
    })
    void refusesUnbalancedMarkers(String lines, int line) {
        assertThatThrownBy(() -> Skeletons.generate(lines.replace(';', '\n')))
                .isInstanceOf(InputException.class)
                .hasMessageStartingWith("line " + line + ": ");
    }

    private Solutions solutions(String variants) {
        Course course = new SampleCourse(folder)
                .with("testcases/ring.yaml", "")
                .with("reference/ring/ring.py", "one two two")
                .with("reference/ring/variants.yaml", variants)
                .open();
        return Solutions.of(course, "ring");
    }
}
