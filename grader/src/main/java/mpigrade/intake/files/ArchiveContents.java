package mpigrade.intake.files;

import java.io.IOException;
import java.io.InputStream;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Predicate;
import org.apache.commons.io.function.IOSupplier;
import org.apache.commons.lang3.StringUtils;

/** One archive's entries, gathered into folders. Only what grading may need is written out. */
final class ArchiveContents {
    private final UnpackFolder scratch;
    private final UnpackBudget budget;
    private final Predicate<String> alsoNeeded;
    private final Branch root = new Branch(new ArrayList<>(), new HashMap<>());
    private int folderCount;

    private record Branch(List<Entry> entries, Map<String, Branch> folders) {
        Branch folder(String name) {
            return folders.computeIfAbsent(name, unused -> {
                Branch folder = new Branch(new ArrayList<>(), new HashMap<>());
                entries.add(new Entry.Folder(name, folder::sorted));
                return folder;
            });
        }

        List<Entry> sorted() {
            return entries.stream().sorted(Comparator.comparing(Entry::name)).toList();
        }
    }

    ArchiveContents(UnpackFolder scratch, UnpackBudget budget, Predicate<String> alsoNeeded) {
        this.scratch = scratch;
        this.budget = budget;
        this.alsoNeeded = alsoNeeded;
    }

    List<Entry> entries() {
        return root.sorted();
    }

    /** The names along a path. Windows tools may separate them with backslashes. */
    private static List<String> steps(String path) throws ArchiveRefusal {
        String slashed = UniqueNames.clean(path).replace('\\', '/');
        List<String> steps = new ArrayList<>(List.of(slashed.split("/", -1)));
        if (steps.contains("..") || (slashed.startsWith("/") && slashed.length() > 1) || slashed.startsWith(":/", 1)) {
            throw new ArchiveRefusal("it has an entry that would land outside its folder");
        }

        steps.removeIf(step -> step.isEmpty() || step.equals("."));
        return steps;
    }

    /** {@code regular} is false for a link or a device; {@code content} is opened only if it is needed. */
    void add(String path, boolean folder, boolean regular, long size, IOSupplier<InputStream> content)
            throws IOException {
        List<String> steps = steps(path);
        boolean isFolder = folder || path.endsWith("\\") || steps.isEmpty();
        Branch branch = root;
        int length = 0;
        for (String step : isFolder ? steps : steps.subList(0, steps.size() - 1)) {
            length += step.length() + 1;
            if (length > UniqueNames.PATH_BYTES) {
                branch.entries().add(new Entry.Omitted("", UniqueNames.TOO_LONG, true));
                return;
            }
            // Paths imply folders that the archive need not list, and these take memory too.
            if (!branch.folders().containsKey(step) && ++folderCount > UnpackBudget.ENTRIES) {
                throw new ArchiveRefusal(UnpackBudget.TOO_MANY);
            }
            branch = branch.folder(step);
            if (FileKind.isToolFolder(step)) {
                return;
            }
        }
        if (!isFolder) {
            String name = StringUtils.abbreviateMiddle(steps.get(steps.size() - 1), "...", UniqueNames.PATH_BYTES);
            branch.entries()
                    .add(
                            regular
                                    ? file(name, size, content)
                                    : new Entry.Omitted(
                                            name, Disk.LINK, FileKind.of(name).mayHoldWork()));
        }
    }

    private Entry file(String name, long size, IOSupplier<InputStream> content) throws IOException {
        FileKind kind = FileKind.of(name);
        if (!kind.isCode() && kind != FileKind.ARCHIVE && !alsoNeeded.test(name)) {
            return SmallFiles.mayBeKept(name, size) && budget.keepOther(size)
                    ? stored(name, size, content)
                    : kind.omit(name);
        }
        boolean tooLarge = kind.isCode() && size > UnpackBudget.SOURCE_BYTES;
        if (!budget.keep(kind.isCode() && !tooLarge ? size : 0)) {
            return new Entry.Omitted(name, UnpackBudget.SPENT, true);
        }
        if (tooLarge) {
            return new Entry.Stored(name, scratch.hollow(UnpackBudget.SOURCE_BYTES + 1));
        }
        return stored(name, size, content);
    }

    private Entry stored(String name, long size, IOSupplier<InputStream> content) throws IOException {
        try (InputStream in = content.get()) {
            return new Entry.Stored(name, scratch.store(in, size));
        }
    }
}
