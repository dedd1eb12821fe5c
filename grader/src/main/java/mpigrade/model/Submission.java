package mpigrade.model;

import java.util.List;
import java.util.Set;
import java.util.stream.Stream;

/**
 * One program: the source with its entry point, and the sources without one that it needs. Laid out at their paths,
 * the files find each other with no search path.
 *
 * @param included the paths of the helpers that another file includes, headers or not
 */
public record Submission(Language language, SourceFile main, List<SourceFile> helpers, Set<String> included) {
    public Submission(Language language, SourceFile main, List<SourceFile> helpers) {
        this(language, main, helpers, Set.of());
    }

    public List<SourceFile> sources() {
        return Stream.concat(Stream.of(main), helpers.stream()).toList();
    }

    /** What the compiler is given, in the order that it needs: the program comes last. */
    public List<SourceFile> compiled() {
        return Stream.concat(helpers.stream(), Stream.of(main))
                .filter(file -> Language.ofFile(file.path()).isPresent() && !included.contains(file.path()))
                .toList();
    }
}
