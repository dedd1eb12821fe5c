package mpigrade.grading.slurm;

import java.util.List;
import java.util.stream.IntStream;

/** Divides the programs among an array's tasks. */
final class ArrayDivision {
    private ArrayDivision() {}

    /** Deals them like cards, so that from a list sorted by weight every hand weighs about the same. */
    static <T> List<List<T>> deal(List<T> items, int hands) {
        return IntStream.range(0, hands)
                .mapToObj(hand -> IntStream.iterate(hand, index -> index < items.size(), index -> index + hands)
                        .mapToObj(items::get)
                        .toList())
                .toList();
    }
}
