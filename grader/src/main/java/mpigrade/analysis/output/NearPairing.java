package mpigrade.analysis.output;

import java.io.IOException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.Iterator;
import java.util.List;
import java.util.Optional;
import org.apache.commons.io.function.IOSupplier;

/** Pairs the items of two outputs that agree, in whatever order they come, by sorting both. */
final class NearPairing {
    /** As many as the grader can hold for several programs at once. */
    static final int MOST_TOKENS = 500_000;

    /** An item, with its words and numbers apart so that it sorts next to those that it may agree with. */
    private record Entry(Object value, long place, long words, double[] numbers) {}

    private static final Comparator<Entry> ORDER =
            Comparator.comparingLong(Entry::words).thenComparing(Entry::numbers, Arrays::compare);

    private NearPairing() {}

    /** One comparison at a time, which bounds the memory of a whole batch. */
    static synchronized Optional<UnorderedComparison.Unpaired> unpaired(
            IOSupplier<Item.Source> expected, IOSupplier<Item.Source> actual, Agreement agreement) throws IOException {
        List<Entry> wanted = sorted(expected, agreement);
        List<Entry> found = sorted(actual, agreement);
        long missing = firstWithoutPartner(wanted, found, agreement::holds);
        if (missing < 0 && wanted.size() == found.size()) {
            return Optional.empty();
        }
        long extra = firstWithoutPartner(found, wanted, (one, other) -> agreement.holds(other, one));
        return missing < 0 && extra < 0
                ? Optional.empty()
                : Optional.of(new UnorderedComparison.Unpaired(missing, extra));
    }

    static List<?> tokens(Object value) {
        return value instanceof List<?> list ? list : List.of(value);
    }

    private static long firstWithoutPartner(
            List<Entry> these, List<Entry> those, java.util.function.BiPredicate<Object, Object> agree) {
        // The partner is nearly always the first that is still free. Those passed over wait at the back.
        java.util.Deque<Entry> passedOver = new java.util.ArrayDeque<>();
        Iterator<Entry> unseen = those.iterator();
        for (Entry entry : these) {
            if (!takeFirst(passedOver, entry, agree) && !takeNext(unseen, passedOver, entry, agree)) {
                return entry.place();
            }
        }
        return -1;
    }

    private static boolean takeFirst(
            java.util.Deque<Entry> passedOver, Entry entry, java.util.function.BiPredicate<Object, Object> agree) {
        for (Iterator<Entry> others = passedOver.iterator(); others.hasNext(); ) {
            if (agree.test(entry.value(), others.next().value())) {
                others.remove();
                return true;
            }
        }
        return false;
    }

    private static boolean takeNext(
            Iterator<Entry> unseen,
            java.util.Deque<Entry> passedOver,
            Entry entry,
            java.util.function.BiPredicate<Object, Object> agree) {
        while (unseen.hasNext()) {
            Entry other = unseen.next();
            if (agree.test(entry.value(), other.value())) {
                return true;
            }
            passedOver.add(other);
        }
        return false;
    }

    private static List<Entry> sorted(IOSupplier<Item.Source> output, Agreement agreement) throws IOException {
        List<Entry> entries = new ArrayList<>();
        try (Item.Source items = output.get()) {
            for (Item item = items.next(); item != null; item = items.next()) {
                entries.add(entry(item.value(), entries.size(), agreement));
            }
        }
        entries.sort(ORDER);
        return entries;
    }

    private static Entry entry(Object value, long place, Agreement agreement) {
        List<?> tokens = tokens(value);
        double[] numbers = new double[tokens.size()];
        long words = 0;
        for (int i = 0; i < numbers.length; i++) {
            Object token = tokens.get(i);
            NumberToken written = agreement.number(token);
            if (token instanceof Number number) {
                numbers[i] = number.doubleValue();
            } else if (written != null) {
                numbers[i] = written.value() + 0.0;
            } else {
                words = words * 1_000_003 + token.hashCode();
            }
        }
        return new Entry(value, place, words, numbers);
    }
}
