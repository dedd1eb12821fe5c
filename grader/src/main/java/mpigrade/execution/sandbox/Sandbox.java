package mpigrade.execution.sandbox;

import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.concurrent.locks.LockSupport;
import mpigrade.execution.toolchain.Commands;
import mpigrade.model.Limit;
import mpigrade.model.Limits;
import mpigrade.util.GraderException;
import mpigrade.util.Permissions;
import mpigrade.util.Shell;
import org.jspecify.annotations.Nullable;

/** One program's place to be built and run in. Commands run one at a time, under the warden (see warden.c). */
public final class Sandbox implements AutoCloseable {
    /** The grader's native tools. */
    public static final String TOOLS = "tools";
    /** What the grader puts in; read-only inside. */
    public static final String INPUT = "in";
    /** The one file that is written inside and read outside. */
    public static final String RECORDS = "records";
    /** Writable, and kept from one command to the next. */
    public static final String BUILD = "build";
    /** Writable: a run's working folder. */
    public static final String RUN = "run";
    /** Writable: MPI's own files. */
    public static final String SHARED = "shared";

    /** Writable: stands in for /tmp where that cannot be a mount of the sandbox's own. */
    static final String TEMPORARY = "tmp";

    static final List<String> WRITABLE = List.of(BUILD, RUN, SHARED, TEMPORARY);

    /** Asked every few milliseconds while a command runs. */
    public interface Supervisor {
        boolean shouldStop() throws IOException;

        /** The last look before the command's processes are killed. */
        default void beforeStop() throws IOException {}
    }

    private final Isolation isolation;
    private final Path box;
    private final SandboxNeeds needs;
    private final int user;
    private final Warden warden;
    private @Nullable Path root;
    private boolean attached;

    Sandbox(Isolation isolation, Path box, Path tools, SandboxNeeds needs) throws IOException {
        this.isolation = isolation;
        this.box = box;
        this.needs = needs;
        this.user = isolation.changesUser() ? SandboxUsers.borrow() : 0;
        try {
            fillBox(tools);
            this.warden = new Warden(startWarden());
        } catch (IOException | RuntimeException e) {
            SandboxUsers.giveBack(user);
            throw e;
        }
    }

    private void fillBox(Path tools) throws IOException {
        Files.createSymbolicLink(box.resolve(TOOLS), isolation.reach(tools));
        Files.createDirectory(box.resolve(INPUT));
        List<Path> writable = new ArrayList<>(List.of(box, Files.createFile(box.resolve(RECORDS))));
        for (String name : WRITABLE) {
            writable.add(Files.createDirectory(box.resolve(name)));
        }
        for (Path path : isolation.changesUser() ? writable : List.<Path>of()) {
            Files.setAttribute(path, "unix:gid", user);
            Permissions.set(path, path.equals(box) ? "rwxr-x---" : "rwxrwx---");
        }
    }

    private Process startWarden() throws IOException {
        List<String> command = new ArrayList<>(isolation.enclose(box, needs));
        command.addAll(List.of(path(TOOLS).resolve("warden").toString(), "" + user));
        command.add(isolation.countsTasks() ? "" + 2 * needs.tasks() : "0");
        command.addAll(List.of("" + needs.dataBytes(), "" + needs.sharedMemoryBytes()));
        command.addAll(isolation.wardenOptions(box, needs));
        String home = path(RUN).toString();
        return Commands.start(
                command,
                Map.of("PATH", "/usr/bin:/bin", "LANG", "C.UTF-8", "USER", "student", "HOME", home, "TMPDIR", home));
    }

    /** A part of the box, as commands see it. */
    public Path path(String part) {
        return isolation.inside(box).resolve(part);
    }

    /**
     * Where the grader finds a path of the sandbox's. Follow no link there: the program may
     * have made it, and it would lead to the grader's own files.
     */
    public Path onHost(Path inside) {
        if (root == null) {
            root = isolation.root(warden.handle());
        }
        return Path.of(root + inside.toString());
    }

    boolean isOverDiskLimit() throws IOException {
        Map<Path, Long> folders = new HashMap<>(Map.of(
                onHost(path(BUILD)), needs.diskBytes(),
                onHost(path(RUN)), needs.diskBytes(),
                onHost(path(SHARED)), needs.sharedMemoryBytes()));
        isolation.ownTemporaryFolders(box).forEach(folder -> folders.put(onHost(folder), needs.diskBytes()));
        return DiskUse.exceeds(
                folders, needs.folders().stream().map(this::onHost).toList());
    }

