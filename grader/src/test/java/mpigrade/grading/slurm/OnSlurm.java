package mpigrade.grading.slurm;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.concurrent.TimeUnit;
import mpigrade.Grade;
import mpigrade.util.Permissions;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.io.TempDir;

/** What the tests with a real Slurm share: the cluster, and a class that hands in one exercise in C. */
@Tag("slow")
abstract class OnSlurm {
    /** Awkward for a shell and for sbatch's file name patterns. */
    static final String OUT = "week 1's 100%j";

    static PrivateSlurm slurm;

    @TempDir
    Path folder;

    private final List<Process> started = new ArrayList<>();

    @BeforeAll
    static void startSlurm() throws Exception {
        slurm = new PrivateSlurm();
        slurm.start();
    }

    @AfterAll
    static void stopSlurm() throws IOException {
        slurm.close();
    }

    @AfterEach
    void endWhatIsLeft() throws Exception {
        started.forEach(Process::destroyForcibly);
        slurm.cancelAll();
    }

    /** The reference solution, with more statements before MPI_Finalize. */
    void handIn(String student, String statements) throws IOException {
        Grade.write(
                folder.resolve("class").resolve(student).resolve("split_blocks.c"),
                "#define _GNU_SOURCE\n#include <sched.h>\n#include <stdlib.h>\n#include <string.h>\n#include <unistd.h>\n"
                        + Grade.reference("split-blocks/split_blocks.c")
                                .replace("MPI_Finalize();", statements + " MPI_Finalize(); // " + student));
    }

    Grade grade() {
        return Grade.in(folder).with("SLURM_CONF", slurm.configuration());
    }

    static Object[] batch(Object out, String... more) {
        List<Object> words = new ArrayList<>(List.of("batch", "class", "--out", out, "--ranks", "2"));
        words.addAll(List.of(more));
        return words.toArray();
    }

    Process start(Grade grade, Object[] arguments) throws IOException {
        // A shell's background jobs, as a test run may be, ignore Ctrl-C.
        Process process = grade.through("env", "--default-signal=INT")
                .command(arguments)
                .redirectErrorStream(true)
                .redirectOutput(folder.resolve("printed").toFile())
                .start();
        started.add(process);
        return process;
    }

    Grade.Result finish(Process process) throws Exception {
        process.onExit().get(5, TimeUnit.MINUTES);
        return new Grade.Result(process.exitValue(), "", Files.readString(folder.resolve("printed")));
    }

    /** A PATH on which this script stands in for a command. */
    String pathWith(String command, String script) throws IOException {
        Permissions.set(Grade.write(folder.resolve("bin").resolve(command), "#!/bin/sh\n" + script), "rwxr-xr-x");
        return folder.resolve("bin") + ":" + System.getenv("PATH");
    }

    int stored() {
        String[] names = folder.resolve(OUT + "/.mpigrade/results").toFile().list((in, name) -> name.endsWith(".json"));
        return names == null ? 0 : names.length;
    }

    Map<String, String> grades(Object out) throws IOException {
        return Grade.grades(Grade.report(folder.resolve(out + "/report.json")));
    }
}
