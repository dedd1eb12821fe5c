package mpigrade.grading;

import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import mpigrade.course.Course;
import mpigrade.execution.build.TrialProgram;
import mpigrade.intake.source.CourseCode;
import mpigrade.model.Build;
import mpigrade.model.Case;
import mpigrade.model.Language;
import mpigrade.model.Verdict;
import mpigrade.model.result.CaseResult;
import mpigrade.util.GraderException;

/** Whether this machine has the libraries, packages, flags and tools that exercises name, by a trial run of each. */
public final class BuildCheckup {
    private BuildCheckup() {}

    /** A line for each exercise and language that asks for any, named after the exercise. */
    public static List<Checkup.Line> of(
            GradingService machine, Course course, List<String> ids, Set<Language> languages) throws IOException {
        List<Checkup.Line> lines = new ArrayList<>();
        for (String id : ids) {
            Build build = course.recognition(id).build();
            for (Language language : Language.values()) {
                if (build.of(language).needsChecking()
                        && languages.contains(language)
                        && new CourseCode(build).languages().contains(language)
                        && machine.toolchain().has(language)) {
                    lines.add(line(machine, id, language, build));
                }
            }
        }
        return lines;
    }

    private static Checkup.Line line(GradingService machine, String id, Language language, Build build)
            throws IOException {
        String asked = language.title() + " with " + describe(build.of(language));
        try {
            tryOut(machine, language, build);
            return new Checkup.Line(id, true, true, asked);
        } catch (GraderException lack) {
            return new Checkup.Line(id, false, true, asked + ". " + lack.getMessage());
        }
    }

    private static void tryOut(GradingService machine, Language language, Build build) throws IOException {
        Build.Project project = build.of(language).project();
        if (project != null) {
            machine.toolchain().buildTool(Build.Tool.MAKE);
            machine.toolchain().buildTool(project.tool());
        }
        Task trial = new Task(
                TrialProgram.in(language, build), List.of(Case.of(1)), null, TrialProgram.build(language, build));
        CaseResult result = machine.runAll(List.of(trial)).get(0).get(0);
        if (result.verdict() != Verdict.PASSED) {
            // The message of a failed build has the advice already.
            throw new GraderException(result.findings().get(0).message()
                    + (result.verdict() == Verdict.GRADER_ERROR ? "" : TrialProgram.advice(build)));
        }
    }

    private static String describe(Build.Options options) {
        List<String> words = new ArrayList<>(options.libraries());
        words.addAll(options.flags());
        if (options.standard() != null) {
            words.add("the standard " + options.standard());
        }
        if (options.project() != null) {
            words.add(options.project().tool().command());
        }
        return String.join(", ", words);
    }
}
