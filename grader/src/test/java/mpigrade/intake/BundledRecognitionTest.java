package mpigrade.intake;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.EnumSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import mpigrade.course.Course;
import mpigrade.course.Solutions;
import mpigrade.course.Variant;
import mpigrade.intake.source.CourseCode;
import mpigrade.model.Language;
import mpigrade.model.SourceFile;
import mpigrade.model.Verdict;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** The rules for finding files, tried on the bundled course's own programs. */
class BundledRecognitionTest {
    private static final Course COURSE = Course.open(Path.of(".."));
    private static final List<WantedFile> CLUES = COURSE.exercises().stream()
            .map(exercise -> new WantedFile(
                    exercise.id(),
                    exercise.recognition().aliases(),
                    exercise.recognition().tellTales(),
                    exercise.recognition().skeletons(),
                    EnumSet.allOf(Language.class),
                    new CourseCode(exercise.build())))
            .toList();

    @TempDir
    Path temporary;

    private static ExerciseMatches match(Programs programs) {
        return programs.match(CLUES, Set.copyOf(COURSE.ids()), Map.of());
    }

    @ParameterizedTest
    @ValueSource(strings = {".py", ".c", ".java"})
    void numberedSolutionsAreFoundAmongSkeletonsAndABrokenFile(String extension) {
        Map<String, byte[]> files = new HashMap<>(SampleHandIns.files("broken" + extension, "} def ( {"));
        for (String id : COURSE.ids()) {
            COURSE.exercise(id)
                    .recognition()
                    .skeletons()
                    .forEach(file -> files.put(file.name(), file.text().getBytes(UTF_8)));
            Solutions.of(COURSE, id).references().stream()
                    .filter(file -> file.name().endsWith(extension))
                    .forEach(file -> files.put(
                            COURSE.ids().indexOf(id) + extension, file.text().getBytes(UTF_8)));
        }
        ExerciseMatches matches = match(SampleHandIns.read(temporary, Packing.folder(temporary.resolve("ada"), files)));
        for (String id : COURSE.ids()) {
            assertThat(SampleHandIns.paths(
                            SampleHandIns.found(matches, id).submission().sources()))
                    .containsExactly(COURSE.ids().indexOf(id) + extension);
        }
        assertThat(matches.otherFiles())
                .hasSize(files.size() - COURSE.ids().size())
                .noneMatch(HandIn.Skipped::mayHideWork);
    }

    @Test
    void everyMistakeAndOtherWayIsItsOwnExercisesFile() {
        for (String id : COURSE.ids()) {
            for (Variant variant : Solutions.of(COURSE, id).variants()) {
                SourceFile file = variant.source();
                Programs named = SampleHandIns.programs(temporary, file.name(), file.text());
                assertThat(SampleHandIns.outcome(match(named), id))
                        .as(variant.name())
                        .isEqualTo(file.name());
                String nameless = file.name().replaceFirst("^[^.]*", "work");
                assertThat(SampleHandIns.outcome(match(SampleHandIns.programs(temporary, nameless, file.text())), id))
                        .as(id + " " + variant.name())
                        .isIn(
                                variant.verdict() == Verdict.PASSED
                                        ? List.of(nameless, "needs_review")
                                        : List.of(nameless, "needs_review", "missing"));
            }
        }
    }
}
