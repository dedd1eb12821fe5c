package mpigrade.classroom.gradebook;

import static java.util.stream.Collectors.counting;
import static java.util.stream.Collectors.groupingBy;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.stream.Stream;
import mpigrade.classroom.table.Table;
import mpigrade.intake.Format;
import mpigrade.intake.HandIn;
import mpigrade.intake.lms.Canvas;
import mpigrade.model.result.Report;
import org.apache.commons.lang3.StringUtils;

/** The people of a gradebook, matched to a class's hand-ins. Where two hand-ins claim one row, neither gets it. */
public final class Enrolment {
    private final Table table;
    private final SheetLayout sheet;
    private final boolean groups;
    private final boolean anonymous;
    private final Map<String, List<GradebookPerson>> rowsByStudent = new HashMap<>();
    private final List<HandIn> absentees = new ArrayList<>();

    Enrolment(Table table, SheetLayout sheet, List<HandIn> handIns, Function<String, Format> formats) {
        this.table = table;
        this.sheet = sheet;
        Predicate<HandIn> fromThisLms = handIn -> formats.apply(handIn.id()) == sheet.lms();
        RowMatching matching =
                new RowMatching(sheet, handIns.stream().filter(fromThisLms).toList());
        handIns.forEach(handIn -> rowsByStudent.put(handIn.id(), matching.rowsOf(handIn, fromThisLms.test(handIn))));
        this.groups = matching.foundGroups();
        this.anonymous = sheet.lms() == Format.CANVAS
                && handIns.stream()
                        .allMatch(fromThisLms.and(handIn -> handIn.name().equals(Canvas.ANONYMOUS_NAME)));

        Map<String, Long> claims = rowsByStudent.values().stream()
                .flatMap(people -> people.stream().map(GradebookPerson::id).distinct())
                .collect(groupingBy(id -> id, counting()));
        rowsByStudent.replaceAll((student, people) ->
                people.stream().anyMatch(person -> claims.getOrDefault(person.id(), 0L) > 1) ? List.of() : people);
        for (GradebookPerson person : sheet.people()) {
            String name = person.names().get(0);
            String id = name + " (" + person.id() + ")";
            if (!claims.containsKey(person.id()) && rowsByStudent.putIfAbsent(id, List.of(person)) == null) {
                absentees.add(new HandIn(id, name, person.id(), false, null, new TreeMap<>(), List.of()));
            }
        }
    }

    public Format lms() {
        return sheet.lms();
    }

    /** An empty hand-in for everyone whose row no hand-in claims, so that an override can give them a score. */
    public List<HandIn> absentees() {
        return absentees;
    }

    /** What else the gradebook calls this student. A group is not known by the name of one member. */
    public List<String> otherNames(String studentId) {
        return ownRow(studentId).stream()
                .flatMap(person ->
                        Stream.concat(person.knownAs(), Stream.of(person.names().get(0) + " (" + person.id() + ")")))
                .toList();
    }

    /** Whether the gradebook shows that this hand-in is one person's, and not a group's. */
    public boolean isIndividual(String studentId) {
        return ownRow(studentId).isPresent();
    }

    /** The time of the student's last hand-in, as the worksheet writes it. */
    public Optional<String> handedIn(String studentId) {
        return rowsOf(studentId).stream()
                .map(person -> person.row().cell(sheet.timeColumn()))
                .filter(cell -> cell.length() > 1)
                .findFirst();
    }

    /** Moodle adds a part such as "Extension granted until: Thursday, 12 March 2026, 11:59 PM" to a student's status. */
    public List<String> extensions(String studentId) {
        return rowsOf(studentId).stream()
                .flatMap(person -> person.row().cells().stream().limit(sheet.gradeColumn()))
                .flatMap(cell -> Stream.of(cell.split(" - ")))
                .map(part -> StringUtils.substringAfter(part, ": "))
                .filter(MoodleTimes::looksLikeTime)
                .toList();
    }

    /** Canvas passes over the grades of an anonymous assignment in an import, and the download names nobody. */
    public boolean canBeFilled() {
        return !anonymous;
    }

    public FilledGradebook fill(Report report) {
        return new GradeColumn(table, sheet).fill(report.students(), this::rowsOf);
    }

    private List<GradebookPerson> rowsOf(String studentId) {
        return rowsByStudent.getOrDefault(studentId, List.of());
    }

    private Optional<GradebookPerson> ownRow(String studentId) {
        List<GradebookPerson> rows = rowsOf(studentId);
        return rows.size() == 1 && !groups ? Optional.of(rows.get(0)) : Optional.empty();
    }
}
