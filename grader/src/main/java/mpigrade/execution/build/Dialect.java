package mpigrade.execution.build;

import java.util.ArrayList;
import java.util.List;
import mpigrade.execution.toolchain.Compiler;
import mpigrade.model.Language;
import mpigrade.model.Submission;

/**
 * One way in which a student may have called the compiler at home.
 *
 * @param helpersAsCpp the C files of a C++ program are compiled as C++, as by `mpicxx main.cpp util.c`
 * @param ownHeadersFirst the student's headers hide the system's of the same name, as with -I.
 */
record Dialect(List<String> flags, boolean helpersAsCpp, boolean ownHeadersFirst) {
    /** The likeliest first. {@code anyStandard} is false where the exercise names one. */
    static List<Dialect> candidates(Submission submission, Language language, Compiler compiler, boolean anyStandard) {
        boolean mixed = language == Language.CPP
                && submission.compiled().stream().anyMatch(unit -> unit.path().endsWith(".c"));
        boolean asCpp = language == Language.CPP && !(mixed && SubmissionSources.mention(submission, "extern \"C\""));
        List<Dialect> dialects = new ArrayList<>();
        for (List<String> flags : flagSets(language, compiler)) {
            if (anyStandard || flags.stream().noneMatch(flag -> flag.startsWith("-std="))) {
                dialects.add(new Dialect(flags, asCpp, false));
                if (mixed) {
                    dialects.add(new Dialect(flags, !asCpp, false));
                }
            }
        }
        if (submission.helpers().stream()
                .anyMatch(helper -> SubmissionSources.mention(submission, "<" + helper.name() + ">"))) {
            dialects.add(new Dialect(List.of(), asCpp, true));
        }
        if (SubmissionSources.useOpenMp(submission)) {
            dialects.add(new Dialect(List.of("-fno-openmp"), asCpp, false));
        }
        return dialects;
    }

    private static List<List<String>> flagSets(Language language, Compiler compiler) {
        List<List<String>> sets = new ArrayList<>(List.of(List.of()));
        switch (language) {
            case CPP -> {
                if (compiler.gccVersion() >= 13) {
                    // Other headers brought these in until gcc 12.
                    sets.add(List.of("-include", "cstdint", "-include", "algorithm"));
                }
                List<String> headers = sets.get(sets.size() - 1);
                for (String standard : List.of(compiler.gccVersion() >= 11 ? "gnu++2b" : "gnu++2a", "gnu++11")) {
                    List<String> flags = new ArrayList<>(headers);
                    flags.add("-std=" + standard);
                    sets.add(flags);
                }
            }
            case FORTRAN -> {
                sets.add(List.of("-cpp"));
                sets.add(List.of("-ffixed-line-length-none", "-fallow-invalid-boz", "-fno-range-check"));
            }
            default -> {
                // Until gcc 9, several files could define one variable, as through a header.
                sets.add(List.of("-fcommon", "-fgnu89-inline"));
                sets.add(List.of("-std=gnu2x"));
            }
        }
        return sets;
    }
}
