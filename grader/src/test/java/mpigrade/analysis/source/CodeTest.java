package mpigrade.analysis.source;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import mpigrade.model.SourceFile;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;
import org.junit.jupiter.api.Test;

class CodeTest {
    private static Code code(String path, String text) {
        return new Code(new SourceFile(path, text));
    }

    @Test
    void aCallKeepsItsLinesAndArgumentsPastCommentsAndStrings() {
        Code code = code("a.c", "/* MPI_Send(x)\n*/ MPI_Send(f(1, 2), // a, b)\n \",)\", 3);");
        assertThat(code.calls("MPI_Send"))
                .containsExactly(new Code.WrittenCall("MPI_Send", List.of("f(1, 2)", "\"\"", "3"), 2, 3));
    }

    @Test
    void aFixedFormStatementIsJoined() {
        Code code = code("a.f", "      CALL MPI_BARRIER(COMM,\nC     A COMMENT\n     &  IERR)\n      END");
        assertThat(code.calls("mpi_barrier"))
                .containsExactly(new Code.WrittenCall("mpi_barrier", List.of("comm", "ierr"), 1, 3));
    }

    @Test
    void aFortranNameWithTwoTypesIsNotKnown() {
        String text = "implicit none\ninteger, parameter :: n = 3\nreal(8) :: a(n, 2), b\ninteger b\n";
        FortranDeclarations declarations = new FortranDeclarations(new Sources(List.of(new SourceFile("a.f90", text))));
        assertThat(declarations.of("a").bytes()).isEqualTo(48);
        assertThat(declarations.of("b")).isEqualTo(Declaration.UNKNOWN);
    }

    @Test
    void aLongStringOfEscapesIsRead() {
        assertThat(code("a.c", "puts(\"" + "a\\n".repeat(100_000) + "\");").line(1))
                .isEqualTo("puts(\"\");");
    }

    @Provide
    Arbitrary<String> scraps() {
        return Arbitraries.of(
                        "\n",
                        " ",
                        "(",
                        ")",
                        "[",
                        "]",
                        "{",
                        "}",
                        ",",
                        ";",
                        "&",
                        "\"",
                        "'",
                        "/*",
                        "*/",
                        "//",
                        "!",
                        "#",
                        "\\",
                        "$",
                        "=",
                        "::",
                        "x",
                        "real",
                        "integer",
                        "parameter",
                        "struct S",
                        "int ",
                        "MPI_Irecv(",
                        "if ")
                .list()
                .ofMaxSize(40)
                .map(parts -> String.join("", parts));
    }

    @Property(tries = 300, seed = "1")
    void anyTextIsReadAndKeepsItsLines(@ForAll("scraps") String text) {
        for (String path : List.of("a.c", "a.py", "a.java", "a.f90", "a.f")) {
            Sources sources = new Sources(List.of(new SourceFile(path, text)));
            Code code = sources.all().get(0);
            assertThat(code.text().lines().count())
                    .isEqualTo((text + "\n").lines().count());
            assertThat(code.calls("MPI_Irecv")).allMatch(call -> call.firstLine() <= call.lastLine());
            assertThat(new PendingUse(code, "&x", 1, 9).certainRead(1)).isBetween(0, 8);
            assertThat(new FortranDeclarations(sources).of("x").bytes()).isGreaterThanOrEqualTo(-1);
            assertThat(StructLayout.of("struct", "&x", 3, sources)).isNull();
        }
    }
}
