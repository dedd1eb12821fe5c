package mpigrade.classroom.deadlines;

import static org.assertj.core.api.Assertions.assertThat;

import java.time.Duration;
import java.time.ZonedDateTime;
import mpigrade.course.Deadline;
import mpigrade.model.result.Lateness;
import mpigrade.util.Times;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.DoubleRange;
import net.jqwik.api.constraints.IntRange;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class LatePenaltyTest {
    /** The clocks go forward in the night after it. */
    private static final ZonedDateTime DUE = ZonedDateTime.parse("2026-03-28T23:59+01:00[Europe/Prague]");

    private static LatePenalty penalty(double perDay, boolean percent, boolean leftToCanvas) {
        Deadline deadline = new Deadline(DUE, Duration.ofMinutes(15), perDay, percent, DUE.getZone(), true, null);
        return new LatePenalty(deadline, DUE, null, leftToCanvas);
    }

    @ParameterizedTest
    @CsvSource({
        "2026-03-28 23:59, 0",
        "2026-03-29 00:14, 0",
        "2026-03-29 00:14:01, 1",
        "2026-03-28 23:15 UTC, 1",
        "2026-03-29 23:59, 1",
        "2026-03-30 00:00, 2"
    })
    void countsEachDayThatHasBegunByTheCalendar(String time, int days) {
        Lateness lateness = penalty(10, true, false).of(Times.parse(time, DUE.getZone()), 15.0);

        assertThat(lateness.days()).isEqualTo(days);
        assertThat(lateness.penalty()).isEqualTo(1.5 * days);
    }

    @Test
    void showsTheArithmeticOfPoints() {
        assertThat(penalty(2, false, false).of(DUE.plusHours(30), 7.5).explanation())
                .endsWith("2 days late. 2 days × 2 = 4 points, so 7.5 - 4 = 3.5.");
    }

    @Test
    void takesNothingForAnUnknownTimeOrWhereCanvasWill() {
        assertThat(penalty(10, true, false).of(null, 10.0).penalty()).isZero();
        assertThat(penalty(10, true, true).of(DUE.plusDays(3), 10.0).penalty()).isZero();
    }

    @Property(seed = "1", tries = 200)
    void aLaterHandInNeverCostsLessNorMoreThanAll(
            @ForAll @IntRange(min = -2000, max = 30_000) int minutes,
            @ForAll @IntRange(max = 3000) int later,
            @ForAll @DoubleRange(max = 100) double total,
            @ForAll boolean percent) {
        LatePenalty penalty = penalty(12.5, percent, false);
        double first = penalty.of(DUE.plusMinutes(minutes), total).penalty();

        assertThat(penalty.of(DUE.plusMinutes(minutes + later), total).penalty())
                .isBetween(first, total);
    }
}
