package mpigrade.model;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.util.List;
import java.util.Map;
import mpigrade.util.Json;
import org.junit.jupiter.api.Test;

class SubmissionTest {
    @Test
    void reachesASlurmNodeWithItsAttachments() throws IOException {
        Submission sent = new Submission(Language.C, new SourceFile("a.c", "text"), List.of())
                .withAttachments(Map.of("in.bin", new byte[] {0, -1}));
        assertThat(Json.MAPPER.readValue(Json.MAPPER.writeValueAsBytes(sent), Submission.class))
                .usingRecursiveComparison()
                .isEqualTo(sent);
    }
}
