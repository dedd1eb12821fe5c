package mpigrade.classroom.deadlines;

import java.nio.file.Path;
import java.time.ZoneId;
import java.time.ZonedDateTime;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import mpigrade.classroom.overrides.StudentLookup;
import mpigrade.classroom.table.NameIndex;
import mpigrade.classroom.table.Table;
import mpigrade.classroom.table.TableReader;
import mpigrade.classroom.table.TableRow;
import mpigrade.course.Assignment;
import mpigrade.util.InputException;
import mpigrade.util.Times;

/** Reads a CSV file that says when each student handed in, for a class whose download does not. */
public final class TimesFile {
    private TimesFile() {}

    /** By student id. A row that names another assignment is passed over, and so is one with no time. */
    public static Map<String, ZonedDateTime> read(
            Path file, Assignment assignment, ZoneId zone, StudentLookup students) {
        Table table = TableReader.read(file, (row, below) -> row.has("student") && row.has("time"))
                .orElseThrow(() -> new InputException(file + " has no header. Start it with the line student,time"));
        TableRow header = table.header();
        NameIndex<Assignment> graded =
                new NameIndex<>(List.of(assignment), each -> Stream.of(each.name(), each.title()));
        Map<String, ZonedDateTime> times = new HashMap<>();
        for (TableRow row : table.rows()) {
            String text = row.cell(header.column("time"));
            String named = row.cell(header.column("assignment"));
            if (text.isEmpty() || (!named.isEmpty() && graded.find(named).isEmpty())) {
                continue;
            }
            ZonedDateTime time = Times.parse(text, zone);
            if (time == null) {
                throw table.problem(
                        row, "the time " + NameIndex.quote(text) + " is not clear. Write it like 2026-03-10 23:59.");
            }
            String student = students.one(row.cell(header.column("student")), cause -> table.problem(row, cause))
                    .id();
            ZonedDateTime other = times.put(student, time);
            if (other != null && !other.isEqual(time)) {
                throw table.problem(row, student + " has two times. Keep that of the hand-in that is graded.");
            }
        }
        return times;
    }
}
