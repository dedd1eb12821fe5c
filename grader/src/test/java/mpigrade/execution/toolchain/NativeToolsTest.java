package mpigrade.execution.toolchain;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.apache.commons.io.FilenameUtils;
import org.junit.jupiter.api.Test;

class NativeToolsTest {
    private static final Pattern INCLUDE = Pattern.compile("#include \"(\\w+)\\.h\"");

    @Test
    void eachModuleOfTheProbeUsesOnlyThoseAfterIt() throws IOException {
        try (Stream<Path> files = Files.list(Path.of("src/main/c/probe"))) {
            for (Path file :
                    files.filter(each -> each.toString().matches(".*\\.[ch]")).toList()) {
                int position = NativeTools.PROBE.indexOf(FilenameUtils.getBaseName(file.toString()));
                assertThat(position).as(file + " is built").isNotNegative();
                assertThat(INCLUDE.matcher(Files.readString(file)).results().map(include -> include.group(1)))
                        .as(file + " includes")
                        .noneMatch(NativeTools.PROBE.subList(0, position)::contains);
            }
        }
    }
}
