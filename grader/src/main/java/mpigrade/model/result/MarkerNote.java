package mpigrade.model.result;

import com.fasterxml.jackson.annotation.JsonValue;
import java.util.Locale;
import org.jspecify.annotations.Nullable;

/**
 * What one row of the overrides file did. Notes are listed in the order in which they were applied.
 *
 * @param points the score that was given, or the change to it, which is negative for a deduction; null if there is none
 * @param percent the share that a deduction takes, if it was written as one
 */
public record MarkerNote(
        Kind kind, @Nullable Double points, @Nullable Double percent, String reason) {
    /** In the order in which they are applied. */
    public enum Kind {
        FILE,
        SCORE,
        DEDUCTION,
        BONUS,
        COMMENT;

        @JsonValue
        public String id() {
            return name().toLowerCase(Locale.ROOT);
        }
    }
}
