package mpigrade.execution.build;

import java.util.ArrayList;
import java.util.List;
import mpigrade.execution.toolchain.Compiler;
import mpigrade.model.Build;
import mpigrade.model.Language;

/** The flags for one language's compiler, whether the grader calls it or a project does. */
record CompilerFlags(Language language, Compiler compiler, Build build) {
    /** The grader's choices, which the exercise's or a project's own flags can undo. */
    List<String> defaults(boolean optimised) {
        // Fixed addresses let the probe's sites be turned into source lines.
        List<String> flags = new ArrayList<>(List.of("-no-pie"));
        boolean wantsWarnings = options().flags().stream().anyMatch(flag -> flag.matches("-W(?![lp],).*"));
        if (language == Language.C && compiler.gccVersion() >= 14) {
            // gcc 14 made errors of several warnings, such as for a pointer of the wrong type.
            flags.add("-fpermissive");
        }
        if (language == Language.C && compiler.gccVersion() >= 15) {
            flags.add("-std=gnu17");
        }
        if (language == Language.FORTRAN) {
            flags.addAll(List.of("-ffree-line-length-none", "-fallow-argument-mismatch"));
        }
        if (language == Language.CPP && optimised) {
            // Optimised, a function that lacks its return statement runs on into whatever follows it.
            flags.add("-Werror=return-type");
        } else if (!wantsWarnings) {
            flags.add("-w");
        }
        if (language == Language.CPP && compiler.gccVersion() >= 13) {
            flags.add("-fno-unreachable-traps");
        }
        if (optimised) {
            flags.addAll(optimisation());
        }
        return flags;
    }

    /** As fast as at home, but what works only because a plain `mpicc` does not optimise must work here too. */
    private List<String> optimisation() {
        List<String> flags = new ArrayList<>(List.of(
                "-O2", "-fwrapv", "-fno-strict-aliasing", "-fno-delete-null-pointer-checks", "-ffp-contract=off"));
        if (compiler.isGcc()) {
            flags.add("-fno-aggressive-loop-optimizations");
        }
        if (language != Language.FORTRAN) {
            flags.add("-U_FORTIFY_SOURCE");
        } else if (compiler.isGcc()) {
            // Or gfortran keeps a buffer in a register across the MPI_Wait or MPI_Win_fence that fills it.
            flags.add("-fno-tree-pta");
        }
        if (language == Language.CPP && compiler.gccVersion() >= 10) {
            flags.add("-fno-finite-loops");
        }
        return flags;
    }

    /** The exercise's flags, and after them those that the probe cannot do without. */
    List<String> required() {
        List<String> flags = new ArrayList<>();
        if (options().standard() != null) {
            flags.add("-std=" + options().standard());
        }
        if (build.threads() > 0) {
            flags.add("-fopenmp");
        }
        flags.addAll(options().flags());
        // With DWARF 5, addr2line gives a header's lines the name of the file that includes it.
        flags.addAll(List.of("-gdwarf-4", "-g1", "-fno-lto"));
        // Each call must return to its own line: none may become a jump, or be merged with a like one.
        flags.add("-fno-optimize-sibling-calls");
        if (compiler.isGcc()) {
            flags.addAll(List.of("-fno-crossjumping", "-fno-tree-tail-merge", "-fno-ipa-icf"));
        }
        if (language == Language.FORTRAN) {
            // Or gfortran's signal handlers would replace the probe's.
            flags.add("-fno-backtrace");
        }
        return flags;
    }

    List<String> libraries() {
        return options().libraries().stream().map(name -> "-l" + name).toList();
    }

    private Build.Options options() {
        return build.of(language);
    }
}
