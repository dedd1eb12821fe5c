package mpigrade.classroom.batch;

import java.io.IOException;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import mpigrade.classroom.similarity.Copies;
import mpigrade.course.Assignment;
import mpigrade.course.Exercise;
import mpigrade.course.MarkerItem;
import mpigrade.execution.sandbox.Scratch;
import mpigrade.grading.GradingService;
import mpigrade.grading.Plan;
import mpigrade.grading.ProvenanceRecorder;
import mpigrade.grading.ResultStore;
import mpigrade.grading.Runner;
import mpigrade.grading.Work;
import mpigrade.intake.ClassList;
import mpigrade.model.result.ItemResult;
import mpigrade.model.result.Report;
import mpigrade.model.result.Report.Notice;
import mpigrade.model.result.StudentResult;
import mpigrade.report.html.MarkerData;
import mpigrade.util.InputException;
import mpigrade.util.Progress;
import mpigrade.util.Words;

/** An instructor's whole job: a class in, the reports out. Every step can be cut short and taken up again. */
public record Batch(BatchRequest request, OutFolder out, GradingService machine, Runner runner, Scratch scratch) {
    /** The report, and the names of what was written in the output folder. */
    public record Finished(Report report, List<String> written) {}

    public Finished grade(ProvenanceRecorder provenances) throws IOException {
        BatchInputs inputs = new BatchInputs(request, out, scratch);
        Set<String> chosen = inputs.chosenStudents();
        Plan plan = Plan.of(inputs.selection, inputs.reported(), inputs.decisions::chosenFiles);
        List<Notice> notices = inputs.notices();
        if (inputs.selection.named().isEmpty()) {
            notices.addAll(checkUnchosenExercises(plan));
        }
        Outputs outputs = new Outputs(
                out,
                MoodleDelivery.of(inputs.handIns, inputs.enrolment),
                request.gradebook() == null ? null : inputs.enrolment);
        ClassResults results = new ClassResults(
                plan.works(),
                work -> chosen.isEmpty() || chosen.contains(work.handIn().id()),
                request.force(),
                new ResultStore(out.state(OutFolder.RESULTS), machine));
        announce(inputs, plan, results);
        inputs.save(plan);
        Copies copies = Copies.in(plan, inputs.selection.course());
        // Before the runs, during which someone may edit the overrides file.
        MarkerData markerData = new MarkerData(
                out.path().toRealPath().toString(),
                PageOverrides.of(inputs.overrides.table(), inputs.decisions.targets()),
                RegradeCommand.of(inputs.overridesFile.path(), provenances.arguments()),
                copies.pairs());

        results.runPending(runner);

        Assignment assignment = inputs.selection.assignment();
        ClassDeadline deadline = inputs.deadline;
        Marking marking = new Marking(
                results, inputs.decisions, assignment == null ? List.of() : assignment.markerItems(), deadline);
        List<StudentResult> students = students(plan, marking, notices);
        boolean revealHiddenRuns = deadline != null && deadline.revealsHiddenRuns(inputs.everyone, Instant.now());
        notices.addAll(deadline == null ? List.of() : deadline.notices());
        GradeChanges changes = new GradeChanges(out.state("grades.json"), students);
        notices.addAll(changes.notices());
        notices.addAll(copies.notices());
        Report report = new Report(
                Report.SCHEMA_VERSION,
                provenances.of(machine, runner, plan.languages()),
                Plan.titles(plan.exercises()),
                students,
                notices,
                assignment == null ? null : assignment.name());
        Finished finished = outputs.write(report, plan.sources(), markerData, revealHiddenRuns);
        inputs.decisions.saveHistory();
        changes.save();
        return finished;
    }

    /** When nobody chose the exercises, one student's stray file adds an exercise to everyone's maximum. */
    private List<Notice> checkUnchosenExercises(Plan plan) {
        int students = plan.works().size();
        if (request.gradebook() != null) {
            String seen = plan.exercises().stream()
                    .map(exercise -> exercise.id() + " from " + plan.handInsOf(exercise) + " of "
                            + Words.count(students, "student"))
                    .collect(Collectors.joining(", "));
            throw new InputException(
                    "Which exercises count in the gradebook? Name them with --assignment or --exercise."
                            + " There are files for " + seen + ".");
        }
        return plan.exercises().stream()
                .filter(exercise -> 2 * plan.handInsOf(exercise) <= students)
                .map(exercise -> new Notice(
                        "exercise_not_chosen",
                        exercise.id(),
                        "No more than half of the class handed this in, yet it counts in everyone's maximum. Say which"
                                + " exercises count with --assignment or --exercise."))
                .toList();
    }

    private void announce(BatchInputs inputs, Plan plan, ClassResults results) {
        ClassList given = inputs.given;
        int kept = inputs.handIns.size() - given.handIns().size();
        Progress.say(Words.count(given.handIns().size(), "hand-in") + " ("
                + given.format().title() + ")"
                + (kept == 0 ? "" : ", and " + kept + " kept from earlier batches in " + out.path()) + ". Exercises: "
                + plan.exercises().stream().map(Exercise::id).collect(Collectors.joining(", ")) + ".");
        Progress.say(Words.count(results.pending(), "program") + " to run"
                + (results.stored() == 0 ? "." : "; " + results.stored() + " unchanged."));
    }

    private List<StudentResult> students(Plan plan, Marking marking, List<Notice> notices) throws IOException {
        Map<String, StudentResult> earlier =
                plan.works().stream().allMatch(marking.results()::covers) ? Map.of() : earlier(plan, marking);
        List<StudentResult> students = new ArrayList<>();
        for (Work work : plan.works()) {
            String id = work.handIn().id();
            StudentResult before = earlier.get(id);
            if (marking.results().covers(work)) {
                students.add(marking.of(work));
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

    /** The last batch's results by student id, as far as they are for the same exercises and items. */
    private Map<String, StudentResult> earlier(Plan plan, Marking marking) throws IOException {
        Report report = out.earlierReport();
        List<String> items = marking.items().stream().map(MarkerItem::id).toList();
        return report == null || !report.exercises().equals(Plan.titles(plan.exercises()))
                ? Map.of()
                : report.students().stream()
                        .filter(student -> student.items().stream()
                                .map(ItemResult::id)
                                .toList()
                                .equals(items))
                        .collect(Collectors.toMap(StudentResult::id, student -> student));
    }
}
