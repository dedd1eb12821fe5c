package mpigrade.cli;

import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.Callable;
import mpigrade.authoring.ExerciseKind;
import mpigrade.authoring.NewExercise;
import mpigrade.model.Language;
import mpigrade.util.Printable;
import mpigrade.util.Shell;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(description = "Start an exercise of your own from a small working one.")
final class NewCommand implements Callable<Integer> {
    @Parameters(paramLabel = "ID", description = "Its id, such as halo-exchange.")
    private String id;

    @Option(names = "--language", paramLabel = "NAME", split = ",", description = "Only python, c or java.")
    private List<Language> languages = new ArrayList<>();

    @Option(
            names = "--kind",
            paramLabel = "KIND",
            description = "What is checked: lines (the default); output or files, against the reference; checker, by a"
                    + " program of yours; or driver, where students hand in one function.")
    private ExerciseKind kind = ExerciseKind.LINES;

    @Mixin
    private CourseOption course;

    @Override
    public Integer call() throws IOException {
        new NewExercise(id, kind, languages.isEmpty() ? NewExercise.LANGUAGES : languages)
                .writeIn(course.root())
                .forEach(file -> System.out.println(Printable.line("Wrote " + file)));
        List<String> verify = new ArrayList<>(List.of(Shell.CALLED_AS, "verify", "--write-skeletons", "-e", id));
        verify.addAll(course.arguments());
        System.out.println("Edit the exercise, its references and its variants. Then run:\n  " + Shell.line(verify));
        return Main.DONE;
    }
}
