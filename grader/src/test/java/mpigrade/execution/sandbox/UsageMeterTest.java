package mpigrade.execution.sandbox;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.DoubleRange;
import net.jqwik.api.constraints.IntRange;
import org.junit.jupiter.api.Test;

class UsageMeterTest {
    @Property(seed = "1")
    void aMachineToItselfCountsInFull(
            @ForAll @IntRange(min = 1, max = 64) int cores, @ForAll @IntRange(min = 0, max = 200) int busyThreads) {
        double running = Math.min(cores, busyThreads);
        assertThat(UsageMeter.timeAlone(1, running, busyThreads - running, cores))
                .isEqualTo(1);
    }

    @Property(seed = "1")
    void aBusyMachineCountsOnlyTheShareThatWasHad(
            @ForAll @IntRange(min = 1, max = 64) int cores,
            @ForAll @IntRange(min = 1, max = 200) int busyThreads,
            @ForAll @DoubleRange(min = 0.05, max = 1) double share) {
        double running = Math.min(cores, busyThreads) * share;
        assertThat(UsageMeter.timeAlone(1, running, busyThreads - running, cores))
                .isCloseTo(share, within(1e-9));
    }

    @Test
    void theClockNeverStops() {
        assertThat(UsageMeter.timeAlone(1, 0, 100, 2)).isPositive();
    }
}
