package mpigrade.grading.slurm;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.contentOf;

import java.io.IOException;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.concurrent.Callable;
import java.util.concurrent.TimeUnit;
import mpigrade.util.Permissions;
import org.apache.commons.io.FileUtils;

/** A real Slurm of one node, on the loopback, with its own munge and all its files in one folder. Needs root. */
final class PrivateSlurm implements AutoCloseable {
    static final int ARRAY_LIMIT = 3;

    private static final String CONFIGURATION = """
            ClusterName=private
            SlurmctldHost=localhost(127.0.0.1)
            SlurmctldPort=%2$d
            SlurmdPort=%3$d
            CommunicationParameters=NoInAddrAny,NoCtldInAddrAny
            AuthInfo=socket=%1$s/munge.socket
            StateSaveLocation=%1$s/state
            SlurmdSpoolDir=%1$s/spool
            SlurmctldPidFile=%1$s/slurmctld.pid
            SlurmdPidFile=%1$s/slurmd.pid
            ProctrackType=proctrack/linuxproc
            TaskPlugin=task/none
            MpiDefault=none
            MailProg=/bin/true
            SelectType=select/cons_tres
            SelectTypeParameters=CR_CPU_Memory
            SchedulerParameters=batch_sched_delay=0,sched_interval=1
            SlurmdParameters=config_overrides
            MaxArraySize=%4$d
            NodeName=localhost NodeAddr=127.0.0.1 CPUs=8 RealMemory=32000
            PartitionName=usual Nodes=localhost Default=YES
            PartitionName=teaching Nodes=localhost
            """;

    private final Path folder = Files.createTempDirectory("slurm").toRealPath();
    private final Deque<Process> daemons = new ArrayDeque<>();

    PrivateSlurm() throws IOException {}

    void start() throws Exception {
        Permissions.set(folder, "rwxr-xr-x");
        Files.createDirectory(unshared());
        try (ServerSocket controller = new ServerSocket(0, 1, InetAddress.getLoopbackAddress());
                ServerSocket node = new ServerSocket(0, 1, InetAddress.getLoopbackAddress())) {
            Files.writeString(
                    configuration(),
                    CONFIGURATION.formatted(folder, controller.getLocalPort(), node.getLocalPort(), ARRAY_LIMIT));
        }
        run("/usr/sbin/mungekey", "--keyfile=munge.key");
        List<String> munge = new ArrayList<>(List.of("/usr/sbin/munged", "--foreground"));
        munge.add("--socket=" + folder.resolve("munge.socket"));
        for (String file : List.of("key", "pid", "seed")) {
            munge.add("--" + file + "-file=" + folder.resolve("munge." + file));
        }
        daemon(munge);
        await("munge's socket", () -> Files.exists(folder.resolve("munge.socket")));
        daemon(List.of("/usr/sbin/slurmctld", "-D"));
        String node = "mount -t tmpfs none unshared && exec /usr/sbin/slurmd -D -N localhost";
        daemon(List.of("unshare", "--mount", "sh", "-c", node));
        await("an idle node", () -> run("sinfo", "--noheader", "--format=%T").equals("idle"));
    }

    Path configuration() {
        return folder.resolve("slurm.conf");
    }

    /** The node has another, empty, folder at this path. */
    Path unshared() {
        return folder.resolve("unshared");
    }

    /** The jobs that wait or run, a line each. */
    List<String> queue(String format) throws Exception {
        return run("squeue", "--noheader", "--array", "--states=PD,R", "--format=" + format)
                .lines()
                .toList();
    }

    String run(String... command) throws Exception {
        Process process = builder(List.of(command)).start();
        String output = new String(process.getInputStream().readAllBytes(), UTF_8).strip();
        assertThat(process.waitFor()).as(output + "\n" + log()).isZero();
        return output;
    }

    void cancelAll() throws Exception {
        run("scancel", "--user=root");
        await("an empty queue", () -> run("squeue", "--noheader").isEmpty());
    }

    void await(String what, Callable<Boolean> condition) throws Exception {
        long deadline = System.nanoTime() + TimeUnit.MINUTES.toNanos(3);
        while (!condition.call()) {
            assertThat(System.nanoTime())
                    .as(() -> "waiting for " + what + "\n" + log())
                    .isLessThan(deadline);
            Thread.sleep(100);
        }
    }

    private void daemon(List<String> command) throws IOException {
        daemons.push(builder(command)
                .redirectOutput(
                        ProcessBuilder.Redirect.appendTo(folder.resolve("log").toFile()))
                .start());
    }

    private String log() {
        Path log = folder.resolve("log");
        return Files.exists(log) ? contentOf(log.toFile()) : "";
    }

    private ProcessBuilder builder(List<String> command) {
        ProcessBuilder builder =
                new ProcessBuilder(command).directory(folder.toFile()).redirectErrorStream(true);
        builder.environment().put("SLURM_CONF", configuration().toString());
        return builder;
    }

    @Override
    public void close() throws IOException {
        for (Process daemon : daemons) {
            daemon.destroy();
            daemon.onExit().completeOnTimeout(daemon, 20, TimeUnit.SECONDS).join();
            daemon.destroyForcibly();
        }
        FileUtils.deleteDirectory(folder.toFile());
    }
}
