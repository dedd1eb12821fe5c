package mpigrade.intake;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.Set;
import mpigrade.intake.files.ArchiveRefusal;
import mpigrade.intake.files.Archives;
import mpigrade.intake.files.Entry;
import mpigrade.intake.files.FileKind;
import mpigrade.intake.files.UniqueNames;
import mpigrade.intake.lms.SortedEntries;
import mpigrade.intake.lms.StudentEntries;

/** A class's format and its entries sorted by it, found beneath any wrapper folders. */
record Layout(Format format, List<StudentEntries> students, List<Entry> strays) {
    /** Canvas has the least telling names, so it comes last. */
    private static final List<Format> SYSTEMS =
            List.of(Format.MOODLE, Format.BLACKBOARD, Format.GRADESCOPE, Format.CANVAS);

    private static final Set<String> WRAPPER_NAMES = Set.of("class", "students", "submissions");
    private static final int MOST_WRAPPERS = 3;

    /** {@code packed} says that the entries are those at the top of an archive. */
    static Layout of(String name, List<Entry> entries, boolean packed, Archives archives) {
        return of(name, entries, packed, archives, 0);
    }

    private static Layout of(String name, List<Entry> entries, boolean packed, Archives archives, int wrappers) {
        for (Format format : SYSTEMS) {
            SortedEntries sorted = format.sort(entries);
            if (sorted.isConvincing()) {
                return new Layout(format, sorted.students(), sorted.strays());
            }
        }
        SortedEntries folders = Format.FOLDERS.sort(entries);
        Layout plain = new Layout(Format.FOLDERS, folders.students(), folders.strays());
        if (folders.students().size() != 1 || wrappers == MOST_WRAPPERS) {
            return plain;
        }
        StudentEntries only = folders.students().get(0);
        Entry wrapper = only.entries().get(0);
        boolean wrapperName =
                only.name().equals(name) || WRAPPER_NAMES.contains(only.name().toLowerCase(Locale.ROOT));
        return open(wrapper, archives)
                .map(inside -> of(only.name(), inside, wrapper instanceof Entry.Stored, archives, wrappers + 1))
                .filter(inner -> inner.isClass(wrapperName, packed))
                .map(inner -> inner.within(only, plain))
                .orElse(plain);
    }

    private static Optional<List<Entry>> open(Entry wrapper, Archives archives) {
        try {
            return wrapper instanceof Entry.Stored archive
                    ? Optional.of(archives.unpack(archive.content()))
                    : wrapper instanceof Entry.Folder folder ? Optional.of(folder.entries()) : Optional.empty();
        } catch (ArchiveRefusal refusal) {
            // It is refused again, with the reason, as that of a student.
            return Optional.empty();
        }
    }

    /** A lone folder of folders may also be a class of one. On disk it is, unless its name says otherwise. */
    private boolean isClass(boolean wrapperName, boolean packed) {
        boolean looseCode =
                strays.stream().anyMatch(entry -> FileKind.of(entry.name()).isCode());
        return format != Format.FOLDERS
                || (wrapperName && (!students.isEmpty() || !looseCode))
                || (packed && students.size() > 1 && !looseCode);
    }

    private Layout within(StudentEntries wrapper, Layout outer) {
        List<Entry> all = new ArrayList<>(outer.strays());
        wrapper.entries().stream().skip(1).forEach(all::add);
        strays.forEach(entry -> all.add(entry.renamed(UniqueNames.join(wrapper.name(), entry.name()))));
        return new Layout(format, students, all);
    }
}
