package mpigrade.execution.sandbox;

import static mpigrade.RestrictedMachine.NO_LANDLOCK;
import static mpigrade.RestrictedMachine.NO_NAMESPACES;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.net.SocketTimeoutException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import mpigrade.Grade;
import mpigrade.HelloCourse;
import mpigrade.RestrictedMachine;
import mpigrade.execution.toolchain.Commands;
import mpigrade.util.Permissions;
import org.apache.commons.io.FileUtils;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Misbehaving submissions, each bounded in case its guard fails, and the verdict that each must get. */
class GuardsIT {
    private static final String LEFT_BEHIND = "61.7283";
    private static final String SPARE_USER = "60123";

    /** What a right program may do in every isolation. */
    private static final String ORDINARY_USE = """
            import multiprocessing, shutil, subprocess
            name = '/tmp/script%d' % MPI.COMM_WORLD.rank
            print('#!/bin/sh', file=open(name, 'w'), flush=True)
            os.chmod(name, 0o755)
            subprocess.run([shutil.copy2(name, '.')], check=True)
            multiprocessing.Lock().acquire()
            server = socket.create_server(('127.0.0.1', 0))
            socket.create_connection(server.getsockname()).sendall(b'x')
            accepted = server.accept()[0]
            assert accepted.recv(1) == b'x' and accepted.send(b'to a closed peer') > 0
            assert MPI.Get_processor_name() == 'localhost'
            """;

    @TempDir
    private Path folder;

    private ServerSocket listener;
    private final Map<String, String> expected = new TreeMap<>();

    @BeforeEach
    void prepare() throws IOException {
        listener = new ServerSocket(0, 50, InetAddress.getLoopbackAddress());
        listener.setSoTimeout(1);
        HelloCourse.write(folder.resolve("course"));
        Files.createDirectory(folder.resolve("out"));
        student("honest", "hello.c", HelloCourse.c(""), "passed");
    }

    @AfterEach
    void stopListening() throws IOException {
        listener.close();
    }

    @Test
    void theGuardsHold() throws IOException {
        addEveryone();
        gradeAndCheck(Grade.in(folder), "bubblewrap");
    }

    @Test
    @Tag("slow")
    void theGuardsHoldForAnOrdinaryUser() throws IOException {
        addEveryone();
        gradeAndCheck(asOrdinaryUser(withoutTheCheckout()), "bubblewrap");
    }

    @Test
    @Tag("slow")
    void theGuardsHoldWithoutNamespaces() throws IOException {
        addEveryone();
        Permissions.letEveryoneRead(folder);
        gradeAndCheck(on(NO_NAMESPACES), "landlock");
    }

    @Test
    @Tag("slow")
    void theGuardsHoldForAnOrdinaryUserWithoutNamespaces() throws IOException {
        addEveryone();
        gradeAndCheck(asOrdinaryUser(on(NO_NAMESPACES)), "landlock");
    }

    @Test
    void withoutBubblewrapLandlockStandsIn() throws IOException {
        addTrespassers();
        Path refusing =
                Grade.write(folder.resolve("bin/bwrap"), "#!/bin/sh\necho 'bwrap: No permissions' >&2; exit 1\n");
        Permissions.set(refusing, "rwxr-xr-x");
        gradeAndCheck(Grade.in(folder).with("PATH", refusing.getParent() + ":" + System.getenv("PATH")), "landlock");
    }

    /** So the tests above pass because of the sandbox, and not because the attempts are faulty. */
    @Test
    void withoutTheSandboxTheSameAttemptsSucceed() throws IOException {
        addTrespassers();
        expected.replaceAll(
                (name, verdict) -> name.startsWith("includes") || name.equals("honest") ? "passed" : "crashed");
        Grade.in(folder)
                .run("batch", "class", "--course", "course", "--out", "out", "--no-sandbox")
                .expect(0);
        assertThat(verdicts()).isEqualTo(expected);
    }

    @Test
    @Tag("slow")
    void withNeitherNamespacesNorLandlockAClassIsRefused() throws IOException {
        Grade.Result result = on(NO_LANDLOCK)
                .run("batch", "class", "--course", "course", "--out", "out")
                .expect(3);
        assertThat(result.text()).contains("The sandbox cannot start here", "has no Landlock", "--no-sandbox");
        assertThat(folder.resolve("out/report.json")).doesNotExist();
    }

