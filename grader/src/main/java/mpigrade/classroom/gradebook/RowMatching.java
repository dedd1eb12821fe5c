package mpigrade.classroom.gradebook;

import static java.util.stream.Collectors.counting;
import static java.util.stream.Collectors.groupingBy;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.stream.Stream;
import mpigrade.classroom.table.NameIndex;
import mpigrade.model.result.StudentResult;

/** Which rows of a gradebook belong to which hand-in. Where there is doubt, none do. */
final class RowMatching {
    private RowMatching() {}

    /** The people of each student id that has any. {@code hasOwnId} holds where the id is from the gradebook's LMS. */
    static Map<String, List<GradebookPerson>> of(
            SheetLayout sheet, List<StudentResult> students, Predicate<StudentResult> hasOwnId) {
        Function<StudentResult, List<GradebookPerson>> lookUp = lookUp(sheet, students, hasOwnId);
        Map<String, List<GradebookPerson>> claims = new HashMap<>();
        students.forEach(student -> claims.put(student.id(), lookUp.apply(student)));
        Map<String, Long> claimants = claims.values().stream()
                .flatMap(people -> people.stream().map(GradebookPerson::id).distinct())
                .collect(groupingBy(id -> id, counting()));
        claims.values()
                .removeIf(people -> people.isEmpty()
                        || people.stream().anyMatch(person -> claimants.getOrDefault(person.id(), 0L) > 1));
        return claims;
    }

    private static Function<StudentResult, List<GradebookPerson>> lookUp(
            SheetLayout sheet, List<StudentResult> students, Predicate<StudentResult> hasOwnId) {
        // In a download of groups, the numbers are the groups' ids, and one may well equal a stranger's participant id.
        // The column of groups has a translated title, so it is known by naming the hand-ins.
        long individuals = found(byColumn(sheet, sheet.nameColumn()), students);
        for (int column : sheet.groupColumns()) {
            NameIndex<GradebookPerson> members = byColumn(sheet, column);
            if (found(members, students) >= Math.max(individuals, 1)
                    && students.stream().anyMatch(hasOwnId)) {
                return student -> ifAgreed(
                        members.find(student.name()), person -> person.row().cell(column));
            }
        }
        NameIndex<GradebookPerson> byId = new NameIndex<>(sheet.people(), person -> Stream.of(person.id()));
        NameIndex<GradebookPerson> byName = new NameIndex<>(sheet.people(), person -> person.knownAs().stream());
        // Another system's id is a student number or a login, and may well equal a stranger's id here.
        return student -> {
            String ids = Objects.requireNonNullElse(student.lmsId(), "");
            if (hasOwnId.test(student)) {
                return byId.find(ids);
            }
            List<GradebookPerson> members = Stream.of(ids.split(", ", -1))
                    .filter(id -> !id.isEmpty())
                    .flatMap(id -> ifAgreed(byName.find(id), GradebookPerson::id).stream())
                    .toList();
            return members.isEmpty() ? ifAgreed(byName.find(student.name()), GradebookPerson::id) : members;
        };
    }

    private static NameIndex<GradebookPerson> byColumn(SheetLayout sheet, int column) {
        return new NameIndex<>(sheet.people(), person -> Stream.of(person.row().cell(column)));
    }

    private static long found(NameIndex<GradebookPerson> names, List<StudentResult> students) {
        return students.stream()
                .filter(student -> !names.find(student.name()).isEmpty())
                .count();
    }

    private static List<GradebookPerson> ifAgreed(
            List<GradebookPerson> people, Function<GradebookPerson, String> identity) {
        return people.stream().map(identity).distinct().count() == 1 ? people : List.of();
    }
}
