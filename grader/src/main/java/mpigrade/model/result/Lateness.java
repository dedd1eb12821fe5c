package mpigrade.model.result;

import org.jspecify.annotations.Nullable;

/**
 * How a hand-in stands to its deadline. Times are in ISO 8601, with their offset.
 *
 * @param due this student's due time, with any extension
 * @param extension the reason for their extension, if they have one
 * @param handedIn null if the time is not known; then {@code days} is 0
 * @param days how many days late, counting each day that has begun; 0 within the grace period
 * @param penalty the points taken from the total; null while there is no total
 * @param explanation the times and the arithmetic, in sentences for the student
 */
public record Lateness(
        String due,
        @Nullable String extension,
        @Nullable String handedIn,
        int days,
        @Nullable Double penalty,
        String explanation) {}