    /** The value of LD_PRELOAD that loads this library of {@link #TOOLS}, after any that the isolation needs. */
    public String preload(String library) {
        String first = isolation.environment(box).get("LD_PRELOAD");
        return (first == null ? "" : first + " ") + path(TOOLS).resolve(library);
    }

    public Limits limits() {
        return needs.limits();
    }

    /** Where the grader may write what commands see as {@link #INPUT}. */
    public Path inputOnHost() {
        return box.resolve(INPUT);
    }

    public Path recordsOnHost() {
        return box.resolve(RECORDS);
    }

    /** Puts files into a folder below {@link #INPUT}, and returns that folder as commands see it. */
    public Path put(String folder, Map<String, byte[]> files) throws IOException {
        Path target = Files.createDirectories(box.resolve(INPUT).resolve(folder));
        for (Map.Entry<String, byte[]> entry : files.entrySet()) {
            Path file = target.resolve(entry.getKey()).normalize();
            if (!file.startsWith(target)) {
                throw new GraderException("The file " + entry.getKey() + " lies outside its program's folder.");
            }
            Files.createDirectories(file.resolveSibling(""));
            Files.write(file, entry.getValue());
        }
        Permissions.letEveryoneRead(box.resolve(INPUT));
        return path(INPUT).resolve(folder);
    }

    /** A command that removes what earlier ones left behind, except in {@link #BUILD}. */
    public String cleanUp() {
        List<Path> folders = new ArrayList<>(List.of(path(RUN), path(SHARED)));
        folders.addAll(isolation.ownTemporaryFolders(box));
        String common = writesInCommonFolders() ? " /tmp /var/tmp /dev/shm" : "";
        // Only the owner's files: the toolchain may be mounted below /tmp, and others use the common folders too.
        return "LD_PRELOAD= find " + Shell.line(folders) + common + " -mindepth 1 -xdev"
                + (user == 0 ? "" : " -uid " + user) + " -delete 2>/dev/null\n";
    }

    private boolean writesInCommonFolders() {
        return isolation.changesUser() && isolation.showsAllFiles();
    }

    /** Runs a shell command, and ends every process that it started. */
    public Outcome run(String script, double seconds, Supervisor supervisor) throws IOException {
        request('R', script);
        Limit exceeded = await(seconds, supervisor);
        supervisor.beforeStop();
        warden.request('S', "");
        Warden.Reply reply = warden.reply();
        // A quick program is held to the limit too, and the next command must not pay for this one's files.
        if (isOverDiskLimit()) {
            removeFiles();
            exceeded = Objects.requireNonNullElse(exceeded, Limit.DISK);
        }
        return new Outcome(
                reply.status(), reply.output(), reply.leftovers() > needs.tasks() ? Limit.PROCESSES : exceeded);
    }

    private void removeFiles() throws IOException {
        request('R', cleanUp());
        warden.reply();
    }

    /** Starts the one command that stays from run to run. */
    public void startInBackground(String script) throws IOException {
        request('B', script);
    }

    /** Gives the sandbox over to a server, to be talked to with {@link #ask}. */
    public void attach(String script) throws IOException {
        request('A', script);
        attached = true;
    }

    /** The stream on which the attached server has begun to answer, or null if it passed a limit first. */
    public @Nullable InputStream ask(byte[] request, double seconds) throws IOException {
        warden.send(request);
        return await(seconds, () -> false) == null ? warden.answers() : null;
    }

    private @Nullable Limit await(double seconds, Supervisor supervisor) throws IOException {
        UsageMeter meter = new UsageMeter(warden.handle(), this, needs, seconds);
        while (warden.isWorking() && !supervisor.shouldStop()) {
            Limit exceeded = meter.exceeded();
            if (exceeded != null) {
                return exceeded;
            }
            LockSupport.parkNanos(meter.pollingNanos());
        }
        return null;
    }

    private void request(char letter, String script) throws IOException {
        warden.request(letter, Shell.exports(isolation.environment(box)) + script);
    }

    @Override
    public void close() throws IOException {
        // The next sandbox may get this user, and must find nothing of this one's.
        if (writesInCommonFolders() && !attached && warden.isAlive()) {
            removeFiles();
        }
        warden.stop();
        Scratch.delete(box);
        SandboxUsers.giveBack(user);
    }
}
