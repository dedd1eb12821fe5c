package mpigrade.execution.build;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import mpigrade.Grade;
import mpigrade.HelloCourse;
import mpigrade.model.result.Report;
import mpigrade.util.Permissions;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Where the machine that grades differs from a student's own, the result says so. */
class WhatTheMachineHasIT {
    private static final String GREETING = "print('hello from', MPI.COMM_WORLD.rank)";

    @TempDir
    Path folder;

    @Test
    void aMissingPackageIsADecisionUntilItIsInstalled() throws IOException {
        Trials.write(
                HelloCourse.write(folder.resolve("course")).resolve("testcases/hello"),
                "given.txt",
                "ours",
                "data/n.txt",
                "1");
        Trials.write(
                folder.resolve("class"),
                "imports/hello.py",
                HelloCourse.python("import rare\nassert not os.path.exists(rare.PRIVATE)"),
                "gives-up/hello.py",
                HelloCourse.python("try:\n    import rare\nexcept ImportError:\n    sys.exit(2)"),
                "no-such-part/hello.py",
                HelloCourse.python("import os.rare"),
                "logs/hello.py",
                HelloCourse.python("import logging")
                        .replace(GREETING, "logging.error('hello from %d', MPI.COMM_WORLD.rank)"),
                "prompts/hello.py",
                HelloCourse.python("if MPI.COMM_WORLD.rank == 0: input('Press Enter')"),
                "reads/hello.py",
                HelloCourse.python("assert open('word.txt').read() + open('given.txt').read() == 'newours'"),
                "reads/given.txt",
                "mine",
                "reads/data",
                "a file where the exercise has a folder",
                "reads/word.txt",
                "old");
        Path packages = Files.createDirectory(folder.resolve("packages"));
        Grade grade = Grade.in(folder).with("PYTHONPATH", packages);

        Report before = batch(grade);
        assertThat(Grade.grades(before))
                .isEqualTo(Map.of(
                        "imports/hello", "needs_review null",
                        "gives-up/hello", "needs_review null",
                        "no-such-part/hello", "crashed 0.0",
                        "logs/hello", "wrong_output 0.0",
                        "prompts/hello", "crashed 0.0",
                        "reads/hello", "crashed 0.0"));
        assertThat(before.toString())
                .contains("the Python package rare", "went to standard error", "nobody types during grading");

        // Only the module is shown to the program, and not what lies beside it.
        Path other = Grade.write(packages.resolve("marks.txt"), "private");
        Permissions.set(Grade.write(packages.resolve("rare.py"), "PRIVATE = '" + other + "'"), "rw-r--r--");
        Grade.write(folder.resolve("class/reads/word.txt"), "new");
        assertThat(Grade.grades(batch(grade)))
                .containsEntry("imports/hello", "passed 10.0")
                .containsEntry("gives-up/hello", "passed 10.0")
                .containsEntry("reads/hello", "passed 10.0");
    }

    @Test
    @Tag("slow")
    void aStoredResultNoticesTheCoursesDriverAndFlags() throws IOException {
        String exercise = HelloCourse.EXERCISE + "build: { files: main.c, flags: -DSTEP=0 }";
        Trials.write(
                folder,
                "course/testcases/hello.yaml",
                exercise,
                "course/testcases/hello/main.c",
                HelloCourse.c("int same(int); rank = same(rank);"),
                "class/ada/mine.c",
                "int same(int n) { return n + STEP; }",
                "class/cheat/main.c",
                HelloCourse.c("int same(int); same(rank);"),
                "class/cheat/same.c",
                "int same(int n) { return 7; }",
                "class/other-language/hello.py",
                HelloCourse.python(""));
        assertThat(Grade.grades(batch(Grade.in(folder))))
                .isEqualTo(Map.of(
                        "ada/hello", "passed 10.0",
                        "cheat/hello", "wrong_output 0.0",
                        "other-language/hello", "missing 0.0"));

        Grade.write(folder.resolve("course/testcases/hello.yaml"), exercise.replace("=0", "=1"));
        assertThat(Grade.grades(batch(Grade.in(folder)))).containsEntry("ada/hello", "wrong_output 0.0");
        Grade.write(
                folder.resolve("course/testcases/hello/main.c"),
                HelloCourse.c("int same(int); rank = same(rank) - 1;"));
        assertThat(Grade.grades(batch(Grade.in(folder)))).containsEntry("ada/hello", "passed 10.0");
    }

    @Test
    @Tag("slow")
    void doctorAndVerifyNameWhatAnExerciseLacks() throws IOException {
        Path course = HelloCourse.write(folder.resolve("course"));
        Grade.write(
                course.resolve("testcases/hello.yaml"),
                HelloCourse.EXERCISE + "build: { languages: [c, python], libraries: [absent], packages: [rare] }");
        assertThat(Grade.in(folder).run("doctor", "--course", course).expect(3).text())
                .contains("lacking hello C with absent", "libabsent-dev", "the Python package rare", "python3-rare");
        Grade.Result verify = Grade.in(folder).run("verify", "--course", course);
        assertThat(verify.status()).isNotZero();
        assertThat(verify.text()).contains("needs C with absent", "needs Python with rare");
    }

    @Test
    void openMpi6IsRefused() throws IOException {
        Path mpirun = Grade.write(folder.resolve("bin/mpirun"), "#!/bin/sh\necho 'mpirun (Open MPI) 6.0.0'\n");
        Permissions.set(mpirun, "rwx------");
        assertThat(Grade.in(folder).run("doctor", "--mpirun", mpirun).expect(3).text())
                .contains("is Open MPI 6.0.0", "MPI_Send_c");
    }

    private Report batch(Grade grade) throws IOException {
        assertThat(grade.run("batch", "class", "--course", "course", "-e", "hello", "--out", "out")
                        .err())
                .doesNotContain("grade.sh:");
        return Grade.report(folder.resolve("out/report.json"));
    }
}
