package mpigrade.intake.files;

import java.io.IOException;
import java.nio.file.DirectoryIteratorException;
import java.nio.file.DirectoryStream;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.nio.file.attribute.BasicFileAttributes;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Collectors;
import mpigrade.util.InputException;

/** Folders on disk as entries. No link leads out of the folder that holds it, and no device or pipe is opened. */
public final class Disk {
    public static final String UNREADABLE = "it cannot be read; check its permissions";
    public static final String LINK = "a symbolic link, which is not followed";

    private final Set<Path> ignored;

    /** What is {@code ignored} need not exist yet. */
    public Disk(Set<Path> ignored) {
        this.ignored = ignored.stream().map(Disk::real).collect(Collectors.toSet());
    }

    private static Path real(Path path) {
        try {
            return path.toRealPath();
        } catch (IOException e) {
            return path.toAbsolutePath().normalize();
        }
    }

    /** The real path of a file or folder that the user named, and so may reach through links. */
    public static Path named(Path path) {
        if (!Files.exists(path)) {
            throw new InputException("There is no file or folder " + path + ". Check the path.");
        }
        if (!Files.isRegularFile(path) && !Files.isDirectory(path)) {
            throw new InputException(path + " is a device or a pipe. Name a file or a folder.");
        }
        if (!Files.isReadable(path)) {
            throw new InputException(path + " cannot be read. Check its permissions.");
        }
        try {
            return path.toRealPath();
        } catch (IOException e) {
            throw new InputException(path + " cannot be reached: " + e.getMessage(), e);
        }
    }

    public static String nameOf(Path path) {
        return path.getFileName() == null
                ? ""
                : UniqueNames.clean(path.getFileName().toString());
    }

    public Entry.Folder folder(Path realPath) {
        return new Entry.Folder(nameOf(realPath), () -> list(realPath));
    }

    private List<Entry> list(Path folder) {
        Set<Path> paths = new TreeSet<>();
        try (DirectoryStream<Path> stream = Files.newDirectoryStream(folder)) {
            for (Path path : stream) {
                paths.add(path);
                if (paths.size() > UnpackBudget.ENTRIES) {
                    return List.of(new Entry.Omitted("", UnpackBudget.TOO_MANY, true));
                }
            }
        } catch (IOException | DirectoryIteratorException e) {
            return List.of(new Entry.Omitted("", UNREADABLE, true));
        }
        List<Entry> entries = new ArrayList<>();
        for (Path path : paths) {
            if (!isIgnored(path)) {
                entries.add(entry(path));
            }
        }
        return entries;
    }

    /** A folder that only leads to an ignored one, as "results" does to "results/week-1", is ignored with it. */
    private boolean isIgnored(Path path) {
        for (Path other : ignored) {
            if (other.equals(path) || (other.startsWith(path) && list(path).isEmpty())) {
                return true;
            }
        }
        return false;
    }

    private Entry entry(Path path) {
        String name = nameOf(path);
        try {
            BasicFileAttributes attributes =
                    Files.readAttributes(path, BasicFileAttributes.class, LinkOption.NOFOLLOW_LINKS);
            if (attributes.isDirectory()) {
                return folder(path);
            } else if (attributes.isRegularFile() || (attributes.isSymbolicLink() && staysInItsFolder(path))) {
                return new Entry.Stored(name, path);
            } else if (attributes.isSymbolicLink()) {
                boolean toWork = Files.isDirectory(path)
                        ? !FileKind.isToolFolder(name)
                        : FileKind.of(name).mayHoldWork();
                return new Entry.Omitted(name, LINK, toWork);
            }
            return new Entry.Omitted(name, "a device, a pipe or a socket, not a file", false);
        } catch (IOException e) {
            return new Entry.Omitted(name, UNREADABLE, true);
        }
    }

    private static boolean staysInItsFolder(Path link) throws IOException {
        return Files.isRegularFile(link) && link.toRealPath().startsWith(link.getParent());
    }
}
