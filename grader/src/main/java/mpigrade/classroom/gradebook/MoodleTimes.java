package mpigrade.classroom.gradebook;

import java.time.LocalDate;
import java.time.Month;
import java.time.YearMonth;
import java.time.ZoneId;
import java.time.ZonedDateTime;
import java.time.format.TextStyle;
import java.util.Locale;
import java.util.function.Predicate;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import mpigrade.util.Times;
import org.apache.commons.lang3.StringUtils;
import org.jspecify.annotations.Nullable;

/** Reads times as Moodle writes them, in the user's language: "Tuesday, 10 March 2026, 9:15 AM". */
public final class MoodleTimes {
    private static final Pattern TIME = Pattern.compile(
            "(?i)(?<date>\\D{0,40}?(?<day>\\d\\d?)\\D{1,40}(?<year>\\d{4}))\\D{1,8}(?<hour>\\d\\d?)[:.](?<minute>\\d\\d)"
                    + "( (?<half>[ap])\\.? ?m\\.?)?");

    /** The language of the last time that was read comes first, since a worksheet has only one. */
    private Locale language = Locale.ENGLISH;

    static boolean looksLikeTime(String cell) {
        return TIME.matcher(StringUtils.normalizeSpace(cell)).matches();
    }

    /** Null unless the month and the day of the week are both those of some language. */
    public @Nullable ZonedDateTime parse(String cell, ZoneId zone) {
        Matcher parts = TIME.matcher(StringUtils.normalizeSpace(cell));
        if (!parts.matches()) {
            return Times.parse(cell, zone);
        }
        LocalDate date = date(parts, language);
        for (Locale other : date == null ? Locale.getAvailableLocales() : new Locale[0]) {
            if (date == null && other.getCountry().isEmpty()) {
                date = date(parts, other);
                language = date == null ? language : other;
            }
        }
        String half = parts.group("half") == null ? "" : parts.group("half") + "m";
        return date == null
                ? Times.parse(cell, zone)
                : Times.parse(date + " " + parts.group("hour") + ":" + parts.group("minute") + half, zone);
    }

    /** The day of the week guards against a word that is another month elsewhere, as "listopad" is. */
    private static @Nullable LocalDate date(Matcher parts, Locale language) {
        String words = " " + parts.group("date").toLowerCase(language).replace(',', ' ') + " ";
        Predicate<String> isWritten = name -> words.contains(" " + name.toLowerCase(language) + " ");
        int day = Integer.parseInt(parts.group("day"));
        return Stream.of(Month.values())
                .filter(month -> Stream.of(TextStyle.FULL, TextStyle.FULL_STANDALONE)
                        .map(style -> month.getDisplayName(style, language))
                        .anyMatch(name -> !StringUtils.isNumeric(name) && isWritten.test(name)))
                .map(month -> YearMonth.of(Integer.parseInt(parts.group("year")), month))
                .filter(month -> month.isValidDay(day))
                .map(month -> month.atDay(day))
                .filter(date -> isWritten.test(date.getDayOfWeek().getDisplayName(TextStyle.FULL, language)))
                .findFirst()
                .orElse(null);
    }
}
