package mpigrade.course;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.time.Duration;
import java.time.ZoneId;
import java.time.ZonedDateTime;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class AssignmentTest {
    private static final String DUE = "due: 2026-03-10 23:59 Europe/Prague\n";

    private static Assignment read(String keys) {
        return Assignment.read("lab", Yaml.parse("lab.yaml", "exercises: [ring]\n" + keys), List.of("ring"));
    }

    @Test
    void aDueTimeAloneCostsNothingAndRevealsNothing() {
        ZonedDateTime due = ZonedDateTime.parse("2026-03-10T23:59+01:00[Europe/Prague]");

        assertThat(read(DUE).deadline())
                .isEqualTo(new Deadline(due, Duration.ZERO, 0, false, due.getZone(), true, null));
        assertThat(read(DUE
                                + "grace: 1 hour\npenaltyPerDay: 2\ndownloadZone: UTC\ncanvasDeducts: no\nrevealHidden: 2026-03-17 23:59")
                        .deadline())
                .isEqualTo(new Deadline(due, Duration.ofHours(1), 2, false, ZoneId.of("UTC"), false, due.plusDays(7)));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            due: 2026-03-10 23:59                        | with its zone
            penaltyPerDay: 10%                           | needs a due time
            DUE grace: 15                                | a length of time
            DUE penaltyPerDay: 120%                      | a share up to 100%
            DUE revealHidden: later                      | true, false or a time
            markerItems: [{id: Ring, points: 1}]         | already called
            markerItems: [{id: style}]                   | is missing
            """)
    void namesTheLineAndTheMend(String keys, String words) {
        assertThatThrownBy(() -> read(keys.replace("DUE ", DUE))).hasMessageContainingAll("lab.yaml:", words);
    }
}
