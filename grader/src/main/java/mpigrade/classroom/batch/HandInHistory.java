package mpigrade.classroom.batch;

import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/**
 * Every hand-in of one student's that a results folder has seen.
 *
 * @param handIns the one that counts is last
 * @param left the student's folder was removed from the class, so they are no longer reported
 */
record HandInHistory(List<KeptHandIn> handIns, boolean left) {
    static final HandInHistory EMPTY = new HandInHistory(List.of(), false);

    KeptHandIn counted() {
        return handIns.get(handIns.size() - 1);
    }

    Optional<KeptHandIn> find(KeptHandIn given) {
        return handIns.stream().filter(given::isSameAs).findFirst();
    }

    /** The hand-in that was just given counts, unless the downloads' own numbers or dates show a later one. */
    HandInHistory adding(KeptHandIn given) {
        KeptHandIn added =
                given.handedInAt(find(given).map(KeptHandIn::worksheetTime).orElse(null));
        KeptHandIn latest = added;
        for (KeptHandIn known : handIns) {
            if (known.isLaterThan(added) && !latest.isLaterThan(known)) {
                latest = known;
            }
        }
        return counting(added).counting(latest);
    }

    HandInHistory counting(KeptHandIn handIn) {
        Stream<KeptHandIn> others = handIns.stream().filter(known -> !known.isSameAs(handIn));
        return new HandInHistory(Stream.concat(others, Stream.of(handIn)).toList(), false);
    }
}
