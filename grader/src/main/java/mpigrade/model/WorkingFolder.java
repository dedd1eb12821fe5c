package mpigrade.model;

import java.nio.file.Path;

/** Which paths an exercise may give to a run's input and output files. */
public final class WorkingFolder {
    private WorkingFolder() {}

    public static boolean holds(String path) {
        if (path.chars().anyMatch(Character::isISOControl)) {
            return false;
        }
        Path normal = Path.of(path).normalize();
        return !normal.isAbsolute()
                && !normal.startsWith("..")
                && !normal.toString().isEmpty();
    }

    public static String outside(String path) {
        return "'" + path + "' is not a file in the run's working folder. Write a path such as out.txt or parts/0.bin.";
    }
}
