package mpigrade.util;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.SequenceInputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.apache.commons.io.function.IOSupplier;
import org.apache.commons.io.function.Uncheck;
import org.apache.commons.io.input.BoundedInputStream;

/** Bytes that may be too many for memory. They can be read any number of times, by any thread. */
public final class Blob {
    public static final Blob EMPTY = of(new byte[0]);

    private final long size;
    private final IOSupplier<InputStream> opener;
    private final Supplier<String> sha256 = new Once<>(() -> Uncheck.get(this::hash));

    private Blob(long size, IOSupplier<InputStream> opener) {
        this.size = size;
        this.opener = opener;
    }

    public static Blob of(byte[] bytes) {
        return new Blob(bytes.length, () -> new ByteArrayInputStream(bytes));
    }

    public static Blob of(String text) {
        return of(text.getBytes(UTF_8));
    }

    public static Blob of(Path file) {
        return new Blob(file.toFile().length(), () -> Files.newInputStream(file));
    }

    public static Blob joined(List<Blob> parts) {
        return new Blob(parts.stream().mapToLong(Blob::size).sum(), () -> {
            List<InputStream> streams = new ArrayList<>();
            for (Blob part : parts) {
                streams.add(part.open());
            }
            return new SequenceInputStream(Collections.enumeration(streams));
        });
    }

    /** As much of that range as there is. */
    public Blob slice(long start, long length) {
        long kept = Math.max(0, Math.min(length, size - start));
        return new Blob(kept, () -> {
            InputStream in = open();
            in.skipNBytes(Math.min(start, size));
            return BoundedInputStream.builder()
                    .setInputStream(in)
                    .setMaxCount(kept)
                    .get();
        });
    }

    public long size() {
        return size;
    }

    public InputStream open() throws IOException {
        return opener.get();
    }

    public byte[] bytes() throws IOException {
        try (InputStream in = open()) {
            return in.readAllBytes();
        }
    }

    public String text() throws IOException {
        return new String(bytes(), UTF_8);
    }

    public void writeTo(OutputStream out) throws IOException {
        try (InputStream in = open()) {
            in.transferTo(out);
        }
    }

    /** Writes the file, with the folders that it needs, and returns the copy. */
    public Blob copyTo(Path file) throws IOException {
        Files.createDirectories(file.resolveSibling(""));
        try (OutputStream out = Files.newOutputStream(file)) {
            writeTo(out);
        }
        return of(file);
    }

    public String sha256() {
        return sha256.get();
    }

    /** Changes when a name or a content does. */
    public static String fingerprint(Map<String, Blob> files) {
        return Hashes.sha256(new TreeMap<>(files)
                .entrySet().stream()
                        .flatMap(
                                file -> Stream.of(file.getKey(), file.getValue().sha256()))
                        .toArray(String[]::new));
    }

    private String hash() throws IOException {
        try (InputStream in = open()) {
            return Hashes.sha256(in);
        }
    }
}
