package mpigrade.analysis.diagnosis;

import java.util.List;
import java.util.stream.Stream;
import mpigrade.analysis.source.ElementType;
import mpigrade.model.Finding;
import mpigrade.model.run.Observation;
import org.apache.commons.lang3.StringUtils;

/**
 * Values that were never set. Right programs send such values as tokens, and print them to show what a broadcast
 * changes, so it is a fault only if they are both sent and printed.
 */
final class UnsetMemory {
    private static final String KIND = "uninitialized_memory";

    private static final String HINT = "Give every variable a value before it is used, and start each sum at 0. Local"
            + " variables, and memory from malloc, new, allocate or numpy.empty, hold whatever was there; the grader"
            + " fills them with a large negative number or NaN, so that this shows on every run.";
    private static final List<ElementType> COMMON =
            Stream.of("int", "long", "float", "double").map(ElementType::ofC).toList();

    private UnsetMemory() {}

    static void find(Observation run, List<Fact> facts, Findings findings) {
        List<Fact> suspects = Fact.about("buffer", facts).stream()
                .filter(UnsetMemory::sendsUnset)
                .toList();
        String output = suspects.isEmpty() ? "" : String.join("\n", run.stdout());
        List<String> printed = Filler.largeNumbers(output);
        for (Fact fact : suspects) {
            boolean isNaN = sendsFortransNaN(fact);
            if (isNaN
                    ? output.contains("NaN")
                    : Filler.UNSET.explainsMost(printed, ElementType.ofMpi(fact.text("basic")))) {
                String message = "Rank " + fact.rank() + " gives " + fact.call() + " a value that was never set, or was"
                        + " computed from one, and the program prints "
                        + (isNaN ? "NaN" : StringUtils.abbreviate(printed.get(0), 24)) + ".";
                findings.add(
                        fact.rank(),
                        "memory never set",
                        fact.location(),
                        Finding.error(KIND, message).withHint(HINT));
            }
        }
    }

    /** gfortran fills reals with a NaN that no arithmetic makes; computing with it sets only its highest digit. */
    private static boolean sendsFortransNaN(Fact fact) {
        ElementType type = ElementType.ofMpi(fact.text("basic"));
        long bits = fact.number("first");
        return type.family() == ElementType.Family.REAL
                && (type.bytes() == Float.BYTES
                        ? ((int) bits | 1 << 22) == 0x7FE00000
                        : (bits | 1L << 51) == 0x7FFC000000000000L);
    }

    /** For a run that has failed in another way, which this may explain. */
    static Stream<Finding> note(Observation run, List<Fact> facts) {
        Stream<Finding> sent = Fact.about("buffer", facts).stream()
                .filter(UnsetMemory::sendsUnset)
                .map(fact -> note(fact.rank(), "gives " + fact.call() + " a value that seems never to have been set")
                        .at(fact.location()));
        Stream<Finding> printed = Stream.iterate(0, rank -> rank < run.stdout().size(), rank -> rank + 1)
                .filter(rank -> COMMON.stream()
                        .anyMatch(type -> Filler.UNSET.explainsMost(
                                Filler.largeNumbers(run.stdout().get(rank)), type)))
                .map(rank -> note(rank, "prints a number that seems to come from memory that was never set"));
        return Stream.concat(sent, printed).limit(1);
    }

    private static Finding note(int rank, String does) {
        return Finding.note(KIND, "Rank " + rank + " " + does + ".")
                .about("memory never set")
                .onRanks(List.of(rank))
                .withHint(HINT);
    }

    private static boolean sendsUnset(Fact fact) {
        if (!fact.is("first") && !fact.is("last")) {
            return false;
        }
        ElementType type = ElementType.ofMpi(fact.text("basic"));
        long last = type.bytes() == Integer.BYTES ? fact.number("last") >> Integer.SIZE : fact.number("last");
        return sendsFortransNaN(fact)
                || Filler.UNSET.isNear(Filler.valueOf(fact.number("first"), type), type)
                || Filler.UNSET.isNear(Filler.valueOf(last, type), type);
    }
}
