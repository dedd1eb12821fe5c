package mpigrade.util;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.IntStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import net.jqwik.api.constraints.Size;
import org.apache.commons.lang3.StringUtils;

class WordsTest {
    @Property(seed = "1")
    void spansNameExactlyTheRanks(@ForAll @Size(min = 1, max = 30) Set<@IntRange(max = 40) Integer> ranks) {
        List<Integer> named = new ArrayList<>();
        for (String span : StringUtils.substringAfter(Words.ranks(ranks), " ").split(", ", -1)) {
            String[] ends = span.split("-", -1);
            IntStream.rangeClosed(Integer.parseInt(ends[0]), Integer.parseInt(ends[ends.length - 1]))
                    .forEach(named::add);
        }
        assertThat(named).containsExactlyElementsOf(new TreeSet<>(ranks));
    }
}
