package mpigrade.analysis.output;

import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import mpigrade.course.expression.Values;
import mpigrade.course.output.Encoding;
import mpigrade.course.output.Matching;
import org.jspecify.annotations.Nullable;

/** Compares two outputs item by item, holding one item of each at a time. */
final class OrderedComparison {
    private OrderedComparison() {}

    static Optional<Difference> of(Item.Source expected, Item.Source actual, Matching matching) throws IOException {
        Agreement agreement = new Agreement(matching);
        Difference first = null;
        Item last = null;
        long items = 0;
        long wrong = 0;
        while (true) {
            Item wanted = expected.next();
            Item found = actual.next();
            if (wanted == null || found == null) {
                Difference inLength = inLength(wanted, found, last);
                if (first != null && wrong > matching.allowance(items)) {
                    return Optional.of(first.adding(
                            wrong + " of " + items + " items differ, and " + matching.allowance(items) + " may."));
                }
                return Optional.ofNullable(inLength);
            }
            boolean endsLine = endsLine(wanted) || endsLine(found);
            items += endsLine ? 0 : 1;
            last = found;
            if (!agreement.holds(wanted.value(), found.value())) {
                // Past a line of another length, the items no longer belong together.
                if (matching.mayDiffer() == 0 || endsLine) {
                    return Optional.of(between(wanted, found, matching));
                }
                first = first == null ? between(wanted, found, matching) : first;
                wrong++;
            }
        }
    }

    private static boolean endsLine(Item item) {
        return item.value().equals(Item.LINE_END);
    }

    private static Difference between(Item wanted, Item found, Matching matching) throws IOException {
        if (matching.encoding() == Encoding.EXACT
                && wanted instanceof TextItem one
                && found instanceof TextItem other) {
            return between(one.partingFrom(other), other.partingFrom(one));
        }
        Difference difference = between(wanted, found);
        boolean numbers = new Agreement(matching).valueOf(wanted.value()) != null;
        return numbers && matching.hasTolerance() ? difference.adding(tolerance(matching)) : difference;
    }

    private static Difference between(Item wanted, Item found) throws IOException {
        return new Difference(
                "first differs at " + found.place() + ": it has " + found.shown() + " in place of " + wanted.shown()
                        + ".",
                wanted.context(),
                found.context());
    }

    private static String tolerance(Matching matching) {
        List<String> parts = new ArrayList<>();
        if (matching.within() != null) {
            parts.add(Values.show(matching.within()));
        }
        if (matching.relative() != null) {
            parts.add(Values.show(matching.relative()) + " times the expected value");
        }
        return "A number may be off by " + String.join(" plus ", parts) + ".";
    }

    private static @Nullable Difference inLength(@Nullable Item wanted, @Nullable Item found, @Nullable Item last)
            throws IOException {
        if (wanted != null) {
            return new Difference(
                    last == null
                            ? "has nothing of what is expected, which begins with " + wanted.shown() + "."
                            : "ends too soon, after " + last.place() + ". Next should come " + wanted.shown() + ".",
                    wanted.context(),
                    null);
        }
        return found == null
                ? null
                : new Difference(
                        "should have ended, but goes on at " + found.place() + " with " + found.shown() + ".",
                        null,
                        found.context());
    }
}
