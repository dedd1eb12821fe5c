package mpigrade.cli;

import java.io.IOException;
import java.util.ArrayList;
import java.util.EnumSet;
import java.util.List;
import java.util.concurrent.Callable;
import mpigrade.course.Course;
import mpigrade.execution.sandbox.Sandboxes.Fallback;
import mpigrade.execution.sandbox.Scratch;
import mpigrade.grading.BuildCheckup;
import mpigrade.grading.Checkup;
import mpigrade.grading.GradingService;
import mpigrade.model.Language;
import mpigrade.util.Printable;
import org.apache.commons.lang3.StringUtils;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;

@Command(description = "Say what was found on this machine, and how to mend each lack.")
class DoctorCommand implements Callable<Integer> {
    private static final int NAME_WIDTH = 10;

    @Mixin
    private MachineOptions machineOptions;

    @Mixin
    private CourseOption courseOption;

    @Override
    public Integer call() throws IOException {
        Course course = courseOption.open();
        try (Scratch scratch = new Scratch();
                GradingService machine = machineOptions.open(
                        scratch, Fallback.UNPRIVILEGED_USER, courseOption.root(), List.of(), List.of())) {
            List<Checkup.Line> lines = new ArrayList<>(Checkup.of(machine));
            if (lines.stream().allMatch(line -> line.works() || !line.essential())) {
                lines.addAll(BuildCheckup.of(machine, course, course.ids(), EnumSet.allOf(Language.class)));
            }
            for (Checkup.Line line : lines) {
                String start = (line.works() ? "ok       " : "lacking  ")
                        + StringUtils.rightPad(line.name() + " ", NAME_WIDTH);
                System.out.println(start + Printable.of(line.text()).replace("\n", "\n" + " ".repeat(start.length())));
            }
            return lines.stream().anyMatch(line -> line.essential() && !line.works()) ? Main.BROKEN : Main.DONE;
        }
    }
}
