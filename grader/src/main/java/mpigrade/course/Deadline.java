package mpigrade.course;

import java.time.Duration;
import java.time.ZoneId;
import java.time.ZonedDateTime;
import java.time.temporal.TemporalAmount;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import mpigrade.util.Times;
import org.apache.commons.lang3.BooleanUtils;
import org.apache.commons.lang3.StringUtils;
import org.apache.commons.lang3.math.NumberUtils;
import org.jspecify.annotations.Nullable;

/**
 * When an assignment is due, and what being late costs.
 *
 * @param grace a hand-in this long after the due time is still not late
 * @param penaltyPerDay in points, or with {@code inPercent} as a share of what was earned
 * @param downloadZone the zone of the hand-in times that name none
 * @param canvasDeducts Canvas applies a late policy of its own, so the grader takes nothing from a grade that goes there
 * @param revealHidden the earliest time at which feedback shows hidden runs; null if it never does
 */
public record Deadline(
        ZonedDateTime due,
        TemporalAmount grace,
        double penaltyPerDay,
        boolean inPercent,
        ZoneId downloadZone,
        boolean canvasDeducts,
        @Nullable ZonedDateTime revealHidden) {
    /** The keys of an assignment that mean nothing without a due time. */
    static final List<String> KEYS = List.of("grace", "penaltyPerDay", "downloadZone", "canvasDeducts", "revealHidden");

    /** Null if the assignment has no due time. */
    static @Nullable Deadline read(Node file) {
        if (file.find("due").isEmpty()) {
            KEYS.forEach(key -> file.find(key).ifPresent(node -> {
                throw node.error(
                        "'" + key + "' needs a due time. Add one, as in 'due: 2026-03-10 23:59 Europe/Prague'.");
            }));
            return null;
        }
        ZonedDateTime due = parsed(
                file.get("due"),
                text -> Times.parse(text, null),
                "a time with its zone, such as 2026-03-10 23:59 Europe/Prague");
        Optional<Node> penalty = file.find("penaltyPerDay");
        return new Deadline(
                due,
                file.find("grace")
                        .map(node -> parsed(node, Times::length, "a length of time, such as 15 minutes"))
                        .orElse(Duration.ZERO),
                penalty.map(node -> parsed(
                                node, Deadline::amount, "a share up to 100%, such as 10%, or a number of points"))
                        .orElse(0.0),
                penalty.filter(node -> node.text().endsWith("%")).isPresent(),
                file.find("downloadZone")
                        .map(node -> parsed(node, Times::zone, "a zone, such as Europe/Prague"))
                        .orElse(due.getZone()),
                file.find("canvasDeducts")
                        .map(node -> parsed(node, text -> BooleanUtils.toBooleanObject(text), "true or false"))
                        .orElse(true),
                file.find("revealHidden").map(node -> revealTime(node, due)).orElse(null));
    }

    private static @Nullable Double amount(String text) {
        double amount = NumberUtils.toDouble(StringUtils.stripEnd(text, " %"), -1);
        return amount >= 0 && amount <= (text.endsWith("%") ? 100 : Integer.MAX_VALUE) ? amount : null;
    }

    private static @Nullable ZonedDateTime revealTime(Node node, ZonedDateTime due) {
        Boolean wanted = BooleanUtils.toBooleanObject(node.text());
        if (wanted != null) {
            return wanted ? due : null;
        }
        return parsed(
                node, text -> Times.parse(text, due.getZone()), "true, false or a time, such as 2026-03-17 12:00");
    }

    private static <T> T parsed(Node node, Function<String, @Nullable T> parser, String expected) {
        T value = parser.apply(node.text());
        if (value == null) {
            throw node.error("'" + node.text() + "' is not " + expected + ".");
        }
        return value;
    }
}
