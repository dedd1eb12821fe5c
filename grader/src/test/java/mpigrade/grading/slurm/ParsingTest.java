package mpigrade.grading.slurm;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.IntStream;
import mpigrade.util.GraderException;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import org.junit.jupiter.api.Test;

class ParsingTest {
    @Property(seed = "7", tries = 100)
    void theLowerOfTheTwoArrayLimitsHolds(
            @ForAll @IntRange(min = 1, max = 4_000_001) int indices,
            @ForAll @IntRange(min = 1, max = 4_000_001) int tasks) {
        SiteConfiguration site =
                SiteConfiguration.parse("MaxArraySize            = " + indices + "\nMaxJobCount             = 1\n"
                        + "SchedulerParameters     = bf_continue,max_array_tasks=" + tasks + ",defer\n");
        assertThat(site).isEqualTo(new SiteConfiguration(Math.min(indices, tasks), false));
    }

    @Test
    void aSiteMayAllotMemoryOrForbidArrays() {
        assertThat(SiteConfiguration.parse("MaxArraySize = 9\nSelectTypeParameters    = CR_CORE_MEMORY,CR_PACK_NODES"))
                .isEqualTo(new SiteConfiguration(9, true));
        assertThatThrownBy(() -> SiteConfiguration.parse("MaxArraySize = 0"))
                .isInstanceOf(GraderException.class)
                .hasMessageContaining("no job arrays");
    }

    @Test
    void theQueueSaysWhyNothingRuns() {
        assertThat(QueueState.parse("CLUSTER: other\nCOMPLETING None\n"))
                .isEqualTo(new QueueState(true, Optional.empty()));
        assertThat(QueueState.parse("PENDING Resources\nRUNNING None\n"))
                .isEqualTo(new QueueState(false, Optional.empty()));
        assertThat(QueueState.parse("PENDING None\nPENDING ReqNodeNotAvail, Reserved for maintenance\n"))
                .isEqualTo(new QueueState(false, Optional.of("ReqNodeNotAvail, Reserved for maintenance")));
    }

    @Test
    void memoryIsGivenForTheNodeOrForEachCore() {
        assertThat(Allocation.of(Map.of("SLURM_CPUS_ON_NODE", "4", "SLURM_MEM_PER_CPU", "500")))
                .isEqualTo(new Allocation(0, 4, 2000));
        assertThat(Allocation.of(Map.of("SLURM_MEM_PER_NODE", "900")).mebibytes())
                .isEqualTo(900);
        assertThat(Allocation.of(Map.of("SLURM_MEM_PER_NODE", "0")).mebibytes()).isEqualTo(Allocation.ALL_MEMORY);
    }

    @Test
    void coresAreListedInSpans() {
        assertThat(Allocation.parseCores("\t0-2,8,10-11")).containsExactly(0, 1, 2, 8, 10, 11);
    }

    @Property(seed = "7", tries = 100)
    void neighbouringJobsTakeDifferentCores(
            @ForAll @IntRange(max = 60_000_000) int job,
            @ForAll @IntRange(min = 1, max = 16) int cores,
            @ForAll @IntRange(max = 50) int spare) {
        List<Integer> usable = IntStream.range(4, 4 + 2 * cores + spare).boxed().toList();
        assertThat(new Allocation(job, cores, 1).choose(usable))
                .hasSize(cores)
                .doesNotHaveDuplicates()
                .isSubsetOf(usable)
                .doesNotContainAnyElementsOf(new Allocation(job + 1L, cores, 1).choose(usable));
    }
}
