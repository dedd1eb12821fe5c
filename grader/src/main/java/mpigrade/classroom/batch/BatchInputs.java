package mpigrade.classroom.batch;

import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import mpigrade.classroom.deadlines.TimesFile;
import mpigrade.classroom.gradebook.Enrolment;
import mpigrade.classroom.gradebook.Gradebook;
import mpigrade.classroom.overrides.Decisions;
import mpigrade.classroom.overrides.OverrideScope;
import mpigrade.classroom.overrides.Overrides;
import mpigrade.classroom.overrides.StudentLookup;
import mpigrade.course.Assignment;
import mpigrade.course.Course;
import mpigrade.course.Deadline;
import mpigrade.execution.sandbox.Scratch;
import mpigrade.grading.Plan;
import mpigrade.grading.Selection;
import mpigrade.intake.ClassList;
import mpigrade.intake.ClassReader;
import mpigrade.intake.HandIn;
import mpigrade.model.result.Report.Notice;
import mpigrade.util.InputException;
import org.jspecify.annotations.Nullable;

/**
 * All that a batch is given or remembers, read and checked against each other before anything is graded. Nothing is
 * stored until {@link #save}, so a batch that is refused leaves the results folder as it was.
 */
final class BatchInputs {
    private final BatchRequest request;
    private final OutFolder out;
    private final FolderExercises earlierExercises;
    private final RememberedFile timesFile;
    private final Roster roster;
    final Selection selection;
    final ClassList given;
    final List<HandIn> handIns;
    final @Nullable Enrolment enrolment;
    final RememberedFile overridesFile;
    final Overrides overrides;
    final Decisions decisions;
    final @Nullable ClassDeadline deadline;
    /** Those who handed in, and the others in the gradebook. */
    final List<HandIn> everyone;

    private final StudentLookup students;

    BatchInputs(BatchRequest request, OutFolder out, Scratch scratch) throws IOException {
        this.request = request;
        this.out = out;
        earlierExercises = FolderExercises.read(out);
        selection = earlierExercises.select(request.selection(), out.path());
        given = ClassReader.read(request.source(), scratch.newFolder("class"), Set.of(out.path()));
        roster = new Roster(out.state(""), scratch);
        roster.add(given, request.source());
        if (roster.changesEarlierClass()) {
            earlierExercises.requireSameLab(Plan.exercisesIn(selection, given.handIns()), out.path());
        }
        handIns = roster.handIns();

        Gradebook gradebook =
                request.gradebook() == null ? RememberedGradebook.read(out, scratch) : request.gradebook();
        enrolment = gradebook == null ? null : gradebook.match(handIns, roster::format);
        everyone = enrolment == null
                ? handIns
                : Stream.concat(handIns.stream(), enrolment.absentees().stream())
                        .toList();
        students = enrolment == null ? new StudentLookup(handIns) : new StudentLookup(everyone, enrolment::otherNames);

        overridesFile = new RememberedFile(out, "overrides", request.overrides());
        overrides = overridesFile.inUse() ? Overrides.read(overridesFile.path()) : Overrides.NONE;
        decisions = overrides.resolve(
                students, this::overrideScope, overridesFile.mayBeShared(), out.state("overrides-seen"));
        timesFile = new RememberedFile(out, "times", request.times());
        deadline = readDeadline();
    }

    private OverrideScope overrideScope() {
        Course course = selection.course();
        return new OverrideScope(
                Plan.titles(selection.exercises()), selection.assignment(), course.ids(), course.assignments());
    }

    private @Nullable ClassDeadline readDeadline() {
        Assignment assignment = selection.assignment();
        Deadline due = assignment == null ? null : assignment.deadline();
        if (assignment == null || due == null) {
            if (request.times() != null) {
                throw new InputException(
                        "--times needs a due time. Give --assignment an assignment whose file has \"due\".");
            }
            return null;
        }
        ClassDeadline applied = new ClassDeadline(due, roster, enrolment, decisions);
        applied.findTimes(
                handIns,
                timesFile.inUse()
                        ? TimesFile.read(timesFile.path(), assignment, due.downloadZone(), students)
                        : Map.of());
        return applied;
    }

    /** Those who handed in, and those who did not but were marked by a person. */
    List<HandIn> reported() {
        Stream<HandIn> marked = everyone.stream().skip(handIns.size()).filter(absent -> decisions.marks(absent.id()));
        return Stream.concat(handIns.stream(), marked).sorted(HandIn.BY_ID).toList();
    }

    /** The ids of those named with --student. */
    Set<String> chosenStudents() {
        return request.students().stream()
                .map(name -> students.one(name, problem -> new InputException("--student: " + problem))
                        .id())
                .collect(Collectors.toSet());
    }

    List<Notice> notices() {
        List<Notice> notices = new ArrayList<>(roster.notices());
        given.unclaimed().forEach(entry -> notices.add(new Notice("entry_not_graded", entry.path(), entry.reason())));
        notices.addAll(decisions.notices());
        return notices;
    }

    void save(Plan plan) throws IOException {
        earlierExercises.save(out, selection, plan);
        overridesFile.remember();
        timesFile.remember();
        if (request.gradebook() != null) {
            RememberedGradebook.save(out, request.gradebook());
        }
        roster.save();
    }
}
