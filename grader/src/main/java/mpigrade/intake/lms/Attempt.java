package mpigrade.intake.lms;

import org.jspecify.annotations.Nullable;

/**
 * What a download says of when a hand-in was made.
 *
 * @param number higher for a student's later hand-ins in the same LMS
 * @param time as in "2026-03-10 09:15:00", with a zone if the LMS gives one; null if it gives no time
 */
public record Attempt(long number, @Nullable String time) {}
