package mpigrade.execution.launch;

import static java.nio.file.LinkOption.NOFOLLOW_LINKS;
import static java.nio.file.StandardOpenOption.READ;

import java.io.IOException;
import java.io.InputStream;
import java.nio.channels.Channels;
import java.nio.file.AccessDeniedException;
import java.nio.file.DirectoryStream;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.nio.file.SecureDirectoryStream;
import java.nio.file.attribute.BasicFileAttributeView;
import java.nio.file.attribute.BasicFileAttributes;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Stream;
import mpigrade.execution.sandbox.Sandbox;
import mpigrade.model.run.RunOutput;
import mpigrade.model.run.RunOutput.Refusal;
import mpigrade.util.Blob;

/** Takes files out of a run's working folder. The program made them, so no link is followed and no pipe is opened. */
final class OutputFiles {
    private final Map<String, Blob> files = new TreeMap<>();
    private final Map<String, Refusal> refused = new TreeMap<>();
    private final Spool spool;
    private long bytesLeft;

    private OutputFiles(Spool spool, long mostBytes) {
        this.spool = spool;
        this.bytesLeft = mostBytes;
    }

    static RunOutput collect(Sandbox sandbox, OutputRequest request, List<Blob> stdout) throws IOException {
        if (request.files().isEmpty() && !request.allFiles()) {
            return new RunOutput(stdout, Map.of(), Map.of());
        }
        Path folder = sandbox.onHost(sandbox.path(Sandbox.RUN));
        OutputFiles taken = new OutputFiles(request.spool(), sandbox.limits().diskBytes());
        // From the folder above, since without namespaces the program can replace the working folder itself.
        try (DirectoryStream<Path> box = Files.newDirectoryStream(folder.resolveSibling(""))) {
            for (String name : request.allFiles() ? everyFile(folder) : request.files()) {
                try {
                    taken.take((SecureDirectoryStream<Path>) box, Path.of(Sandbox.RUN, name), name);
                } catch (NoSuchFileException e) {
                    taken.refused.put(name, Refusal.MISSING);
                } catch (AccessDeniedException e) {
                    taken.refused.put(name, Refusal.UNREADABLE);
                }
            }
        }
        return new RunOutput(stdout, taken.files, taken.refused);
    }

    /** Takes one step of the path at a time. */
    private void take(SecureDirectoryStream<Path> folder, Path rest, String name) throws IOException {
        Path step = rest.getName(0);
        BasicFileAttributes found = folder.getFileAttributeView(step, BasicFileAttributeView.class, NOFOLLOW_LINKS)
                .readAttributes();
        boolean last = rest.getNameCount() == 1;
        if (found.isSymbolicLink()) {
            refused.put(name, Refusal.LINK);
        } else if (!last && found.isDirectory()) {
            try (SecureDirectoryStream<Path> inner = folder.newDirectoryStream(step, NOFOLLOW_LINKS)) {
                take(inner, rest.subpath(1, rest.getNameCount()), name);
            }
        } else if (!last || !found.isRegularFile()) {
            refused.put(name, last ? Refusal.SPECIAL : Refusal.MISSING);
        } else if (found.size() > bytesLeft) {
            refused.put(name, Refusal.TOO_LARGE);
        } else {
            bytesLeft -= found.size();
            try (InputStream in = Channels.newInputStream(folder.newByteChannel(step, Set.of(READ, NOFOLLOW_LINKS)))) {
                files.put(name, spool.keep(in, found.size()));
            }
        }
    }

    /** The working folder is also the home folder, where libraries leave hidden files. */
    private static List<String> everyFile(Path folder) throws IOException {
        try (Stream<Path> paths = Files.find(folder, Integer.MAX_VALUE, (path, found) -> found.isRegularFile())) {
            return paths.map(path -> folder.relativize(path).toString())
                    .filter(name -> !("/" + name).contains("/."))
                    .toList();
        }
    }
}
