package mpigrade.course;

import java.nio.file.Path;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import mpigrade.model.Language;
import mpigrade.model.Limits;
import mpigrade.util.Blob;
import org.jspecify.annotations.Nullable;

/**
 * Which solution gives the expected output, and on how many ranks.
 *
 * @param file null to take the one that runs fastest
 * @param ranks null for each run's own count
 */
public record ReferenceChoice(
        Path folder, @Nullable String file, @Nullable Integer ranks) {
    private static final List<Language> FASTEST_FIRST =
            List.of(Language.C, Language.CPP, Language.FORTRAN, Language.PYTHON, Language.JAVA);

    static ReferenceChoice read(Node root, Path folder) {
        List<Path> programs = CourseFiles.programs(folder);
        Optional<Node> named = root.find("reference");
        // A package has no reference folder.
        if (named.isPresent() && !programs.isEmpty()) {
            Path unused = named.get().choice("reference", programs, ReferenceChoice::name);
        }
        return new ReferenceChoice(
                folder,
                named.map(Node::text).orElse(null),
                root.find("referenceRanks")
                        .map(node -> node.count(Limits.MOST_RANKS))
                        .orElse(null));
    }

    /** The files that may be the solution, the best first. Some may be another's helpers. */
    public List<Path> candidates() {
        return CourseFiles.programs(folder).stream()
                .filter(program -> file == null || name(program).equalsIgnoreCase(file))
                .sorted(Comparator.comparing(program ->
                        FASTEST_FIRST.indexOf(Language.ofFile(name(program)).orElseThrow())))
                .toList();
    }

    /** Changes when a solution or a helper does. */
    String fingerprint() {
        return Blob.fingerprint(files());
    }

    /** The solutions and their helpers. */
    public Map<String, Blob> files() {
        Map<String, Blob> files = CourseFiles.blobs(folder);
        files.remove("variants.yaml");
        return files;
    }

    private static String name(Path program) {
        return program.getFileName().toString();
    }
}
