package mpigrade.util;

import java.math.BigDecimal;
import java.math.RoundingMode;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;

/** Small pieces of English that messages share. */
public final class Words {
    private Words() {}

    /** "rank 3", or "ranks 0-4, 7". */
    public static String ranks(Collection<Integer> ranks) {
        List<Integer> sorted = ranks.stream().distinct().sorted().toList();
        List<String> spans = new ArrayList<>();
        int start = 0;
        while (start < sorted.size()) {
            int end = start;
            while (end + 1 < sorted.size() && sorted.get(end + 1) == sorted.get(end) + 1) {
                end++;
            }
            boolean span = end - start >= 2;
            spans.add(sorted.get(start) + (span ? "-" + sorted.get(end) : ""));
            start = span ? end + 1 : start + 1;
        }
        return (sorted.size() == 1 ? "rank " : "ranks ") + String.join(", ", spans);
    }

    /** "1 rank", "2 ranks". */
    public static String count(long number, String noun) {
        return number + " " + noun + (number == 1 ? "" : "s");
    }

    /** At most two decimals, and none that are zero: "7.5", "10". */
    public static String number(double value) {
        return BigDecimal.valueOf(value)
                .setScale(2, RoundingMode.HALF_UP)
                .stripTrailingZeros()
                .toPlainString();
    }
}
