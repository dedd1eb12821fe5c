package mpigrade.execution.build;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import mpigrade.execution.sandbox.Outcome;
import mpigrade.execution.sandbox.Sandbox;
import mpigrade.execution.toolchain.Toolchain;
import mpigrade.model.Build;
import mpigrade.model.Language;
import mpigrade.model.Submission;
import mpigrade.util.GraderException;
import mpigrade.util.Shell;

/**
 * C, C++ and Fortran. Nearly every program builds at the first, quick try. Whether the others build is decided by plain
 * calls of the compiler, as at home, so that neither optimisation nor a short cut of ours can fail one.
 */
record NativeBuilder(Language language, Toolchain toolchain) implements Builder {
    private static final int CANNOT_EXECUTE = 126;
    private static final Pattern COMPLAINT = Pattern.compile("(?i)error:|undefined reference|multiple definition");

    @Override
    public List<Path> folders(Submission submission, Build build) {
        Stream<Language> others = submission.compiled().stream().flatMap(unit -> Language.ofFile(unit.path()).stream());
        return Stream.concat(Stream.of(language), others)
                .distinct()
                .flatMap(each -> toolchain.folders(each).stream())
                .toList();
    }

    @Override
    public Program build(Submission submission, Build build, Sandbox sandbox) throws CompileException, IOException {
        Path folder = sandbox.path(Sandbox.BUILD);
        Path optimised = folder.resolve("program");
        Path plain = folder.resolve("plain");
        CompileCommand command = new CompileCommand(submission, language, build, toolchain, folder);
        List<Dialect> dialects = Dialect.candidates(
                submission,
                language,
                toolchain.compiler(language),
                build.of(language).standard() == null);
        List<String> extras = new ArrayList<>(shortCuts(submission));
        extras.addAll(
                BufferChecks.flags(submission, language, toolchain.compiler(language), sandbox.path(Sandbox.TOOLS)));
        if (succeeded(run(command.script(dialects.get(0), true, extras, optimised), sandbox))) {
            return program(submission, sandbox, optimised);
        }
        String complaints = null;
        for (Dialect dialect : dialects) {
            Outcome outcome = run(command.script(dialect, false, List.of(), plain), sandbox);
            if (outcome.exceeded() != null) {
                throw CompileException.pastLimits(submission, SECONDS);
            } else if (succeeded(outcome)) {
                boolean optimises = (!dialect.equals(dialects.get(0))
                                && succeeded(run(command.script(dialect, true, extras, optimised), sandbox)))
                        || succeeded(run(command.script(dialect, true, List.of(), optimised), sandbox));
                return program(submission, sandbox, optimises ? optimised : plain);
            } else if (complaints == null || isCloser(outcome.output(), complaints)) {
                complaints = outcome.output();
            }
        }
        throw new CompileException(submission, String.valueOf(complaints).replace(sources(sandbox) + "/", ""));
    }

    static Program program(Submission submission, Sandbox sandbox, Path executable) {
        return new Program(
                List.of(executable.toString()),
                Map.of("MPIGRADE_NATIVE", "1", "GFORTRAN_UNBUFFERED_PRECONNECTED", "y"),
                new AddressLines(submission, sandbox, executable));
    }

    /** The C++ bindings, which MPI has dropped, take most of the time of a small build. */
    private List<String> shortCuts(Submission submission) {
        return language == Language.CPP && !SubmissionSources.mention(submission, "MPI::", "namespace MPI")
                ? List.of("-DOMPI_SKIP_MPICXX")
                : List.of();
    }

    /** The dialect with the fewest errors is likely the student's. One that stopped at a missing header says little. */
    private static boolean isCloser(String output, String best) {
        long complaints = COMPLAINT.matcher(output).results().count();
        return complaints > 0
                && complaints < COMPLAINT.matcher(best).results().count()
                && !output.contains("fatal error")
                && !output.contains("command-line option");
    }

    private static Outcome run(String command, Sandbox sandbox) throws IOException {
        Outcome outcome = sandbox.run("cd " + Shell.quote(sources(sandbox)) + " && " + command, SECONDS, () -> false);
        if (outcome.exceeded() == null && outcome.status() >= CANNOT_EXECUTE) {
            throw new GraderException("The compiler did not run: " + outcome.output());
        }
        return outcome;
    }

    private static boolean succeeded(Outcome outcome) {
        return outcome.exceeded() == null && outcome.status() == 0;
    }

    private static Path sources(Sandbox sandbox) {
        return sandbox.path(Sandbox.INPUT).resolve(SOURCES);
    }
}
