package mpigrade.analysis.output;

import java.io.IOException;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.stream.IntStream;
import mpigrade.course.output.Encoding;
import mpigrade.course.output.Matching;
import mpigrade.util.GraderException;
import mpigrade.util.Words;
import org.apache.commons.io.function.IOSupplier;
import org.jspecify.annotations.Nullable;

/**
 * Compares two outputs whose items may come in any order. Equal values are paired by their hashes, which takes the
 * same memory at any size. Numbers that are only near each other have to be held and sorted.
 */
record UnorderedComparison(IOSupplier<Item.Source> expected, IOSupplier<Item.Source> actual, Agreement agreement) {
    private static final int BUCKETS = 1 << 16;

    Optional<Difference> difference() throws IOException {
        long[] sums = new long[BUCKETS];
        Tally wanted = add(expected, sums, 1);
        Tally found = add(actual, sums, -1);
        OptionalInt uneven =
                IntStream.range(0, BUCKETS).filter(i -> sums[i] != 0).findFirst();
        if (uneven.isEmpty()) {
            return Optional.empty();
        }
        Optional<Unpaired> unpaired = Optional.empty();
        if (Math.max(wanted.tokens, found.tokens) <= NearPairing.MOST_TOKENS) {
            unpaired = NearPairing.unpaired(expected, actual, agreement);
            if (unpaired.isEmpty()) {
                return Optional.empty();
            }
        } else if (wanted.inexact && wanted.items == found.items && wanted.tokens == found.tokens) {
            throw new GraderException("An output with more than " + NearPairing.MOST_TOKENS
                    + " numbers and words cannot be compared both in any order and within a tolerance."
                    + " Have the program sort it, write 'within: 0', or use a checker.");
        }
        Unpaired example = unpaired.isPresent() ? unpaired.get() : inBucket(uneven.getAsInt());
        return Optional.of(describe(example, wanted.items, found.items));
    }

    /** The place in each output of an item that has no partner in the other, or -1. */
    record Unpaired(long missing, long extra) {}

    private static final class Tally {
        long items;
        long tokens;
        boolean inexact;
    }

    private Tally add(IOSupplier<Item.Source> output, long[] sums, int sign) throws IOException {
        Tally tally = new Tally();
        Matching matching = agreement.matching();
        try (Item.Source items = output.get()) {
            for (Item item = items.next(); item != null; item = items.next()) {
                long hash = hash(item.value());
                sums[bucket(hash)] += sign * hash;
                tally.items++;
                for (Object token : NearPairing.tokens(item.value())) {
                    tally.tokens++;
                    tally.inexact =
                            tally.inexact || (matching.hasTolerance() ? matching.distance(1) > 0 : isReal(token));
                }
            }
        }
        return tally;
    }

    private boolean isReal(Object token) {
        NumberToken number = agreement.number(token);
        return number != null && !number.isWrittenAsInteger();
    }

    /** A bucket has few distinct values, however large the outputs are. */
    private Unpaired inBucket(int bucket) throws IOException {
        Map<Long, long[]> wanted = countsAndPlaces(expected, bucket);
        Map<Long, long[]> found = countsAndPlaces(actual, bucket);
        return new Unpaired(surplus(wanted, found), surplus(found, wanted));
    }

    private Map<Long, long[]> countsAndPlaces(IOSupplier<Item.Source> output, int bucket) throws IOException {
        Map<Long, long[]> byHash = new LinkedHashMap<>();
        try (Item.Source items = output.get()) {
            long place = 0;
            for (Item item = items.next(); item != null; item = items.next(), place++) {
                long hash = hash(item.value());
                if (bucket(hash) == bucket) {
                    long[] countAndPlace = byHash.computeIfAbsent(hash, absent -> new long[2]);
                    countAndPlace[0]++;
                    countAndPlace[1] = place;
                }
            }
        }
        return byHash;
    }

    private static long surplus(Map<Long, long[]> these, Map<Long, long[]> those) {
        return these.entrySet().stream()
                .filter(entry -> entry.getValue()[0] > those.getOrDefault(entry.getKey(), new long[2])[0])
                .mapToLong(entry -> entry.getValue()[1])
                .findFirst()
                .orElse(-1);
    }

    private Difference describe(Unpaired unpaired, long wanted, long found) throws IOException {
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

    private long hash(Object value) {
        long hash = 1;
        for (Object token : NearPairing.tokens(value)) {
            if (token instanceof Number number) {
                boolean real = number instanceof Double || number instanceof Float;
                hash = mix(hash, real ? Double.doubleToLongBits(number.doubleValue()) : number.longValue());
            } else {
                NumberToken number = agreement.number(token);
                String text = number == null ? token.toString() : number.canonical();
                for (int i = 0; i < text.length(); i++) {
                    hash = mix(hash, text.charAt(i));
                }
            }
            hash = mix(hash, -1);
        }
        return hash;
    }

    private static long mix(long hash, long more) {
        return new java.util.SplittableRandom(hash ^ more).nextLong();
    }

    private static int bucket(long hash) {
        return (int) hash & (BUCKETS - 1);
    }
}
