package mpigrade.classroom.gradebook;

import java.util.List;
import java.util.stream.Stream;
import mpigrade.classroom.table.TableRow;

/**
 * Someone's row in a gradebook.
 *
 * @param id the number that their hand-in has in the LMS's download
 * @param label what notices call them
 * @param names the ways in which the LMS writes their name, the usual one first
 * @param logins their login, student number, e-mail address and the like
 */
record GradebookPerson(TableRow row, String id, String label, List<String> names, List<String> logins) {
    /** Whatever a folder of theirs might be called. */
    Stream<String> knownAs() {
        return Stream.concat(names.stream(), logins.stream());
    }
}
