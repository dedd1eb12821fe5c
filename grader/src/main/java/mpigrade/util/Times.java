package mpigrade.util;

import java.time.DateTimeException;
import java.time.Duration;
import java.time.LocalDate;
import java.time.LocalDateTime;
import java.time.Period;
import java.time.ZoneId;
import java.time.ZonedDateTime;
import java.time.temporal.ChronoUnit;
import java.time.temporal.TemporalAmount;
import java.util.function.ToIntFunction;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.apache.commons.lang3.StringUtils;
import org.apache.commons.lang3.math.NumberUtils;
import org.jspecify.annotations.Nullable;

/** Times and lengths of time as people write them. A date that reads two ways, such as 03/04/2026, is not read. */
public final class Times {
    private static final Pattern DAY_FIRST = Pattern.compile("^(\\d\\d?)\\. ?(\\d\\d?)\\. ?(\\d{4})");
    private static final Pattern TIME = Pattern.compile(
            "(?<year>\\d{4})[-/](?<month>\\d\\d?)[-/](?<day>\\d\\d?)(T|,? )"
                    + "(?<hour>\\d\\d?):(?<minute>\\d\\d)(:(?<second>\\d\\d)([.,]\\d++)?)?( ?(?<half>(?i:[ap]m))\\b)? ?(?<zone>.*)");
    private static final Pattern LENGTH =
            Pattern.compile("(?i)\\+?(\\d{1,4}) ?(m|min|mins|minutes?|h|hours?|d|days?|w|weeks?)");

    private Times() {}

    /**
     * Reads "2026-03-10 23:59 Europe/Prague" and the forms of ISO 8601.
     *
     * @param usualZone for a time that names no zone; null if it must name one
     * @return null if the text is no such time
     */
    public static @Nullable ZonedDateTime parse(String text, @Nullable ZoneId usualZone) {
        Matcher parts =
                TIME.matcher(DAY_FIRST.matcher(StringUtils.normalizeSpace(text)).replaceFirst("$3-$2-$1"));
        if (!parts.matches()) {
            return null;
        }
        ZoneId zone = parts.group("zone").isEmpty() ? usualZone : zone(parts.group("zone"));
        ToIntFunction<String> number = name -> NumberUtils.toInt(parts.group(name));
        int hour = number.applyAsInt("hour");
        if (parts.group("half") != null && hour <= 12) {
            hour = hour % 12 + (parts.group("half").equalsIgnoreCase("pm") ? 12 : 0);
        }
        try {
            LocalDate date =
                    LocalDate.of(number.applyAsInt("year"), number.applyAsInt("month"), number.applyAsInt("day"));
            LocalDateTime time = date.atTime(hour, number.applyAsInt("minute"), number.applyAsInt("second"));
            return zone == null ? null : time.atZone(zone);
        } catch (DateTimeException notOnTheCalendar) {
            return null;
        }
    }

    /** Reads "Europe/Prague", "UTC" or "+01:00"; null for anything else. */
    public static @Nullable ZoneId zone(String name) {
        try {
            return ZoneId.of(name.replaceFirst(".*\\[(.*)]", "$1"));
        } catch (DateTimeException unknown) {
            return null;
        }
    }

    /** Reads "15 minutes", "2 hours" or "3 days"; null for anything else. Days are those of the calendar. */
    public static @Nullable TemporalAmount length(String text) {
        Matcher parts = LENGTH.matcher(StringUtils.normalizeSpace(text));
        if (!parts.matches()) {
            return null;
        }
        int count = Integer.parseInt(parts.group(1));
        return switch (Character.toLowerCase(parts.group(2).charAt(0))) {
            case 'm' -> Duration.ofMinutes(count);
            case 'h' -> Duration.ofHours(count);
            case 'd' -> Period.ofDays(count);
            default -> Period.ofWeeks(count);
        };
    }

    /** "2026-03-10 23:59", with the seconds only if there are any. */
    public static String show(ZonedDateTime time) {
        return time.toLocalDateTime().truncatedTo(ChronoUnit.SECONDS).toString().replace('T', ' ');
    }
}
