package mpigrade.classroom.gradebook;

import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Where things stand in a Moodle worksheet or a Canvas gradebook.
 *
 * @param maximum null if the file states none
 * @param groupColumns those that may name each person's group
 * @param decimalPoint the LMS would cut a grade off at a decimal comma
 */
record SheetLayout(
        List<GradebookPerson> people,
        int nameColumn,
        int gradeColumn,
        @Nullable Double maximum,
        List<Integer> groupColumns,
        boolean decimalPoint) {}
