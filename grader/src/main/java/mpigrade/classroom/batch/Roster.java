package mpigrade.classroom.batch;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.TreeMap;
import java.util.stream.Stream;
import mpigrade.execution.sandbox.Scratch;
import mpigrade.intake.ClassList;
import mpigrade.intake.Format;
import mpigrade.intake.HandIn;
import mpigrade.model.result.Report.Notice;
import mpigrade.util.AtomicFile;
import mpigrade.util.Hashes;
import mpigrade.util.InputException;
import mpigrade.util.Json;
import org.apache.commons.lang3.StringUtils;

/**
 * Everyone whom an output folder has seen, with their sources, so that a download with only a late hand-in adds to
 * the class. A student leaves it only when their folder leaves the class folder that it was in.
 */
final class Roster {
    private final List<HandIn> handIns = new ArrayList<>();
    private final Map<String, Format> formats = new HashMap<>();
    private final List<Notice> notices = new ArrayList<>();
    private final Map<Path, StoredHandIn> toWrite = new HashMap<>();
    private final List<Path> toDelete = new ArrayList<>();

    Roster(Path folder, ClassList given, Path source, Scratch scratch) throws IOException {
        Files.createDirectories(folder);
        String origin = source.toRealPath().toString();
        // A file's name is the student's and the content's hash, so those who are unchanged need not be read.
        Map<String, Path> known = new TreeMap<>();
        try (Stream<Path> files = Files.list(folder)) {
            files.filter(file -> file.toString().endsWith(".json"))
                    .forEach(file -> known.put(
                            StringUtils.substringBefore(file.getFileName().toString(), "-"), file));
        }
        for (HandIn handIn : given.handIns()) {
            StoredHandIn kept = StoredHandIn.of(handIn, given.format(), origin);
            Path file = folder.resolve(key(handIn) + "-" + kept.checksum() + ".json");
            Path before = known.remove(key(handIn));
            if (before != null && !file.equals(before)) {
                StoredHandIn earlier = StoredHandIn.read(before);
                if (earlier.superseded().contains(kept.checksum())
                        && !earlier.source().equals(origin)) {
                    notices.add(new Notice(
                            "later_hand_in_kept",
                            kept.id(),
                            "The one from " + earlier.source() + " replaced this one, and still counts."));
                    recall(earlier, scratch);
                    continue;
                }
                kept.superseded().addAll(earlier.superseded());
                kept.superseded().addAll(earlier.source().equals(origin) ? List.of() : List.of(earlier.checksum()));
                toDelete.add(before);
            }
            if (!file.equals(before)) {
                toWrite.put(file, kept);
            }
            formats.put(kept.id(), kept.format());
            handIns.add(handIn);
        }
        boolean classFolder = Files.isDirectory(source) && given.format() == Format.FOLDERS;
        for (Path file : known.values()) {
            StoredHandIn kept = StoredHandIn.read(file);
            refuseMixing(kept.format(), given.format());
            if (classFolder && origin.equals(kept.source())) {
                toDelete.add(file);
                notices.add(
                        new Notice("student_left", kept.id(), "No longer in the class folder, so no longer reported."));
            } else {
                recall(kept, scratch);
            }
        }
        if (handIns.size() > given.handIns().size()) {
            handIns.sort(Comparator.comparing(HandIn::id));
        }
    }

    /** A folder may bring a late hand-in, but two systems' downloads are two classes. */
    private static void refuseMixing(Format earlier, Format now) {
        if (earlier != now && earlier != Format.FOLDERS && now != Format.FOLDERS) {
            throw new InputException("The output folder holds a class from " + earlier.title()
                    + ", and this download is from " + now.title() + ". Choose another --out.");
        }
    }

    private void recall(StoredHandIn kept, Scratch scratch) throws IOException {
        formats.put(kept.id(), kept.format());
        handIns.add(kept.restore(scratch));
    }

    private static String key(HandIn handIn) {
        return Hashes.sha256(handIn.id()).substring(0, 24);
    }

    /** Those given, and those kept from earlier batches. */
    List<HandIn> handIns() {
        return handIns;
    }

    /** How that student's hand-in came. */
    Format format(String student) {
        return Objects.requireNonNull(formats.get(student));
    }

    List<Notice> notices() {
        return notices;
    }

    void save() throws IOException {
        for (Path file : toDelete) {
            Files.deleteIfExists(file);
        }
        for (Map.Entry<Path, StoredHandIn> entry : toWrite.entrySet()) {
            AtomicFile.write(entry.getKey(), out -> Json.MAPPER.writeValue(out, entry.getValue()));
        }
    }
}
