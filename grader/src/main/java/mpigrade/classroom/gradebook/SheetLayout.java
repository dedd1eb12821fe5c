package mpigrade.classroom.gradebook;

import java.util.List;
import mpigrade.intake.Format;
import org.jspecify.annotations.Nullable;

/**
 * Where things stand in a Moodle worksheet or a Canvas gradebook.
 *
 * @param maximum null if the file states none
 * @param groupColumns those that may name each person's group
 * @param decimalPoint the LMS would cut a grade off at a decimal comma
 * @param timeColumn the one with the time of each hand-in, or {@link TableRow#ABSENT}
 */
record SheetLayout(
        Format lms,
        List<GradebookPerson> people,
        int gradeColumn,
        @Nullable Double maximum,
        List<Integer> groupColumns,
        boolean decimalPoint,
        int timeColumn) {}
