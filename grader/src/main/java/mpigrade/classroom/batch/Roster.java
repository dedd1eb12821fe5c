package mpigrade.classroom.batch;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Collectors;
import mpigrade.execution.sandbox.Scratch;
import mpigrade.intake.ClassList;
import mpigrade.intake.Format;
import mpigrade.intake.HandIn;
import mpigrade.model.result.Report.Notice;
import mpigrade.util.AtomicFile;
import mpigrade.util.InputException;
import mpigrade.util.Json;

/**
 * Everyone whom a results folder has seen, with every version of their sources, so that a download with only a late
 * hand-in adds to the class. Nothing is written before {@link #save}, and no version is ever removed.
 */
final class Roster {
    private static final String INDEX = "roster.json";

    private final Path folder;
    private final Map<String, HandInHistory> histories = new TreeMap<>();
    /** The hand-ins whose files are on disk already, by student id. The others are restored from their zips. */
    private final Map<String, HandIn> atHand = new LinkedHashMap<>();

    private final Map<String, HandIn> unsavedByZip = new HashMap<>();
    private final List<Notice> notices = new ArrayList<>();
    private final Scratch scratch;
    private boolean changesEarlierClass;

    /** {@code folder} is the results folder's own, which only the grader reads. */
    Roster(Path folder, Scratch scratch) throws IOException {
        this.folder = folder;
        this.scratch = scratch;
        if (Files.exists(folder.resolve(INDEX))) {
            List<HandInHistory> stored = Json.MAPPER
                    .readerForListOf(HandInHistory.class)
                    .readValue(folder.resolve(INDEX).toFile());
            stored.forEach(history -> histories.put(history.counted().id(), history));
        } else {
            Map<String, List<HandIn>> downloads = new HashMap<>();
            for (HandInOfFirstRelease old : HandInOfFirstRelease.readAll(folder.resolve("hand-ins"))) {
                add(old.restore(scratch, downloads), old.format(), old.source(), HandInHistory.EMPTY);
            }
        }
    }

    /** Takes in the class that was read from {@code source}. */
    void add(ClassList given, Path source) throws IOException {
        String origin = source.toRealPath().toString();
        Set<String> ids = given.handIns().stream().map(HandIn::id).collect(Collectors.toSet());
        boolean hadClass = !histories.isEmpty();
        Map<String, String> absentByLmsId = new HashMap<>();
        for (HandInHistory history : histories.values()) {
            KeptHandIn kept = history.counted();
            refuseMixing(kept.format(), given.format());
            if (!ids.contains(kept.id()) && kept.format() == given.format() && kept.lmsId() != null) {
                absentByLmsId.put(kept.lmsId(), kept.id());
            }
        }
        for (HandIn handIn : given.handIns()) {
            // A student's name may change between two downloads, but not their id in the LMS.
            String formerId = histories.containsKey(handIn.id()) ? null : absentByLmsId.remove(handIn.lmsId());
            String knownAs = Objects.requireNonNullElse(formerId, handIn.id());
            HandInHistory before = Objects.requireNonNullElse(histories.remove(knownAs), HandInHistory.EMPTY);
            changesEarlierClass |= add(handIn, given.format(), origin, before) && hadClass;
        }
        if (Files.isDirectory(source) && given.format() == Format.FOLDERS) {
            histories.replaceAll((id, history) -> ids.contains(id)
                            || history.left()
                            || !history.counted().source().equals(origin)
                    ? history
                    : leave(history));
        }
    }

    /** Returns whether the hand-in is new to the roster. */
    private boolean add(HandIn handIn, Format format, String source, HandInHistory before) {
        KeptHandIn given = KeptHandIn.of(handIn, HandInFiles.of(handIn), format, source);
        HandInHistory after = before.adding(given);
        KeptHandIn counted = after.counted();
        KeptHandIn previous = before.handIns().isEmpty() ? null : before.counted();
        boolean counts = counted.isSameAs(given);
        histories.put(counted.id(), after);
        boolean unchanged = previous != null && previous.checksum().equals(given.checksum());
        if (!Files.exists(folder.resolve(given.zip())) || (counts && !unchanged)) {
            unsavedByZip.put(given.zip(), handIn);
        }
        if (counts) {
            atHand.put(handIn.id(), handIn);
        }
        if (!counts && !counted.version().equals(given.version())) {
            notices.add(new Notice(
                    "later_hand_in_kept",
                    counted.id(),
                    "The hand-in from " + counted.source() + " is later than this one, and still counts."));
        } else if (counts
                && previous != null
                && !previous.version().equals(given.version())
                && !given.isLaterThan(previous)) {
            noteReplacement(given, previous, before.find(given).isPresent());
        }
        return before.find(given).isEmpty();
    }

    /** An edit within one class folder is plainly the later, and needs no notice. */
    private void noteReplacement(KeptHandIn given, KeptHandIn previous, boolean seenBefore) {
        if (seenBefore || !given.source().equals(previous.source())) {
            notices.add(new Notice(
                    "hand_in_replaced",
                    given.id(),
                    "This hand-in" + (seenBefore ? ", which an earlier batch had replaced," : "")
                            + " now counts instead of the one from " + previous.source()
                            + ", as nothing in them says which is later. If that one is, grade it again."));
        }
    }

    private HandInHistory leave(HandInHistory history) {
        notices.add(new Notice(
                "student_left", history.counted().id(), "No longer in the class folder, so no longer reported."));
        return new HandInHistory(history.handIns(), true);
    }

    /** A folder may bring a late hand-in, but two systems' downloads are two classes. */
    private static void refuseMixing(Format earlier, Format now) {
        if (earlier != now && earlier != Format.FOLDERS && now != Format.FOLDERS) {
            throw new InputException("The output folder holds a class from " + earlier.title()
                    + ", and this download is from " + now.title() + ". Choose another --out.");
        }
    }

    /** The hand-in that counts for each student, in the order of their ids. */
    List<HandIn> handIns() throws IOException {
        List<HandIn> handIns = new ArrayList<>();
        for (HandInHistory history : histories.values()) {
            if (!history.left()) {
                HandIn handIn = atHand.get(history.counted().id());
                handIns.add(handIn == null ? history.counted().restore(folder, scratch) : handIn);
            }
        }
        handIns.sort(HandIn.BY_ID);
        return handIns;
    }

    /** Whether a hand-in that it had not seen was added to a class that it already held. */
    boolean changesEarlierClass() {
        return changesEarlierClass;
    }

    HandInHistory history(String student) {
        return histories.getOrDefault(student, HandInHistory.EMPTY);
    }

    /** How that student's hand-in came. */
    Format format(String student) {
        return history(student).counted().format();
    }

    void recordWorksheetTime(String student, String time) {
        histories.computeIfPresent(
                student, (id, history) -> history.counting(history.counted().handedInAt(time)));
    }

    List<Notice> notices() {
        return notices;
    }

    /** The index is replaced last and at once, so after a kill it never names a zip that is not there. */
    void save() throws IOException {
        for (Map.Entry<String, HandIn> unsaved : unsavedByZip.entrySet()) {
            HandInFiles.of(unsaved.getValue()).writeZip(folder.resolve(unsaved.getKey()));
        }
        AtomicFile.write(folder.resolve(INDEX), out -> Json.MAPPER.writeValue(out, List.copyOf(histories.values())));
    }
}
