package mpigrade.cli;

import java.io.IOException;
import java.util.List;
import java.util.concurrent.Callable;
import mpigrade.execution.sandbox.Sandboxes.Fallback;
import mpigrade.execution.sandbox.Scratch;
import mpigrade.grading.Checkup;
import mpigrade.grading.GradingService;
import mpigrade.util.Printable;
import org.apache.commons.lang3.StringUtils;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;

@Command(description = "Say what was found on this machine, and how to mend each lack.")
class DoctorCommand implements Callable<Integer> {
    private static final int NAME_WIDTH = 10;

    @Mixin
    private MachineOptions machineOptions;

    @Override
    public Integer call() throws IOException {
        try (Scratch scratch = new Scratch();
                GradingService machine = machineOptions.open(
                        scratch, Fallback.UNPRIVILEGED_USER, Installation.HOME, List.of(), List.of())) {
            List<Checkup.Line> lines = Checkup.of(machine);
            for (Checkup.Line line : lines) {
                String start =
                        (line.works() ? "ok       " : "lacking  ") + StringUtils.rightPad(line.name(), NAME_WIDTH);
                System.out.println(start + Printable.of(line.text()).replace("\n", "\n" + " ".repeat(start.length())));
            }
            return lines.stream().anyMatch(line -> line.essential() && !line.works()) ? Main.BROKEN : Main.DONE;
        }
    }
}