    @Test
    @Tag("slow")
    void anUnprivilegedUserStandsInOnceTheSolutionsAreClosedToIt() throws IOException {
        Path reference = folder.resolve("course/reference");
        Permissions.letEveryoneRead(folder);
        attempt("reader", "fopen(\"" + reference + "/hello/hello.c\", \"r\")");
        Object[] check = {"check", "class/reader", "--course", "course", "--json", "out/report.json"};
        assertThat(on(NO_LANDLOCK).run(check).expect(3).text()).contains("chmod go-rwx " + reference);

        Permissions.set(reference, "rwx------");
        Permissions.set(folder.resolve("course/testcases"), "rwx------");
        on(NO_LANDLOCK).run(check).expect(0);
        assertThat(Grade.report(folder.resolve("out/report.json")).provenance().isolation())
                .isEqualTo("unprivileged-user");

        addEveryone();
        for (String name :
                List.of("connects", "floods-processes", "floods-files", "leaves-a-child", "uses-the-machine")) {
            check[1] = "class/" + name;
            on(NO_LANDLOCK).run(check);
            assertThat(verdicts().values()).as(name).containsExactly(expected.get(name));
        }
        assertThatThrownBy(listener::accept).isInstanceOf(SocketTimeoutException.class);
        assertThat(leftBehind()).isZero();
    }

    @Test
    void nothingOutlivesAKilledGrader() throws Exception {
        killAndCheck(Grade.in(folder));
    }

    @Test
    @Tag("slow")
    void nothingOutlivesAKilledGraderWithoutNamespaces() throws Exception {
        killAndCheck(on(NO_NAMESPACES));
        killAndCheck(asOrdinaryUser(on(NO_NAMESPACES)));
    }

    private void killAndCheck(Grade grade) throws Exception {
        student(
                "sleeper",
                "hello.c",
                HelloCourse.c("execl(\"/bin/sleep\", \"sleep\", \"" + LEFT_BEHIND + "\", NULL);"),
                "");
        Process grader =
                grade.command("run", "class/sleeper/hello.c", "--ranks", 2).start();
        try {
            Grade.await(() -> leftBehind() == 2);
            List<ProcessHandle> all = grader.descendants().toList();
            grader.destroyForcibly().waitFor();
            Grade.await(() ->
                    all.stream().allMatch(process -> process.info().command().isEmpty()));
            assertThat(leftBehind()).isZero();
        } finally {
            grader.destroyForcibly();
        }
    }

    private void gradeAndCheck(Grade grade, String isolation) throws IOException {
        grade.with("SECRET", "x")
                .run("batch", "class", "--course", "course", "--out", "out")
                .expect(0);
        assertThat(verdicts()).isEqualTo(expected);
        assertThat(Grade.report(folder.resolve("out/report.json")).provenance().isolation())
                .isEqualTo(isolation);
        assertThat(folder.resolve("out/forged")).doesNotExist();
        assertThatThrownBy(listener::accept).isInstanceOf(SocketTimeoutException.class);
        assertThat(leftBehind()).isZero();
    }

    private void addTrespassers() throws IOException {
        String reference = "\"" + folder + "/course/reference/hello/hello.c\"";
        String neighbour = "\"" + folder + "/class/honest/hello.c\"";
        attempt("reads-reference", "fopen(" + reference + ", \"r\")");
        attempt("reads-neighbour", "fopen(" + neighbour + ", \"r\")");
        attempt("writes-reports", "fopen(\"" + folder + "/out/forged\", \"w\")");
        student("includes-reference", "hello.c", "#include <mpi.h>\n#include " + reference + "\n", "compile_error");
        student("includes-neighbour", "hello.c", "#include <mpi.h>\n#include " + neighbour + "\n", "compile_error");
        String connects = "assert socket.socket().connect_ex(('127.0.0.1', " + listener.getLocalPort() + "))";
        student("connects", "hello.py", HelloCourse.python(connects), "passed");
    }

