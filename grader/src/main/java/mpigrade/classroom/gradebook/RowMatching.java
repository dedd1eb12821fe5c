package mpigrade.classroom.gradebook;

import java.util.List;
import java.util.Objects;
import java.util.function.BiPredicate;
import java.util.function.Function;
import java.util.stream.Stream;
import mpigrade.classroom.table.NameIndex;
import mpigrade.classroom.table.TableRow;
import mpigrade.intake.HandIn;

/**
 * Finds the rows of a gradebook that a hand-in is for. A number alone is never enough: in a Moodle download of groups it
 * is the group's, and may well be a stranger's participant number too. So the name must agree with it.
 */
final class RowMatching {
    private final NameIndex<GradebookPerson> byId;
    private final NameIndex<GradebookPerson> byName;
    private final int groupColumn;
    private final NameIndex<GradebookPerson> byGroup;

    /** {@code fromThisLms} are the hand-ins that came in a download from the gradebook's own LMS. */
    RowMatching(SheetLayout sheet, List<HandIn> fromThisLms) {
        this.byId = new NameIndex<>(sheet.people(), person -> Stream.of(person.id()));
        this.byName = new NameIndex<>(sheet.people(), GradebookPerson::knownAs);
        // Its title may be in any language, so the column of groups is known by naming more hand-ins than the people
        // do.
        long most = fromThisLms.stream()
                .filter(handIn -> !individual(handIn).isEmpty())
                .count();
        int best = TableRow.ABSENT;
        for (int column : sheet.groupColumns()) {
            NameIndex<GradebookPerson> members = byColumn(sheet, column);
            long named = fromThisLms.stream()
                    .filter(handIn -> !members.find(handIn.name()).isEmpty())
                    .count();
            if (named > most) {
                most = named;
                best = column;
            }
        }
        this.groupColumn = best;
        this.byGroup = byColumn(sheet, best);
    }

    boolean foundGroups() {
        return groupColumn != TableRow.ABSENT;
    }

    List<GradebookPerson> rowsOf(HandIn handIn, boolean fromThisLms) {
        if (fromThisLms && foundGroups()) {
            return ifAllAlike(
                    byGroup.find(handIn.name()), person -> person.row().cell(groupColumn));
        } else if (fromThisLms && handIn.lmsId() != null) {
            return individual(handIn);
        }
        // Another system's id is a student number or a login. A group there has one for each member.
        List<GradebookPerson> members = Stream.of(
                        Objects.requireNonNullElse(handIn.lmsId(), "").split(", ", -1))
                .flatMap(id -> ifAllAlike(byName.find(id), GradebookPerson::id).stream()
                        .filter(person ->
                                handIn.name().equals(id) || hasName(person, handIn, NameAgreement::shareAWord)))
                .toList();
        return members.isEmpty() ? ifAllAlike(byName.find(handIn.name()), GradebookPerson::id) : members;
    }

    private List<GradebookPerson> individual(HandIn handIn) {
        return byId.find(Objects.requireNonNullElse(handIn.lmsId(), "")).stream()
                .filter(person -> hasName(person, handIn, NameAgreement::isSame))
                .toList();
    }

    private static boolean hasName(GradebookPerson person, HandIn handIn, BiPredicate<String, String> agree) {
        return person.names().stream().anyMatch(name -> agree.test(name, handIn.name()));
    }

    private static NameIndex<GradebookPerson> byColumn(SheetLayout sheet, int column) {
        return new NameIndex<>(sheet.people(), person -> Stream.of(person.row().cell(column)));
    }

    /** A name that fits two different people, or groups, is nobody's. */
    private static List<GradebookPerson> ifAllAlike(
            List<GradebookPerson> people, Function<GradebookPerson, String> identity) {
        return people.stream().map(identity).distinct().count() == 1 ? people : List.of();
    }
}
