package mpigrade.analysis.trace;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Predicate;

/** What has been read and not yet let go, in order. The checks see only the part of it that is set aside for them. */
final class Backlog<T> {
    private List<T> part = new ArrayList<>();
    private List<T> rest = new ArrayList<>();

    void add(T item) {
        part.add(item);
    }

    /** Everything, unless some is being held back. */
    List<T> part() {
        return part;
    }

    void holdBackAllBut(Predicate<T> settled) {
        List<T> all = part;
        part = new ArrayList<>(all.size());
        for (T item : all) {
            (settled.test(item) ? part : rest).add(item);
        }
    }

    /** Forgets the part, and goes on with what was held back. */
    void dropPart() {
        part = rest;
        rest = new ArrayList<>();
    }
}
