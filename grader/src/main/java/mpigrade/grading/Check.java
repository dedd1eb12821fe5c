package mpigrade.grading;

import java.io.IOException;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Objects;
import java.util.function.UnaryOperator;
import mpigrade.analysis.timing.Scaling;
import mpigrade.model.Submission;
import mpigrade.model.result.CaseResult;
import mpigrade.model.result.ExerciseResult;
import mpigrade.model.result.ExerciseResult.GradedFile;
import mpigrade.model.result.Report;
import mpigrade.model.result.StudentResult;

/** Grades one person's work, storing nothing. */
public final class Check {
    private Check() {}

    /** A program with no exercise is reported as one named "run", worth a point for each rank count. */
    public static Report run(String owner, Task task, GradingService machine, ProvenanceRecorder provenances)
            throws IOException {
        Submission program = task.submission();
        int points = task.cases().size();
        ExerciseResult result = ExerciseResult.of(
                "run",
                program.language(),
                points,
                GradedFile.of(program.sources()),
                Scaling.withSpeedUps(machine.runAll(List.of(task)).get(0)));
        return new Report(
                Report.SCHEMA_VERSION,
                provenances.of(machine, List.of(program.language())),
                List.of(new Report.ExerciseTitle("run", program.main().path(), points)),
                List.of(StudentResult.of(owner, owner, null, false, List.of(result), List.of())),
                List.of());
    }

    /** With {@code showHidden}, hidden runs are reported as any other. */
    public static Report grade(
            Plan plan,
            GradingService machine,
            ProvenanceRecorder provenances,
            UnaryOperator<String> checkCommand,
            boolean showHidden)
            throws IOException {
        Work work = plan.works().get(0);
        List<Work.Item> programs = work.programs();
        List<List<CaseResult>> results = machine.runAll(programs.stream()
                .map(item -> Objects.requireNonNull(item.task()))
                .toList());
        IdentityHashMap<Work.Item, List<CaseResult>> byItem = new IdentityHashMap<>();
        for (int i = 0; i < programs.size(); i++) {
            byItem.put(
                    programs.get(i),
                    showHidden ? results.get(i).stream().map(CaseResult::shown).toList() : results.get(i));
        }
        StudentResult student =
                work.result(item -> item.result(ran -> Objects.requireNonNull(byItem.get(ran)), checkCommand));
        return new Report(
                Report.SCHEMA_VERSION,
                provenances.of(machine, plan.languages()),
                Plan.titles(plan.exercises()),
                List.of(student),
                List.of());
    }
}
