package mpigrade.execution.sandbox;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.NavigableSet;
import java.util.TreeSet;
import mpigrade.execution.toolchain.Cache;
import mpigrade.execution.toolchain.Commands;
import mpigrade.util.GraderException;

/** Namespaces: no network, its own processes and temporary folders, and nothing visible but the toolchain. */
final class Bubblewrap implements Isolation {
    private static final Path BOX = Path.of("/box");

    private final Path program;
    private final boolean root;
    private final boolean boundsTmpfs;
    private final List<Path> secrets;
    private final List<Path> system = VisibleFiles.system();

    /** {@code secrets} are covered up where they lie inside a visible folder, as a course under /usr/local does. */
    Bubblewrap(Cache cache, boolean root, List<Path> secrets) throws IOException {
        this.program =
                Commands.find("bwrap").orElseThrow(() -> new GraderException("bubblewrap (bwrap) is not installed"));
        this.root = root;
        this.boundsTmpfs =
                cache.answer(List.of(program.toString(), "--help")).stream().anyMatch(line -> line.contains("--size"));
        this.secrets = secrets;
    }

    @Override
    public String name() {
        return "bubblewrap";
    }

    @Override
    public List<String> gaps() {
        return List.of();
    }

    @Override
    public boolean showsAllFiles() {
        return false;
    }

    @Override
    public boolean changesUser() {
        return root;
    }

    // Before Linux 5.14, the count took in all of a user's processes, in whichever namespace.
    @Override
    public boolean countsTasks() {
        String[] release = System.getProperty("os.version").split("\\D", -1);
        return root || Integer.parseInt(release[0]) * 100 + Integer.parseInt(release[1]) >= 514;
    }

    @Override
    public Path inside(Path box) {
        return BOX;
    }

    /** A tmpfs that is mounted inside shows nowhere on the host but here. */
    @Override
    public Path root(ProcessHandle started) {
        long warden = started.children().findFirst().orElse(started).pid();
        return Path.of("/proc/" + warden + "/root");
    }

    @Override
    public List<Path> ownTemporaryFolders(Path box) {
        return List.of(Path.of("/tmp"), Path.of("/dev/shm"));
    }

    @Override
    public List<String> enclose(Path box, SandboxNeeds needs) throws IOException {
        List<String> words = new ArrayList<>(List.of(program.toString(), "--as-pid-1", "--new-session"));
        add(words, "--unshare-pid", "--unshare-net", "--unshare-ipc", "--unshare-uts", "--hostname", "localhost");
        if (root) {
            // Only the warden keeps these; it hands every command to the sandbox's own user.
            add(words, "--cap-drop", "ALL", "--cap-add", "CAP_SETUID", "--cap-add", "CAP_SETGID");
            add(words, "--cap-add", "CAP_KILL", "--cap-add", "CAP_DAC_READ_SEARCH");
        }
        add(words, "--proc", "/proc", "--dev", "/dev", "--ro-bind", box, BOX);
        add(words, "--bind", box.resolve(Sandbox.RECORDS), BOX.resolve(Sandbox.RECORDS));
        writable(words, box.resolve(Sandbox.BUILD), BOX.resolve(Sandbox.BUILD), needs.diskBytes());
        writable(words, box.resolve(Sandbox.RUN), BOX.resolve(Sandbox.RUN), needs.diskBytes());
        writable(words, box.resolve(Sandbox.SHARED), BOX.resolve(Sandbox.SHARED), needs.sharedMemoryBytes());
        writable(words, box.resolve(Sandbox.TEMPORARY), Path.of("/tmp"), needs.diskBytes());
        writable(words, box.resolve(Sandbox.SHARED), Path.of("/dev/shm"), needs.diskBytes());
        show(words, needs.folders());
        add(words, "--remount-ro", "/dev", "--remount-ro", "/");
        return words;
    }

    // Before bubblewrap 0.7 a tmpfs has no size, so the box's own folder stands in and the grader measures it.
    private void writable(List<String> words, Path onHost, Path inside, long bytes) {
        if (boundsTmpfs) {
            add(words, "--perms", "1777", "--size", bytes, "--tmpfs", inside);
        } else {
            add(words, "--bind", onHost, inside);
        }
    }

    /** Mounts from the outside in, so that a secret can lie in a toolchain and a toolchain in a secret. */
    private void show(List<String> words, List<Path> toolchain) throws IOException {
        NavigableSet<Path> visible = new TreeSet<>(system);
        visible.addAll(toolchain);
        NavigableSet<Path> all = new TreeSet<>(visible);
        secrets.stream().filter(Files::exists).forEach(all::add);
        List<Path> mounts = new ArrayList<>();
        List<String> sealing = new ArrayList<>();
        for (Path path : all) {
            boolean showing = mounts.stream()
                    .filter(path::startsWith)
                    .reduce((outer, inner) -> inner)
                    .filter(visible::contains)
                    .isPresent();
            if (showing == visible.contains(path)) {
                continue;
            }
            mounts.add(path);
            if (!showing) {
                bind(words, path);
            } else if (Files.isDirectory(path)) {
                add(words, "--tmpfs", path);
                add(sealing, "--remount-ro", path);
            } else {
                add(words, "--ro-bind", "/dev/null", path);
            }
        }
        words.addAll(sealing);
    }

    private void bind(List<String> words, Path path) throws IOException {
        if (VisibleFiles.PROGRAMS.contains(path.toString()) && Files.isSymbolicLink(path)) {
            add(words, "--symlink", Files.readSymbolicLink(path), path);
            return;
        }
        // Left to itself, bubblewrap would make the parents for their owner alone.
        for (int depth = 1; depth < path.getNameCount(); depth++) {
            add(words, "--dir", "/" + path.subpath(0, depth));
        }
        add(words, "--ro-bind", path, path);
    }

    private static void add(List<String> words, Object... more) {
        for (Object word : more) {
            words.add(word.toString());
        }
    }
}
