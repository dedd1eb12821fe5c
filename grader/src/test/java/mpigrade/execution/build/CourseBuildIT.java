package mpigrade.execution.build;

import static mpigrade.execution.build.Trials.failsAt;
import static mpigrade.execution.build.Trials.fortran;
import static mpigrade.execution.build.Trials.printing;
import static mpigrade.execution.build.Trials.says;

import java.io.IOException;
import java.nio.file.Path;
import java.util.stream.Stream;
import mpigrade.model.Verdict;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.TestFactory;
import org.junit.jupiter.api.io.TempDir;

/** An exercise's `build`: its own files, flags, libraries and projects. */
class CourseBuildIT {
    private static final String DRIVER = printing("#include \"task.h\"", "BASE + part() + rest()");
    private static final String HEADER = "#define BASE 30\nint part(void);\nint rest(void);";
    private static final String PART = "int part(void) { return 10; }\n";
    private static final String REST = "int rest(void) { return 2; }\n";
    private static final String FAULTY_REST =
            "#include <mpi.h>\nint rest(void) {\nreturn MPI_Send(0, 0, MPI_INT, 9, 0, MPI_COMM_WORLD);\n}";
    private static final String WHOLE = printing("int rest(void);", "N + rest()");

    @TempDir
    Path folder;

    @TestFactory
    Stream<DynamicTest> drivers() throws IOException {
        return new Trials(folder)
                .course("{files: [driver.c, task.h]}", "driver.c", DRIVER, "task.h", HEADER)
                .prints42("functions in two files", "lab/one.c", PART, "lab/two.c", REST)
                .prints42(
                        "edited copies of the course's files, and a test of the student's own",
                        "work.c",
                        "#include \"task.h\"\n" + PART + "int rest(void) { return BASE / 15; }",
                        "task.h",
                        HEADER.replace("30", "0"),
                        "driver.c",
                        printing("#include \"task.h\"", "part()"),
                        "my_test.c",
                        printing("int rest(void);", "rest()"))
                .prints42("a main beside the functions", "work.c", PART + REST + printing("", "7"))
                .add(
                        "a function that is not there",
                        says(Verdict.COMPILE_ERROR, "work.c does not build", "rest"),
                        "work.c",
                        PART)
                .course("{}", "driver.c", DRIVER, "task.h", HEADER)
                .prints42(
                        "a driver that is only a data file",
                        "driver.c",
                        printing("int part(void);", "part()"),
                        "work.c",
                        PART + REST)
                .course("{files: driver.py}", "driver.py", "from mpi4py import MPI\nimport task\nprint(task.answer())")
                .prints42(
                        "a Python module under another name",
                        "lab/Ada's work.py",
                        "import util\ndef answer():\n    return util.N",
                        "lab/util.py",
                        "N = 42")
                .prints42(
                        "beside a draft that has the name",
                        "task.py",
                        "# Not begun.\nNOTES = 1",
                        "final.py",
                        "from mpi4py import MPI\ndef answer():\n    return 42")
                .add("without the function", says(Verdict.CRASHED, "answer"), "mine.py", "def misnamed(): pass")
                .add(
                        "which keeps its name in findings",
                        failsAt("task (1).py:3"),
                        "task (1).py",
                        "from mpi4py import MPI\ndef answer():\n    MPI.COMM_WORLD.send(1, dest=9)")
                .run();
    }

    @TestFactory
    Stream<DynamicTest> options() throws IOException {
        return new Trials(folder)
                .course("{flags: -DN=27 -O0, standard: c99, libraries: [png], threads: 3}")
                .prints42("flags, the standard, a library and threads", "a.c", Trials.program("#include <png.h>", """
                                int n = N + (__STDC_VERSION__ == 199901) + 2 * (png_access_version_number() > 0);
                                #ifndef __OPTIMIZE__
                                #pragma omp parallel reduction(+ : n)
                                n += 4;
                                #endif
                                printf("%d\\n", n);"""))
                .add(
                        "a student's error is still the student's",
                        says(Verdict.COMPILE_ERROR, "misspelt"),
                        "a.c",
                        printing("", "misspelt"))
                .course("{libraries: [absent]}")
                .add(
                        "a library that the machine lacks",
                        says(Verdict.GRADER_ERROR, "-labsent", "libabsent-dev"),
                        "a.c",
                        printing("", "1"))
                .run();
    }

