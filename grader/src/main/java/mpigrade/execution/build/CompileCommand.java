package mpigrade.execution.build;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import mpigrade.execution.toolchain.Toolchain;
import mpigrade.intake.files.UniqueNames;
import mpigrade.intake.source.Source;
import mpigrade.model.Build;
import mpigrade.model.Language;
import mpigrade.model.SourceFile;
import mpigrade.model.Submission;
import mpigrade.util.Shell;
import org.apache.commons.lang3.StringUtils;
import org.apache.commons.lang3.Strings;

/** Writes the shell command that compiles and links a submission, from the folder of its sources. */
record CompileCommand(Submission submission, Language language, Build build, Toolchain toolchain, Path buildFolder) {
    /** {@code extraFlags} are for the program's own language. */
    String script(Dialect dialect, boolean optimised, List<String> extraFlags, Path executable) {
        StringBuilder script = new StringBuilder(VoidMain.command(submission, toolchain, buildFolder));
        List<Object> link = compiler(language, dialect, optimised);
        link.addAll(extraFlags);
        link.addAll(List.of("-o", executable));
        List<SourceFile> units = new ArrayList<>(submission.compiled());
        if (hasSecondMain()) {
            // The first definition counts, which is then the driver's.
            units.remove(submission.main());
            units.add(0, submission.main());
            link.add("-Wl,--allow-multiple-definition");
        }
        List<String> libraries = new ArrayList<>(flags(language).libraries());
        for (SourceFile unit : units) {
            Language written = languageOf(unit, dialect);
            List<String> input = List.of("-x", inputKind(unit, written), SubmissionSources.argument(unit), "-xnone");
            if (written == language) {
                link.addAll(input);
                continue;
            }
            Path object = buildFolder.resolve(units.indexOf(unit) + ".o");
            List<Object> compile = compiler(written, dialect, optimised);
            compile.addAll(input);
            compile.addAll(toolchain.compiler(written).flags());
            compile.addAll(List.of("-c", "-o", object));
            script.append(Shell.line(compile)).append(" && ");
            link.add(object);
            libraries.addAll(flags(written).libraries());
            libraries.addAll(toolchain.compiler(written).flags());
            libraries.add(written == Language.CPP ? "-lstdc++" : written == Language.FORTRAN ? "-lgfortran" : "-lc");
        }
        link.addAll(VoidMain.linkFlags(submission, buildFolder));
        link.addAll(libraries);
        // A library that the exercise gives as a flag must also come after the files that need it.
        build.of(language).flags().stream()
                .filter(flag -> flag.startsWith("-l"))
                .forEach(link::add);
        link.addAll(toolchain.compiler(language).flags());
        // The last spares the linker reading every library that MPI's own need.
        link.addAll(List.of("-lm", "-pthread", "-Wl,--allow-shlib-undefined"));
        return script + "exec " + Shell.line(link);
    }

    private List<Object> compiler(Language written, Dialect dialect, boolean optimised) {
        List<Object> words = new ArrayList<>(List.of(toolchain.compiler(written).program(), "-pipe"));
        words.addAll(flags(written).defaults(optimised));
        if (written == Language.FORTRAN) {
            words.add("-J" + buildFolder);
        }
        if (SubmissionSources.useOpenMp(submission)) {
            words.add("-fopenmp");
        }
        if (written == language) {
            words.addAll(dialect.flags());
        }
        String search = dialect.ownHeadersFirst() || written == Language.FORTRAN ? "-I" : "-idirafter";
        submission.sources().stream()
                .map(source -> search + "./" + UniqueNames.folderOf(source.path()))
                .distinct()
                .forEach(words::add);
        words.addAll(flags(written).required());
        return words;
    }

    /** A student may keep a main of their own beside the function that the course's driver calls. */
    private boolean hasSecondMain() {
        return language != Language.FORTRAN
                && submission.fromCourse().contains(submission.main().path())
                && submission.helpers().stream()
                        .anyMatch(helper -> Source.of(helper).hasEntryPoint());
    }

    private CompilerFlags flags(Language written) {
        return new CompilerFlags(written, toolchain.compiler(written), build);
    }

    private Language languageOf(SourceFile unit, Dialect dialect) {
        Language named = Language.ofFile(unit.path()).orElse(language);
        return named == Language.C && dialect.helpersAsCpp() ? Language.CPP : named;
    }

    /** The compiler knows fewer spellings of each extension than students use. */
    private static String inputKind(SourceFile unit, Language written) {
        return switch (written) {
            case C -> "c";
            case CPP -> "c++";
            default ->
                (Strings.CI.endsWithAny(unit.path(), ".f", ".for", ".f77") ? "f77" : "f95")
                        + (StringUtils.substringAfterLast(unit.path(), ".").startsWith("F") ? "-cpp-input" : "");
        };
    }
}
