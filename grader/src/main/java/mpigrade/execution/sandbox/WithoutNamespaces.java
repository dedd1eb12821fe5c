package mpigrade.execution.sandbox;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import mpigrade.util.Permissions;
import org.apache.commons.io.file.PathUtils;

/**
 * Where namespaces are forbidden. A seccomp filter cuts the network; Landlock, a user of the sandbox's own, or both
 * keep it from files and processes.
 *
 * @param landlock the version of Landlock to use, or 0
 * @param secrets real paths that stay hidden even inside a visible folder
 * @param scratch the grader's temporary folder, which holds the other sandboxes
 */
record WithoutNamespaces(int landlock, boolean changesUser, List<Path> secrets, Path scratch) implements Isolation {
    private static final int VERSION_WITH_TRUNCATE = 3;
    private static final int VERSION_WITH_SIGNALS = 6;
    private static final List<String> DEVICES = List.of("null", "zero", "full", "random", "urandom");

    @Override
    public String name() {
        return landlock > 0 ? "landlock" : "unprivileged-user";
    }

    @Override
    public List<String> gaps() {
        if (landlock == 0) {
            return List.of("read and write whatever every user can, as this kernel has no Landlock");
        }
        List<String> gaps = new ArrayList<>();
        if (landlock < VERSION_WITH_TRUNCATE) {
            gaps.add("empty a file that its user may write (Landlock prevents that from Linux 6.2)");
        }
        if (landlock < VERSION_WITH_SIGNALS && !changesUser) {
            gaps.add("end your other processes with a signal (Landlock prevents that from Linux 6.12)");
        }
        return gaps;
    }

    @Override
    public boolean showsAllFiles() {
        return landlock == 0;
    }

    @Override
    public boolean countsTasks() {
        return true;
    }

    @Override
    public List<Path> ownTemporaryFolders(Path box) {
        return List.of(box.resolve(Sandbox.TEMPORARY));
    }

    /** Root's home is usually closed to other users, so they get a copy. */
    @Override
    public synchronized Path reach(Path cached) throws IOException {
        if (!changesUser || Permissions.everyoneCanEnter(cached)) {
            return cached;
        }
        Path copy = copies().resolve(cached.getFileName());
        if (!Files.exists(copy)) {
            PathUtils.copyDirectory(cached, copy, StandardCopyOption.COPY_ATTRIBUTES, LinkOption.NOFOLLOW_LINKS);
            Permissions.letEveryoneRead(copies());
        }
        return copy;
    }

    private Path copies() throws IOException {
        return Files.createDirectories(scratch.resolve("toolchain"));
    }

    @Override
    public List<String> wardenOptions(Path box, SandboxNeeds needs) throws IOException {
        List<String> words = new ArrayList<>(List.of("network", "none"));
        if (!changesUser) {
            Collections.addAll(words, "user", "shared");
            Sandbox.WRITABLE.forEach(part -> add(words, "chmod", box.resolve(part)));
        }
        if (landlock > 0) {
            add(words, "landlock", landlock);
            readable(box, needs).forEach(path -> add(words, "read", path));
            Sandbox.WRITABLE.forEach(part -> add(words, "write", box.resolve(part)));
            add(words, "write", box.resolve(Sandbox.RECORDS));
            DEVICES.forEach(device -> add(words, "write", "/dev/" + device));
        }
        return words;
    }

    private List<Path> readable(Path box, SandboxNeeds needs) throws IOException {
        List<Path> hidden = new ArrayList<>(secrets);
        hidden.add(scratch);
        List<Path> visible = new ArrayList<>(VisibleFiles.system());
        visible.addAll(needs.folders());
        // Landlock closes the memory, environment and files of other processes in /proc.
        List<Path> readable = new ArrayList<>(List.of(box, copies(), Path.of("/proc")));
        for (Path folder : VisibleFiles.real(visible)) {
            readable.addAll(VisibleFiles.around(hidden, folder));
        }
        return readable;
    }

    @Override
    public Map<String, String> environment(Path box) {
        return Map.of(
                "LD_PRELOAD", box.resolve(Sandbox.TOOLS).resolve("private.so").toString(),
                "MPIGRADE_TMP", box.resolve(Sandbox.TEMPORARY).toString());
    }

    private static void add(List<String> words, String option, Object value) {
        Collections.addAll(words, option, value.toString());
    }
}
