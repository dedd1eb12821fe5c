package mpigrade.classroom.batch;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import mpigrade.classroom.overrides.Decisions;
import mpigrade.classroom.overrides.StudentLookup;
import mpigrade.course.Exercise;
import mpigrade.execution.sandbox.Scratch;
import mpigrade.grading.GradingService;
import mpigrade.grading.Plan;
import mpigrade.grading.ProvenanceRecorder;
import mpigrade.grading.ResultStore;
import mpigrade.grading.RivalFiles;
import mpigrade.grading.Runner;
import mpigrade.grading.Work;
import mpigrade.intake.ClassList;
import mpigrade.intake.ClassReader;
import mpigrade.intake.HandIn;
import mpigrade.model.result.ExerciseResult;
import mpigrade.model.result.Report;
import mpigrade.model.result.Report.Notice;
import mpigrade.model.result.StudentResult;
import mpigrade.util.Hashes;
import mpigrade.util.Json;
import mpigrade.util.Progress;
import mpigrade.util.Shell;
import mpigrade.util.Words;

/** An instructor's whole job: a class in, the reports out. Every step can be cut short and taken up again. */
public record Batch(BatchRequest request, OutFolder out, GradingService machine, Runner runner, Scratch scratch) {

    /** The report, and the names of what was written in the output folder. */
    public record Finished(Report report, List<String> written) {}

    public Finished grade(ProvenanceRecorder provenances) throws IOException {
        ClassList given = ClassReader.read(request.source(), scratch.newFolder("class"), Set.of(out.path()));
        Roster roster = new Roster(out.state("hand-ins"), given, request.source(), scratch);
        OverridesFile overrides = new OverridesFile(out, request.overrides());
        Decisions decisions = overrides
                .overrides()
                .resolve(
                        roster.handIns(),
                        Plan.titles(request.selection().exercises()),
                        request.selection().course().ids(),
                        out.state("overrides-seen"));
        Set<String> chosen = StudentLookup.ids(roster.handIns(), request.students());
        Plan plan = Plan.of(request.selection(), roster.handIns(), decisions::chosenFiles);
        Outputs outputs = new Outputs(out, roster, request.gradebook());

        ClassResults results = new ClassResults(
                plan.works(),
                work -> chosen.isEmpty() || chosen.contains(work.handIn().id()),
                request.force(),
                new ResultStore(out.state(OutFolder.RESULTS), machine));
        announce(given, plan, results);
        overrides.adopt();
        roster.save();
        results.runPending(runner);

        List<Notice> notices = new ArrayList<>(roster.notices());
        given.unclaimed().forEach(entry -> notices.add(new Notice("entry_not_graded", entry.path(), entry.reason())));
        List<StudentResult> students = students(plan, results, decisions, notices);
        GradeChanges changes = new GradeChanges(out.state("grades.json"), students);
        notices.addAll(changes.notices());
        Report report = new Report(
                Report.SCHEMA_VERSION,
                provenances.of(machine, runner, plan.languages()),
                Plan.titles(plan.exercises()),
                students,
                notices);
        Finished finished = outputs.write(report, plan.sources());
        decisions.saveLedger();
        changes.save();
        return finished;
    }

    private void announce(ClassList given, Plan plan, ClassResults results) {
        int kept = plan.works().size() - given.handIns().size();
        Progress.say(Words.count(given.handIns().size(), "hand-in") + " ("
                + given.format().title() + ")"
                + (kept == 0 ? "" : ", and " + kept + " kept from earlier batches in " + out.path()) + ". Exercises: "
                + plan.exercises().stream().map(Exercise::id).collect(Collectors.joining(", ")) + ".");
        Progress.say(Words.count(results.pending(), "program") + " to run"
                + (results.stored() == 0 ? "." : "; " + results.stored() + " unchanged."));
    }

    private List<StudentResult> students(Plan plan, ClassResults results, Decisions decisions, List<Notice> notices)
            throws IOException {
        Map<String, StudentResult> earlier = plan.works().stream().allMatch(results::covers) ? Map.of() : earlier(plan);
        List<StudentResult> students = new ArrayList<>();
        for (Work work : plan.works()) {
            String id = work.handIn().id();
            StudentResult before = earlier.get(id);
            if (results.covers(work)) {
                students.add(work.result(item -> {
                    ExerciseResult computed = RivalFiles.heldForReview(
                            item, item.result(results::of, path -> "grade.sh check " + Shell.quote(path)));
                    return decisions.equals(Decisions.NONE)
                            ? computed
                            : decisions.apply(id, computed, sourceHash(work, item));
                }));
            } else if (before != null) {
                students.add(before);
                notices.add(
                        new Notice("not_regraded", id, "Left out by --student; the grades are an earlier batch's."));
            } else {
                notices.add(new Notice("not_graded", id, "Left out by --student, and not graded yet."));
            }
        }
        return students;
    }

    private Map<String, StudentResult> earlier(Plan plan) throws IOException {
        Path file = out.path().resolve(Outputs.REPORT);
        Report report = Files.exists(file) ? Json.MAPPER.readValue(file.toFile(), Report.class) : null;
        return report == null || !report.exercises().equals(Plan.titles(plan.exercises()))
                ? Map.of()
                : report.students().stream().collect(Collectors.toMap(StudentResult::id, student -> student));
    }

    /** Where no program was taken, a decision is about all the files that no exercise took. */
    private static String sourceHash(Work work, Work.Item item) {
        List<String> parts = new ArrayList<>();
        item.files().forEach(file -> parts.add(file.sha256()));
        for (HandIn.Skipped other : item.files().isEmpty() ? work.otherFiles() : List.<HandIn.Skipped>of()) {
            Path file = work.handIn().files().get(other.path());
            byte[] code = file == null ? null : StoredHandIn.code(file);
            parts.add(other.path() + (code == null ? "" : Hashes.sha256(code)));
        }
        return Hashes.sha256(parts.toArray(String[]::new));
    }
}
