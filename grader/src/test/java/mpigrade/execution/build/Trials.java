package mpigrade.execution.build;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import mpigrade.Grade;
import mpigrade.course.Course;
import mpigrade.execution.sandbox.Sandboxes;
import mpigrade.execution.sandbox.Scratch;
import mpigrade.grading.GradingService;
import mpigrade.grading.Settings;
import mpigrade.grading.Task;
import mpigrade.intake.HandIns;
import mpigrade.intake.Programs;
import mpigrade.model.Build;
import mpigrade.model.Case;
import mpigrade.model.Finding;
import mpigrade.model.Verdict;
import mpigrade.model.result.CaseResult;
import mpigrade.report.text.TextReport;
import org.junit.jupiter.api.DynamicTest;

/** Small hand-ins, each found, built and run on one rank, all in one go. Files are given as paths and texts in turn. */
final class Trials {
    private record Trial(String name, Task task, Consumer<CaseResult> check) {}

    private final Path folder;
    private final List<Trial> trials = new ArrayList<>();
    private Build build = Build.DEFAULT;

    Trials(Path folder) {
        this.folder = folder;
    }

    /** The hand-ins after this are built as an exercise with this `build`, and these files in its folder. */
    Trials course(String buildYaml, String... files) throws IOException {
        Path course = folder.resolve("course" + trials.size());
        write(course.resolve("testcases/task"), files);
        Grade.write(
                course.resolve("testcases/task.yaml"),
                "title: A task\nranks: [1]\nlines: [{format: done}]\nbuild: " + buildYaml);
        build = Course.open(course).exercise("task").build();
        return this;
    }

    Trials add(String name, Consumer<CaseResult> check, String... files) throws IOException {
        Path handIn = write(folder.resolve("student" + trials.size()), files);
        Programs programs = Programs.of(HandIns.ofPaths(List.of(handIn), folder.resolve("scratch")));
        trials.add(new Trial(name, new Task(programs.only(build), List.of(Case.of(1)), null, build), check));
        return this;
    }

    Trials prints42(String name, String... files) throws IOException {
        return add(
                name,
                result -> {
                    assertThat(result.verdict()).as(shown(result)).isEqualTo(Verdict.PASSED);
                    assertThat(result.output().get(0).stdout().strip()).isEqualTo("42");
                },
                files);
    }

    /** The run has this verdict, and what the student reads has these words. */
    static Consumer<CaseResult> says(Verdict verdict, String... words) {
        return result -> {
            assertThat(result.verdict()).as(shown(result)).isEqualTo(verdict);
            assertThat(shown(result).replaceAll("\\s+", " ")).contains(words);
        };
    }

    static Consumer<CaseResult> failsAt(String place) {
        return result -> assertThat(result.findings())
                .as(shown(result))
                .map(Finding::location)
                .map(String::valueOf)
                .contains(place);
    }

    Stream<DynamicTest> run() throws IOException {
        Sandboxes.Policy policy = new Sandboxes.Policy(Sandboxes.Fallback.REFUSE, List.of(), List.of(), List.of());
        try (Scratch scratch = new Scratch();
                GradingService service = new GradingService(new Settings(null, null, true, true, 0), policy, scratch)) {
            List<List<CaseResult>> results =
                    service.runAll(trials.stream().map(Trial::task).toList());
            return IntStream.range(0, trials.size())
                    .mapToObj(i -> DynamicTest.dynamicTest(
                            trials.get(i).name(),
                            () -> trials.get(i).check().accept(results.get(i).get(0))));
        }
    }

    /** A C or C++ program that runs these statements between the start and the end of MPI. */
    static String program(String top, String statements) {
        return "#include <mpi.h>\n#include <stdio.h>\n" + top + "\nint main(int argc, char **argv) {\n"
                + "MPI_Init(&argc, &argv);\n" + statements + "\nreturn MPI_Finalize();\n}\n";
    }

    static String printing(String top, String number) {
        return program(top, "printf(\"%d\\n\", " + number + ");");
    }

    static String fortran(String declarations, String statements) {
        return "program p\nuse mpi\n" + declarations + "\ninteger :: e\ncall MPI_Init(e)\n" + statements
                + "\ncall MPI_Finalize(e)\nend program\n";
    }

    static Path write(Path root, String... files) throws IOException {
        for (int i = 0; i < files.length; i += 2) {
            Grade.write(root.resolve(files[i]), files[i + 1]);
        }
        return root;
    }

    private static String shown(CaseResult result) {
        return new TextReport(false).run(result);
    }
}
