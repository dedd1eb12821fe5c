package mpigrade.execution.sandbox;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;

class SandboxUsersTest {
    private static final String ALL = "         0          0 4294967295\n";

    @Test
    void containersThatShareTheMachinesIdsDrawFromVeryMany() {
        assertThat(SandboxUsers.range(ALL, ALL).count()).isGreaterThan(100_000_000);
    }

    @Test
    void aUserNamespaceGetsIdsThatItHas() {
        String rootless = "0 1000 1\n1 100000 65536\n";
        SandboxUsers.Range range = SandboxUsers.range(rootless, rootless);
        assertThat(range.first() + range.count()).isLessThan(65_534);
    }
}
