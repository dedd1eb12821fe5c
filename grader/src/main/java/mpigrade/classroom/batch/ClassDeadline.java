package mpigrade.classroom.batch;

import java.time.Instant;
import java.time.ZonedDateTime;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Stream;
import mpigrade.classroom.deadlines.LatePenalty;
import mpigrade.classroom.gradebook.Enrolment;
import mpigrade.classroom.gradebook.MoodleTimes;
import mpigrade.classroom.overrides.Decisions;
import mpigrade.classroom.overrides.Extension;
import mpigrade.course.Deadline;
import mpigrade.intake.Format;
import mpigrade.intake.HandIn;
import mpigrade.model.result.Report.Notice;
import mpigrade.model.result.StudentResult;
import mpigrade.util.Times;
import org.jspecify.annotations.Nullable;

/** Holds a class to its assignment's deadline: who handed in when, who had longer, and what a person must see to. */
final class ClassDeadline {
    private final Deadline deadline;
    private final Roster roster;
    private final @Nullable Enrolment enrolment;
    private final Decisions decisions;
    private final MoodleTimes moodleTimes = new MoodleTimes();
    private final Map<String, ZonedDateTime> handedIn = new HashMap<>();
    private final List<Notice> notices = new ArrayList<>();

    ClassDeadline(Deadline deadline, Roster roster, @Nullable Enrolment enrolment, Decisions decisions) {
        this.deadline = deadline;
        this.roster = roster;
        this.enrolment = enrolment;
        this.decisions = decisions;
    }

    /** The instructor's own list comes first, then the download, then the worksheet. A file's date on disk says nothing. */
    void findTimes(List<HandIn> handIns, Map<String, ZonedDateTime> listed) {
        for (HandIn handIn : handIns) {
            ZonedDateTime time = listed.get(handIn.id());
            if (time == null && handIn.attempt() != null && handIn.attempt().time() != null) {
                time = Times.parse(handIn.attempt().time(), deadline.downloadZone());
            }
            time = time == null ? fromWorksheet(handIn.id()) : time;
            if (time != null) {
                handedIn.put(handIn.id(), time);
            }
        }
    }

    /**
     * A worksheet has the time of a student's last hand-in, and is downloaded apart from the files. So one of the two may be
     * out of date, which shows when a time was first seen with other sources, or the sources with an earlier time.
     */
    private @Nullable ZonedDateTime fromWorksheet(String student) {
        HandInHistory history = roster.history(student);
        String listed = enrolment == null ? null : enrolment.handedIn(student).orElse(null);
        ZonedDateTime time = inMoodle(listed);
        ZonedDateTime known = inMoodle(history.counted().worksheetTime());
        if (listed == null
                || time == null
                || history.handIns().stream().anyMatch(each -> listed.equals(each.worksheetTime()))) {
            return known;
        } else if (known != null && time.isAfter(known)) {
            notices.add(new Notice(
                    "newer_hand_in",
                    student,
                    "The worksheet shows a later hand-in than the sources that were graded, which keep their earlier time."
                            + " Download the submissions again, or give the time with --times."));
            return known;
        }
        roster.recordWorksheetTime(student, listed);
        return time;
    }

    private @Nullable ZonedDateTime inMoodle(@Nullable String time) {
        return time == null ? null : moodleTimes.parse(time, deadline.downloadZone());
    }

    /** Only for a student who handed something in. */
    StudentResult apply(StudentResult student) {
        boolean fromCanvas = roster.format(student.id()) == Format.CANVAS;
        boolean leftToCanvas =
                deadline.canvasDeducts() && (fromCanvas || (enrolment != null && enrolment.lms() == Format.CANVAS));
        Extension extension = extensionOf(student.id());
        ZonedDateTime time = handedIn.get(student.id());
        LatePenalty penalty = new LatePenalty(
                deadline, dueWith(extension), extension == null ? null : extension.reason(), leftToCanvas);
        StudentResult result = student.withLateness(penalty.of(time, student.score()));
        if (leftToCanvas && deadline.penaltyPerDay() > 0 && (result.late() || student.late())) {
            notices.add(new Notice(
                    "penalty_left_to_canvas",
                    student.id(),
                    "Nothing is taken for being late, since Canvas applies its own late policy and extensions to a grade."
                            + " If your course has none, set \"canvasDeducts: false\" in the assignment."));
        }
        // Canvas gives no times, but it marks every hand-in that is late.
        if (time == null && (!fromCanvas || result.late())) {
            String advice = leftToCanvas
                    ? "No grade here depends on it, since late penalties are left to Canvas."
                    : "No late penalty is taken until you give the time with --times"
                            + (fromCanvas ? "." : " or, for Moodle, a new worksheet with --gradebook.");
            notices.add(new Notice(
                    "hand_in_time_unknown", student.id(), "Nothing says when this was handed in. " + advice));
        }
        return result;
    }

    /** A row of the overrides file comes before what Moodle has granted. */
    private @Nullable Extension extensionOf(String student) {
        Stream<String> granted = enrolment == null ? Stream.empty() : enrolment.extensions(student).stream();
        return decisions
                .extensionOf(student)
                .or(() -> granted.map(this::inMoodle)
                        .filter(time -> time != null && time.isAfter(deadline.due()))
                        .max(Comparator.naturalOrder())
                        .map(time -> new Extension(time.toString(), "granted in Moodle")))
                .orElse(null);
    }

    private ZonedDateTime dueWith(@Nullable Extension extension) {
        ZonedDateTime usual = deadline.due();
        return extension == null
                ? usual
                : Objects.requireNonNull(extension.from(usual)).withZoneSameInstant(usual.getZone());
    }

    /** Hidden runs stay hidden from everyone while anyone, such as one of these students, can still hand in on time. */
    boolean revealsHiddenRuns(List<HandIn> everyone, Instant now) {
        if (deadline.revealHidden() == null) {
            return false;
        }
        Stream<ZonedDateTime> dueTimes = Stream.concat(
                everyone.stream().map(handIn -> dueWith(extensionOf(handIn.id()))),
                decisions.extensions().stream().map(this::dueWith));
        ZonedDateTime from = Stream.concat(
                        dueTimes.map(due -> due.plus(deadline.grace())), Stream.of(deadline.revealHidden()))
                .max(Comparator.naturalOrder())
                .orElseThrow();
        if (!now.isAfter(from.toInstant())) {
            notices.add(new Notice(
                    "hidden_runs_not_revealed",
                    "feedback",
                    "It will show the hidden runs if you grade again after " + Times.show(from)
                            + ", when every deadline has passed."));
        }
        return now.isAfter(from.toInstant());
    }

    List<Notice> notices() {
        return notices;
    }
}
