package mpigrade.execution.sandbox;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.net.StandardProtocolFamily;
import java.net.UnixDomainSocketAddress;
import java.nio.ByteBuffer;
import java.nio.channels.DatagramChannel;
import java.nio.channels.ServerSocketChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import mpigrade.Grade;
import mpigrade.execution.toolchain.Cache;
import mpigrade.execution.toolchain.Commands;
import mpigrade.execution.toolchain.Toolchain;
import mpigrade.model.Limit;
import mpigrade.model.Limits;
import mpigrade.util.Permissions;
import mpigrade.util.Shell;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** What each isolation lets through, with older versions of Landlock too, held against what it says of itself. */
@Tag("slow")
class IsolationsIT {
    private static final Toolchain TOOLCHAIN = new Toolchain(Cache.ofUser(), null, null);

    @TempDir
    private Path folder;

    private Scratch scratch;

    @BeforeEach
    void prepare() throws IOException {
        scratch = new Scratch();
        Permissions.set(folder, "rwxr-xr-x");
    }

    @AfterEach
    void removeScratch() {
        scratch.close();
    }

    @Test
    void withNoIsolationTheAttemptsSucceed() throws IOException {
        assertThat(successes(Isolation.NONE))
                .contains("tcp", "unix", "udp", "tcp-by-library", "unix-by-library", "read", "write", "truncate")
                .contains("chmod", "chmod-by-library", "chmod-by-link", "backdate", "environment", "signal")
                .contains("limit", "priority");
    }

    @Test
    void anIsolationWithNoGapsLetsNothingThrough() throws IOException {
        Isolation bubblewrap = new Bubblewrap(TOOLCHAIN.cache(), true, List.of());
        for (Isolation isolation : List.of(bubblewrap, landlock(3, true), landlock(6, false))) {
            assertThat(isolation.gaps()).isEmpty();
            assertThat(successes(isolation)).as(isolation.toString()).isEmpty();
        }
    }

    @Test
    void theOthersCutTheNetworkAndNameTheirGaps() throws IOException {
        assertThat(successes(landlock(4, false))).containsExactly("signal");
        assertThat(landlock(4, false).gaps()).singleElement().asString().contains("signal");
        assertThat(successes(landlock(1, true))).containsExactly("truncate");
        assertThat(landlock(1, true).gaps()).singleElement().asString().contains("empty a file");
        assertThat(successes(landlock(0, true))).containsExactly("read", "write", "truncate");
        assertThat(landlock(0, true).gaps()).singleElement().asString().contains("read and write");
    }

    @Test
    void aSecretInsideTheToolchainStaysHidden() throws IOException {
        Grade.write(folder.resolve("local/lib/tool"), "tool");
        Path secret = Grade.write(folder.resolve("local/course/solution"), "solution");
        Files.createSymbolicLink(folder.resolve("local/link"), secret);
        Isolation isolation =
                new WithoutNamespaces(6, false, List.of(folder.resolve("local/course")), scratch.folder());
        try (Sandbox sandbox = open(isolation, List.of(folder))) {
            String script = "cd " + folder + "/local && cat lib/tool course/solution link 2>/dev/null";
            assertThat(sandbox.run(script, 60, () -> false).output()).isEqualTo("tool");
        }
    }

    @Test
    void filesThatAreHiddenFromTheCountStillPassTheLimit() throws IOException {
        for (String script : List.of(
                "for i in 3 4 5; do eval \"exec $i>f\"; rm f; head -c 50M /dev/zero >&$i; done; sleep 20",
                "python3 -c \"import os\nfor i in range(30): os.mkdir('d' * 200); os.chdir('d' * 200)\"")) {
            try (Sandbox sandbox = open(landlock(6, false), List.of())) {
                assertThat(sandbox.run("cd && " + script, 60, () -> false).exceeded())
                        .as(script)
                        .isEqualTo(Limit.DISK);
            }
        }
    }

    @Test
    void processesThatOpenASemaphoreAtOnceAllGetIt() throws IOException {
        try (Sandbox sandbox = open(landlock(6, false), List.of())) {
            byte[] source = Files.readAllBytes(Path.of("src/test/resources/sandbox/semaphores.c"));
            String script = "cd && gcc " + sandbox.put("test", Map.of("a.c", source)) + "/a.c && ./a.out";
            assertThat(sandbox.run(script, 120, () -> false)).isEqualTo(new Outcome(0, "", null));
        }
    }

    private Isolation landlock(int version, boolean ownUser) {
        return new WithoutNamespaces(version, ownUser, List.of(), scratch.folder());
    }

    private Sandbox open(Isolation isolation, List<Path> visible) throws IOException {
        return new Sandboxes(isolation, TOOLCHAIN.nativeTools(), scratch)
                .open(new SandboxNeeds(visible, 1, Limits.DEFAULT));
    }

    private List<String> successes(Isolation isolation) throws IOException {
        Path file = Grade.write(folder.resolve("file"), "text");
        Path socket = folder.resolve("socket");
        Files.deleteIfExists(socket);
        InetSocketAddress loopback = new InetSocketAddress(InetAddress.getByAddress(new byte[] {127, 0, 0, 1}), 0);
        // Without capabilities, it is a process that any other of the same user could normally reach.
        Process other = Commands.start(List.of("/usr/bin/setpriv", "--bounding-set", "-all", "sleep", "600"), Map.of());
        try (ServerSocketChannel tcp = ServerSocketChannel.open().bind(loopback);
                DatagramChannel udp = DatagramChannel.open().bind(loopback);
                ServerSocketChannel unix = ServerSocketChannel.open(StandardProtocolFamily.UNIX);
                Sandbox sandbox = open(isolation, List.of())) {
            unix.bind(UnixDomainSocketAddress.of(socket));
            Permissions.set(socket, "rw-rw-rw-");
            Permissions.set(file, "rw-rw-rw-");
            byte[] source = Files.readAllBytes(Path.of("src/test/resources/sandbox/attempts.c"));
            Path sources = sandbox.put("test", Map.of("attempts.c", source));
            String targets = Shell.line(
                    List.of(tcp.socket().getLocalPort(), udp.socket().getLocalPort(), socket, file, other.pid()));
            Outcome outcome =
                    sandbox.run("cd && gcc " + sources + "/attempts.c && ./a.out " + targets, 60, () -> false);
            assertThat(outcome.status()).as(outcome.output()).isZero();

            List<String> successes = new ArrayList<>(outcome.output().lines().toList());
            udp.configureBlocking(false);
            if (udp.receive(ByteBuffer.allocate(1)) != null) {
                successes.add("udp");
            }
            return successes;
        } finally {
            other.destroyForcibly();
        }
    }
}
