package mpigrade.execution.build;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import mpigrade.execution.sandbox.Outcome;
import mpigrade.execution.sandbox.Sandbox;
import mpigrade.execution.toolchain.Compiler;
import mpigrade.execution.toolchain.Toolchain;
import mpigrade.model.Language;
import mpigrade.model.SourceFile;
import mpigrade.model.Submission;
import mpigrade.util.GraderException;
import mpigrade.util.Shell;
import org.apache.commons.lang3.StringUtils;
import org.apache.commons.lang3.Strings;

/** C, C++ and Fortran. */
record NativeBuilder(Language language, Toolchain toolchain) implements Builder {
    private static final int CANNOT_EXECUTE = 126;

    @Override
    public List<Path> folders() {
        return toolchain.folders(language);
    }

    @Override
    public Program build(Submission submission, Sandbox sandbox) throws CompileException, IOException {
        Compiler compiler = toolchain.compiler(language);
        Path executable = sandbox.path(Sandbox.BUILD).resolve("program");
        // Line tables and fixed addresses let the probe's sites be turned into source lines.
        // With DWARF 5, addr2line gives a header's lines the name of the file that includes it.
        List<Object> command =
                new ArrayList<>(List.of(compiler.program(), "-gdwarf-4", "-g1", "-no-pie", "-w", "-o", executable));
        command.addAll(languageFlags(submission, sandbox));
        if (SubmissionSources.mention(submission, "omp.h", "pragma omp", "omp_lib", "!$omp")) {
            command.add("-fopenmp");
        }
        submission
                .compiled()
                .forEach(unit -> command.addAll(List.of("-x", dialect(unit), SubmissionSources.argument(unit))));
        command.add("-xnone");
        command.addAll(compiler.flags());
        // The last spares the linker reading every library that MPI's own need.
        command.addAll(List.of("-lm", "-pthread", "-pipe", "-Wl,--allow-shlib-undefined"));

        Path sources = sandbox.path(Sandbox.INPUT).resolve(SOURCES);
        Outcome outcome =
                sandbox.run("cd " + Shell.quote(sources) + " && exec " + Shell.line(command), SECONDS, () -> false);
        if (outcome.exceeded() != null) {
            throw CompileException.pastLimits(submission);
        }
        if (outcome.status() >= CANNOT_EXECUTE) {
            throw new GraderException("The compiler did not run: " + outcome.output());
        }
        if (outcome.status() != 0) {
            throw new CompileException(submission, outcome.output().replace(sources + "/", ""));
        }
        return new Program(
                List.of(executable.toString()),
                Map.of("MPIGRADE_NATIVE", "1", "GFORTRAN_UNBUFFERED_PRECONNECTED", "y"),
                new AddressLines(submission, sandbox, executable));
    }

    /** The compiler knows fewer spellings of each extension than students use. */
    private String dialect(SourceFile unit) {
        return switch (Language.ofFile(unit.path()).orElse(language)) {
            case C -> language == Language.CPP ? "c++" : "c";
            case CPP -> "c++";
            default ->
                (Strings.CI.endsWithAny(unit.path(), ".f", ".for", ".f77") ? "f77" : "f95")
                        + (StringUtils.substringAfterLast(unit.path(), ".").startsWith("F") ? "-cpp-input" : "");
        };
    }

    private List<String> languageFlags(Submission submission, Sandbox sandbox) {
        return switch (language) {
            // Without -fno-backtrace, gfortran's signal handlers would replace the probe's.
            case FORTRAN ->
                List.of(
                        "-J" + sandbox.path(Sandbox.BUILD),
                        "-fno-backtrace",
                        "-ffree-line-length-none",
                        "-fallow-argument-mismatch");
            // The C++ bindings, which MPI has dropped, take most of the time of a small build.
            case CPP ->
                SubmissionSources.mention(submission, "MPI::", "namespace MPI")
                        ? List.of()
                        : List.of("-DOMPI_SKIP_MPICXX");
            default -> List.of();
        };
    }
}
