package mpigrade.classroom.gradebook;

import java.util.Collections;
import java.util.LinkedHashSet;
import java.util.Set;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import mpigrade.classroom.table.NameIndex;
import org.apache.commons.lang3.StringUtils;

/** Whether the name on a hand-in bears out a match that was made by a number. */
final class NameAgreement {
    private NameAgreement() {}

    /**
     * For two names from one LMS. One may add to the other, as "abyron Ada Byron" does to "Byron, Ada". Canvas also runs
     * the words together, and may drop the letters that ASCII lacks.
     */
    static boolean isSame(String one, String other) {
        Set<String> shorter = words(one).size() < words(other).size() ? words(one) : words(other);
        boolean contained = shorter.size() > 1
                && words(one).containsAll(shorter)
                && words(other).containsAll(shorter);
        return contained
                || isEqualAs(name -> String.join("", words(name)), one, other)
                || isEqualAs(name -> NameIndex.key(name).replaceAll("[^a-z]", ""), one, other);
    }

    /** For names from two systems, where "Bob Test" may be "Robert Test". */
    static boolean shareAWord(String one, String other) {
        return !Collections.disjoint(words(one), words(other)) || isSame(one, other);
    }

    private static boolean isEqualAs(UnaryOperator<String> spelling, String one, String other) {
        return !spelling.apply(one).isEmpty() && spelling.apply(one).equals(spelling.apply(other));
    }

    private static Set<String> words(String name) {
        return Stream.of(StringUtils.stripAccents(NameIndex.key(name)).split("[^\\p{L}\\p{M}]+"))
                .filter(word -> !word.isEmpty())
                .collect(Collectors.toCollection(LinkedHashSet::new));
    }
}
