package mpigrade.model.result;

import com.fasterxml.jackson.annotation.JsonInclude;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A student's result for something that only a person grades, such as style or a written report.
 *
 * @param score null until the marker has given one
 * @param stale the hand-in has changed since it was marked
 */
public record ItemResult(
        String id,
        String title,
        @JsonInclude @Nullable Double score,
        double maxScore,
        List<MarkerNote> notes,
        boolean stale) {}
