package mpigrade.intake.lms;

import java.util.List;
import mpigrade.intake.files.Entry;

/** The entries of a class's folder as one layout sees them: each student's, and the {@code strays} that are nobody's. */
public record SortedEntries(List<StudentEntries> students, List<Entry> strays) {
    /** One chance likeness among many student folders does not make a download. */
    public boolean isConvincing() {
        return !students.isEmpty()
                && students.size() >= strays.stream().filter(Folders::isStudent).count();
    }
}
