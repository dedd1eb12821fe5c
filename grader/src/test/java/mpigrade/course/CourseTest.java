package mpigrade.course;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.nio.file.Path;
import java.util.List;
import java.util.Set;
import mpigrade.model.Case;
import mpigrade.model.Language;
import mpigrade.model.Limits;
import mpigrade.util.InputException;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class CourseTest {
    private static final String RING = """
            title: Ring
            points: 8
            ranks: [1, { count: 4, weight: 2, arguments: [b] }]
            hiddenRanks: [{ count: 37, stdin: secret }] # 37 is prime
            arguments: [a, 010]
            limits: { seconds: 2.5, outputMebibytes: 2 }
            lines:
              - name: all
                format: "{rank} has {total}"
                oneFor: { rank: range(size) }
                expect:
                  - field: total
                    equals: size
            requires:
              - title: It sends
                holds: messages != []
                cost: 0.5
            """;

    private SampleCourse sample;

    @BeforeEach
    void start(@TempDir Path folder) {
        sample = new SampleCourse(folder);
    }

    @Test
    void casesShareThePointsAndInheritTheInput() {
        Exercise ring = sample.exercise(RING);
        Limits limits = new Limits(2.5, 2 << 20, 512);
        assertThat(ring.cases())
                .containsExactly(
                        new Case(1, 2, false, List.of("a", "010"), "", ring.dataFiles(), limits),
                        new Case(4, 4, false, List.of("b"), "", ring.dataFiles(), limits),
                        new Case(37, 2, true, List.of("a", "010"), "secret", ring.dataFiles(), limits));

        assertThat(ring.casesFor(List.of(4, 9, 4)))
                .containsExactly(
                        new Case(4, 4, false, List.of("b"), "", ring.dataFiles(), limits),
                        new Case(9, 4, false, List.of("a", "010"), "", ring.dataFiles(), limits));
        assertThatThrownBy(() -> ring.casesFor(List.of(513))).hasMessageContaining("at most 512");
        assertThatThrownBy(() -> ring.casesFor(List.of(0))).hasMessageContaining("at least 1");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            points: 8          | pionts: 8              | 2  | Did you mean 'points'?
            points: 8          | points: 7,5            | 2  | such as 10 or 2.5
            points: 8          | speed: { ranks: 4, points: 2, speedUp: 3 } | 2 | The keys are: none, full
            points: 8          | title: Again           | 2  | appears twice
            points: 8          | tellTales: ['Sum=(']   | 2  | not a regular expression
            points: 8          | let: { all: 1 }        | 2  | already has a meaning
            points: 8          | allows: { title: big, holds: size > 1 } | 2 | own rank count 1
            title: Ring        | title:                 | 1  | The title is empty
            title: Ring        | number: 1              | 1  | 'title' is missing
            [1, {              | [1.5, {                | 3  | from 1 to 512
            [a, 010]           | a 010                  | 5  | as a list
            "{rank} has {total}" | {rank} has {total}   | 9  | not valid YAML
            {total}"           | {total:3d}"            | 9  | no width
            {total}"           | {size}"                | 9  | already has a meaning
            {total}"           | {total} {total}"       | 9  | appears twice
            {total}"           | {xs...} {total}"       | 9  | where {xs...} ends
            range(size)        | range(1, size)         | 10 | quotes
            range(size)        | size                   | 10 | A list of number is needed
            range(size)        | all.total              | 10 | before the program runs
            range(size)        | range(size / 2)        | 10 | no value at size 1
            field: total       | field: totl            | 12 | Did you mean 'total'?
            equals: size       | equal: size            | 13 | Did you mean 'equals'?
            equals: size       | equals: sum(all.totl)  | 13 | Did you mean 'total'?
            equals: size       | equals: range(2)       | 13 | is a number, but
            equals: size       | equals: count(types)   | 12 | Move this to 'requires'
            messages != []     | ! (messages == [])     | 16 | Put quotes
            messages != []     | count(messages)        | 16 | A boolean is needed
            cost: 0.5          | cost: 20               | 17 | 0.2 for a fifth
            cost: 0.5          | found: It has {mesages}| 17 | Did you mean 'messages'?
            """)
    void aMistakeIsReportedWithItsLineAndMend(String right, String wrong, int line, String mend) {
        assertThatThrownBy(() -> sample.exercise(RING.replace(right, wrong)))
                .isInstanceOf(InputException.class)
                .hasMessageContainingAll("sample.yaml:" + line + ": ", mend);
    }

    @Test
    void refusesAnExerciseThatChecksNothing() {
        assertThatThrownBy(() -> sample.exercise("title: T\nranks: 2")).hasMessageContaining("Any program would pass");
        assertThatThrownBy(() -> sample.exercise("")).hasMessageContaining("sample.yaml:1: The key 'title' is missing");
    }

    @Test
    void theFingerprintFollowsTheDataButNotHowTheFileWasSaved() {
        String clean = sample.exercise(RING).fingerprint();
        assertThat(sample.exercise("\uFEFF" + RING.replace("\n", "\r\n")).fingerprint())
                .isEqualTo(clean);
        Exercise withData = sample.with("testcases/sample/in/a.txt", "1")
                .with("testcases/sample/.DS_Store", "")
                .exercise(RING);
        assertThat(withData.dataFiles().byPath()).containsOnlyKeys("in/a.txt");
        assertThat(sample.with("testcases/sample/in/a.txt", "2").exercise(RING).fingerprint())
                .isNotIn(clean, withData.fingerprint());
    }

    @Test
    void listsInOrderAndLoadsOneExerciseWhateverTheOthersHold() {
        Course course = sample.with("testcases/broken.yaml", RING.replace("equals: size", "equals: ("))
                .with("testcases/ring.yaml", RING + "number: 1")
                .with("skeletons/ring/ring.c", "")
                .with("skeletons/ring/notes.txt", "")
                .open();
        assertThat(course.ids()).containsExactly("ring", "broken");
        assertThat(course.summaries())
                .startsWith(new ExerciseSummary("ring", "Ring", 8, List.of(1, 4), List.of(Language.C)));
        assertThat(course.exercise("RING")).isSameAs(course.exercise("ring"));
        assertThatThrownBy(() -> course.exercise("rnig")).hasMessageContaining("Did you mean 'ring'?");
    }

    @Test
    void readsAssignments() {
        Course course = sample.with("testcases/ring.yaml", RING)
                .with("testcases/assignments/one.yaml", "exercises: [Ring]\nlanguages: [Python, C++]")
                .with("testcases/assignments/two.yaml", "title: Two\nexercises: [rings]")
                .open();
        assertThat(course.assignment("ONE"))
                .isEqualTo(new Assignment(
                        "one", "one", List.of("ring"), Set.of(Language.PYTHON, Language.CPP), null, List.of()));
        assertThatThrownBy(course::assignments).hasMessageContainingAll("two.yaml:2", "Did you mean 'ring'?");
    }

    @Test
    void saysWhatIsWrongWithAFolder() {
        assertThatThrownBy(sample::open).hasMessageContaining("no testcases folder");
        assertThatThrownBy(sample.with("testcases/ring.yml", RING)::open).hasMessageContaining("end in .yaml");
    }

    @Test
    void aHandoutHasNoTraceOfHiddenCounts() {
        String hiddenLast = RING.replaceAll("hiddenRanks.*\n", "") + "# now 37\n\"hiddenRanks\":\n- 37\n- count: 37\n";
        String flow = "{hiddenRanks: 37, title: hiddenRanks, ranks: [1, 4], lines: [{format: done}]}";
        for (String yaml : List.of(RING, hiddenLast, flow)) {
            String stripped = HiddenCases.strip(yaml);
            assertThat(stripped).doesNotContain("37", "secret", "hiddenRanks:");
            assertThat(sample.exercise(stripped).cases())
                    .extracting(Case::ranks)
                    .containsExactly(1, 4);
        }
    }
}
