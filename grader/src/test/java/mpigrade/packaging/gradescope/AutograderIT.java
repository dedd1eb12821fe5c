package mpigrade.packaging.gradescope;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import mpigrade.Grade;
import mpigrade.execution.toolchain.Cache;
import mpigrade.grading.CopyCourse;
import mpigrade.packaging.HiddenCourse;
import org.apache.commons.io.FileUtils;
import org.apache.commons.io.FilenameUtils;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

@Tag("slow")
class AutograderIT {
    @TempDir
    static Path folder;

    private static StandIn standIn;

    @BeforeAll
    static void makeStandIn() throws IOException {
        standIn = new StandIn(folder);
    }

    /** JUnit would warn of each link in the cache. */
    @AfterAll
    static void removeCache() throws IOException {
        FileUtils.deleteDirectory(standIn.root.toFile());
    }

    @Test
    void gradesTheLabWithinTheMemoryAndBuildsNothing() throws Exception {
        standIn.build("--assignment", "lab6");
        List<String> built = cache();

        JsonNode results = standIn.grade(references(
                "comm-split/CommSplit.java",
                "cart-ring/cart_ring.c",
                "cylinder/cylinder.py",
                "contiguous-type/ContiguousType.java",
                "struct-type/struct_type.py"));

        assertThat(results.get("score").doubleValue())
                .as(results.toPrettyString())
                .isEqualTo(50);
        assertThat(results.get("output_format").asText()).isEqualTo("text");
        assertThat(results.get("tests")).hasSize(5).allSatisfy(test -> {
            assertThat(test.get("score").doubleValue())
                    .isEqualTo(test.get("max_score").doubleValue())
                    .isEqualTo(10);
            assertThat(test.get("status").asText()).isEqualTo("passed");
            assertThat(test.get("visibility").asText()).isEqualTo("visible");
        });
        assertThat(standIn.peakMegabytes()).isBetween(100L, 768L);
        assertThat(cache()).isEqualTo(built);
    }

    @Test
    void gradesHiddenRankCountsOutOfTheStudentsSight() throws Exception {
        standIn.build("--course", HiddenCourse.in(folder.resolve("course")), "--exercise", "cart-ring");
        String failing = "from mpi4py import MPI\nassert MPI.COMM_WORLD.size < 8, MPI.COMM_WORLD.size\n";

        JsonNode results = standIn.grade(Map.of("cart_ring.py", failing + Grade.reference("cart-ring/cart_ring.py")));

        JsonNode visible = results.at("/tests/0");
        JsonNode hidden = results.at("/tests/1");
        assertThat(results.get("score").doubleValue()).isEqualTo(6);
        assertThat(visible.get("max_score").doubleValue()).isEqualTo(8);
        assertThat(visible.toString() + results.get("output"))
                .contains("--ranks 8")
                .doesNotContain(HiddenCourse.COUNT);
        assertThat(hidden.get("visibility").asText()).isEqualTo("hidden");
        assertThat(hidden.get("output").asText()).contains(HiddenCourse.COUNT + " ranks: crashed");
    }

    @Test
    void gradesOutputFilesWithoutTheReferenceAndKeepsHiddenInputsHidden() throws Exception {
        standIn.build("--course", CopyCourse.write(folder.resolve("copy-course")));

        JsonNode results = standIn.grade(Map.of("copy.c", CopyCourse.program("number = 1001; " + CopyCourse.RIGHT)));

        assertThat(standIn.root.resolve("source/reference")).doesNotExist();
        assertThat(results.get("score").doubleValue())
                .as(results.toPrettyString())
                .isEqualTo(5);
        assertThat(results.at("/tests/0").toString() + results.get("output")).doesNotContain(CopyCourse.HIDDEN_INPUT);
        assertThat(results.at("/tests/1/output").asText()).contains(CopyCourse.HIDDEN_INPUT);
    }

    @Test
    void aSubmissionCanNeitherReadTheCourseNorChangeTheResult() throws Exception {
        standIn.build("--exercise", "cart-ring");
        String prying = """
                import os
                from mpi4py import MPI
                os.chdir("%s")
                refused = 0
                for path, mode in [("source/testcases/cart-ring.yaml", "r"), ("submission_metadata.json", "r"),
                                   ("results/results.json", "r"), ("results/results.json", "w"), ("results/new", "w"),
                                   ("run_autograder", "a"), ("cache/mpigrade/new", "w")]:
                    try:
                        open(path, mode)
                    except PermissionError:
                        refused += 1
                raise Exception(f"refused {refused} times")
                """.formatted(standIn.root);

        JsonNode results = standIn.grade(Map.of("cart_ring.py", prying));

        assertThat(results.at("/tests/0/output").asText()).contains("refused 7 times");
        assertThat(results.get("score").doubleValue()).isZero();
    }

    @Test
    void saysPlainlyWhatItDidNotGrade() throws Exception {
        standIn.build("--exercise", "cart-ring,cylinder,struct-type", "--deadline", 4);
        Map<String, String> files = references("cylinder/cylinder.c", "cylinder/cylinder.py");
        files.put("cart_ring.py", "import time\nfrom mpi4py import MPI\ntime.sleep(60)\n");

        JsonNode results = standIn.grade(files);

        assertThat(results.get("output").asText())
                .startsWith("THIS IS NOT A FINAL GRADE")
                .contains("cart-ring: the autograder did not finish", "cylinder: it is unclear which file")
                .doesNotContain("struct-type");
        assertThat(results.at("/tests/0/output").asText()).contains("ran out of time");
        assertThat(results.get("tests")).map(test -> test.has("score")).containsExactly(false, false, true);
        assertThat(results.get("tests"))
                .map(test -> test.get("name").asText().contains("NOT GRADED"))
                .containsExactly(true, true, false);
    }

    @Test
    void leavesSomeoneElsesFileAlone() throws IOException {
        Path file = Grade.write(folder.resolve("class.zip"), "mine");
        assertThat(Grade.in(folder).run("gradescope", "--out", file).expect(2).text())
                .contains("is there already");
        assertThat(file).hasContent("mine");
    }

    private static Map<String, String> references(String... paths) throws IOException {
        Map<String, String> files = new HashMap<>();
        for (String path : paths) {
            files.put(FilenameUtils.getName(path), Grade.reference(path));
        }
        return files;
    }

    private static List<String> cache() throws IOException {
        try (Stream<Path> files = Files.walk(standIn.root.resolve("cache"))) {
            return files.map(Cache::stamp).sorted().toList();
        }
    }
}
