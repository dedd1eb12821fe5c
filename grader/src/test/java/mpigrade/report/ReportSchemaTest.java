package mpigrade.report;

import static mpigrade.report.SampleResults.exercise;
import static mpigrade.report.SampleResults.report;
import static mpigrade.report.SampleResults.run;
import static mpigrade.report.SampleResults.student;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import mpigrade.model.Language;
import mpigrade.model.Verdict;
import mpigrade.model.result.CaseResult;
import mpigrade.model.result.Diagram;
import mpigrade.model.result.ExerciseResult;
import mpigrade.model.result.Report;
import mpigrade.util.Json;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ReportSchemaTest {
    @TempDir
    Path folder;

    @Test
    void describesEveryFieldVerdictAndLanguage() throws IOException {
        Diagram diagram = new Diagram(
                List.of(new Diagram.Arrow(0, 1, 2, "1 x MPI_INT, tag 17", false)),
                List.of("Barrier"),
                List.of(new Diagram.Wait(1, "MPI_Recv", List.of(0), null)),
                List.of());
        CaseResult drawn = new CaseResult(
                2,
                false,
                Verdict.DEADLOCK,
                0.0,
                5,
                1,
                List.of(SampleResults.wrongSum(1)),
                null,
                List.of(),
                diagram,
                null,
                false);
        ExerciseResult[] languages = List.of(Language.values()).stream()
                .map(language -> ExerciseResult.of(language.id(), language, 5, List.of(), List.of(drawn)))
                .toArray(ExerciseResult[]::new);
        ExerciseResult undecided = exercise("ring", Verdict.values())
                .decided(new ExerciseResult.Decision(null, null, "late", null, false));
        Report report = report(
                List.of(SampleResults.markedUp(), student("student-01", undecided), student("student-02", languages)),
                List.of(new Report.Notice("skipped_entry", "notes.txt", "It belongs to nobody.")));

        Json.write(folder.resolve("report.json"), report);

        ReportSchema.assertValid(folder.resolve("report.json"));
    }

    @Test
    void refusesAnUnknownVerdictAndAnAbsentScore() throws IOException {
        String json =
                Json.MAPPER.writeValueAsString(report(student("student-01", exercise("ring", run(1, Verdict.PASSED)))));
        Path file = Files.writeString(
                folder.resolve("report.json"), json.replace("passed", "fine").replace("\"score\":5.0,", ""));

        assertThat(ReportSchema.violations(file))
                .anyMatch(violation -> violation.contains("/verdict"))
                .anyMatch(violation -> violation.contains("'score'"));
    }
}
