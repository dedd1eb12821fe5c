package mpigrade.model;

import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * How an exercise's programs are built.
 *
 * @param replacements the code among the exercise's data files; each takes the place of a student's file of its name
 * @param threads OpenMP's threads for each rank; 0 if the exercise does not say
 * @param languages those that the exercise accepts; empty if it does not say
 * @param debianPackages what Debian and Ubuntu must install for it
 */
public record Build(
        Map<Language, Options> byLanguage,
        List<SourceFile> replacements,
        int threads,
        Set<Language> languages,
        List<String> debianPackages) {
    public static final Build DEFAULT = new Build(Map.of(), List.of(), 0, Set.of(), List.of());

    /**
     * What holds for programs in one language.
     *
     * @param files the course's own, which are built into every program
     * @param libraries to link, or for Python, the packages that programs may import
     */
    public record Options(
            List<SourceFile> files,
            List<String> flags,
            @Nullable String standard,
            List<String> libraries,
            @Nullable Project project) {
        public static final Options NONE = new Options(List.of(), List.of(), null, List.of(), null);

        /** Whether they ask for something that a machine may lack. */
        public boolean needsChecking() {
            return !flags.isEmpty() || standard != null || !libraries.isEmpty() || project != null;
        }
    }

    /** A build by the course's or the student's project file; {@code program} is the executable that it makes. */
    public record Project(
            Tool tool, @Nullable String target, @Nullable String program) {}

    /** A program that builds a project. */
    public enum Tool {
        MAKE("make", "GNUmakefile", "makefile", "Makefile"),
        CMAKE("cmake", "CMakeLists.txt");

        private final String command;
        private final String fileNames;

        Tool(String command, String... fileNames) {
            this.command = command;
            this.fileNames = String.join(" ", fileNames);
        }

        public String command() {
            return command;
        }

        /** In the order in which the tool looks for them; the usual one comes last. */
        public List<String> fileNames() {
            return List.of(fileNames.split(" "));
        }
    }

    public Options of(Language language) {
        return byLanguage.getOrDefault(language, Options.NONE);
    }
}
