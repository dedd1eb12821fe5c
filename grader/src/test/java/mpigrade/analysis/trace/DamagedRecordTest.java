package mpigrade.analysis.trace;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.catchThrowable;

import java.nio.ByteBuffer;
import java.nio.LongBuffer;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Set;
import mpigrade.analysis.diagnosis.Diagnosis;
import mpigrade.model.Limits;
import mpigrade.model.Verdict;
import mpigrade.model.run.Observation;
import mpigrade.model.run.RankRecord;
import mpigrade.model.run.RankState.Phase;
import mpigrade.model.run.RankStates;
import mpigrade.model.run.RunOutput;
import mpigrade.model.run.SourceLines;
import mpigrade.util.GraderException;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import org.junit.jupiter.api.Test;

class DamagedRecordTest {
    private static final LongBuffer EMPTY = LongBuffer.allocate(0);

    @Test
    void theWholeRecordPasses() {
        assertThat(verdict(whole())).isEqualTo(Verdict.PASSED);
    }

    @Test
    void aRankThatTheProbeNeverSawIsNoPass() {
        assertThat(verdict(SimulatedRank.record(RankStates.of(Phase.BEFORE_INIT, true), ByteBuffer.allocate(0), EMPTY)))
                .isEqualTo(Verdict.MPI_ERROR);
    }

    @Test
    void aLogCutShortAnywhereIsNotJudged() {
        RankRecord whole = whole();
        for (int length = 0; length < whole.log().limit(); length++) {
            RankRecord cut = SimulatedRank.record(whole.state(), whole.log().slice(0, length), EMPTY);
            assertThatThrownBy(() -> verdict(cut))
                    .isInstanceOf(GraderException.class)
                    .hasMessageContaining("damaged");
        }
    }

    @Property(seed = "1", tries = 500)
    void aLogOverwrittenFromAnyCallOnIsNotJudged(@ForAll @IntRange(max = 3) int call, @ForAll long filler) {
        List<long[]> records = first().records();
        records.stream().skip(call).forEach(words -> Arrays.fill(words, filler));
        assertThatThrownBy(() -> verdict(SimulatedRank.finished(records))).isInstanceOf(GraderException.class);
    }

    @Property(seed = "2", tries = 1000)
    void oneStrayWordNeverEndsInAStackTrace(@ForAll @IntRange(max = 60) int word, @ForAll long value) {
        List<long[]> records = first().records();
        long[] words = records.get(1 + word % 4);
        words[word / 4 % words.length] = value;
        assertJudgedOrRefused(SimulatedRank.finished(records));
    }

    @Property(seed = "3", tries = 1000)
    void oneStrayByteNeverEndsInAStackTrace(@ForAll @IntRange(max = 200) int fromTheEnd, @ForAll byte value) {
        RankRecord record = whole();
        record.log().put(record.log().limit() - 1 - fromTheEnd, value);
        assertJudgedOrRefused(record);
    }

    private static void assertJudgedOrRefused(RankRecord record) {
        Throwable thrown = catchThrowable(() -> verdict(record));
        assertThat(thrown == null || thrown instanceof GraderException)
                .as("%s", thrown)
                .isTrue();
    }

    private static SimulatedRank first() {
        return new SimulatedRank().send(1, 0).barrier().receive(1, 0, false);
    }

    private static RankRecord whole() {
        return first().finished();
    }

    private static Verdict verdict(RankRecord first) {
        RankRecord second =
                new SimulatedRank().receive(0, 0, false).barrier().send(0, 0).finished();
        Observation run = new Observation(
                List.of(first, second),
                List.of("", ""),
                List.of("", ""),
                new SourceLines(List.of(), Map.of()),
                null,
                null,
                "",
                0,
                RunOutput.NONE);
        return Diagnosis.of(run, Limits.DEFAULT, Set.of(), part -> {}).verdict();
    }
}
