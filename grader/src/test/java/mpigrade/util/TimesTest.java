package mpigrade.util;

import static org.assertj.core.api.Assertions.assertThat;

import java.time.Instant;
import java.time.ZoneId;
import java.time.ZoneOffset;
import java.time.ZonedDateTime;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.LongRange;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class TimesTest {
    private static final ZoneId PRAGUE = ZoneId.of("Europe/Prague");

    @ParameterizedTest
    @ValueSource(
            strings = {
                "2026-03-10 21:05",
                "2026/3/10 9:05 PM",
                "10.3.2026 21:05:00",
                "2026-03-10T20:05:00Z",
                "2026-03-10 21:05:00 +0100",
                "2026-03-10 13:05:00.123456000 -07:00",
                "2026-03-10 16:05 America/New_York",
                " 2026-03-10  20:05 UTC"
            })
    void readsOneTimeHoweverItIsWritten(String text) {
        assertThat(Times.parse(text, PRAGUE).toInstant()).isEqualTo("2026-03-10T20:05:00Z");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "03/10/2026 21:05",
                "2026-03-10",
                "2026-02-30 10:00",
                "2026-03-10 25:00",
                "2026-03-10 10:00 Mars",
                ""
            })
    void readsNoTimeThatIsUnclear(String text) {
        assertThat(Times.parse(text, PRAGUE)).isNull();
    }

    @Property(seed = "1", tries = 200)
    void readsWhatItShows(@ForAll @LongRange(max = 4_000_000_000L) long second) {
        ZonedDateTime time = Instant.ofEpochSecond(second).atZone(ZoneOffset.ofHours(2));
        assertThat(Times.parse(Times.show(time), time.getZone())).isEqualTo(time);
    }
}
