package mpigrade.grading.slurm;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.IntSummaryStatistics;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import mpigrade.grading.Task;
import mpigrade.model.Case;
import mpigrade.model.Language;
import mpigrade.model.SourceFile;
import mpigrade.model.Submission;
import mpigrade.util.InputException;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import net.jqwik.api.constraints.WithNull;
import org.junit.jupiter.api.Test;

class PlanningTest {
    private static final SiteConfiguration SITE = new SiteConfiguration(1001, true);
    private static final SlurmEnvironment UNSET = new SlurmEnvironment(Map.of());
    private static final SlurmRequest NONE = new SlurmRequest(List.of(), null);

    @Property(seed = "7", tries = 200)
    void everyProgramGoesToOneTaskOfAnEvenArrayWithinTheLimit(
            @ForAll @IntRange(min = 1, max = 2000) int programs,
            @ForAll @IntRange(min = 1, max = 120) int limit,
            @ForAll @WithNull(0.5) @IntRange(min = 1, max = 200) Integer wished,
            @ForAll boolean first) {
        List<Integer> items = IntStream.range(0, programs).boxed().toList();
        int size = new SlurmRequest(List.of(), wished).arraySize(programs, first, new SiteConfiguration(limit, false));
        List<List<Integer>> shares = ArrayDivision.deal(items, size);

        assertThat(shares).hasSizeBetween(1, Math.min(limit, wished == null ? 50 : wished));
        assertThat(shares.stream().flatMap(List::stream).sorted().toList()).isEqualTo(items);
        IntSummaryStatistics sizes = shares.stream().mapToInt(List::size).summaryStatistics();
        assertThat(sizes.getMin()).isPositive().isGreaterThanOrEqualTo(sizes.getMax() - 1);
    }

    @Test
    void aLaterArrayIsSpreadThin() {
        assertThat(NONE.arraySize(41, true, SITE)).isEqualTo(3);
        assertThat(NONE.arraySize(41, false, SITE)).isEqualTo(41);
    }

    @Test
    void memoryIsAskedForUnlessTheUserDoesOrTheSiteAllotsNone() {
        assertThat(NONE.defaults(task(3), SITE, UNSET)).contains("--mem=3072M");
        assertThat(NONE.defaults(task(64), SITE, UNSET)).contains("--mem=8192M");
        assertThat(NONE.defaults(task(3), new SiteConfiguration(10, false), UNSET))
                .noneMatch(option -> option.startsWith("--mem"));
        assertThat(new SlurmRequest(List.of("--mem-per-cpu=1G"), null).defaults(task(3), SITE, UNSET))
                .noneMatch(option -> option.startsWith("--mem"));
    }

    @Test
    void memoryThatTheEnvironmentAsksForIsLeftAlone() {
        for (String variable : List.of("SBATCH_MEM_PER_CPU", "SBATCH_MEM_PER_GPU", "SBATCH_MEM_PER_NODE")) {
            assertThat(NONE.defaults(task(3), SITE, new SlurmEnvironment(Map.of(variable, "1G"))))
                    .noneMatch(option -> option.startsWith("--mem"));
        }
    }

    @Test
    void everyCommandGoesToTheOneClusterThatSbatchWouldUse() {
        assertThat(UNSET.commandPrefix()).isEmpty();
        assertThat(new SlurmEnvironment(Map.of("SBATCH_CLUSTERS", "teach")).commandPrefix())
                .containsExactly("env", "SLURM_CLUSTERS=teach");
        for (Map<String, String> several : List.of(
                Map.of("SBATCH_CLUSTERS", "a,b"),
                Map.of("SLURM_CLUSTERS", "all"),
                Map.of("SBATCH_CLUSTERS", "a", "SLURM_CLUSTERS", "b"))) {
            assertThatThrownBy(new SlurmEnvironment(several)::commandPrefix).hasMessageContaining("one cluster");
        }
    }

    @Test
    void optionsThatWouldLoseTheArrayAreRefused() {
        for (String option : List.of("--array=1-5", "-Jmine", "--wait", "--clusters=all", "-Mother", "30", "--", "")) {
            assertThatThrownBy(() -> new SlurmRequest(List.of(option), null))
                    .isInstanceOf(InputException.class)
                    .hasMessageContaining(option);
        }
        assertThatThrownBy(() -> new SlurmRequest(List.of(), 0)).isInstanceOf(InputException.class);
        assertThat(new SlurmRequest(List.of("--wait-all-nodes=1", "-c4", "--comment=a b"), 1).options())
                .hasSize(3);
    }

    private static List<Task> task(int ranks) {
        Submission submission = new Submission(Language.C, new SourceFile("a.c", ""), List.of());
        List<Case> cases = List.of(Case.of(ranks));
        return List.of(new Task(submission, cases, null));
    }
}
