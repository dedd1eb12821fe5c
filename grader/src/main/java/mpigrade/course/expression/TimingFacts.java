package mpigrade.course.expression;

import java.util.Map;
import java.util.TreeMap;
import mpigrade.model.result.Timing;

/** What expressions see of a run's modelled time, in seconds. */
public final class TimingFacts {
    public static final String NAME = "timing";

    private static final ValueType TYPE = ValueType.recordOf(
            "timing",
            new TreeMap<>(Map.of(
                    "seconds",
                    ValueType.NUMBER,
                    "margin",
                    ValueType.NUMBER,
                    "work",
                    ValueType.NUMBERS,
                    "waiting",
                    ValueType.NUMBERS)));

    private TimingFacts() {}

    public static Declarations declare(Declarations names) {
        return names.with(NAME, TYPE, Origin.CALLS, Origin.TIMING);
    }

    public static Map<String, Object> of(Timing timing) {
        return Map.of(
                "seconds",
                timing.seconds(),
                "margin",
                timing.margin(),
                "work",
                timing.ranks().stream().map(Timing.RankTime::work).toList(),
                "waiting",
                timing.ranks().stream().map(Timing.RankTime::waiting).toList());
    }
}
