package mpigrade.util;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import mpigrade.execution.toolchain.Commands;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.CharRange;
import net.jqwik.api.constraints.Size;
import net.jqwik.api.constraints.StringLength;

class ShellTest {
    @Property(seed = "1", tries = 60)
    void theShellGetsEveryWordBack(
            @ForAll @Size(min = 1, max = 20)
                    List<@CharRange(from = '\t', to = '~') @StringLength(max = 8) String> words) {
        assertThat(Commands.output(List.of("/bin/sh", "-c", "printf '%s\\0' " + Shell.line(words))))
                .isEqualTo(String.join("\0", words) + "\0");
    }
}
