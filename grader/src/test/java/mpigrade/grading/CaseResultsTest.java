package mpigrade.grading;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;

class CaseResultsTest {
    @Property(seed = "1")
    void longOutputKeepsItsEndsAndSplitsNoCharacter(
            @ForAll @IntRange(max = 300) int repeats, @ForAll @IntRange(min = 20, max = 500) int most) {
        String text = "first" + "a😀".repeat(repeats) + "last";
        String kept = CaseResults.headAndTail(text, most);
        assertThat(kept).startsWith("first").endsWith("last").hasSizeLessThan(most + 50);
        assertThat(new String(kept.getBytes(UTF_8), UTF_8)).isEqualTo(kept);
        assertThat(kept.equals(text)).isEqualTo(text.length() <= most);
    }
}
