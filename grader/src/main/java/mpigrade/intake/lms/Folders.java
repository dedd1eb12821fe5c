package mpigrade.intake.lms;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import mpigrade.intake.files.Entry;
import mpigrade.intake.files.FileKind;

/** A folder or an archive for each student. "ada" and "ada.zip" are one student, unpacked in place. */
public final class Folders {
    private Folders() {}

    public static SortedEntries sort(List<Entry> entries) {
        List<StudentEntries> students = new ArrayList<>();
        Map<String, StudentEntries> byName = new HashMap<>();
        List<Entry> strays = new ArrayList<>();
        for (Entry entry : entries) {
            if (!isStudent(entry)) {
                strays.add(entry);
            } else if (!isArchive(entry)) {
                // Two folders stay two students, even if their names read the same.
                StudentEntries student = StudentEntries.of(entry.name(), null, false, null);
                student.add(entry, "");
                students.add(student);
                byName.putIfAbsent(entry.name(), student);
            }
        }
        for (Entry entry : entries) {
            if (isArchive(entry)) {
                String name = FileKind.stem(entry.name());
                if (byName.putIfAbsent(name, StudentEntries.of(name, null, false, null)) == null) {
                    students.add(byName.get(name));
                }
                byName.get(name).add(entry, entry.name());
            }
        }
        return new SortedEntries(students, strays);
    }

    /** A link to a folder is a student too, so that a person is asked about it. */
    public static boolean isStudent(Entry entry) {
        if (entry instanceof Entry.Omitted omitted && FileKind.of(entry.name()) == FileKind.OTHER) {
            return omitted.mayHideWork() && !entry.name().isEmpty();
        }
        return entry instanceof Entry.Folder ? !FileKind.isToolFolder(entry.name()) : isArchive(entry);
    }

    private static boolean isArchive(Entry entry) {
        return !(entry instanceof Entry.Folder) && FileKind.of(entry.name()).isPacked();
    }
}
