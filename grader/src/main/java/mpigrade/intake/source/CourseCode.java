package mpigrade.intake.source;

import java.util.EnumSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.Collectors;
import mpigrade.model.Build;
import mpigrade.model.Language;

/** What an exercise's own sources, in each language, ask of a hand-in. Any thread may use it. */
public final class CourseCode {
    public static final CourseCode NONE = new CourseCode(Build.DEFAULT);

    private final Build build;
    private final Map<Language, CourseSources> byLanguage = new ConcurrentHashMap<>();

    public CourseCode(Build build) {
        this.build = build;
    }

    public Build build() {
        return build;
    }

    /** Those that the exercise names; or else, if it has drivers, theirs; or else all. */
    public Set<Language> languages() {
        if (!build.languages().isEmpty()) {
            return build.languages();
        }
        Set<Language> driven = build.byLanguage().keySet().stream()
                .filter(language -> in(language).driver().isPresent())
                .collect(Collectors.toSet());
        return driven.isEmpty() ? EnumSet.allOf(Language.class) : driven;
    }

    /** Whether the source defines something that the driver calls. */
    public boolean isCompletedBy(Source source) {
        return !source.isHeader()
                && !build.of(source.language()).files().isEmpty()
                && in(source.language()).isCompletedBy(source);
    }

    /** Those of a hand-in's sources that are no programs, since the course's files take their place. */
    public List<Source> superseded(List<Source> sources) {
        return build.byLanguage().keySet().stream()
                .filter(language -> !build.of(language).files().isEmpty())
                .flatMap(language -> in(language)
                        .superseded(sources.stream()
                                .filter(source -> !source.isHeader() && source.language() == language)
                                .toList())
                        .stream())
                .toList();
    }

    /** Whether the driver includes a header of this name, which the course does not supply. */
    public boolean includesFromStudent(String header, Language language) {
        return language.isCompiled()
                && in(language).driver().isPresent()
                && in(language).includes().contains(header)
                && !Imports.MPI_ITSELF.contains(header)
                && build.of(language).files().stream()
                        .noneMatch(file -> file.name().equals(header));
    }

    List<Outline> outlines(Language language) {
        return build.of(language).files().isEmpty() ? List.of() : in(language).outlines();
    }

    private CourseSources in(Language language) {
        return byLanguage.computeIfAbsent(
                language,
                absent -> new CourseSources(language, build.of(language).files()));
    }
}
