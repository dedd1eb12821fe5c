package mpigrade.execution.sandbox;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.File;
import java.io.IOException;
import java.nio.file.AccessDeniedException;
import java.nio.file.FileVisitResult;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.nio.file.SimpleFileVisitor;
import java.nio.file.attribute.BasicFileAttributes;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import mpigrade.model.Limits;

/** Counts what a sandbox has written. It follows no link, and stops as soon as a limit is passed. */
final class DiskUse extends SimpleFileVisitor<Path> {
    private static final int LONGEST_PATH = 4096;

    /** A folder that the program has closed is opened, and all is counted again. */
    private static final int MOST_COUNTS = 50;

    private final List<Path> mounted;
    private long filesLeft = Limits.MOST_FILES;
    private long bytesLeft;
    private boolean reopened;

    private DiskUse(List<Path> mounted) {
        this.mounted = mounted;
    }

    /**
     * @param folders the bytes that each may hold; the limit on files is for all of them together
     * @param mounted the toolchain, which may be mounted below /tmp, and does not count
     */
    static boolean exceeds(Map<Path, Long> folders, List<Path> mounted) throws IOException {
        for (int count = 0; count < MOST_COUNTS; count++) {
            DiskUse use = new DiskUse(mounted);
            boolean exceeded = use.exceeds(folders);
            if (exceeded || !use.reopened) {
                return exceeded;
            }
        }
        return true;
    }

    private boolean exceeds(Map<Path, Long> folders) throws IOException {
        for (Map.Entry<Path, Long> folder : folders.entrySet()) {
            bytesLeft = folder.getValue();
            Files.walkFileTree(folder.getKey(), this);
            if (count(0, 0) == FileVisitResult.TERMINATE) {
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

    /** The program may remove a file while it is being counted, but must not be able to hide one. */
    @Override
    public FileVisitResult visitFileFailed(Path file, IOException failure) {
        if (failure instanceof AccessDeniedException) {
            Stream.of(file.resolveSibling(""), file)
                    .filter(folder -> Files.isDirectory(folder, LinkOption.NOFOLLOW_LINKS))
                    .map(Path::toFile)
                    .forEach(this::reopen);
        }
        boolean tooDeep = file.toString().getBytes(UTF_8).length >= LONGEST_PATH;
        return count(tooDeep ? Limits.MOST_FILES : 0, 0);
    }

    private void reopen(File folder) {
        reopened |= folder.setReadable(true) && folder.setExecutable(true);
    }

    @Override
    public FileVisitResult postVisitDirectory(Path folder, IOException gone) {
        return FileVisitResult.CONTINUE;
    }
}
