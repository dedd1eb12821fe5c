package mpigrade.grading;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import mpigrade.Grade;
import mpigrade.HelloCourse;
import mpigrade.course.Course;
import mpigrade.course.Exercise;
import mpigrade.intake.HandIn;
import mpigrade.intake.HandIns;
import mpigrade.model.Finding;
import mpigrade.model.Language;
import mpigrade.model.Verdict;
import mpigrade.model.result.ExerciseResult;
import mpigrade.util.InputException;
import org.apache.commons.io.FilenameUtils;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class PlanTest {
    private static final Course COURSE = Course.open(Grade.HOME);

    @TempDir
    Path folder;

    private HandIn handIn(String student, String... references) throws IOException {
        Path own = Files.createDirectory(folder.resolve(student));
        for (String reference : references) {
            Grade.write(own.resolve(FilenameUtils.getName(reference)), Grade.reference(reference));
        }
        return HandIns.ofPaths(List.of(own), Files.createTempDirectory(folder, "unpacked"));
    }

    private static Plan plan(List<String> exercises, List<Integer> rankCounts, HandIn... handIns) {
        return Plan.of(Selection.of(COURSE, exercises, null, rankCounts), List.of(handIns), student -> Map.of());
    }

    private static List<String> taken(Work work) {
        return work.items().stream()
                .map(item ->
                        item.files().isEmpty() ? "none" : item.files().get(0).path())
                .toList();
    }

    @Test
    void withNoExerciseNamedAllThatAnyoneHandedInCountForEveryone() throws IOException {
        Plan plan =
                plan(List.of(), List.of(), handIn("a", "cart-ring/cart_ring.c"), handIn("b", "cylinder/cylinder.py"));
        assertThat(plan.exercises()).extracting(Exercise::id).containsExactly("cart-ring", "cylinder");
        assertThat(plan.works())
                .map(PlanTest::taken)
                .containsExactly(List.of("cart_ring.c", "none"), List.of("none", "cylinder.py"));
        assertThat(plan.languages()).containsExactlyInAnyOrder(Language.C, Language.PYTHON);
    }

    @Test
    void anotherExercisesFileIsListedAndNotGraded() throws IOException {
        Work work = plan(List.of("cylinder"), List.of(), handIn("a", "cart-ring/cart_ring.c", "cylinder/cylinder.c"))
                .works()
                .get(0);
        assertThat(taken(work)).containsExactly("cylinder.c");
        assertThat(work.otherFiles()).extracting(HandIn.Skipped::path).containsExactly("cart_ring.c");
    }

    @Test
    void chosenRankCountsShareThePoints() throws IOException {
        Plan plan = plan(List.of(), List.of(3, 4), handIn("a", "cart-ring/cart_ring.c"));
        assertThat(plan.works().get(0).items().get(0).cases())
                .map(run -> run.ranks() + ": " + run.points())
                .containsExactly("3: 5.0", "4: 5.0");
    }

    @Test
    void nothingToGradeIsRefusedWithTheFilesThatWereSeen() throws IOException {
        Path own = Grade.write(folder.resolve("a/other.c"), HelloCourse.c("")).getParent();
        HandIn handIn = HandIns.ofPaths(List.of(own), folder);
        assertThatThrownBy(() -> plan(List.of(), List.of(), handIn))
                .isInstanceOf(InputException.class)
                .hasMessageContainingAll("other.c", "--exercise");
    }

    @Test
    void otherWorkIsANoteForAStudentAndHoldsTheGradeInAClass() throws IOException {
        Grade.write(folder.resolve("a/cart_ring.c"), Grade.reference("cart-ring/cart_ring.c") + "// a draft\n");
        Grade.write(folder.resolve("a/final.c"), Grade.reference("cart-ring/cart_ring.c"));
        HandIn handIn = HandIns.ofPaths(List.of(folder.resolve("a")), folder.resolve("unpacked"));
        Work.Item item = plan(List.of("cart-ring"), List.of(2), handIn)
                .works()
                .get(0)
                .items()
                .get(0);
        Finding crash = Finding.error("crash", "It crashed.");

        ExerciseResult own = item.result(ran -> CaseResults.unrun(ran.cases(), Verdict.CRASHED, crash), path -> path);
        ExerciseResult held = RivalFiles.heldForReview(item, own);

        assertThat(own.score()).isZero();
        assertThat(own.cases().get(0).findings()).extracting(Finding::kind).containsExactly("crash", "other_work");
        assertThat(held.score()).isNull();
        assertThat(held.cause()).contains("cart_ring.c would get 0 of 10", "final.c");
    }
}
