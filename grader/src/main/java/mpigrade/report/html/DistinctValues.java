package mpigrade.report.html;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** Numbers distinct values. Most of a class prints and sends the same, so the page holds each such value once. */
final class DistinctValues<T> {
    private final Map<T, Integer> indexes = new LinkedHashMap<>();

    int indexOf(T value) {
        return indexes.computeIfAbsent(value, unseen -> indexes.size());
    }

    List<T> values() {
        return List.copyOf(indexes.keySet());
    }
}
