package mpigrade.analysis.output;

import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.SplittableRandom;
import mpigrade.course.output.Encoding;
import mpigrade.util.Words;
import org.apache.commons.io.function.IOSupplier;
import org.jspecify.annotations.Nullable;

/** Compares two outputs whose items may come in any order. */
record UnorderedComparison(IOSupplier<Item.Source> expected, IOSupplier<Item.Source> actual, Agreement agreement) {
    /** The sum of the items' hashes is the same in every order, and far quicker to get than a sorted list. */
    private record Tally(long items, long hashes) {}

    Optional<Difference> difference() throws IOException {
        Tally wanted = tally(expected);
        Tally found = tally(actual);
        if (wanted.equals(found)) {
            return Optional.empty();
        }
        NearPairing.Unpaired unpaired;
        try (SortedItems one = new SortedItems();
                SortedItems other = new SortedItems()) {
            one.sort(expected, agreement);
            other.sort(actual, agreement);
            unpaired = NearPairing.unpaired(one, other, agreement);
        }
        return unpaired.missing() < 0 && unpaired.extra() < 0
                ? Optional.empty()
                : Optional.of(describe(unpaired, wanted.items(), found.items()));
    }

    private Difference describe(NearPairing.Unpaired unpaired, long wanted, long found) throws IOException {
        Item missing = itemAt(expected, unpaired.missing());
        Item extra = itemAt(actual, unpaired.extra());
        List<String> faults = new ArrayList<>();
        if (missing != null) {
            faults.add("lacks " + missing.shown());
        }
        if (extra != null) {
            faults.add("has " + extra.shown() + " at " + extra.place() + ", which is not expected, or not so often");
        }
        Encoding encoding = agreement.matching().encoding();
        String noun = encoding.isBinary() ? "value" : encoding == Encoding.TOKENS ? "token" : "line";
        String count = wanted == found ? "" : " It has " + Words.count(found, noun) + " in place of " + wanted + ".";
        return new Difference(
                String.join(", and ", faults) + "." + count + " The order does not matter.",
                missing == null ? null : missing.context(),
                extra == null ? null : extra.context());
    }

    private static @Nullable Item itemAt(IOSupplier<Item.Source> output, long place) throws IOException {
        try (Item.Source items = output.get()) {
            Item item = null;
            for (long i = 0; i <= place; i++) {
                item = items.next();
            }
            return item;
        }
    }

    private static Tally tally(IOSupplier<Item.Source> output) throws IOException {
        long count = 0;
        long hashes = 0;
        try (Item.Source items = output.get()) {
            for (Item item = items.next(); item != null; item = items.next()) {
                count++;
                hashes += hash(item.value());
            }
        }
        return new Tally(count, hashes);
    }

    private static long hash(Object value) {
        long hash = 1;
        for (Object token : SortEntry.tokens(value)) {
            if (token instanceof Number number) {
                boolean real = number instanceof Double || number instanceof Float;
                hash = mix(hash, real ? Double.doubleToLongBits(number.doubleValue()) : number.longValue());
            } else {
                String text = token.toString();
                for (int i = 0; i < text.length(); i++) {
                    hash = mix(hash, text.charAt(i));
                }
            }
            hash = mix(hash, -1);
        }
        return hash;
    }

    private static long mix(long hash, long more) {
        return new SplittableRandom(hash ^ more).nextLong();
    }
}
