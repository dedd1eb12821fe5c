package mpigrade.intake.lms;

import java.nio.file.Files;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import mpigrade.intake.files.Disk;
import mpigrade.intake.files.Entry;
import org.jspecify.annotations.Nullable;

/**
 * The entries of a download that belong to one student or group. A layout adds to its lists while it sorts.
 *
 * @param doubt a sentence that says why nobody can tell whose these are
 * @param entries named as the student knows them; a folder with an empty name stands for its content
 * @param leftOut what is never graded, such as a text entry, but may be the work if nothing else is
 * @param attempts what each entry says of when it was handed in
 */
public record StudentEntries(
        String id,
        String name,
        @Nullable String lmsId,
        boolean late,
        @Nullable String feedbackPrefix,
        @Nullable String doubt,
        List<Entry> entries,
        List<Entry.Omitted> leftOut,
        List<Attempt> attempts) {

    /** The id holds both the name and the LMS's id, so it is unique and depends on nobody else's hand-in. */
    static StudentEntries of(String name, @Nullable String lmsId, boolean late, @Nullable String feedbackPrefix) {
        String id = lmsId == null || lmsId.equals(name) ? name : name + " (" + lmsId + ")";
        return new StudentEntries(
                id, name, lmsId, late, feedbackPrefix, null, new ArrayList<>(), new ArrayList<>(), new ArrayList<>());
    }

    StudentEntries inDoubt(String reason) {
        return new StudentEntries(id, name, lmsId, late, feedbackPrefix, reason, entries, leftOut, attempts);
    }

    public @Nullable Attempt lastAttempt() {
        return attempts.stream().max(Comparator.comparingLong(Attempt::number)).orElse(null);
    }

    /** With a name, the entry is one of the student's files; without, its content is. */
    void add(Entry entry, String studentsName) {
        // Here a link's folder is the whole class, so it may lead to another student's file.
        boolean link = entry instanceof Entry.Stored file && Files.isSymbolicLink(file.content());
        entries.add(link ? new Entry.Omitted(studentsName, Disk.LINK, true) : entry.renamed(studentsName));
    }

    void leaveOut(String path, String reason) {
        leftOut.add(new Entry.Omitted(path, reason, true));
    }
}
