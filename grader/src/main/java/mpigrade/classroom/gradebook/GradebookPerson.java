package mpigrade.classroom.gradebook;

import java.util.List;
import mpigrade.classroom.table.TableRow;

/**
 * Someone's row in a gradebook.
 *
 * @param id the number that their hand-in has in the LMS's download
 * @param knownAs whatever a folder of theirs might be named: their name, login or e-mail address
 */
record GradebookPerson(TableRow row, String id, String label, List<String> knownAs) {}
