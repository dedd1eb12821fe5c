package mpigrade.execution.launch;

import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import mpigrade.execution.sandbox.Scratch;
import mpigrade.util.Blob;
import org.apache.commons.io.FileUtils;
import org.apache.commons.io.IOUtils;
import org.jspecify.annotations.Nullable;

/** Keeps copies of what a run made until it has been judged: in memory while they are small, and then on disk. */
public final class Spool implements AutoCloseable {
    private final Scratch scratch;
    private long memoryLeft = 4 << 20;
    private @Nullable Path folder;

    public Spool(Scratch scratch) {
        this.scratch = scratch;
    }

    Blob keep(InputStream in, long size) throws IOException {
        if (size <= memoryLeft) {
            memoryLeft -= size;
            return Blob.of(in.readNBytes((int) size));
        }
        if (folder == null) {
            folder = scratch.newFolder("output");
        }
        Path file = Files.createTempFile(folder, "", "");
        try (OutputStream out = Files.newOutputStream(file)) {
            IOUtils.copyLarge(in, out, 0, size);
        }
        return Blob.of(file);
    }

    Blob keep(Blob content) throws IOException {
        if (content.size() == 0) {
            return Blob.EMPTY;
        }
        try (InputStream in = content.open()) {
            return keep(in, content.size());
        }
    }

    @Override
    public void close() {
        if (folder != null) {
            FileUtils.deleteQuietly(folder.toFile());
        }
    }
}
