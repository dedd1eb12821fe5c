package mpigrade.course.expression;

import java.math.BigInteger;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** What one rank can add up, from its own value and the numbers that have reached it. */
final class KnownNumbers {
    private final int largest;
    private final int repeats;
    private final Set<Integer> numbers = new HashSet<>();
    private final Map<List<Integer>, Integer> timesHeard = new HashMap<>();

    /** Bit k is set if some of the numbers add up to k. */
    private BigInteger sums = BigInteger.ONE;

    /**
     * @param largest the largest sum that is of interest
     * @param repeats how often one sender's number counts; otherwise enough 1s would add up to anything
     */
    KnownNumbers(int largest, int repeats) {
        this.largest = largest;
        this.repeats = repeats;
    }

    void add(int sender, int number) {
        if (timesHeard.merge(List.of(sender, number), 1, Integer::sum) <= repeats) {
            numbers.add(number);
            sums = sums.or(sums.shiftLeft(number));
            if (sums.bitLength() > largest + 1) {
                sums = sums.and(BigInteger.ONE.shiftLeft(largest + 1).subtract(BigInteger.ONE));
            }
        }
    }

    Set<Integer> numbers() {
        return numbers;
    }

    boolean canMake(int number) {
        return sums.testBit(number);
    }

    /** A running total that makes two laps has grown by the whole sum when it comes again. */
    boolean hasTwoThatDifferBy(int number) {
        return numbers.stream().anyMatch(known -> numbers.contains(known + number));
    }
}
