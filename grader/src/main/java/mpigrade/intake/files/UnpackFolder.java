package mpigrade.intake.files;

import java.io.IOException;
import java.io.InputStream;
import java.io.RandomAccessFile;
import java.nio.file.Files;
import java.nio.file.Path;
import mpigrade.util.GraderException;
import org.jspecify.annotations.Nullable;

/**
 * Where unpacked files go. They are numbered, not named, so no name in an archive decides what is written where. A
 * failure to write is the machine's fault, and is kept apart from a failure to read the archive.
 */
public final class UnpackFolder {
    private final Path parent;
    private final byte[] buffer = new byte[1 << 16];
    private @Nullable Path folder;
    private int count;

    public UnpackFolder(Path parent) {
        this.parent = parent;
    }

    /** Stores content that claims to be of this size. */
    Path store(InputStream content, long size) throws IOException {
        try (Output output = new Output()) {
            long total = 0;
            for (int read = content.read(buffer); read >= 0; read = content.read(buffer)) {
                total += read;
                if (total > size) {
                    throw new ArchiveRefusal("it holds more than it declares");
                }
                output.write(read);
            }
            return output.path;
        }
    }

    /** Stands in for a file that is too large to read: it has the size, and takes no room. */
    Path hollow(long size) throws IOException {
        try (Output output = new Output()) {
            output.file.setLength(size);
            return output.path;
        }
    }

    /** Frees the room of an unpacked file; one that is not ours stays. */
    void discard(Path file) {
        try {
            if (folder != null && file.startsWith(folder)) {
                Files.delete(file);
            }
        } catch (IOException e) {
            throw failure(e);
        }
    }

    private GraderException failure(IOException cause) {
        return new GraderException("Cannot unpack into " + parent + " (" + cause + "). Make room there.", cause);
    }

    private final class Output implements AutoCloseable {
        private final Path path;
        private final RandomAccessFile file;

        Output() {
            try {
                if (folder == null) {
                    folder = Files.createTempDirectory(Files.createDirectories(parent), "unpacked");
                }
                path = folder.resolve(Integer.toString(count++));
                file = new RandomAccessFile(path.toFile(), "rw");
            } catch (IOException e) {
                throw failure(e);
            }
        }

        void write(int length) {
            try {
                file.write(buffer, 0, length);
            } catch (IOException e) {
                throw failure(e);
            }
        }

        @Override
        public void close() throws IOException {
            file.close();
        }
    }
}
