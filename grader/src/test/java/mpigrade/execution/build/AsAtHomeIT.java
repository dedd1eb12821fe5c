package mpigrade.execution.build;

import static mpigrade.execution.build.Trials.failsAt;
import static mpigrade.execution.build.Trials.fortran;
import static mpigrade.execution.build.Trials.printing;
import static mpigrade.execution.build.Trials.program;
import static mpigrade.execution.build.Trials.says;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Path;
import java.util.Objects;
import java.util.stream.Stream;
import mpigrade.Grade;
import mpigrade.model.Verdict;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestFactory;
import org.junit.jupiter.api.io.TempDir;

/** What builds and runs with mpicc, mpicxx or mpifort does so here, optimised, with the right lines in its findings. */
class AsAtHomeIT {
    /** Valid C, but not valid C++. */
    private static final String C_HELPER =
            "#include <stdlib.h>\nint answer(void) { int *new = malloc(4); *new = 42; return *new; }";

    private static final String MPI4PY = "from mpi4py import MPI\n";

    @TempDir
    Path folder;

    @TestFactory
    Stream<DynamicTest> c() throws IOException {
        return new Trials(folder)
                .prints42("optimised", "a.c", printing("#ifdef __OPTIMIZE__\n#define N 42\n#endif", "N"))
                .prints42(
                        "an own header in angle brackets",
                        "src/a.c",
                        printing("#include <n.h>", "N"),
                        "include/n.h",
                        "#define N 42")
                .prints42(
                        "an own header that hides the system's",
                        "a.c",
                        printing("#include <error.h>", "N"),
                        "error.h",
                        "#define N 42")
                .prints42(
                        "a stray header with a system header's name",
                        "a.c",
                        printing("#include <time.h>", "42 + 0 * (int) sizeof(struct tm)"),
                        "time.h",
                        "#error not meant")
                .prints42(
                        "void main",
                        "a.c",
                        "#include <mpi.h>\n#include <stdio.h>\n"
                                + "void main() { MPI_Init(0, 0); MPI_Finalize(); printf(\"%d\\n\", 42); }")
                .add(
                        "void main can still exit with a status",
                        says(Verdict.CRASHED, "exit status 3"),
                        "a.c",
                        "#include <mpi.h>\n#include <stdlib.h>\nvoid main() { MPI_Init(0, 0); MPI_Finalize(); exit(3); }")
                .prints42(
                        "an overflow that wraps",
                        "a.c",
                        printing("int grows(int n) { return n + 1 > n; }", "42 + grows(2147483646 + argc)"))
                .add(
                        "a call that is the last of an inlined function",
                        failsAt("a.c:4"),
                        "a.c",
                        program(
                                "static void pass(int *n) {\nMPI_Send(n, 1, MPI_INT, 9, 0, MPI_COMM_WORLD);\n}",
                                "pass(&argc);"))
                .add(
                        "a tail call in another file",
                        failsAt("pass.c:3"),
                        "a.c",
                        program("int pass(int *n);", "pass(&argc);"),
                        "pass.c",
                        "#include <mpi.h>\nint pass(int *n) {\nreturn MPI_Send(n, 1, MPI_INT, 9, 0, MPI_COMM_WORLD);\n}")
                .add("the second of two like calls", failsAt("a.c:9"), "a.c", program("", """
                                if (argc > 1) { puts("first");
                                MPI_Send(&argc, 1, MPI_INT, 9, 0, MPI_COMM_WORLD);
                                } else { puts("second");
                                MPI_Send(&argc, 1, MPI_INT, 9, 0, MPI_COMM_WORLD); }"""))
                .add(
                        "a library that the machine lacks",
                        says(Verdict.NEEDS_REVIEW, "<absent/absent.h>"),
                        "a.c",
                        printing("#include <absent/absent.h>", "1"))
                .add(
                        "an own header that was left out",
                        says(Verdict.COMPILE_ERROR, "mine.h"),
                        "a.c",
                        printing("#include \"mine.h\"", "1"))
                .run();
    }

    @TestFactory
    Stream<DynamicTest> filesBesideTheSource() throws IOException {
        return new Trials(folder)
                .prints42(
                        "in the working folder, wherever the source lies",
                        "lab/src/a.py",
                        MPI4PY + "print(sum(int(open(f).read()) for f in ['n.txt', 'data/m.txt']))",
                        "lab/src/n.txt",
                        "40",
                        "lab/n.txt",
                        "0",
                        "lab/data/m.txt",
                        "2")
                .prints42(
                        "and beside the source",
                        "lab/a.py",
                        MPI4PY + "print(open(__file__.replace('a.py', 'n.json')).read())",
                        "lab/n.json",
                        "42")
                .run();
    }

