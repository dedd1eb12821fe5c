package mpigrade.intake;

import static mpigrade.intake.SampleHandIns.CYLINDER;
import static mpigrade.intake.SampleHandIns.paths;
import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.List;
import mpigrade.model.Submission;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class HelpersTest {
    private static final String C_MAIN =
            "#include <mpi.h>\n#include \"util.h\"\nint main() { if (1) { return sum(1); } }\n";

    @TempDir
    Path temporary;

    private Submission cylinder(String... files) {
        return SampleHandIns.found(SampleHandIns.matchAll(SampleHandIns.programs(temporary, files)), "cylinder")
                .submission();
    }

    private List<String> helpers(String... files) {
        return paths(cylinder(files).helpers());
    }

    @Test
    void cTakesIncludesAndDefinitionsTransitively() {
        assertThat(helpers(
                        "cylinder.c", C_MAIN,
                        "util.h", "#include \"deep/types.h\"\nint sum(int);\nint unused(void);\nextern int total;",
                        "deep/types.h", "#include \"../util.h\"\ntypedef struct { int a; } pair;",
                        "util.c",
                                "#include \"util.h\"\nstatic int own() { return 1; }\nint sum(int a) { return twice(total); }",
                        "maths.c", "static int own() { return 2; }\nint twice(int a) { return 2 * a; }",
                        "state.c", "int first = 1, total = 0;",
                        "unused.c", "int unused(void) { broken",
                        "stray.c", "} if (x) { sum(2); } /* int sum(int a) { */"))
                .containsExactlyInAnyOrder("util.h", "deep/types.h", "util.c", "maths.c", "state.c");
    }

    @Test
    void neverTwoThatDefineTheSameThing() {
        String sum = "int sum(int a) { return half(a); }\n";
        assertThat(helpers(
                        "cylinder.c", C_MAIN,
                        "util.h", "int sum(int);",
                        "a.c", sum,
                        "util.c", sum,
                        "old/util.c", sum,
                        "both.c", sum + "int half(int a) { return a / 2; }",
                        "halving.c", "int half(int a) { return a / 2; }"))
                .containsExactly("util.h", "util.c", "halving.c");
    }

    @Test
    void anotherProgramIsNoHelper() {
        String sum = "int sum(int a) { return a; }\n";
        assertThat(helpers("cylinder.c", C_MAIN, "cart_ring.c", sum, "demo.c", sum + "int main() {}"))
                .isEmpty();
        assertThat(helpers(
                        "3.py",
                        "import cart_ring, struct\n" + CYLINDER,
                        "cart_ring.py",
                        "x = 1",
                        "struct.py",
                        SampleHandIns.SPLIT))
                .isEmpty();
    }

    @Test
    void anAliasAloneDoesNotMakeAHelperARival() {
        String helper = "def f(): pass\nif __name__ == '__main__':\n    f()";
        assertThat(helpers("cylinder.py", "import uloha3\n" + CYLINDER, "uloha3.py", helper))
                .containsExactly("uloha3.py");
        assertThat(helpers("cylinder.py", CYLINDER, "uloha3.py", helper)).isEmpty();
    }

    @Test
    void anIncludedSourceIsNotCompiledByItself() {
        Submission submission =
                cylinder("cylinder.c", "#include \"sum.c\"\n" + C_MAIN, "sum.c", "int sum(int a) { return a; }");
        assertThat(paths(submission.helpers())).containsExactly("sum.c");
        assertThat(paths(submission.compiled())).containsExactly("cylinder.c");
    }

    @Test
    void aRenamedOrMovedHelperIsPutWhereTheProgramLooks() {
        assertThat(helpers("cylinder-1.c", C_MAIN, "util-2.h", "int sum(int);")).containsExactly("util.h");
        assertThat(helpers("src/cylinder.c", C_MAIN, "include/Util.h", "#include \"a/util.h\""))
                .startsWith("src/util.h");
        assertThat(helpers("3.py", "import util, time\n" + CYLINDER, "util-1.py", "x = 1", "time_2.py", "print(1)"))
                .containsExactly("util.py");
    }

    @Test
    void nothingIsTakenFromOutsideOrInPlaceOfMpi() {
        assertThat(helpers(
                        "cylinder.c",
                                "#include \"../util.h\"\n#include \"/util.h\"\n#include \"mpi.h\"\nint main() { MPI_Init(); }",
                        "util.h", "int x;",
                        "mpi.h", "int MPI_Init();",
                        "stub.c", "int MPI_Init() { return 0; }"))
                .isEmpty();
    }

    @Test
    void cppTakesMethodsNamespacesAndOverloads() {
        assertThat(helpers(
                        "cylinder.cpp",
                                "#include \"ring.hpp\"\nint main() { Ring r(1'000); r.turn(); io::show(R\"(\" } {)\"); old(); }",
                        "ring.hpp",
                                "class Ring : public Base { public: Ring(int); void turn(); };\nnamespace io { void show(const char*); }\nextern \"C\" { void old(); }",
                        "ring.cpp", "Ring::Ring(int n) : size(n) {}\nvoid Ring::turn() {}\nvoid log(int n) {}",
                        "io.cpp", "namespace io { void show(const char* text) {} }\nvoid log(double x) {}",
                        "old.c", "void old() {}",
                        "wheel.cpp", "void Wheel::turn() { broken"))
                .containsExactlyInAnyOrder("ring.hpp", "ring.cpp", "io.cpp", "old.c");
    }

    @Test
    void pythonTakesModulesAndPackagesBesideIt() {
        assertThat(helpers(
                        "lab/3.py",
                                "import os, util as u\nfrom pack.sub import (a,\n  b)\n'''\nimport broken\n'''\n# import broken\n"
                                        + CYLINDER,
                        "lab/util.py", "def f():\n    import late\nif __name__ == '__main__':\n    f()",
                        "lab/late.py", "x = 1",
                        "lab/pack/__init__.py", "",
                        "lab/pack/sub/b.py", "from ..base import y\nfrom . import c",
                        "lab/pack/sub/c.py", "z = 1",
                        "lab/pack/base.py", "y = 1",
                        "lab/broken.py", "def (",
                        "elsewhere/os.py", "x = 1"))
                .containsExactlyInAnyOrder(
                        "lab/util.py",
                        "lab/late.py",
                        "lab/pack/__init__.py",
                        "lab/pack/sub/b.py",
                        "lab/pack/sub/c.py",
                        "lab/pack/base.py");
    }

    @Test
    void pythonFindsAModuleElsewhereOnlyIfItExtendsItsPath() {
        assertThat(helpers("a/3.py", "sys.path.append('../b')\nimport util\n" + CYLINDER, "b/util.py", "x = 1"))
                .containsExactly("a/util.py");
    }

    @Test
    void javaTakesTheClassesThatItNames() {
        assertThat(helpers(
                        "Cylinder.java",
                                "package lab; import java.util.Random; import tools.*; import static more.Io.show;\npublic class Cylinder { class Inner {} public static void main(String[] a) { new Ring(new Random(), new Inner(), Sums.ZERO, \"Broken\"); } }",
                        "Ring-1.java", "package lab; public class Ring { Pair pair; }",
                        "old/Ring.java", "package lab; public class Ring { }",
                        "Types.java", "package lab; record Pair(int a) {}",
                        "tools/Sums.java", "package tools; public class Sums {}",
                        "more/Io.java", "package more; public class Io {}",
                        "other/Ring.java", "package other; public class Ring {",
                        "Random.java", "package lab; class Random {",
                        "Inner.java", "package lab; class Inner {",
                        "Broken.java", "package lab; class Broken {"))
                .containsExactlyInAnyOrder("Ring-1.java", "Types.java", "tools/Sums.java", "more/Io.java");
    }

    @Test
    void fortranTakesModulesBeforeTheirUsersAndExternalProcedures() {
        List<String> compiled = paths(cylinder(
                        "cylinder.f90",
                                "program p\n use mpi\n USE Ring, only: turn\n use :: kinds\n integer :: grid(3)\n call turn(grid(1))\n if (.true.) call &\n & show(area(2))\nend program",
                        "ring.f90",
                                "module ring\n use kinds\ncontains\n subroutine turn(a)\n end subroutine\nend module",
                        "kinds.f90", "module kinds\n include 'sizes.inc'\nend module kinds",
                        "sizes.inc", "integer, parameter :: n = 1",
                        "show.f", "C     PROGRAM OLD\n      SUBROUTINE SHOW(A)\n      END",
                        "area.f90", "real function area(a)\nend function",
                        "turn.f90", "subroutine turn(a)\n broken",
                        "grid.f90", "function grid(a)\n broken")
                .compiled());
        assertThat(compiled)
                .containsExactlyInAnyOrder("kinds.f90", "ring.f90", "show.f", "area.f90", "cylinder.f90")
                .containsSubsequence("kinds.f90", "ring.f90", "cylinder.f90");
    }

    @Test
    void aBareMainIsTheExerciseThatItsHelperIs() {
        Submission submission = cylinder("main.c", C_MAIN, "cylinder.c", "int sum(int a) { return a; }");
        assertThat(paths(submission.sources())).containsExactly("main.c", "cylinder.c");
        assertThat(paths(cylinder("go.py", "import show\nshow.it()", "show.py", "def it():\n  print('Coords=(')")
                        .sources()))
                .containsExactly("go.py", "show.py");
    }

    @Test
    void oneProgramWithTwoSetsOfHelpersIsTwoCandidates() {
        Programs programs = SampleHandIns.programs(
                temporary,
                "a/3.c",
                C_MAIN,
                "a/util.h",
                "#define sum(a) 1",
                "b/3.c",
                C_MAIN,
                "b/util.h",
                "#define sum(a) 2");
        assertThat(SampleHandIns.outcome(SampleHandIns.matchAll(programs), "cylinder"))
                .isEqualTo("needs_review");
    }
}
