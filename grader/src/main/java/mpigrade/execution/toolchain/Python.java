package mpigrade.execution.toolchain;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import mpigrade.util.GraderException;
import org.jspecify.annotations.Nullable;

/**
 * A Python with numpy, and with an mpi4py that was built for the MPI in use.
 *
 * @param packageFolders where `pip install --user` puts packages, and where the two lie, which may be a module's folder
 */
public record Python(Path program, String version, List<Path> prefixes, List<Path> packageFolders) {
    private static final String QUESTION = """
            import site, sys, mpi4py, numpy
            mpi4py.rc.initialize = False
            from mpi4py import MPI
            name, version = MPI.get_vendor()
            found = name + " %d.%d." % version[:2]
            if not sys.argv[1].startswith(found):
                sys.exit("its mpi4py is for " + found[:-1])
            print("%d.%d.%d" % sys.version_info[:3], "with mpi4py", mpi4py.__version__, "and numpy", numpy.__version__)
            print(sys.executable, sys.prefix, sys.base_prefix, mpi4py.__path__[0], numpy.__path__[0], sep="\\n")
            print(site.getusersitepackages() if site.ENABLE_USER_SITE else sys.prefix + "/lib")
            """;

    /** The first python3 on the PATH often lacks mpi4py where the system's has it. */
    static Python find(@Nullable String chosen, OpenMpi mpi, Cache cache) {
        List<Path> candidates = new ArrayList<>(Commands.findAll(chosen == null ? "python3" : chosen));
        if (chosen == null) {
            // A conda environment has its own, beside its mpirun.
            candidates.addAll(
                    Commands.findAll(mpi.mpirun().resolveSibling("python3").toString()));
        }
        List<List<String>> questions = candidates.stream()
                .distinct()
                .map(python -> List.of(python.toString(), "-c", QUESTION, "Open MPI " + mpi.version()))
                .toList();
        StringBuilder reasons = new StringBuilder();
        for (List<String> question : questions) {
            try {
                return of(cache.answer(question));
            } catch (GraderException e) {
                List<String> complaint = String.valueOf(e.getMessage()).lines().toList();
                reasons.append("\n  ")
                        .append(question.get(0))
                        .append(": ")
                        .append(complaint.get(complaint.size() - 1).replace(question.get(0) + " failed: ", ""));
                // Asking is slow, so a later candidate that has answered before is taken at its word.
                for (List<String> later : questions) {
                    if (cache.remembered(later).isPresent()) {
                        return of(cache.answer(later));
                    }
                }
            }
        }
        throw new GraderException("There is no Python with numpy and an mpi4py for Open MPI " + mpi.version()
                + ". On Debian or Ubuntu, run `grade.sh setup`; elsewhere, run `python3 -m pip install mpi4py numpy`,"
                + " or name a pair that fit with --python and --mpirun." + reasons);
    }

    private static Python of(List<String> answer) {
        List<Path> paths = answer.stream().skip(1).map(Path::of).toList();
        List<Path> packageFolders = Stream.of(
                        paths.get(5), Prefixes.parent(paths.get(3)), Prefixes.parent(paths.get(4)))
                .distinct()
                .toList();
        return new Python(paths.get(0), answer.get(0), paths.subList(1, 3), packageFolders);
    }

    /** Whether the folder is a part of the installation, which Python searches by itself. */
    boolean isOwn(Path folder) {
        return prefixes.stream()
                .anyMatch(prefix ->
                        folder.startsWith(prefix.resolve("lib")) || folder.startsWith(prefix.resolve("lib64")));
    }

    Stream<Path> folders() {
        return Stream.concat(
                prefixes.stream().flatMap(Prefixes::parts),
                packageFolders.stream().filter(Files::isDirectory));
    }
}
