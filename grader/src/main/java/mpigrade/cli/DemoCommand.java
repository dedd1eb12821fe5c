package mpigrade.cli;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.Callable;
import mpigrade.authoring.SampleClass;
import mpigrade.classroom.batch.Batch;
import mpigrade.classroom.batch.BatchRequest;
import mpigrade.classroom.batch.OutFolder;
import mpigrade.course.Course;
import mpigrade.execution.sandbox.Sandboxes.Fallback;
import mpigrade.execution.sandbox.Scratch;
import mpigrade.grading.GradingService;
import mpigrade.grading.ProvenanceRecorder;
import mpigrade.grading.Selection;
import org.apache.commons.io.FileUtils;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Spec;

@Command(description = "Set up, then grade a sample class.")
final class DemoCommand implements Callable<Integer> {
    @Option(names = "--out", paramLabel = "DIR", description = "Where the reports go (default: demo-out).")
    private Path out = Path.of("demo-out");

    @Mixin
    private MachineOptions machineOptions;

    @Spec
    private CommandSpec spec;

    @Override
    public Integer call() throws IOException {
        ProvenanceRecorder provenances = Main.provenances(spec);
        Course course = Course.open(Installation.HOME);
        try (Scratch scratch = new Scratch();
                OutFolder folder = new OutFolder(out);
                GradingService machine =
                        machineOptions.open(scratch, Fallback.NO_ISOLATION, course.root(), List.of(out), List.of())) {
            machine.isolation();
            Path sample = folder.state("sample-class");
            FileUtils.deleteDirectory(sample.toFile());
            SampleClass.write(course, machine.toolchain()::has, sample);
            BatchRequest request = new BatchRequest(
                    sample, Selection.of(course, List.of(), null, List.of()), null, null, null, List.of(), true);
            Batch.Finished finished = new Batch(request, folder, machine, machine, scratch).grade(provenances);
            System.out.print(BatchCommand.summary(finished, out));
            System.out.println("Open " + out.toAbsolutePath().resolve("report.html") + " in a browser.");
            return BatchCommand.exitCode(finished);
        }
    }
}
