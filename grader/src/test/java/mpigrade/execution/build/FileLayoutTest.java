package mpigrade.execution.build;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import mpigrade.model.Language;
import mpigrade.model.SourceFile;
import mpigrade.model.Submission;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;

class FileLayoutTest {
    @Provide
    Arbitrary<Set<String>> paths() {
        return Arbitraries.of("lab", "src", "a.c", "in")
                .list()
                .ofMinSize(1)
                .ofMaxSize(4)
                .map(steps -> String.join("/", steps))
                .set()
                .ofMaxSize(12);
    }

    @Property(seed = "1", tries = 300)
    void noAttachmentReplacesTheSourceOrLiesBelowAFile(@ForAll("paths") Set<String> paths) {
        Map<String, byte[]> layout =
                FileLayout.of(new Submission(Language.C, new SourceFile("lab/src/a.c", "x"), List.of())
                        .withAttachments(paths.stream().collect(Collectors.toMap(path -> path, path -> new byte[0]))));
        assertThat(layout.get("lab/src/a.c")).containsExactly('x');
        for (String file : layout.keySet()) {
            assertThat(layout.keySet()).noneMatch(other -> other.startsWith(file + "/"));
        }
    }
}