    @TestFactory
    Stream<DynamicTest> cppAndFortran() throws IOException {
        return new Trials(folder)
                .prints42("C++20", "a.cpp", printing("#include <bit>", "40 + std::popcount(3u)"))
                .prints42(
                        "a header that mpi.h brings in",
                        "a.cpp",
                        program("", "int a = 42, b; memcpy(&b, &a, sizeof a); printf(\"%d\\n\", b);"))
                .prints42(
                        "a C helper of C++",
                        "a.cpp",
                        printing("extern \"C\" int answer(void);", "answer()"),
                        "answer.c",
                        C_HELPER)
                .prints42(
                        "a C helper of Fortran",
                        "a.f90",
                        fortran(
                                "interface\ninteger function f() bind(C, name='answer')\nend function\nend interface",
                                "print '(i0)', f()"),
                        "answer.c",
                        C_HELPER)
                .run();
    }

    @TestFactory
    @Tag("slow")
    Stream<DynamicTest> rarerDialects() throws IOException {
        return new Trials(folder)
                .prints42(
                        "a variable that two files define",
                        "a.c",
                        printing("int n; void set(void);", "(set(), n)"),
                        "set.c",
                        "int n; void set(void) { n = 42; }")
                .prints42(
                        "a .c file that is compiled as C++",
                        "a.cpp",
                        printing("int answer(int &);", "answer(argc)"),
                        "answer.c",
                        "int answer(int &n) { return 41 + n; }")
                .prints42(
                        "a pragma that is harmless without OpenMP",
                        "a.c",
                        program("", "#pragma omp parallel for\nfor (int i = 0; i < 9; i++) { puts(\"42\"); break; }"))
                .prints42("C++11", "a.cpp", printing("int f() throw(int) { return 42; }", "f()"))
                .prints42(
                        "a function that lacks its return",
                        "a.cpp",
                        program("int show(int n) { for (int i = 0; i < n; i++) printf(\"42\\n\"); }", "show(argc);"))
                .add(
                        "the one real error of a C++20 program",
                        says(Verdict.COMPILE_ERROR, "misspelt")
                                .andThen(result -> assertThat(
                                                result.findings().get(0).message())
                                        .doesNotContain("popcount’ is")),
                        "a.cpp",
                        printing("#include <bit>", "std::popcount(3u) + misspelt"))
                .add(
                        "a crash in inlined library code",
                        failsAt("a.cpp:7"),
                        "a.cpp",
                        program(
                                "#include <vector>",
                                "std::vector<int> *volatile none = nullptr;\nnone->push_back(argc);"))
                .prints42(
                        "Fortran with the preprocessor",
                        "a.f90",
                        "#define N 42\n" + fortran("implicit none", "print '(i0)', N"))
                .prints42(
                        "a C helper that Fortran calls with an underscore",
                        "a.f90",
                        fortran("integer :: n", "call answer(n)\nprint '(i0)', n"),
                        "answer.c",
                        "void answer_(int *n) { *n = 42; }")
                .prints42(
                        "a Fortran buffer that a later call fills",
                        "a.f90",
                        fortran("integer :: got, sent, total, request, i", """
                                call MPI_Recv_init(got, 1, MPI_INTEGER, 0, 0, MPI_COMM_SELF, request, e)
                                got = 0
                                total = 0
                                do i = 1, 3
                                  sent = 7 * i
                                  call MPI_Start(request, e)
                                  call MPI_Send(sent, 1, MPI_INTEGER, 0, 0, MPI_COMM_SELF, e)
                                  call MPI_Wait(request, MPI_STATUS_IGNORE, e)
                                  total = total + got
                                end do
                                call MPI_Request_free(request, e)
                                print '(i0)', total"""))
                .add(
                        "a Java package that the machine lacks",
                        says(Verdict.NEEDS_REVIEW, "org.example.absent"),
                        "A.java",
                        "import mpi.*;\nimport org.example.absent.B;\nclass A { public static void main(String[] a) {} }")
                .run();
    }

    @Test
    @Tag("slow")
    void gcc14BuildsWhatGcc12Does() throws IOException {
        String bin = Objects.requireNonNull(System.getenv("MPIGRADE_TEST_GCC"), "MPIGRADE_TEST_GCC") + "/bin/";
        Trials.write(
                folder,
                "old.c",
                program(
                        "static twice(n) { return 2 * n; }\nint nothing(void) { return; }",
                        "char name[MPI_MAX_PROCESSOR_NAME]; int *none = argc - 1;\n"
                                + "MPI_Get_processor_name(&name, &argc); sleep(0); printf(\"%d\\n\", twice(21));"),
                "old.cpp",
                program(
                        "#include <memory>\n#include <string>\n#include <vector>\nint show(int n) { printf(\"%d\\n\", n); }",
                        "std::vector<uint8_t> v{1, 42}; show(*std::find(v.begin(), v.end(), 42));"));
        Grade grade = Grade.in(folder).with("OMPI_CC", bin + "gcc").with("OMPI_CXX", bin + "g++");
        for (String file : new String[] {"old.c", "old.cpp"}) {
            assertThat(grade.run("run", file, "--ranks", 1, "--json", "report.json")
                            .expect(0)
                            .text())
                    .contains("42");
            assertThat(Grade.report(folder.resolve("report.json")).toString()).contains(") 14.");
        }
    }
}
