package mpigrade.classroom.similarity;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import mpigrade.model.Language;
import mpigrade.model.Location;
import mpigrade.model.SimilarPair;
import mpigrade.model.SourceFile;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.Chars;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class CopiesTest {
    private final Map<String, List<SourceFile>> programs = new LinkedHashMap<>();

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "a.c    | ;  | /* a\\n = b; */ // c",
                "a.cpp  | ;  | // a",
                "A.java | ;  | /** a\\n * b */",
                "a.py   | '' | '\"\"\"a\\n b = c\"\"\" # d'",
                "a.f90  | '' | ! a"
            })
    void aCopyIsFoundDespiteNamesCommentsAndLayout(String file, String end, String comment) {
        String original = statements(1, 30).replace("\n", end + "\n");
        String disguised = original.replace("v", "count_")
                .replace(" ", "  ")
                .replace("\n", "\n\n" + comment.replace("\\n", "\n") + "\n");
        add("original", file, original);
        add("other", file, statements(2, 30));
        add("copy", file, disguised);

        assertThat(pairs("")).containsExactly("original copy 100");
    }

    @Test
    void paddingAndReorderingHideNothingAndOnlyCopiedLinesAreMarked() {
        add("original", "a.c", statements(1, 15) + statements(2, 15));
        add("copy", "a.c", statements(2, 15) + statements(3, 100) + statements(1, 15));

        SimilarPair pair = copies("").pairs().get(0);

        assertThat(pair.percent()).isEqualTo(100);
        assertThat(pair.second().lines())
                .extracting(Location::line)
                .contains(1, 15, 116, 130)
                .hasSizeLessThan(45);
    }

    @Test
    void theSkeletonDoesNotCountEvenIfRenamed() {
        String skeleton = statements(1, 100);
        add("a", "a.c", skeleton);
        add("b", "a.c", skeleton);
        add("c", "a.c", skeleton.replace("v", "w") + statements(2, 30));
        add("d", "a.c", skeleton.replace("v", "w") + statements(3, 30));

        assertThat(pairs(skeleton)).isEmpty();
    }

    @Test
    void aFewLinesAlikeMeanNothing() {
        add("a", "a.c", statements(1, 10));
        add("b", "a.c", statements(1, 10));

        assertThat(pairs("")).isEmpty();
    }

    @Test
    void inALargeClassWhatMostHaveIsSetAsideAndTheOnePairIsFound() {
        String lecture = statements(0, 100);
        for (int student = 1; student <= 300; student++) {
            add("s" + student, "a.c", lecture + statements(student == 250 ? 7 : student, 30));
        }

        assertThat(pairs("")).containsExactly("s7 s250 100");
        assertThat(copies("").likeMostOfTheClass()).isEqualTo(300);
    }

    @Test
    void everyMemberOfALargeCircleIsNamedInFewPairs() {
        for (int student = 0; student < 100; student++) {
            add("s" + student, "a.c", statements(student < 40 ? 0 : student, 30));
        }

        List<SimilarPair> pairs = copies("").pairs();

        assertThat(pairs).hasSizeLessThan(120);
        assertThat(pairs.stream()
                        .flatMap(pair ->
                                Stream.of(pair.first().student(), pair.second().student()))
                        .distinct())
                .hasSize(40);
    }

    @Test
    void onlyTheStartOfAHugeLineOrProgramIsRead() {
        assertThat(texts("a.c", "1,".repeat(400_000) + "\nend")).hasSize(20_001).endsWith("end");
        assertThat(ComparedProgram.of(List.of(new SourceFile("a.c", "1,\n".repeat(30_000))))
                        .length())
                .isEqualTo(50_000);
    }

    @Test
    void fortranIgnoresCaseContinuationAndFixedFormComments() {
        assertThat(texts("a.f90", "C = f(a, &\n  & B)\n"))
                .isEqualTo(texts("a.f", "c note\n      c = F(A, b)\n"))
                .hasSize(8);
    }

    @Property(seed = "1")
    void anyTextCanBeRead(
            @ForAll Language language,
            @ForAll
                    @Chars({
                        'a', 'C', '1', ' ', '\n', '\t', '\f', '\0', '"', '\'', '/', '*', '#', '\\', '!', '{', '<', '@',
                        'é', '\u2028', '\ud83d'
                    })
                    String text) {
        int lines = text.split("\n", -1).length;

        assertThat(Tokeniser.read(new SourceFile("a." + language.extensions().get(0), text)))
                .allMatch(token ->
                        token.location().line() <= lines && !token.text().isEmpty());
    }

    private static List<String> texts(String file, String text) {
        return Tokeniser.read(new SourceFile(file, text)).stream()
                .map(CodeToken::text)
                .toList();
    }

    /** Assignments of 9 tokens, which read the same in every language. */
    static String statements(long seed, int count) {
        Random random = new Random(seed);
        Supplier<String> name = () -> "v" + random.nextInt(6);
        Supplier<String> sign = () -> List.of(" + ", " - ", " * ").get(random.nextInt(3));
        return Stream.generate(() -> name.get() + " = " + name.get() + sign.get() + name.get() + sign.get()
                        + random.nextInt(9) + sign.get() + name.get() + "\n")
                .limit(count)
                .collect(Collectors.joining());
    }

    private void add(String student, String file, String text) {
        programs.put(student, List.of(new SourceFile(file, text)));
    }

    private ExerciseCopies copies(String skeleton) {
        return new ExerciseCopies(
                "sums",
                programs,
                ComparedProgram.of(List.of(new SourceFile("a.c", skeleton))).distinctPhrases());
    }

    private List<String> pairs(String skeleton) {
        return copies(skeleton).pairs().stream()
                .map(pair -> pair.first().student() + " " + pair.second().student() + " " + pair.percent())
                .toList();
    }
}
