package mpigrade.cli;

import java.util.List;
import java.util.concurrent.Callable;
import java.util.stream.Collectors;
import mpigrade.course.Assignment;
import mpigrade.course.Course;
import mpigrade.course.ExerciseSummary;
import mpigrade.model.Language;
import mpigrade.util.Printable;
import mpigrade.util.Words;
import org.apache.commons.lang3.StringUtils;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

@Command(description = "List the course's exercises and assignments.")
final class ListCommand implements Callable<Integer> {
    @Option(
            names = {"-a", "--assignment"},
            paramLabel = "NAME",
            description = "Only the exercises of an assignment.")
    private @Nullable String assignment;

    @Mixin
    private CourseOption courseOption;

    @Override
    public Integer call() {
        Course course = courseOption.open();
        List<Assignment> assignments =
                assignment == null ? course.assignments() : List.of(course.assignment(assignment));
        List<ExerciseSummary> exercises = course.summaries().stream()
                .filter(each ->
                        assignment == null || assignments.get(0).exercises().contains(each.id()))
                .toList();
        int width =
                exercises.stream().mapToInt(each -> each.id().length()).max().orElse(0) + 2;
        StringBuilder text = new StringBuilder();
        for (ExerciseSummary each : exercises) {
            String languages = each.languages().stream().map(Language::title).collect(Collectors.joining(", "));
            text.append(StringUtils.rightPad(each.id(), width) + each.title() + "\n");
            text.append(" ".repeat(width) + Words.number(each.points()) + " points; ranks "
                    + StringUtils.join(each.ranks(), ", ") + (languages.isEmpty() ? "" : "; skeletons in " + languages)
                    + "\n");
        }
        for (Assignment each : assignments) {
            text.append("\nAssignment " + each.name() + ": " + each.title() + "\n");
            text.append("  " + String.join(", ", each.exercises()) + "\n");
        }
        System.out.print(Printable.of(text.toString()));
        return Main.DONE;
    }
}
