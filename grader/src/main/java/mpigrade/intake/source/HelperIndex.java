package mpigrade.intake.source;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.EnumMap;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.function.Predicate;
import mpigrade.intake.files.UniqueNames;
import mpigrade.model.Language;

/** The sources from which one student's programs may draw helpers, by file name and by what they define. */
public final class HelperIndex {
    /** Thousands of programs that share large helpers would otherwise take time for every pair. */
    private static final long MOST_STEPS = 2_000_000;

    private final List<Source> sources;
    private final Map<String, List<Source>> byName = new HashMap<>();
    private final Map<Language, Map<String, List<Source>>> byExport = new EnumMap<>(Language.class);
    private long steps;

    public HelperIndex(List<Source> sources) {
        this.sources = sources;
    }

    /** A program with the helpers that it needs, and that the course's code does, out of those that it {@code mayUse}. */
    public ProgramFiles assemble(Source main, CourseCode course, Predicate<Source> mayUse) {
        Predicate<Source> usable = source -> source != main && mayUse.test(source);
        for (Source source : sources) {
            if ((source.isHeader() || links(main.language(), source)) && usable.test(source)) {
                return new HelperFinder(this, main, usable).assemble(course.outlines(main.language()));
            }
        }
        return new ProgramFiles(main, List.of(), null);
    }

    /** Counts work, and says whether this student may have more. */
    boolean afford(int work) {
        steps += work;
        return steps < MOST_STEPS;
    }

    /** The files of this name, whatever their letter case or copy suffix. */
    List<Source> named(String name) {
        if (byName.isEmpty()) {
            for (Source source : sources) {
                String extension = UniqueNames.nameOf(source.path())
                        .substring(source.stem().length());
                for (String stem : NameSpelling.originals(source.stem())) {
                    add(byName, (stem + extension).toLowerCase(Locale.ROOT), source);
                }
            }
        }
        return byName.getOrDefault(name.toLowerCase(Locale.ROOT), List.of());
    }

    List<Source> exporting(String name, Language language) {
        return byExport.computeIfAbsent(language, this::exports).getOrDefault(name, List.of());
    }

    private Map<String, List<Source>> exports(Language language) {
        Map<String, List<Source>> index = new HashMap<>();
        for (Source source : sources) {
            // In C and Fortran, a second entry point would not link.
            if (links(language, source) && (language == Language.JAVA || !source.hasEntryPoint())) {
                for (String name : source.outline(source.language()).exports().keySet()) {
                    // Fortran ignores case, and without bind(C) its "call f" means C's f_.
                    boolean foreign = language == Language.FORTRAN && source.language() == Language.C;
                    add(index, foreign ? name.toLowerCase(Locale.ROOT).replaceFirst("_$", "") : name, source);
                }
            }
        }
        return index;
    }

    private static boolean links(Language program, Source source) {
        return !source.isHeader()
                && (source.language() == program || (program.isCompiled() && source.language() == Language.C));
    }

    private static void add(Map<String, List<Source>> index, String key, Source source) {
        index.computeIfAbsent(key, unused -> new ArrayList<>()).add(source);
    }

    /** By the number of folders between a source and this path. */
    static Comparator<Source> nearestTo(String path) {
        return Comparator.comparingInt(source -> distance(path, source.path()));
    }

    private static int distance(String path, String other) {
        int common = 0;
        while (common < Math.min(path.length(), other.length()) && path.charAt(common) == other.charAt(common)) {
            common++;
        }
        return (int) (path.substring(common) + other.substring(common))
                .chars()
                .filter(character -> character == '/')
                .count();
    }
}
