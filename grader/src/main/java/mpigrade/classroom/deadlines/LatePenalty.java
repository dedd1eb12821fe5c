package mpigrade.classroom.deadlines;

import java.time.ZonedDateTime;
import java.time.format.DateTimeFormatter;
import java.time.temporal.ChronoUnit;
import mpigrade.course.Deadline;
import mpigrade.model.result.Lateness;
import mpigrade.model.result.Scores;
import mpigrade.util.Times;
import mpigrade.util.Words;
import org.jspecify.annotations.Nullable;

/**
 * Works out what being late costs one student, and puts it in words.
 *
 * @param due the student's own due time
 * @param extension why it is not the assignment's, if it is not
 * @param leftToCanvas Canvas will take a penalty of its own from the grade
 */
public record LatePenalty(
        Deadline deadline, ZonedDateTime due, @Nullable String extension, boolean leftToCanvas) {
    /** {@code handedIn} is null if the time is not known, and {@code total} while there is none. */
    public Lateness of(@Nullable ZonedDateTime handedIn, @Nullable Double total) {
        ZonedDateTime time = handedIn == null ? null : handedIn.withZoneSameInstant(due.getZone());
        int days = time == null ? 0 : daysLate(time);
        Double penalty = total == null ? null : penalty(days, total);
        String explanation =
                "Due " + Times.show(due) + " " + due.getZone().getId().replaceFirst("^Z$", "UTC")
                        + (extension == null ? ". " : ", with your extension (" + extension + "). ")
                        + (time == null ? "The grader does not know when you handed in." : timing(time, days))
                        + cost(time == null, days, total);
        return new Lateness(iso(due), extension, time == null ? null : iso(time), days, penalty, explanation);
    }

    /** Each day that has begun counts, from the due time: the grace period only spares a hand-in within it. */
    private int daysLate(ZonedDateTime time) {
        if (!time.isAfter(due.plus(deadline.grace()))) {
            return 0;
        }
        int whole = (int) ChronoUnit.DAYS.between(due, time);
        return due.plusDays(whole).isBefore(time) ? whole + 1 : whole;
    }

    private double penalty(int days, double total) {
        double amount = leftToCanvas ? 0 : days * deadline.penaltyPerDay();
        return Math.min(total, Scores.round(deadline.inPercent() ? total * amount / 100 : amount));
    }

    private String timing(ZonedDateTime time, int days) {
        String inTime = time.isAfter(due) ? "within the grace period" : "on time";
        return "Handed in " + Times.show(time) + ", " + (days > 0 ? Words.count(days, "day") + " late" : inTime) + ".";
    }

    private String cost(boolean unknown, int days, @Nullable Double total) {
        if (deadline.penaltyPerDay() == 0 || (days == 0 && !unknown)) {
            return "";
        } else if (leftToCanvas) {
            return " Nothing is taken here: Canvas applies its own late policy.";
        } else if (unknown) {
            return " No late penalty has been taken.";
        }
        String unit = deadline.inPercent() ? "%" : "";
        String product = " " + Words.count(days, "day") + " × " + Words.number(deadline.penaltyPerDay()) + unit + " = "
                + Words.number(days * deadline.penaltyPerDay()) + unit;
        if (total == null) {
            return product + ", to be taken from the total.";
        }
        double penalty = penalty(days, total);
        return product + (deadline.inPercent() ? " of " + Words.number(total) : " points") + ", so "
                + Words.number(total) + " - " + Words.number(penalty) + " = " + Words.number(total - penalty) + ".";
    }

    private static String iso(ZonedDateTime time) {
        return DateTimeFormatter.ISO_OFFSET_DATE_TIME.format(time);
    }
}
