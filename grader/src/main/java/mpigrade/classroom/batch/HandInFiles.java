package mpigrade.classroom.batch;

import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import java.util.zip.Deflater;
import java.util.zip.ZipEntry;
import java.util.zip.ZipException;
import java.util.zip.ZipFile;
import java.util.zip.ZipOutputStream;
import mpigrade.intake.HandIn;
import mpigrade.intake.files.FileKind;
import mpigrade.intake.files.UnpackBudget;
import mpigrade.util.AtomicFile;
import mpigrade.util.Hashes;
import mpigrade.util.InputException;
import org.jspecify.annotations.Nullable;

/** The contents of a hand-in's files, by path. A results folder keeps each version of them as a zip. */
record HandInFiles(SortedMap<String, byte[]> contents, List<HandIn.Skipped> skipped) {
    /** One byte past the limit for a source, so that a file that is too large still is when it is restored. */
    private static final int MOST_BYTES_A_FILE = UnpackBudget.SOURCE_BYTES + 1;

    private static final int MOST_BYTES_A_STUDENT = 32 << 20;

    static HandInFiles of(HandIn handIn) {
        SortedMap<String, byte[]> contents = new TreeMap<>();
        List<HandIn.Skipped> skipped = new ArrayList<>(handIn.skipped());
        long room = MOST_BYTES_A_STUDENT;
        for (Map.Entry<String, Path> file : handIn.files().entrySet()) {
            byte[] bytes = room > 0 ? read(file.getValue()) : null;
            if (bytes == null) {
                skipped.add(new HandIn.Skipped(file.getKey(), "it was not kept from the earlier batch", true));
            } else {
                contents.put(file.getKey(), bytes);
                room -= bytes.length;
            }
        }
        return new HandInFiles(contents, skipped);
    }

    /** As much of a file as grading can depend on; null if it cannot be read. */
    static byte @Nullable [] read(Path file) {
        try (InputStream in = Files.newInputStream(file)) {
            return in.readNBytes(MOST_BYTES_A_FILE);
        } catch (IOException unreadable) {
            return null;
        }
    }

    /** A hash of the sources alone, notebooks and the like included. Data, logs and build products have no part in it. */
    String version() {
        Set<String> disguised = skipped.stream()
                .filter(HandIn.Skipped::mayHideWork)
                .map(HandIn.Skipped::path)
                .collect(Collectors.toSet());
        return hash(path -> FileKind.of(path).isCode() || disguised.contains(path));
    }

    /** Changes when any file does. */
    String checksum() {
        return hash(path -> true);
    }

    private String hash(Predicate<String> counts) {
        Stream<String> parts = contents.entrySet().stream()
                .filter(file -> counts.test(file.getKey()))
                .flatMap(file -> Stream.of(file.getKey(), Hashes.sha256(file.getValue())));
        return Hashes.sha256(parts.toArray(String[]::new)).substring(0, 24);
    }

    void writeZip(Path zip) throws IOException {
        AtomicFile.write(zip, out -> {
            try (ZipOutputStream entries = new ZipOutputStream(out)) {
                // Sources are small, and this way grep can search them.
                entries.setLevel(Deflater.NO_COMPRESSION);
                for (Map.Entry<String, byte[]> file : contents.entrySet()) {
                    entries.putNextEntry(new ZipEntry(file.getKey()));
                    entries.write(file.getValue());
                }
            }
        });
    }

    /** Returns where each file now lies. The copies are numbered, so no name decides what is written where. */
    static SortedMap<String, Path> unzip(Path zip, Path folder) throws IOException {
        SortedMap<String, Path> paths = new TreeMap<>();
        try (ZipFile entries = new ZipFile(zip.toFile())) {
            for (ZipEntry entry : entries.stream().toList()) {
                Path copy = folder.resolve("" + paths.size());
                Files.copy(entries.getInputStream(entry), copy);
                paths.put(entry.getName(), copy);
            }
        } catch (ZipException | NoSuchFileException e) {
            throw new InputException(
                    zip + ", a hand-in kept from an earlier batch, is damaged or gone. Give the download"
                            + " that it came in again, or choose another --out.",
                    e);
        }
        return paths;
    }
}
