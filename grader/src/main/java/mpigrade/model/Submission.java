package mpigrade.model;

import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;

/**
 * One program: its main source, and the other sources that it needs. Laid out at their paths, the files find each other.
 *
 * @param main has the entry point or, where the course supplies that, the function that the student was to write
 * @param included the paths of the helpers that another file includes, headers or not
 * @param attachments the other files that were handed in with it, such as data or a Makefile, by path
 * @param fromCourse the paths of the sources that are the course's; there are none until it is being built
 */
public record Submission(
        Language language,
        SourceFile main,
        List<SourceFile> helpers,
        Set<String> included,
        Map<String, byte[]> attachments,
        Set<String> fromCourse) {
    public Submission(Language language, SourceFile main, List<SourceFile> helpers, Set<String> included) {
        this(language, main, helpers, included, Map.of(), Set.of());
    }

    public Submission(Language language, SourceFile main, List<SourceFile> helpers) {
        this(language, main, helpers, Set.of());
    }

    public Submission withAttachments(Map<String, byte[]> files) {
        return new Submission(language, main, helpers, included, files, fromCourse);
    }

    /** The same, with this text for the source at that path. */
    public Submission with(SourceFile edited) {
        List<SourceFile> all = sources().stream()
                .map(source -> source.path().equals(edited.path()) ? edited : source)
                .toList();
        return new Submission(language, all.get(0), all.subList(1, all.size()), included, attachments, fromCourse);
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
