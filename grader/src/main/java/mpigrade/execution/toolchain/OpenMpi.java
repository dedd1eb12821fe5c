package mpigrade.execution.toolchain;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import mpigrade.util.GraderException;
import org.apache.commons.lang3.StringUtils;
import org.jspecify.annotations.Nullable;

/**
 * The Open MPI installation in use.
 *
 * @param searchedLibraries the folders of the caller's LD_LIBRARY_PATH, as a cluster's module sets it, that MPI needs
 */
public record OpenMpi(
        Path mpirun, String version, Path prefix, Path libraries, Path plugins, List<Path> searchedLibraries) {
    static final String INSTALL = "On Debian or Ubuntu, run `grade.sh setup`; elsewhere, install Open MPI 4.1 or 5"
            + " with its headers (Fedora: `dnf install openmpi-devel`, then `module load mpi`).";

    private static final int NEWEST_VERSION = 5;

    static OpenMpi find(@Nullable String chosen, Cache cache) {
        Path mpirun = Commands.find(chosen == null ? "mpirun" : chosen)
                .orElseThrow(() -> new GraderException("There is no mpirun on the PATH. " + INSTALL));
        String banner = String.join("\n", cache.answer(List.of(mpirun.toString(), "--version")));
        Matcher version = Pattern.compile("\\((?:Open MPI|OpenRTE)\\) ((\\d+)\\.(\\d+)\\S*)")
                .matcher(banner);
        if (!version.find() || Integer.parseInt(version.group(2)) * 100 + Integer.parseInt(version.group(3)) < 401) {
            throw new GraderException(mpirun + " is not Open MPI 4.1 or 5, the only MPI that mpigrade supports"
                    + " (it says \"" + StringUtils.substringBefore(banner, "\n").strip() + "\")."
                    + " Put Open MPI first on the PATH, or name its mpirun with --mpirun.");
        }
        // Version 6 brings the large-count calls, such as MPI_Send_c, which would pass the probe unseen.
        if (Integer.parseInt(version.group(2)) > NEWEST_VERSION) {
            throw new GraderException(mpirun + " is Open MPI " + version.group(1) + ", and mpigrade supports only 4.1"
                    + " and 5: it does not yet watch the large-count calls of version 6, such as MPI_Send_c."
                    + " Put Open MPI 4.1 or 5 first on the PATH, or name its mpirun with --mpirun.");
        }
        Path info = Prefixes.real(mpirun).resolveSibling("ompi_info");
        List<String> paths = cache.answer(List.of(info.toString(), "--path", "all", "--parsable"));
        Path libraries = path(paths, "libdir");
        return new OpenMpi(
                mpirun,
                version.group(1),
                path(paths, "prefix"),
                libraries,
                path(paths, "pkglibdir"),
                searchedLibraries(libraries, cache));
    }

    private static Path path(List<String> lines, String name) {
        return Path.of(StringUtils.substringBetween(String.join("\n", lines) + "\n", "path:" + name + ":", "\n"));
    }

    private static List<Path> searchedLibraries(Path libraries, Cache cache) {
        String searchPath = System.getenv().getOrDefault("LD_LIBRARY_PATH", "");
        if (searchPath.isEmpty()) {
            return List.of();
        }
        String needed = String.join(
                "\n", cache.answer(List.of("ldd", libraries.resolve("libmpi.so").toString())));
        return Stream.of(searchPath.split(":"))
                .filter(folder -> folder.startsWith("/"))
                .map(Path::of)
                .filter(folder -> folder.equals(libraries) || needed.contains("=> " + folder + "/"))
                .toList();
    }

    public boolean isVersion4() {
        return version.startsWith("4.");
    }

    /** Debian names its wrappers mpicc.openmpi when another MPI holds the plain name. */
    Optional<Path> wrapper(String name) {
        Path folder = Prefixes.parent(Prefixes.real(mpirun));
        return Stream.of(name + ".openmpi", name)
                .map(folder::resolve)
                .filter(Files::isExecutable)
                .findFirst();
    }

    /** Changes when the installation does. */
    public String identity() {
        return version + " " + Cache.stamp(libraries.resolve("libmpi.so"));
    }

    Stream<Path> folders() {
        return Stream.of(Prefixes.parts(prefix), Stream.of(mpirun, libraries), searchedLibraries.stream())
                .flatMap(folders -> folders);
    }
}
