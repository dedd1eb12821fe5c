package mpigrade.intake;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import mpigrade.intake.HandIn.Skipped;
import mpigrade.intake.files.ArchiveRefusal;
import mpigrade.intake.files.Archives;
import mpigrade.intake.files.Disk;
import mpigrade.intake.files.Entry;
import mpigrade.intake.files.FileKind;
import mpigrade.intake.files.UniqueNames;
import mpigrade.intake.files.UnpackBudget;
import mpigrade.intake.files.UnpackFolder;
import mpigrade.intake.lms.Blackboard;
import mpigrade.intake.lms.Gradescope;
import mpigrade.intake.lms.StudentEntries;
import mpigrade.util.InputException;

/** Reads a class: a folder of student folders, or an LMS's download, packed or not. */
public final class ClassReader {
    private static final String EXPECTED = "Name a folder or archive with a folder for each student, or a download from"
            + " Moodle, Canvas, Blackboard or Gradescope. For one student's files, use check.";

    private ClassReader() {}

    /** Files from archives lie under {@code scratch}; {@code ignored} holds folders that are no part of the class. */
    public static ClassList read(Path source, Path scratch, Set<Path> ignored) {
        Path real = Disk.named(source);
        UnpackFolder unpacked = new UnpackFolder(scratch);
        Archives archives = new Archives(
                unpacked,
                UnpackBudget.forClass(),
                name -> name.equals(Gradescope.METADATA) || Blackboard.isReceipt(name));
        Set<Path> notStudents = new HashSet<>(ignored);
        notStudents.add(scratch);
        Layout layout;
        try {
            layout = Files.isDirectory(real)
                    ? Layout.of(
                            Disk.nameOf(real),
                            new Disk(notStudents).folder(real).entries(),
                            false,
                            archives)
                    : Layout.of(FileKind.stem(Disk.nameOf(real)), archives.unpack(real), true, archives);
        } catch (ArchiveRefusal refusal) {
            throw new InputException(source + " is not unpacked: " + refusal.reason() + ". " + EXPECTED, refusal);
        }
        List<Skipped> unclaimed = layout.strays().stream()
                .map(ClassReader::unclaimed)
                .sorted(Comparator.comparing(Skipped::path))
                .toList();
        if (layout.students().isEmpty()) {
            String cause = unclaimed.stream()
                    .filter(entry -> entry.path().equals("."))
                    .map(entry -> ": " + entry.reason())
                    .findFirst()
                    .orElse("");
            throw new InputException("No student was found in " + source + cause + ". " + EXPECTED);
        }
        UniqueNames ids = new UniqueNames();
        List<HandIn> handIns = layout.students().stream()
                .map(student -> handIn(ids.unique(student.id(), ""), student, unpacked))
                .sorted(HandIn.BY_ID)
                .toList();
        return new ClassList(layout.format(), handIns, unclaimed);
    }

    private static HandIn handIn(String id, StudentEntries student, UnpackFolder scratch) {
        HandInCollector collector = new HandInCollector(student.entries(), scratch);
        List<Skipped> skipped = new ArrayList<>(collector.skipped());
        for (Entry.Omitted entry : student.leftOut()) {
            skipped.add(new Skipped(entry.name(), entry.reason(), !collector.foundCode()));
        }
        return new HandIn(
                id,
                student.name(),
                student.lmsId(),
                student.late(),
                student.feedbackPrefix(),
                collector.files(),
                List.copyOf(skipped),
                student.doubt(),
                Set.of(),
                Collections.emptySortedMap(),
                student.lastAttempt());
    }

    private static Skipped unclaimed(Entry entry) {
        String name = UniqueNames.nameOf(entry.name());
        if (name.isEmpty() && entry instanceof Entry.Omitted whole) {
            return new Skipped(".", whole.reason(), true);
        }
        boolean folder = entry instanceof Entry.Folder;
        boolean clutter = folder ? FileKind.isToolFolder(name) : FileKind.of(name) == FileKind.CLUTTER;
        if (clutter) {
            return new Skipped(entry.name(), FileKind.CLUTTER.omit(name).reason(), false);
        }
        return new Skipped(
                entry.name(),
                "belongs to no student",
                folder || FileKind.of(name).mayHoldWork());
    }
}
