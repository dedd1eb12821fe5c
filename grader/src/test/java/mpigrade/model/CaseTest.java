package mpigrade.model;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;

class CaseTest {
    private static Case with(List<String> arguments, String stdin, Map<String, byte[]> files, Limits limits) {
        return new Case(2, 1, false, arguments, stdin, new DataFiles(files), limits);
    }

    @Test
    void everyInputChangesTheFingerprint() {
        Limits usual = Limits.DEFAULT;
        assertThat(List.of(
                        Case.of(2),
                        Case.of(3),
                        Case.of(2).worth(2),
                        with(List.of("a b"), "", Map.of(), usual),
                        with(List.of("a", "b"), "", Map.of(), usual),
                        with(List.of(), "a", Map.of(), usual),
                        with(List.of(), "", Map.of("a", new byte[] {1}), usual),
                        with(List.of(), "", Map.of("a", new byte[] {2}), usual),
                        with(List.of(), "", Map.of("b", new byte[] {1}), usual),
                        with(List.of(), "", Map.of(), new Limits(1, usual.outputBytes(), usual.memoryMebibytes()))))
                .map(Case::fingerprint)
                .doesNotHaveDuplicates();
        assertThat(with(List.of(), "", Map.of(), usual).fingerprint())
                .isEqualTo(Case.of(2).fingerprint());
    }
}
