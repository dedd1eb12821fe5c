package mpigrade.analysis.output;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.Iterator;
import mpigrade.util.GraderException;

/**
 * Walks through two sorted outputs, and pairs the items that agree. An item's partner is nearly always the next one.
 * Where first numbers are near each other, those passed over wait until nothing to come can agree with them.
 */
final class NearPairing {
    private static final int MOST_WAITING_TOKENS = 500_000;

    /** The place in each output of an item that has no partner in the other, or -1. */
    record Unpaired(long missing, long extra) {}

    private final SortedItems actual;
    private final Agreement agreement;
    private final Deque<SortEntry> waiting = new ArrayDeque<>();
    private long waitingTokens;
    private long missing = -1;
    private long extra = -1;

    private NearPairing(SortedItems actual, Agreement agreement) {
        this.actual = actual;
        this.agreement = agreement;
    }

    static Unpaired unpaired(SortedItems expected, SortedItems actual, Agreement agreement) {
        return new NearPairing(actual, agreement).walk(expected);
    }

    private Unpaired walk(SortedItems expected) {
        for (SortEntry wanted = expected.next(); wanted != null; wanted = expected.next()) {
            if (!takeWaiting(wanted) && !takeNext(wanted) && missing < 0) {
                missing = wanted.place();
            }
            // Once a fault is known, a second is not worth a long search.
            if (missing >= 0 && (extra >= 0 || waiting.size() > 100)) {
                return new Unpaired(missing, extra);
            }
        }
        SortEntry left = waiting.isEmpty() ? actual.next() : waiting.getFirst();
        return new Unpaired(missing, extra < 0 && left != null ? left.place() : extra);
    }

    private boolean takeWaiting(SortEntry wanted) {
        for (Iterator<SortEntry> others = waiting.iterator(); others.hasNext(); ) {
            SortEntry other = others.next();
            boolean agrees = agreement.holds(wanted.tokens(), other.tokens());
            if (agrees || isLeftBehind(other, wanted)) {
                others.remove();
                waitingTokens -= other.tokens().size();
            }
            if (agrees) {
                return true;
            }
        }
        return false;
    }

    private boolean takeNext(SortEntry wanted) {
        boolean dropped = false;
        while (waiting.isEmpty() || side(waiting.getLast(), wanted) <= 0) {
            SortEntry other = actual.next();
            if (other == null) {
                break;
            }
            if (agreement.holds(wanted.tokens(), other.tokens())) {
                if (dropped) {
                    throw new GraderException("So many lines of the output begin with nearly the same number that they"
                            + " cannot be paired in any order. Have the program sort them, or use a checker.");
                }
                return true;
            }
            if (isLeftBehind(other, wanted)) {
                continue;
            }
            if (waitingTokens < MOST_WAITING_TOKENS || side(other, wanted) > 0) {
                waiting.add(other);
                waitingTokens += other.tokens().size();
            } else {
                dropped = true;
            }
        }
        return false;
    }

    private boolean isLeftBehind(SortEntry other, SortEntry wanted) {
        boolean behind = side(other, wanted) < 0;
        extra = behind && extra < 0 ? other.place() : extra;
        return behind;
    }

    /** Below 0 if the other sorts before all that can agree with the wanted one, above 0 if after, and else 0. */
    private int side(SortEntry other, SortEntry wanted) {
        if (other.words() != wanted.words()) {
            return Long.compareUnsigned(other.words(), wanted.words());
        }
        for (int i = 0; i < Math.min(wanted.tokens().size(), other.tokens().size()); i++) {
            Double first = agreement.valueOf(wanted.tokens().get(i));
            Double others = agreement.valueOf(other.tokens().get(i));
            if (first != null && others != null) {
                return agreement.mayBeNear(first, others) ? 0 : Double.compare(others, first);
            }
        }
        return 0;
    }
}
