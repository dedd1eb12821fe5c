package mpigrade.util;

import java.util.regex.Pattern;
import org.apache.commons.lang3.StringUtils;

/** Names for files that are called after something that a user wrote. */
public final class FileNames {
    private static final Pattern UNSAFE = Pattern.compile("^[ .-]|[^A-Za-z0-9 ._()@-]");
    private static final int LONGEST = 100;

    private FileNames() {}

    /** Different for different texts, and in ASCII so that any locale can write it. */
    public static String safe(String text) {
        String safe =
                StringUtils.left(UNSAFE.matcher(StringUtils.stripAccents(text)).replaceAll("_"), LONGEST);
        // No text that is kept as it is has a tilde, so a changed one cannot take its name.
        return safe.equals(text) ? text : safe + "~" + Hashes.sha256(text).substring(0, 12);
    }
}
