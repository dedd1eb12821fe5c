package mpigrade.course;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import mpigrade.model.Build;
import mpigrade.model.Language;
import mpigrade.model.SourceFile;
import mpigrade.util.InputException;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class BuildReaderTest {
    private static Build read(String yaml) {
        Map<String, byte[]> data = new TreeMap<>(Map.of("main.c", "int main() {}".getBytes(UTF_8), "x.a", new byte[1]));
        List.of("io.c", "io.cpp", "png.c", "inc/a.h", "run.py", "cpp/Makefile")
                .forEach(path -> data.put(path, "text".getBytes(UTF_8)));
        return BuildReader.read(Yaml.parse("task.yaml", "build: " + yaml), data);
    }

    private static List<String> paths(Build build, Language language) {
        return build.of(language).files().stream().map(SourceFile::path).toList();
    }

    @Test
    void eachLanguageGetsWhatFitsIt() {
        Build build = read("{files: [main.c, io.c, io.cpp, png.c, inc/, run.py], flags: -O3 -DN=1, standard: C++20,"
                + " libraries: [-lpng, m], packages: scipy.linalg, cpp: {files: cpp, flags: [-DM], project: cmake}}");
        assertThat(paths(build, Language.C)).containsExactly("main.c", "io.c", "png.c", "inc/a.h");
        assertThat(paths(build, Language.CPP)).containsExactly("io.cpp", "png.c", "inc/a.h", "Makefile");
        assertThat(paths(build, Language.PYTHON)).containsExactly("run.py");
        assertThat(build.of(Language.JAVA)).isEqualTo(Build.Options.NONE);
        assertThat(build.of(Language.CPP).flags()).containsExactly("-O3", "-DN=1", "-DM");
        assertThat(build.of(Language.CPP).standard()).isEqualTo("c++20");
        assertThat(build.of(Language.C).standard()).isNull();
        assertThat(build.debianPackages()).containsExactly("python3-scipy", "libpng-dev", "make", "cmake");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            {files: mian.c}             | There is no 'mian.c'
            {files: ../other/main.c}    | There is no '../other/main.c'
            {files: x.a}                | binary
            {library: png}              | libraries
            {libraries: png z}          | not one name
            {packages: scikit-learn}    | as in its import
            {standard: c++}             | not a standard
            {c: {standard: c++17}}      | not a standard
            {python: {flags: -O}}       | There is no key 'flags'
            {project: ninja}            | kind of project
            {program: heat}             | project: make
            {threads: 100}              | from 1 to 32
            {languages: [rust]}         | There is no language
            """)
    void aMistakeIsRefusedWithItsLine(String yaml, String words) {
        assertThatThrownBy(() -> read(yaml))
                .isInstanceOf(InputException.class)
                .hasMessageContainingAll("task.yaml:1", words);
    }
}
