package mpigrade.intake.files;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.text.Normalizer;
import java.util.HashMap;
import java.util.HashSet;
import java.util.Map;
import java.util.Set;

/** Gives out names that differ from each other, as a file manager does: "ring.c", "ring (2).c". */
public final class UniqueNames {
    public static final String TOO_LONG = "its path is too long";

    /** With room left for a number, a name must fit the file system on which the program is built. */
    private static final int NAME_BYTES = 245;

    static final int PATH_BYTES = 1000;

    private final Set<String> taken = new HashSet<>();
    private final Map<String, Integer> copies = new HashMap<>();

    public String unique(String stem, String extension) {
        String name = stem + extension;
        while (!taken.add(name)) {
            name = stem + " (" + (copies.merge(stem + extension, 1, Integer::sum) + 1) + ")" + extension;
        }
        return name;
    }

    /** Composes accents, which macOS stores apart from their letters, and replaces control characters. */
    public static String clean(String name) {
        char[] characters = Normalizer.normalize(name, Normalizer.Form.NFC).toCharArray();
        for (int i = 0; i < characters.length; i++) {
            if (Character.isISOControl(characters[i])) {
                characters[i] = '_';
            }
        }
        return new String(characters);
    }

    /** Whether a file of this relative path can be written for a build. */
    public static boolean fits(String path) {
        for (String name : path.split("/", -1)) {
            if (name.getBytes(UTF_8).length > NAME_BYTES) {
                return false;
            }
        }
        return path.getBytes(UTF_8).length <= PATH_BYTES;
    }

    public static String join(String folder, String name) {
        return folder.isEmpty() || name.isEmpty() ? folder + name : folder + "/" + name;
    }

    public static String folderOf(String path) {
        return path.substring(0, Math.max(0, path.lastIndexOf('/')));
    }

    public static String nameOf(String path) {
        return path.substring(path.lastIndexOf('/') + 1);
    }
}
