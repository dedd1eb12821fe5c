package mpigrade.course;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.SoftAssertions.assertSoftly;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import mpigrade.model.Case;
import mpigrade.model.Language;
import mpigrade.model.SourceFile;
import mpigrade.model.Verdict;
import mpigrade.util.InputException;
import org.apache.commons.io.FileUtils;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;

class BundledCourseTest {
    private static final Course COURSE = Course.open(Path.of(".."));

    static List<String> ids() {
        return COURSE.ids();
    }

    @Test
    void theFirstFiveExercisesAreTheLabAndThoseAfterTheNinthTheHomework() {
        assertThat(COURSE.exercises()).allMatch(exercise -> exercise.points() == 10);
        assertThat(COURSE.assignment("homework").exercises()).isEqualTo(ids().subList(9, ids().size()));
        assertThat(COURSE.assignment("lab6").exercises()).isEqualTo(ids().subList(0, 5));
        assertThat(COURSE.assignment("lab6").languages()).containsExactly(Language.values());
    }

    @Test
    void noAliasNamesTwoExercises() {
        assertThat(COURSE.exercises().stream()
                        .flatMap(exercise ->
                                Stream.concat(Stream.of(exercise.id()), exercise.recognition().aliases().stream())))
                .doesNotHaveDuplicates();
    }

    @ParameterizedTest
    @MethodSource("ids")
    void skeletonsAreThoseOfTheReferences(String id) {
        assertThat(COURSE.exercise(id).recognition().skeletons())
                .isNotEmpty()
                .isEqualTo(Solutions.of(COURSE, id).references().stream()
                        .map(file -> new SourceFile(file.path(), Skeletons.generate(file.text())))
                        .toList());
    }

    @ParameterizedTest
    @MethodSource("ids")
    void tellTalesFindEachSolutionWithOrWithoutItsComments(String id) {
        Solutions solutions = Solutions.of(COURSE, id);
        List<SourceFile> sources = new ArrayList<>(solutions.references());
        solutions.variants().stream()
                .filter(variant -> variant.verdict() == Verdict.PASSED)
                .forEach(variant -> sources.add(
                        new SourceFile(variant.name(), variant.source().text())));
        assertSoftly(softly -> sources.forEach(source -> {
            String bare = source.text().replaceAll("(?s)\"\"\".*?\"\"\"", "").replaceAll("(?m)^\\s*(//|# |!).*$", "");
            softly.assertThat(recognised(source.text())).as(source.path()).containsExactly(id);
            softly.assertThat(recognised(bare)).as("bare " + source.path()).containsExactly(id);
        }));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            comm-split      | print(f"PE world:{r}, color={c} sub:{s}, SumA={a}, SumB={b} in sub_comm"); print("world rank =", r)
            cart-ring       | print("Node {}:\\tSum = {}, Coords = {}, world rank = {}".format(*v))
            cylinder        | print(f"{r}, Coords=({x},{y}): Sum = {s}"); print("world rank =", r)
            contiguous-type | t = np.dtype([('i', np.intc), ('j', np.intc)]); print(f"PE{r}:\\tSum = {a}\\t{b}")
            struct-type     | t = np.dtype([('i', np.intc), ('f', np.single)]); print(f"PE{r}:\\tSum = {a}\\t{b}")
            struct-type     | call MPI_TYPE_CREATE_STRUCT(2, n, d, t, new); print *, 'PE', r, ': Sum =', a, b
            contiguous-type | pair = MPI.INT.Create_contiguous(2); print("total", *sums)
            cylinder        | d = MPI.Compute_dims(n, 2); print(r, "Coords =", c, "Sum =", s)
            split-blocks    | std::cout << r << "/" << n << " => " << s << "/" << m << "/" << c; // rank in sub_comm
            scatter-rows    | MPI_Type_contiguous(n, MPI_INT, &row); printf("Process %d received elements:", r);
            complex-ring    | MPI_Type_contiguous(2, MPI_DOUBLE, &z); printf("Rank %d b:", r);
            """)
    void tellTalesFindFilesThatDidNotStartFromOurSkeletons(String id, String source) {
        assertThat(recognised(source)).containsExactly(id);
    }

    @ParameterizedTest
    @MethodSource("ids")
    void theHandoutsCopyIsTheSameExercise(String id, @TempDir Path folder) throws IOException {
        String stripped = HiddenCases.strip(Files.readString(COURSE.root().resolve("testcases/" + id + ".yaml")));
        for (String suffix : List.of("", ".grading")) {
            Path files = COURSE.root().resolve("testcases/" + id + suffix);
            if (Files.exists(files)) {
                FileUtils.copyDirectory(
                        files.toFile(),
                        folder.resolve("testcases/sample" + suffix).toFile());
            }
        }
        Exercise copy = new SampleCourse(folder).exercise(stripped);
        Exercise original = COURSE.exercise(id);
        assertThat(copy.cases())
                .map(run -> run.worth(1).fingerprint())
                .isEqualTo(original.cases().stream()
                        .filter(run -> !run.hidden())
                        .map(run -> run.worth(1).fingerprint())
                        .toList());
        assertThat(copy.recognition().tellTales())
                .hasToString(original.recognition().tellTales().toString());
        assertThat(copy.rules().lines())
                .map(LineRule::format)
                .isEqualTo(
                        original.rules().lines().stream().map(LineRule::format).toList());
    }

    @Test
    void aHypercubeNeedsAPowerOfTwo() {
        Exercise hypercube = COURSE.exercise("hypercube-broadcast");
        assertThat(hypercube.casesFor(List.of(32, 512)))
                .extracting(Case::points)
                .containsExactly(5.0, 5.0);
        assertThatThrownBy(() -> hypercube.casesFor(List.of(6)))
                .isInstanceOf(InputException.class)
                .hasMessageContaining("a power of two");
    }

    private static List<String> recognised(String source) {
        return COURSE.exercises().stream()
                .filter(exercise -> exercise.recognition().tellTales().stream()
                        .anyMatch(tellTale -> tellTale.matcher(source).find()))
                .map(Exercise::id)
                .toList();
    }
}