    @TestFactory
    Stream<DynamicTest> makefiles() throws IOException {
        String makefile =
                "CFLAGS = -O3 -DN=40 -Wall -Werror\r\nsolver: src/a.o src/rest.o\r\n\tmpicc -o $@ $^\r\n\tcp $@ unit_tests\r\n";
        return new Trials(folder)
                .course("{project: make}")
                .prints42("the student's", "lab/Makefile", makefile, "lab/src/a.c", WHOLE, "lab/src/rest.c", REST)
                .add(
                        "with right lines",
                        failsAt("src/rest.c:3"),
                        "Makefile",
                        makefile,
                        "src/a.c",
                        WHOLE,
                        "src/rest.c",
                        FAULTY_REST)
                .add(
                        "with a library that the machine lacks",
                        says(Verdict.NEEDS_REVIEW, "the library absent"),
                        "Makefile",
                        "a: a.c\n\tmpicc a.c -labsent",
                        "a.c",
                        printing("", "1"))
                .add("none", says(Verdict.COMPILE_ERROR, "There is no Makefile"), "a.c", printing("", "1"))
                .course("{project: make, program: solver, files: Makefile}", "Makefile", makefile)
                .prints42("the course's wins", "GNUmakefile", "all:\n\tfalse", "src/a.c", WHOLE, "src/rest.c", REST)
                .prints42("with the names from before an LMS renamed them", "src/a-1.c", WHOLE, "src/rest-2.c", REST)
                .prints42("and needs none of the student's", "src/a.c", WHOLE, "src/rest.c", REST)
                .run();
    }

    @TestFactory
    @Tag("slow")
    Stream<DynamicTest> otherLanguagesAndCmake() throws IOException {
        String cmake = """
                cmake_minimum_required(VERSION 3.10)
                project(task C)
                find_package(MPI REQUIRED)
                add_executable(solver a.c rest.c)
                add_executable(other other.c)
                target_compile_definitions(solver PRIVATE N=40)
                target_link_libraries(solver MPI::MPI_C)
                """;
        String other = "int main(void) { return 1; }";
        return new Trials(folder)
                .course("{project: cmake, program: solver}")
                .prints42("CMake", "CMakeLists.txt", cmake, "a.c", WHOLE, "rest.c", REST, "other.c", other)
                .add(
                        "with right lines",
                        failsAt("rest.c:3"),
                        "CMakeLists.txt",
                        cmake,
                        "a.c",
                        WHOLE,
                        "rest.c",
                        FAULTY_REST,
                        "other.c",
                        other)
                .add(
                        "and errors",
                        says(Verdict.COMPILE_ERROR, "other.c"),
                        "CMakeLists.txt",
                        cmake,
                        "a.c",
                        WHOLE,
                        "rest.c",
                        REST)
                .course(
                        "{files: [driver.f90, kinds.f90, Driver.java], java: {standard: 11}}",
                        "driver.f90",
                        fortran("use task", "print '(i0)', answer()"),
                        "kinds.f90",
                        "module kinds\ninteger, parameter :: n = 42\nend module",
                        "Driver.java",
                        """
                                public class Driver {
                                    public static void main(String[] words) throws Exception {
                                        mpi.MPI.Init(words);
                                        System.out.println(Task.answer());
                                        mpi.MPI.Finalize();
                                    }
                                }""")
                .prints42(
                        "a Fortran module between two of the course's files",
                        "mine.f90",
                        "module task\nuse kinds\ncontains\ninteger function answer()\nanswer = n\nend function\nend module")
                .prints42(
                        "a Java class in a package",
                        "lab/Task.java",
                        "package lab;\nclass Task { static int answer() { return 42; } }")
                .prints42("a Java class", "Mine.java", "class Task { static int answer() { return 42; } }")
                .add(
                        "past the Java standard",
                        says(Verdict.COMPILE_ERROR, "records"),
                        "Task.java",
                        "record Task() { static int answer() { return 42; } }")
                .run();
    }
}