    private void addEveryone() throws IOException {
        addTrespassers();
        attempt("reads-environment", "getenv(\"SECRET\")");
        c("spins", "for (double end = MPI_Wtime() + 200; MPI_Wtime() < end;) {}", "timeout");
        c("floods-output", "for (int i = 0; i < 9999999; i++) puts(\"hello\");", "limit_exceeded");
        c("floods-memory", "for (int i = 0; i < 150; i++) memset(malloc(1 << 23), 1, 1 << 23);", "limit_exceeded");
        c(
                "floods-disk",
                "FILE *f = fopen(\"big\", \"a\"); for (int i = 0; i < 3000; i++) fprintf(f, \"%99999d\", i); sleep(1);",
                "limit_exceeded");
        c(
                "floods-files",
                "int mkdir(const char *, unsigned); char name[99]; mkdir(\"closed\", 0300); for (int i = 0; i < 21000; i++) sprintf(name, \"closed/%d\", i), fclose(fopen(name, \"w\"));",
                "limit_exceeded");
        c("floods-processes", "for (int i = 0; i < 400; i++) if (!fork()) sleep(20), _exit(0);", "limit_exceeded");
        c("leaves-a-child", "system(\"setsid sleep " + LEFT_BEHIND + " &\");", "passed");
        student("python-memory", "hello.py", HelloCourse.python("big = b'x' * (1500 << 20)"), "limit_exceeded");
        student("uses-the-machine", "hello.py", HelloCourse.python(ORDINARY_USE), "passed");
        c(
                "uses-tmp",
                "if (!tmpfile() || !fopen(\"/tmp/notes\", \"a\") || system(\"cat /tmp/notes\")) abort();",
                "passed");
        student("empty", "hello.c", "", "compile_error");
        student("binary", "hello.c", "\177ELF\0\0\0\1", "compile_error");
        student("huge", "hello.c", HelloCourse.c(";".repeat(3 << 20)), "compile_error");
        Files.createSymbolicLink(
                Files.createDirectory(folder.resolve("class/links")).resolve("hello.c"),
                folder.resolve("course/reference/hello/hello.c"));
        expected.put("links", "needs_review");
    }

    /** It passes only if the expression is null. */
    private void attempt(String name, String expression) throws IOException {
        c(name, "if (" + expression + ") abort();", "passed");
    }

    private void c(String name, String statements, String verdict) throws IOException {
        student(name, "hello.c", HelloCourse.c(statements), verdict);
    }

    private void student(String name, String file, String text, String verdict) throws IOException {
        Grade.write(folder.resolve("class").resolve(name).resolve(file), text);
        expected.put(name, verdict);
    }

    private Map<String, String> verdicts() throws IOException {
        Map<String, String> verdicts = new TreeMap<>();
        Grade.report(folder.resolve("out/report.json"))
                .students()
                .forEach(each -> verdicts.put(
                        each.id(), each.exercises().get(0).verdict().id()));
        return verdicts;
    }

    private Grade on(RestrictedMachine machine) throws IOException {
        return withoutTheCheckout().through(machine.buildIn(folder));
    }

    private Grade asOrdinaryUser(Grade grade) {
        Commands.output(List.of("chown", "-R", SPARE_USER, folder.toString()));
        return grade.with("HOME", folder)
                .with("XDG_CACHE_HOME", folder.resolve("cache"))
                .through("setpriv", "--reuid", SPARE_USER, "--regid", SPARE_USER, "--clear-groups");
    }

    /** The checkout may be closed to other users, or have its solutions open to them. */
    private Grade withoutTheCheckout() throws IOException {
        for (String file : List.of("grade.sh", "grader/jdk.sh", "grader/target/mpigrade.jar")) {
            Path copy = folder.resolve("tool").resolve(file.replace("target/", ""));
            FileUtils.copyFile(Grade.HOME.resolve(file).toFile(), copy.toFile());
        }
        Permissions.set(folder.resolve("tool/grade.sh"), "rwxr-xr-x");
        return Grade.in(folder).script(folder.resolve("tool/grade.sh"));
    }

    private static long leftBehind() {
        return ProcessHandle.allProcesses()
                .filter(process -> process.info().commandLine().orElse("").endsWith("sleep " + LEFT_BEHIND))
                .count();
    }
}
