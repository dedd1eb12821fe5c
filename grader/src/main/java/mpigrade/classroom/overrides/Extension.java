package mpigrade.classroom.overrides;

import java.time.ZonedDateTime;
import java.time.temporal.TemporalAmount;
import mpigrade.util.Times;
import org.jspecify.annotations.Nullable;

/**
 * More time for one student.
 *
 * @param text a length of time, such as "2 days"; a new due time; or a date, at the time of day of the usual deadline
 */
public record Extension(String text, String reason) {
    /** Null if the text is none of its forms. */
    public @Nullable ZonedDateTime from(ZonedDateTime usualDue) {
        TemporalAmount length = Times.length(text);
        if (length != null) {
            return usualDue.plus(length);
        }
        return Times.parse(text.contains(":") ? text : text + " " + usualDue.toLocalTime(), usualDue.getZone());
    }
}
