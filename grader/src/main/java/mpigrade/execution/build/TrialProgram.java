package mpigrade.execution.build;

import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import mpigrade.model.Build;
import mpigrade.model.Language;
import mpigrade.model.SourceFile;
import mpigrade.model.Submission;

/** A program that only starts and ends MPI. If it fails, the fault is the machine's or the exercise's. */
public final class TrialProgram {
    private static final String C = """
            #include <mpi.h>
            int main(int count, char **words) { MPI_Init(&count, &words); return MPI_Finalize(); }
            """;
    private static final String FORTRAN = """
            program trial
              use mpi
              implicit none
              integer :: status
              call MPI_Init(status)
              call MPI_Finalize(status)
            end program trial
            """;
    private static final String JAVA = """
            class trial {
                public static void main(String[] words) throws Exception { mpi.MPI.Init(words); mpi.MPI.Finalize(); }
            }
            """;

    private TrialProgram() {}

    /** In Python, it imports the packages that the build names. */
    public static Submission in(Language language, Build build) {
        String text =
                switch (language) {
                    case C, CPP -> C;
                    case FORTRAN -> FORTRAN;
                    case JAVA -> JAVA;
                    case PYTHON ->
                        build.of(language).libraries().stream()
                                .map(name -> "import " + name + "\n")
                                .collect(Collectors.joining("", "import numpy\n", "from mpi4py import MPI\n"));
                };
        return new Submission(
                language, new SourceFile("trial." + language.extensions().get(0), text), List.of());
    }

    /** The flags and libraries of that build, without the course's sources and the project, which need a student's. */
    public static Build build(Language language, Build build) {
        Build.Options options = build.of(language);
        List<SourceFile> headers = options.files().stream()
                .filter(file -> Language.isHeader(file.path()))
                .toList();
        return new Build(
                Map.of(
                        language,
                        new Build.Options(headers, options.flags(), options.standard(), options.libraries(), null)),
                List.of(),
                build.threads(),
                Set.of(),
                build.debianPackages());
    }

    /** A sentence that starts with a space, or nothing. */
    public static String advice(Build build) {
        return build.debianPackages().isEmpty()
                ? ""
                : " On Debian or Ubuntu, try `apt-get install " + String.join(" ", build.debianPackages()) + "`.";
    }
}
