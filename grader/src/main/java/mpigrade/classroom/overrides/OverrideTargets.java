package mpigrade.classroom.overrides;

import java.nio.file.Path;
import java.time.ZonedDateTime;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.stream.Stream;
import mpigrade.classroom.table.NameIndex;
import mpigrade.classroom.table.Table;
import mpigrade.course.Assignment;
import mpigrade.course.Deadline;
import mpigrade.intake.HandIn;
import mpigrade.intake.files.FileKind;
import mpigrade.model.result.Report.Notice;
import mpigrade.util.InputException;
import mpigrade.util.Times;
import mpigrade.util.Words;
import org.apache.commons.lang3.StringUtils;

/** Finds the student, the exercises and the file that each override names, and refuses a row that does not fit them. */
final class OverrideTargets {
    private final Path file;
    private final boolean mayBeShared;
    private final StudentLookup students;
    private final OverrideScope scope;
    private final OverrideHistory history;
    private final Map<String, Map<String, List<OverrideRow>>> resolved = new HashMap<>();
    private final List<Extension> extensions = new ArrayList<>();
    private final List<Notice> notices = new ArrayList<>();

    OverrideTargets(
            Path file, boolean mayBeShared, StudentLookup students, OverrideScope scope, OverrideHistory history) {
        this.file = file;
        this.mayBeShared = mayBeShared;
        this.students = students;
        this.scope = scope;
        this.history = history;
    }

    Decisions resolve(List<OverrideRow> rows) {
        for (OverrideRow row : rows) {
            Function<String, InputException> problem = message -> Table.problem(file, row.line(), message);
            Map<String, Double> parts = scope.partsOf(row, problem);
            if (!parts.isEmpty()) {
                resolve(row, parts, problem);
            }
        }
        return new Decisions(resolved, extensions, notices, history);
    }

    private void resolve(OverrideRow row, Map<String, Double> parts, Function<String, InputException> problem) {
        parts.forEach((id, maxScore) -> requireFit(row, id, maxScore, problem));
        boolean untied = mayBeShared && scope.isUntied(row, parts.keySet());
        if (row.extension() != null) {
            if (untied) {
                throw problem.apply(howToTie());
            }
            extensions.add(checked(row.extension(), problem));
            // Someone with an extension may well have handed in nothing yet.
            if (students.mayBeAbsent(row.student())) {
                notices.add(new Notice(
                        "extension_unused",
                        row.student(),
                        "No hand-in has this name yet, so the extension is not used."));
                return;
            }
        }
        HandIn handIn = students.one(row.student(), problem);
        String path = row.file() == null ? null : files(handIn).one(row.file(), problem);
        List<OverrideRow> applied = parts.keySet().stream()
                .map(id -> row.about(handIn.id(), id, path))
                .toList();
        if (untied) {
            if (applied.stream().noneMatch(history::hasApplied)) {
                throw problem.apply(howToTie());
            }
            notices.add(new Notice(
                    "override_without_assignment",
                    file.getFileName() + ", line " + row.line(),
                    "It still counts, because an earlier batch in this folder applied it, but " + howToTie()));
        }
        applied.forEach(each -> add(each, problem));
    }

    private String howToTie() {
        Assignment assignment = scope.assignment();
        return "the row does not say which assignment it is for. Add a column \"assignment\" and name it there"
                + (assignment == null ? ", or name the exercise" : ", such as " + assignment.name())
                + ". Rows in overrides.csv in the --out folder need neither.";
    }

    private void requireFit(OverrideRow row, String id, double maxScore, Function<String, InputException> problem) {
        if (row.score() != null && !row.score().fits(maxScore)) {
            throw problem.apply("the score is out of range: " + (id.isEmpty() ? "the hand-in" : id) + " is worth "
                    + Words.number(maxScore) + " points, and a score, a deduction or a bonus is at most that.");
        } else if (row.file() != null && scope.isItem(id)) {
            throw problem.apply(id + " is graded by a person, so no file is chosen for it. Give it a score.");
        } else if (row.reason().isEmpty() && !(scope.isItem(id) && row.givesScore())) {
            throw problem.apply(OverrideRow.MISSING_REASON);
        }
    }

    private Extension checked(Extension extension, Function<String, InputException> problem) {
        Deadline deadline =
                scope.assignment() == null ? null : scope.assignment().deadline();
        if (deadline == null) {
            throw problem.apply(
                    "there is no due time to extend. Give --assignment an assignment whose file has \"due\".");
        }
        ZonedDateTime due = extension.from(deadline.due());
        if (due == null || due.isBefore(deadline.due())) {
            throw problem.apply(
                    "the extension " + NameIndex.quote(extension.text()) + " is not clear. Write its length, such as"
                            + " \"2 days\", or a new due time after " + Times.show(deadline.due()) + ", in that form.");
        }
        return extension;
    }

    private static Choices<String> files(HandIn handIn) {
        return new Choices<>(
                "source file of " + handIn.id(),
                handIn.files().keySet().stream()
                        .filter(path -> FileKind.of(path).isCode())
                        .toList(),
                path -> path,
                path -> Stream.of(path, StringUtils.substringAfterLast(path, "/")));
    }

    private void add(OverrideRow row, Function<String, InputException> problem) {
        if (row.givesScore() && history.hasApplied(row.asBonus()) && !history.hasApplied(row)) {
            throw problem.apply(
                    "this score was a bonus in an earlier batch; a spreadsheet may have dropped its plus sign."
                            + " Write \"bonus\" before the number or, if it is the score, change the reason.");
        }
        List<OverrideRow> earlier = resolved.computeIfAbsent(row.student(), student -> new HashMap<>())
                .computeIfAbsent(row.exercise(), exercise -> new ArrayList<>());
        for (OverrideRow other : earlier) {
            if (other.content().equals(row.content())) {
                return;
            }
            if (other.conflictsWith(row)) {
                throw problem.apply("line " + other.line() + " already decides this for " + row.student()
                        + (row.exercise().isEmpty() ? "" : " in " + row.exercise()) + ". Make one row of the two.");
            }
        }
        earlier.add(row);
    }
}
