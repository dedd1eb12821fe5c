package mpigrade.course;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.EnumMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import mpigrade.model.Build;
import mpigrade.model.Language;
import mpigrade.model.Limits;
import mpigrade.model.SourceFile;
import mpigrade.util.Suggestions;
import org.apache.commons.io.FilenameUtils;
import org.apache.commons.lang3.StringUtils;
import org.apache.commons.lang3.Strings;
import org.jspecify.annotations.Nullable;

/** Reads an exercise's {@code build}. A key there holds for each language that it fits; a language's section adds to it. */
final class BuildReader {
    static final String KEY = "build";

    private static final List<String> COMPILED_KEYS =
            List.of("files", "flags", "standard", "libraries", "project", "target", "program");
    private static final Map<Language, String> STANDARDS = Map.of(
            Language.C, "(c|gnu)(89|90|99|11|17|18|2x|23)",
            Language.CPP, "(c|gnu)\\+\\+(98|03|11|14|17|20|2a|2b|23)",
            Language.FORTRAN, "f95|f20(03|08|18|23)|gnu|legacy",
            Language.JAVA, "[89]|[1-9]\\d");
    private static final Pattern MAIN = Pattern.compile("\\b(int|void)\\s+main\\s*\\(");

    /** The C library and the compilers bring these. */
    private static final Set<String> BUILT_IN = Set.of("m", "pthread", "rt", "dl", "gomp", "stdc++", "gfortran", "mpi");

    private final Node shared;
    private final Map<String, byte[]> data;

    private BuildReader(Node shared, Map<String, byte[]> data) {
        this.shared = shared;
        this.data = data;
    }

    /** {@code data} is the exercise's folder. */
    static Build read(Node root, Map<String, byte[]> data) {
        return new BuildReader(root.find(KEY).orElse(new Node.Scalar(root.where(), "")), data).build();
    }

    private Build build() {
        shared.allowOnly(Stream.of(
                        COMPILED_KEYS.stream(),
                        Stream.of("packages", "threads", "languages", "debianPackages"),
                        Arrays.stream(Language.values()).map(Language::id))
                .flatMap(keys -> keys)
                .toArray(String[]::new));
        shared.find("standard").ifPresent(standard -> requireStandard(standard, Language.values()));
        Map<Language, Build.Options> byLanguage = new EnumMap<>(Language.class);
        for (Language language : shared.mapping().values().isEmpty() ? new Language[0] : Language.values()) {
            byLanguage.put(language, options(language));
        }
        return new Build(
                byLanguage,
                data.keySet().stream()
                        .filter(path -> Language.ofFile(path).isPresent() || Language.isHeader(path))
                        .map(path -> SourceFile.of(path, Objects.requireNonNull(data.get(path))))
                        .toList(),
                shared.find("threads")
                        .map(node -> node.count(Limits.THREADS_PER_RANK / 2))
                        .orElse(0),
                shared.items("languages").stream()
                        .map(item -> item.choice("language", List.of(Language.values()), Language::id))
                        .collect(Collectors.toUnmodifiableSet()),
                shared.find("debianPackages")
                        .map(node -> names(node.items(), "[a-z0-9][a-z0-9+.-]+", "libpng-dev"))
                        .orElseGet(() -> likelyPackages(byLanguage)));
    }

    private Build.Options options(Language language) {
        Node own = shared.find(language.id()).orElse(new Node.Scalar(shared.where(), ""));
        own.allowOnly(
                switch (language) {
                    case PYTHON -> new String[] {"files", "packages"};
                    case JAVA -> new String[] {"files", "flags", "standard"};
                    default -> COMPILED_KEYS.toArray(String[]::new);
                });
        own.find("standard").ifPresent(standard -> requireStandard(standard, language));
        List<Node> sections = language.isCompiled() ? List.of(shared, own) : List.of(own);

        // A folder named after the language keeps its files apart from another's, such as a second Makefile.
        List<SourceFile> common = files(shared);
        List<SourceFile> files = Stream.concat(
                        common.stream().filter(file -> fits(file, language, common)), files(own).stream())
                .map(file -> new SourceFile(Strings.CS.removeStart(file.path(), language.id() + "/"), file.text()))
                .distinct()
                .toList();
        return new Build.Options(
                files,
                items(sections, "flags").stream()
                        .flatMap(flag -> words(flag).stream())
                        .toList(),
                own.find("standard")
                        .or(() -> shared.find("standard").filter(standard -> isStandard(standard, language)))
                        .map(standard -> standard.text().toLowerCase(Locale.ROOT))
                        .orElse(null),
                language == Language.PYTHON
                        ? names(items(List.of(shared, own), "packages"), "[A-Za-z_][\\w.]*", "scipy, as in its import")
                        : names(items(sections, "libraries"), "(-l)?\\w[\\w+.-]*", "png, for -lpng"),
                language.isCompiled() ? project(own) : null);
    }

