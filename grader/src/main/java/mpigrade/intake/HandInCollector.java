package mpigrade.intake;

import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Deque;
import java.util.List;
import java.util.SortedMap;
import java.util.TreeMap;
import mpigrade.intake.HandIn.Skipped;
import mpigrade.intake.files.ArchiveRefusal;
import mpigrade.intake.files.Archives;
import mpigrade.intake.files.Entry;
import mpigrade.intake.files.FileKind;
import mpigrade.intake.files.SmallFiles;
import mpigrade.intake.files.UniqueNames;
import mpigrade.intake.files.UnpackBudget;
import mpigrade.intake.files.UnpackFolder;
import mpigrade.util.Words;

/** Gathers one student's files from folders and archives, level by level, so that a limit cuts off the deepest. */
final class HandInCollector {
    private final Archives archives;
    private final UniqueNames names = new UniqueNames();
    private final SmallFiles smallFiles = new SmallFiles();
    private final SortedMap<String, Path> files = new TreeMap<>();
    private final List<Skipped> skipped = new ArrayList<>();
    private final Deque<Pending> waiting = new ArrayDeque<>();
    private int codeFiles;
    private int unlisted;
    private boolean unlistedMayHideWork;

    private record Pending(String folder, Entry entry, int archiveDepth) {}

    /** An entry's name may be a path, or empty for a folder whose content is the hand-in itself. */
    HandInCollector(List<? extends Entry> entries, UnpackFolder scratch) {
        this.archives = new Archives(scratch, UnpackBudget.forStudent(), name -> false);
        entries.forEach(entry -> waiting.add(new Pending("", entry, 0)));
        for (int seen = 0; !waiting.isEmpty(); seen++) {
            Pending next = waiting.removeFirst();
            visit(next, UniqueNames.join(next.folder(), next.entry().name()), seen + waiting.size());
        }
        if (unlisted > 0) {
            skipped.add(
                    new Skipped(".", Words.count(unlisted, "more file") + ", too many to list", unlistedMayHideWork));
        }
    }

    SortedMap<String, Path> files() {
        return Collections.unmodifiableSortedMap(files);
    }

    List<Skipped> skipped() {
        return List.copyOf(skipped);
    }

    private void visit(Pending pending, String path, int entryCount) {
        Entry entry = pending.entry();
        FileKind kind = FileKind.of(UniqueNames.nameOf(path));
        if (entry instanceof Entry.Omitted omitted) {
            skip(path, omitted);
        } else if (entry instanceof Entry.Folder && FileKind.isToolFolder(UniqueNames.nameOf(path))) {
            skip(path, FileKind.CLUTTER.omit(path));
        } else if (entry instanceof Entry.Stored file && !kind.isCode() && kind != FileKind.ARCHIVE) {
            otherFile(path, kind, file.content());
        } else if (!UniqueNames.fits(path)) {
            skip(path, UniqueNames.TOO_LONG);
        } else if (entry instanceof Entry.Stored file && kind.isCode()) {
            keep(path, file.content());
        } else if (entryCount > UnpackBudget.ENTRIES) {
            skip(path, "past the limit of 100,000 entries for one student");
        } else if (entry instanceof Entry.Stored archive) {
            unpack(path, archive.content(), pending.archiveDepth() + 1);
        } else if (entry instanceof Entry.Folder folder) {
            folder.entries().forEach(inner -> waiting.add(new Pending(path, inner, pending.archiveDepth())));
        }
    }

    /** It is listed as not graded, and also kept if it is small, since the program may read it. */
    private void otherFile(String path, FileKind kind, Path content) {
        String name = UniqueNames.nameOf(path);
        boolean kept = UniqueNames.fits(path) && !files.containsKey(path) && smallFiles.keep(name, content);
        if (kept) {
            files.put(path, content);
        }
        skip(path, (kept && SmallFiles.isProgramSavedAsText(name, content) ? FileKind.DISGUISED : kind).omit(path));
    }

    boolean foundCode() {
        return codeFiles > 0;
    }

    private void keep(String path, Path content) {
        if (codeFiles == UnpackBudget.FILES_PER_STUDENT) {
            skip(path, UnpackBudget.SPENT);
        } else if (!content.equals(files.get(path))) {
            codeFiles++;
            int dot = path.lastIndexOf('.');
            files.put(names.unique(path.substring(0, dot), path.substring(dot)), content);
        }
    }

    private void unpack(String path, Path archive, int depth) {
        try {
            if (depth > UnpackBudget.ARCHIVE_DEPTH) {
                skip(path, "not unpacked: archives are nested more than 3 deep");
            } else {
                archives.unpack(archive).forEach(inner -> waiting.add(new Pending(path, inner, depth)));
            }
        } catch (ArchiveRefusal refusal) {
            skip(path, "not unpacked: " + refusal.reason());
        }
        archives.discard(archive);
    }

    private void skip(String path, String reason) {
        skip(path, new Entry.Omitted(path, reason, true));
    }

    private void skip(String path, Entry.Omitted why) {
        if (skipped.size() < UnpackBudget.FILES_PER_STUDENT) {
            skipped.add(new Skipped(path.isEmpty() ? "." : path, why.reason(), why.mayHideWork()));
        } else {
            unlisted++;
            unlistedMayHideWork |= why.mayHideWork();
        }
    }
}
