package mpigrade.intake;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import mpigrade.intake.source.NameSpelling;
import mpigrade.model.Language;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;
import net.jqwik.api.constraints.IntRange;
import org.apache.commons.io.file.PathUtils;

class HostileTextTest {
    private static final List<String> PIECES = List.of(
            "{",
            "}",
            "(",
            ")",
            "[",
            ";",
            ",",
            ".",
            ":",
            "::",
            "=",
            "*",
            "&",
            "#",
            "~",
            "!",
            "\n",
            "\n ",
            "\\\n",
            "\"",
            "'",
            "\"\"\"",
            "/*",
            "//",
            "R\"(",
            "1",
            "a",
            "b",
            "main",
            "void",
            "static",
            "class",
            "struct",
            "namespace",
            "extern",
            "operator",
            "__attribute__",
            "package",
            "import",
            "from",
            "def",
            "include",
            "define",
            "\"b.h\"",
            "use",
            "module",
            "submodule",
            "end",
            "interface",
            "subroutine",
            "call");

    @Provide
    Arbitrary<String> text() {
        return Arbitraries.of(PIECES).list().ofMaxSize(30).map(pieces -> "a " + String.join(" ", pieces));
    }

    @Property(seed = "20260310", tries = 400)
    void aNamedFileIsFoundWhateverItAndItsNeighboursHold(
            @ForAll Language language, @ForAll("text") String program, @ForAll("text") String other)
            throws IOException {
        String extension = "." + language.extensions().get(0);
        Path temporary = Files.createTempDirectory("hostile");
        try {
            Programs programs = SampleHandIns.programs(
                    temporary, "cylinder" + extension, program, "b" + extension, other, "b.h", other);
            assertThat(SampleHandIns.paths(SampleHandIns.found(SampleHandIns.matchAll(programs), "cylinder")
                            .submission()
                            .sources()))
                    .contains("cylinder" + extension)
                    .doesNotHaveDuplicates();
        } finally {
            PathUtils.deleteDirectory(temporary);
        }
    }

    @Property(seed = "20260311")
    void aCopySuffixComesOffAnyName(@ForAll("text") String name, @ForAll @IntRange(min = 1, max = 99) int copy) {
        assertThat(NameSpelling.originals(name + " (" + copy + ")")).contains(name);
        assertThat(NameSpelling.originals(name + "-" + copy)).contains(name);
        assertThat(NameSpelling.key("ex1-" + copy)).isNotEqualTo(NameSpelling.key("ex1" + copy));
    }
}