    /** A C source serves C++ and Fortran too, unless it is a program, or they have a file of that name of their own. */
    private static boolean fits(SourceFile file, Language language, List<SourceFile> all) {
        Optional<Language> written = Language.ofFile(file.path());
        if (written.isEmpty()) {
            return language.isCompiled();
        }
        String stem = FilenameUtils.removeExtension(file.path());
        return written.get() == language
                || (written.get() == Language.C
                        && language.isCompiled()
                        && !MAIN.matcher(file.text()).find()
                        && all.stream()
                                .map(SourceFile::path)
                                .filter(path -> Language.ofFile(path).equals(Optional.of(language)))
                                .noneMatch(path ->
                                        FilenameUtils.removeExtension(path).equals(stem)));
    }

    /** An item names a file or a folder. */
    private List<SourceFile> files(Node section) {
        List<SourceFile> files = new ArrayList<>();
        for (Node item : section.items("files")) {
            String name = StringUtils.stripEnd(FilenameUtils.normalize(item.text(), true), "/");
            List<String> paths = data.keySet().stream()
                    .filter(path -> "".equals(name) || path.equals(name) || path.startsWith(name + "/"))
                    .toList();
            if (paths.isEmpty()) {
                throw item.error("There is no '" + item.text() + "' in the exercise's folder in testcases. "
                        + (data.isEmpty()
                                ? "Put it there."
                                : Suggestions.advice(item.text(), List.copyOf(data.keySet()))));
            }
            for (String path : paths) {
                SourceFile file = SourceFile.of(path, Objects.requireNonNull(data.get(path)));
                if (file.text().indexOf('\0') >= 0) {
                    throw item.error(path + " is binary or UTF-16. List only sources, saved as UTF-8.");
                }
                files.add(file);
            }
        }
        return files;
    }

    private Build.@Nullable Project project(Node own) {
        Optional<Node> tool = own.find("project").or(() -> shared.find("project"));
        Optional<Node> target = own.find("target").or(() -> shared.find("target"));
        Optional<Node> program = own.find("program").or(() -> shared.find("program"));
        if (tool.isEmpty()) {
            target.or(() -> program).ifPresent(stray -> {
                throw stray.error("This is for a project. Add 'project: make' or 'project: cmake'.");
            });
            return null;
        }
        return new Build.Project(
                tool.get().choice("kind of project", List.of(Build.Tool.values()), Build.Tool::command),
                target.map(node -> name(node, "\\w[\\w+./-]*", "all")).orElse(null),
                program.map(node -> name(node, "(\\./)?\\w[\\w+./-]*", "heat or bin/heat"))
                        .orElse(null));
    }

    private static List<Node> items(List<Node> sections, String key) {
        return sections.stream().flatMap(section -> section.items(key).stream()).toList();
    }

    /** "-O3 -DN=4" is two flags, as on a command line. */
    private static List<String> words(Node flags) {
        return List.of(StringUtils.split(flags.text()));
    }

    private static List<String> names(List<Node> items, String pattern, String example) {
        return items.stream()
                .map(item -> name(item, pattern, example).replaceFirst("^-l", ""))
                .distinct()
                .toList();
    }

    private static String name(Node item, String pattern, String example) {
        if (!item.text().matches(pattern)) {
            throw item.error("'" + item.text() + "' is not one name, such as " + example + ".");
        }
        return item.text();
    }

    private static boolean isStandard(Node standard, Language language) {
        return STANDARDS.containsKey(language)
                && standard.text().toLowerCase(Locale.ROOT).matches(STANDARDS.get(language));
    }

    private static void requireStandard(Node standard, Language... languages) {
        if (Arrays.stream(languages).noneMatch(language -> isStandard(standard, language))) {
            throw standard.error("'" + standard.text() + "' is not a standard that fits here. Write such as c11 or"
                    + " gnu17 for C, c++20 for C++, f2018 for Fortran, and 11 for Java.");
        }
    }

    /** Debian's names mostly follow these patterns. */
    private static List<String> likelyPackages(Map<Language, Build.Options> byLanguage) {
        List<String> packages = new ArrayList<>();
        byLanguage.forEach((language, options) -> {
            for (String library : options.libraries()) {
                String name = library.toLowerCase(Locale.ROOT).replace('_', '-');
                if (language == Language.PYTHON) {
                    packages.add("python3-" + StringUtils.substringBefore(name, "."));
                } else if (!BUILT_IN.contains(library)) {
                    packages.add("lib" + name + "-dev");
                }
            }
            if (options.project() != null) {
                packages.addAll(List.of("make", options.project().tool().command()));
            }
        });
        return packages.stream().distinct().toList();
    }
}
