package mpigrade.intake;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import mpigrade.intake.files.Disk;
import mpigrade.intake.files.Entry;
import mpigrade.intake.files.FileKind;
import mpigrade.intake.files.SmallFiles;
import mpigrade.intake.files.UniqueNames;
import mpigrade.intake.files.UnpackFolder;

/** Makes a hand-in of the files and folders that a user names. */
public final class HandIns {
    /** A named file may lie in a home folder, so its helpers are sought only this far. */
    private static final int SIBLING_ENTRIES = 3000;

    private HandIns() {}

    /** Paths in the hand-in are relative to the nearest folder that holds all; with no path, the current folder is taken. */
    public static HandIn ofPaths(List<Path> paths, Path scratch) {
        return ofPaths(paths, Set.of(), scratch);
    }

    /** What is {@code ignored} is passed over in a folder, as if it were not there. */
    public static HandIn ofPaths(List<Path> paths, Set<Path> ignored, Path scratch) {
        Map<Path, Path> realPaths = new LinkedHashMap<>();
        for (Path path : paths.isEmpty() ? List.of(Path.of(".")) : paths) {
            Path real = Disk.named(path);
            // A link to a file goes by its own name, among its own neighbours.
            Path place = Files.isDirectory(real)
                    ? real
                    : Disk.named(path.toAbsolutePath().resolveSibling(".")).resolve(path.getFileName());
            realPaths.put(place, real);
        }
        Path root = commonFolder(realPaths.keySet());
        Disk disk = new Disk(Stream.concat(ignored.stream(), Stream.of(scratch)).collect(Collectors.toSet()));
        List<Entry> entries = new ArrayList<>();
        Set<String> named = new LinkedHashSet<>();
        Set<Path> neighbourhoods = new LinkedHashSet<>();
        realPaths.forEach((place, real) -> {
            String name = relative(root, place);
            if (Files.isDirectory(real)) {
                entries.add(disk.folder(real).renamed(name));
            } else {
                entries.add(new Entry.Stored(name, place));
                if (FileKind.of(Disk.nameOf(place)).isCode()) {
                    named.add(name);
                    neighbourhoods.add(place.getParent());
                }
            }
        });
        HandInCollector collector = new HandInCollector(entries, new UnpackFolder(scratch));
        SortedMap<String, Path> siblings = new TreeMap<>();
        neighbourhoods.forEach(folder -> addSiblings(relative(root, folder), disk.folder(folder), siblings));
        siblings.keySet().removeAll(collector.files().keySet());
        String id = root.getFileName() == null ? "student" : Disk.nameOf(root);
        return new HandIn(
                id, id, null, false, null, collector.files(), collector.skipped(), null, named, siblings, null);
    }

    private static void addSiblings(String folderPath, Entry folder, SortedMap<String, Path> siblings) {
        Deque<Entry> waiting = new ArrayDeque<>(List.of(folder.renamed(folderPath)));
        SmallFiles smallFiles = new SmallFiles();
        for (int seen = 0; !waiting.isEmpty(); seen++) {
            Entry entry = waiting.removeFirst();
            String path = entry.name();
            String name = UniqueNames.nameOf(path);
            if (entry instanceof Entry.Stored file
                    && (FileKind.of(name).isCode() || smallFiles.keep(name, file.content()))) {
                siblings.put(path, file.content());
            } else if (entry instanceof Entry.Folder inner
                    && seen + waiting.size() < SIBLING_ENTRIES
                    && (seen == 0 || !FileKind.isToolFolder(name))) {
                inner.entries().forEach(child -> waiting.add(child.renamed(UniqueNames.join(path, child.name()))));
            }
        }
    }

    private static Path commonFolder(Set<Path> places) {
        Path folder = places.iterator().next();
        for (Path place : places) {
            while (!Files.isDirectory(folder) || !place.startsWith(folder)) {
                folder = folder.resolve("..").normalize();
            }
        }
        return folder;
    }

    private static String relative(Path root, Path place) {
        return UniqueNames.clean(root.relativize(place).toString());
    }
}
