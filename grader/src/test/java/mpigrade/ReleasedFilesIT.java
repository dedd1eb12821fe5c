package mpigrade;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import mpigrade.course.Course;
import mpigrade.util.Json;
import org.apache.commons.io.file.PathUtils;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** Each folder of releases/ is what that release read and wrote. Add one for each release, and never edit them. */
class ReleasedFilesIT {
    @TempDir
    Path folder;

    static List<Path> releases() throws IOException {
        try (Stream<Path> releases = Files.list(Path.of("src/test/resources/releases"))) {
            return releases.toList();
        }
    }

    @ParameterizedTest
    @MethodSource("releases")
    void itsCourseLoads(Path release) {
        Course course = Course.open(release.resolve("course"));
        assertThat(course.exercises()).hasSize(10);
        assertThat(course.assignment("lab1").exercises()).containsExactly("total");
    }

    @ParameterizedTest
    @MethodSource("releases")
    void itsReportIsReadWhole(Path release) throws IOException {
        Path file = release.resolve("results/report.json");
        JsonNode again = Json.MAPPER.readTree(Json.MAPPER.writeValueAsString(Grade.report(file)));
        assertHolds(again, Json.MAPPER.readTree(file.toFile()), "");
    }

    /** A later release may add properties. */
    private static void assertHolds(JsonNode now, JsonNode released, String place) {
        if (released.isObject()) {
            released.properties()
                    .forEach(
                            each -> assertHolds(now.path(each.getKey()), each.getValue(), place + "/" + each.getKey()));
        } else if (released.isArray()) {
            assertThat(now.size()).as(place).isEqualTo(released.size());
            for (int i = 0; i < released.size(); i++) {
                assertHolds(now.path(i), released.get(i), place + "/" + i);
            }
        } else {
            assertThat(now).as(place).isEqualTo(released);
        }
    }

    /** The late hand-in of student-4 is only in the results folder, which also remembers the overrides file. */
    @ParameterizedTest
    @MethodSource("releases")
    void itsResultsFolderGivesTheSameGrades(Path release) throws IOException {
        PathUtils.copyDirectory(release, folder);
        Grade.in(folder)
                .run("batch", "class", "--course", "course", "-a", "lab1", "--out", "results")
                .expect(0);
        assertThat(Grade.grades(Grade.report(folder.resolve("results/report.json"))))
                .containsEntry("student-2/total", "unmet_requirement 7.5")
                .containsEntry("student-4/total", "passed 8.0")
                .isEqualTo(Grade.grades(Grade.report(release.resolve("results/report.json"))));
    }
}
