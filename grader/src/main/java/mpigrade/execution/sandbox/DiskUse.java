package mpigrade.execution.sandbox;

import java.io.IOException;
import java.nio.file.FileVisitResult;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.SimpleFileVisitor;
import java.nio.file.attribute.BasicFileAttributes;
import java.util.List;
import java.util.Map;
import mpigrade.model.Limits;

/** Counts what a sandbox has written. It follows no link, and stops as soon as a limit is passed. */
final class DiskUse extends SimpleFileVisitor<Path> {
    private final List<Path> mounted;
    private long filesLeft = Limits.MOST_FILES;
    private long bytesLeft;

    private DiskUse(List<Path> mounted) {
        this.mounted = mounted;
    }

    /**
     * @param folders the bytes that each may hold; the limit on files is for all of them together
     * @param mounted the toolchain, which may be mounted below /tmp, and does not count
     */
    static boolean exceeds(Map<Path, Long> folders, List<Path> mounted) throws IOException {
        DiskUse use = new DiskUse(mounted);
        for (Map.Entry<Path, Long> folder : folders.entrySet()) {
            use.bytesLeft = folder.getValue();
            Files.walkFileTree(folder.getKey(), use);
            if (use.count(0, 0) == FileVisitResult.TERMINATE) {
                return true;
            }
        }
        return false;
    }

    private FileVisitResult count(int files, long bytes) {
        filesLeft -= files;
        bytesLeft -= bytes;
        return filesLeft < 0 || bytesLeft < 0 ? FileVisitResult.TERMINATE : FileVisitResult.CONTINUE;
    }

    @Override
    public FileVisitResult preVisitDirectory(Path folder, BasicFileAttributes attributes) {
        return mounted.contains(folder) ? FileVisitResult.SKIP_SUBTREE : count(1, 0);
    }

    @Override
    public FileVisitResult visitFile(Path file, BasicFileAttributes attributes) {
        return mounted.contains(file) ? FileVisitResult.CONTINUE : count(1, attributes.size());
    }

    /** The program may remove a file while it is being counted. */
    @Override
    public FileVisitResult visitFileFailed(Path file, IOException gone) {
        return FileVisitResult.CONTINUE;
    }

    @Override
    public FileVisitResult postVisitDirectory(Path folder, IOException gone) {
        return FileVisitResult.CONTINUE;
    }
}
