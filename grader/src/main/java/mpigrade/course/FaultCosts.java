package mpigrade.course;

import java.util.HashMap;
import java.util.Map;
import java.util.Objects;
import java.util.TreeMap;
import mpigrade.model.Verdict;
import mpigrade.util.Suggestions;

/**
 * The diagnoses that an exercise prices itself, under its key "diagnoses".
 *
 * @param byKind for a kind of finding, the share of a run's points that it costs; 0 makes it a note
 */
public record FaultCosts(Map<String, Double> byKind) {
    public static final FaultCosts STRICT = new FaultCosts(Map.of());

    private static final String NOTE = "note";

    /** What a program can have and still run to its end, each with the verdict of a run that loses points for it. */
    private static final Map<String, Verdict> SURVIVABLE = new TreeMap<>(Map.ofEntries(
            Map.entry("buffered_deadlock", Verdict.DEADLOCK),
            Map.entry("type_mismatch", Verdict.MPI_ERROR),
            Map.entry("wrong_element_type", Verdict.MPI_ERROR),
            Map.entry("buffer_too_short", Verdict.MPI_ERROR),
            Map.entry("invalid_argument", Verdict.MPI_ERROR),
            Map.entry("request_not_completed", Verdict.MPI_ERROR),
            Map.entry("message_not_received", Verdict.MPI_ERROR),
            Map.entry("buffer_in_use", Verdict.MPI_ERROR),
            Map.entry("ready_send_too_early", Verdict.MPI_ERROR),
            Map.entry("window_not_synchronized", Verdict.MPI_ERROR),
            Map.entry("unfreed", Verdict.UNMET_REQUIREMENT),
            Map.entry("error_returned", Verdict.UNMET_REQUIREMENT),
            Map.entry("shared_receive_buffer", Verdict.UNMET_REQUIREMENT),
            Map.entry("not_portable", Verdict.UNMET_REQUIREMENT)));

    static FaultCosts read(Node root) {
        Map<String, Double> byKind = new HashMap<>();
        ExpressionReader.entries(root, "diagnoses").forEach((kind, cost) -> {
            if (!SURVIVABLE.containsKey(kind)) {
                throw cost.error("'" + kind + "' is not a diagnosis that a program can have and still run to its end. "
                        + Suggestions.advice(kind, SURVIVABLE.keySet()));
            }
            byKind.put(kind, cost.text().equalsIgnoreCase(NOTE) ? 0 : share(cost));
        });
        return new FaultCosts(Map.copyOf(byKind));
    }

    private static double share(Node cost) {
        if (!cost.text().matches("0?\\.\\d+|0|1(\\.0+)?")) {
            throw cost.error("Write 'note', or the share of the points that is lost, such as 0.2 for a fifth.");
        }
        return cost.number();
    }

    public static Verdict verdictOf(String kind) {
        return Objects.requireNonNull(SURVIVABLE.get(kind));
    }
}
