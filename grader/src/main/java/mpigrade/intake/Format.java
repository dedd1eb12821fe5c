package mpigrade.intake;

import java.util.List;
import mpigrade.intake.files.Entry;
import mpigrade.intake.lms.Blackboard;
import mpigrade.intake.lms.Canvas;
import mpigrade.intake.lms.Folders;
import mpigrade.intake.lms.Gradescope;
import mpigrade.intake.lms.Moodle;
import mpigrade.intake.lms.SortedEntries;

/** How a class's work is laid out. */
public enum Format {
    FOLDERS("student folders"),
    MOODLE("Moodle"),
    CANVAS("Canvas"),
    BLACKBOARD("Blackboard"),
    GRADESCOPE("Gradescope");

    private final String title;

    Format(String title) {
        this.title = title;
    }

    public String title() {
        return title;
    }

    SortedEntries sort(List<Entry> entries) {
        return switch (this) {
            case FOLDERS -> Folders.sort(entries);
            case MOODLE -> Moodle.sort(entries);
            case CANVAS -> Canvas.sort(entries);
            case BLACKBOARD -> Blackboard.sort(entries);
            case GRADESCOPE -> Gradescope.sort(entries);
        };
    }
}
