package mpigrade.course;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Path;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import mpigrade.model.Case;
import mpigrade.model.RunInput;
import mpigrade.util.InputException;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class InputsAndOutputsTest {
    @TempDir
    Path folder;

    private Exercise exercise(String yaml) {
        return new SampleCourse(folder).exercise("title: T\n" + yaml);
    }

    private void store(String path, String text) {
        new SampleCourse(folder).with("testcases/sample.grading/" + path, text);
    }

    @Test
    void eachRunGetsItsOwnSeedAndArguments() {
        store("make.py", "");
        Exercise exercise = exercise("""
                ranks: [{ count: [1, 2] }, { count: 3, seed: 77, generatorArguments: [big] }, { count: 4, generator: none }]
                hiddenRanks: [5]
                arguments: [10]
                generator: make.py
                seed: 100
                outputs: reference
                """);
        assertThat(exercise.cases())
                .extracting(run -> run.own().pending())
                .containsExactly(
                        new RunInput.Generation("make.py", 100, 1, List.of("10")),
                        new RunInput.Generation("make.py", 101, 2, List.of("10")),
                        new RunInput.Generation("make.py", 77, 3, List.of("big")),
                        null,
                        new RunInput.Generation("make.py", 104, 5, List.of("10")));
    }

    @Test
    void aRunTakesFilesFoldersAndText() throws IOException {
        store("a/in.txt", "from a");
        store("a/more/b.txt", "");
        store("typed.txt", "typed");
        Exercise exercise = exercise("""
                ranks:
                  - { count: 1, name: a, stdinFile: typed.txt }
                  - { count: 1, files: [a/in.txt, { name: x/y, from: typed.txt }, { name: z, text: written }] }
                stdin: usual
                files: "{run}"
                outputs: reference
                """);
        Case first = exercise.cases().get(0);
        Case second = exercise.cases().get(1);
        assertThat(first.inputFiles()).containsOnlyKeys("in.txt", "more/b.txt");
        assertThat(first.standardInput().text()).isEqualTo("typed");
        assertThat(second.inputFiles()).containsOnlyKeys("in.txt", "x/y", "z");
        assertThat(second.standardInput().text()).isEqualTo("usual");
    }

    @Test
    void aHiddenRunStaysHiddenAndLastAtAChosenRankCount() {
        Exercise exercise = exercise("ranks: [2, 3]\nhiddenRanks: [{ count: 2, stdin: secret }]\noutputs: reference");
        assertThat(exercise.casesFor(List.of(2, 3))).extracting(Case::hidden).containsExactly(false, false, true);
    }

    @Test
    void theFingerprintFollowsEveryFileThatDecidesAGrade() {
        String yaml = "ranks: 1\ngenerator: make.py\noutputs: [reference, { stored: out.txt }, { checker: check.c }]";
        List<String> paths = List.of(
                "testcases/sample.grading/make.py",
                "testcases/sample.grading/out.txt",
                "testcases/sample.grading/check.c",
                "reference/sample/sample.c",
                "reference/sample/helper.h");
        SampleCourse course = new SampleCourse(folder);
        paths.forEach(path -> course.with(path, "first"));
        Set<String> seen = new HashSet<>(Set.of(exercise(yaml).fingerprint()));
        for (String path : paths) {
            course.with(path, "second");
            assertThat(seen.add(exercise(yaml).fingerprint())).as(path).isTrue();
        }
        course.with("reference/sample/variants.yaml", "");
        assertThat(seen).contains(exercise(yaml).fingerprint());
        assertThat(seen).doesNotContain(exercise(yaml + "\nseed: 2").fingerprint());
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            outputs: referenc                                   | Did you mean
            outputs: [{ compare: float }]                       | no comparison 'float'
            outputs: [{ stored: out.tx }]                       | no file 'out.tx'
            outputs: [{ stored: ../sample.yaml }]               | no file '../sample.yaml'
            outputs: [{ stored: out.txt, text: a }]             | 'text' cannot be used with 'stored'
            outputs: [{ file: ../out }]                         | not a file in the run's working folder
            outputs: [{ file: /tmp/out }]                       | not a file in the run's working folder
            outputs: [{ file: '{arguments[0]}' }]               | has no value
            outputs: [{ compare: exact, within: 1 }]            | 'within' cannot be used with 'compare: exact'
            outputs: [{ compare: int32, only: a }]              | 'only' cannot be used
            outputs: [{ only: '(' }]                            | not a regular expression
            outputs: [{ mayDiffer: 5 }]                         | a share, below 1
            outputs: [{ printedBy: 2 }]                         | no rank 2
            outputs: [{ text: '{rank}' }]                       | not one for each rank
            outputs: [{ equals: count(messages) }]              | cannot use its lines or MPI calls
            outputs: [{ checker: out.txt }]                     | Name a source file
            outputs: [{ checker: check.py }]                    | no file 'check.py'
            outputs: [{ points: 3 }, { points: 4 }]             | add up to 7
            outputs: [{ printedBy: each }]; referenceRanks: 1   | Remove 'referenceRanks'
            outputs: reference; files: [{ name: ../a, text: a }] | not a file in the run's working folder
            outputs: reference; stdin: a; stdinFile: out.txt    | Keep one of them
            outputs: reference; hiddenRanks: [{ count: 1, seed: 3 }] | the run has none
            """)
    void refusesAMistakeAtItsLine(String yaml, String message) {
        store("out.txt", "");
        assertThatThrownBy(() -> exercise("ranks: 2\n" + yaml.replace("; ", "\n")))
                .isInstanceOf(InputException.class)
                .hasMessageContainingAll("sample.yaml:", message);
    }
}
