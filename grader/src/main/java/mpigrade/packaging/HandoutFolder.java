package mpigrade.packaging;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.util.Map;
import java.util.TreeMap;
import mpigrade.util.AtomicFile;
import mpigrade.util.Blob;
import mpigrade.util.InputException;
import mpigrade.util.Permissions;
import org.apache.commons.io.file.PathUtils;
import org.apache.commons.lang3.StringUtils;
import org.jspecify.annotations.Nullable;

/** Writes a handout into a folder. It replaces or removes only what an earlier handout wrote and nobody has changed. */
public final class HandoutFolder {
    /** What was written, in the format of sha256sum. */
    static final String LIST = "grader/handout.sha256";

    private final Path folder;
    private final Map<String, String> earlierHashes = new TreeMap<>();

    public HandoutFolder(Path folder) throws IOException {
        this.folder = folder.toAbsolutePath();
        if (Files.exists(folder.resolve("reference"))) {
            throw new InputException(
                    folder + " holds reference/, and a handout must have no solutions. Choose another --out.");
        }
        if (Files.exists(folder.resolve(LIST))) {
            for (String line : Files.readAllLines(folder.resolve(LIST))) {
                earlierHashes.put(StringUtils.substringAfter(line, "  "), StringUtils.substringBefore(line, "  "));
            }
        }
    }

    /** Writes nothing at all if something is in the way. */
    public void write(PackageContents contents) throws IOException {
        Map<String, Blob> files = contents.files();
        for (Map.Entry<String, Blob> file : files.entrySet()) {
            requireFree(file.getKey(), file.getValue());
        }
        for (String name : earlierHashes.keySet()) {
            if (!files.containsKey(name) && holds(name, earlierHashes.get(name))) {
                remove(folder.resolve(name));
            }
        }
        StringBuilder list = new StringBuilder();
        for (Map.Entry<String, Blob> file : files.entrySet()) {
            Path path = folder.resolve(file.getKey());
            AtomicFile.write(path, file.getValue()::writeTo);
            if (PackageContents.isScript(file.getValue())) {
                Permissions.set(path, "rwxr-xr-x");
            }
            list.append(file.getValue().sha256() + "  " + file.getKey() + "\n");
        }
        AtomicFile.write(folder.resolve(LIST), list.toString());
    }

    private void requireFree(String name, Blob content) throws IOException {
        Path file = folder.resolve(name);
        Path existing = file;
        while (!Files.exists(existing, LinkOption.NOFOLLOW_LINKS)) {
            existing = existing.resolveSibling("");
        }
        boolean free = existing.equals(file)
                ? holds(name, earlierHashes.get(name)) || holds(name, content.sha256())
                : Files.isDirectory(existing);
        if (!free) {
            throw new InputException(
                    existing
                            + " is in the way: no handout wrote it, or it was changed since. Move it, or choose another --out.");
        }
    }

    /** Only a plain file that really lies in the folder counts, whatever the list or a link says. */
    private boolean holds(String name, @Nullable String hash) throws IOException {
        Path file = folder.resolve(name);
        return Files.isRegularFile(file, LinkOption.NOFOLLOW_LINKS)
                && file.toRealPath().startsWith(folder.toRealPath())
                && Blob.of(file).sha256().equals(hash);
    }

    private void remove(Path path) throws IOException {
        Files.delete(path);
        Path parent = path.resolveSibling("");
        if (!parent.equals(folder) && PathUtils.isEmptyDirectory(parent)) {
            remove(parent);
        }
    }
}
