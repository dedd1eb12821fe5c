package mpigrade.intake.files;

import java.util.Locale;
import java.util.Set;
import java.util.regex.Pattern;
import mpigrade.model.Language;

/** What a file is, going by its name. */
public enum FileKind {
    SOURCE,
    HEADER,
    ARCHIVE,
    /** An archive of a sort that the grader cannot open. */
    SEALED,
    /** Code in a form that cannot be built: a notebook, or "ring.c.txt". */
    DISGUISED,
    /** What a system or a tool leaves behind. */
    CLUTTER,
    OTHER;

    private static final Set<String> HEADERS = Set.of("h", "hpp", "hh", "hxx", "h++", "inc", "inl", "ipp", "tpp", "fi");
    private static final Set<String> SEALS = Set.of("rar", "xz", "zst", "gz", "bz2", "zipx");
    private static final Set<String> TOOL_FOLDERS =
            Set.of("__MACOSX", "__pycache__", "CMakeFiles", "node_modules", "site-packages", "venv");

    /** A second download of "work.tar.gz" may be called "work.tar-1.gz" or "work.tar (1).gz". */
    private static final Pattern ARCHIVE_END =
            Pattern.compile("(?i)\\.(zip|7z|tgz|tbz2|txz|tar|tar[ (-]{0,2}\\d{0,3}\\)?\\.(gz|bz2|xz))$");

    public static FileKind of(String name) {
        String extension = name.substring(name.lastIndexOf('.') + 1).toLowerCase(Locale.ROOT);
        if (name.startsWith("._") || name.startsWith(".#")) {
            return CLUTTER;
        } else if (name.indexOf('.') < 0) {
            return OTHER;
        } else if (Language.ofFile(name).isPresent()) {
            return SOURCE;
        } else if (HEADERS.contains(extension)) {
            return HEADER;
        } else if (ARCHIVE_END.matcher(name).find()) {
            return ARCHIVE;
        } else if (SEALS.contains(extension)) {
            return SEALED;
        }
        boolean savedAsText =
                extension.equals("txt") && Language.ofFile(stem(name)).isPresent();
        return savedAsText || extension.equals("ipynb") ? DISGUISED : OTHER;
    }

    public static boolean isToolFolder(String name) {
        return name.startsWith(".") || TOOL_FOLDERS.contains(name);
    }

    /** The name without its extension, or without both of those in ".tar.gz". */
    public static String stem(String name) {
        int dot = name.lastIndexOf('.');
        String stem = dot > 0 ? name.substring(0, dot) : name;
        return stem.endsWith(".tar") ? stem(stem) : stem;
    }

    public boolean isCode() {
        return this == SOURCE || this == HEADER;
    }

    public boolean isPacked() {
        return this == ARCHIVE || this == SEALED;
    }

    public boolean mayHoldWork() {
        return this == SOURCE || this == DISGUISED || isPacked();
    }

    /** Says why a file of this kind, being neither code nor an archive to open, is left out. */
    public Entry.Omitted omit(String name) {
        String reason =
                switch (this) {
                    case SEALED -> "an archive of a kind that cannot be opened; use zip, 7z or tar.gz";
                    case DISGUISED -> "code that is not saved as a source file";
                    case CLUTTER -> "left by an editor, a tool or the system";
                    default -> "not a source file";
                };
        return new Entry.Omitted(name, reason, mayHoldWork());
    }
}
