package mpigrade.execution.toolchain;

import java.nio.file.Path;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import mpigrade.model.Language;
import mpigrade.util.GraderException;

/** The compiler behind one of MPI's wrappers, with the flags that the wrapper would add. */
public record Compiler(Path program, Path wrapper, String version, List<String> flags) {
    private static final Pattern GCC_VERSION = Pattern.compile("\\) (\\d{1,3})\\.\\d+\\.\\d+");

    public boolean isGcc() {
        return gccVersion() > 0;
    }

    /** The major version, from such as "gcc (Debian 12.2.0-14) 12.2.0"; 0 for another compiler. */
    public int gccVersion() {
        Matcher number = GCC_VERSION.matcher(version);
        return !version.contains("clang") && number.find() ? Integer.parseInt(number.group(1)) : 0;
    }

    static Compiler find(Language language, OpenMpi mpi, Cache cache) {
        return switch (language) {
            case CPP -> find("mpicxx", "g++", mpi, cache);
            case FORTRAN -> find("mpifort", "gfortran", mpi, cache);
            default -> find("mpicc", "gcc", mpi, cache);
        };
    }

    private static Compiler find(String wrapperName, String usual, OpenMpi mpi, Cache cache) {
        Path wrapper = mpi.wrapper(wrapperName)
                .orElseThrow(() -> new GraderException(
                        "There is no " + wrapperName + " beside " + mpi.mpirun() + ". " + OpenMpi.INSTALL));
        List<String> words = List.of(cache.answer(List.of(wrapper.toString(), "--showme"))
                .get(0)
                .strip()
                .split(" +(?=-)"));
        // A conda wrapper names conda's compiler, which is a package of its own; the system's serves as well.
        Path program = Commands.find(wrapper.resolveSibling(words.get(0)).toString())
                .or(() -> Commands.find(words.get(0)))
                .or(() -> Commands.find(usual))
                .orElseThrow(() -> new GraderException(usual + " is not installed. On Debian or Ubuntu, run"
                        + " `grade.sh setup`; elsewhere, install it with the system's package manager."));
        Path real = Prefixes.real(program);
        // ccache and its like choose the compiler by the name that they were called by.
        Path called = real.toString().endsWith("ccache") ? Path.of("/usr/bin", usual) : program;
        String version = cache.answer(List.of(called.toString(), "--version")).get(0);
        return new Compiler(called, wrapper, version, words.subList(1, words.size()));
    }
}
