package mpigrade.execution.build;

import java.nio.file.Path;
import java.util.List;
import java.util.regex.Pattern;
import mpigrade.execution.toolchain.Toolchain;
import mpigrade.intake.source.Source;
import mpigrade.model.Language;
import mpigrade.model.Submission;
import mpigrade.util.Shell;

/** C's `void main` ends with whatever status lies in a register. The linker puts a main around it that returns 0. */
final class VoidMain {
    private static final Pattern DEFINITION = Pattern.compile("\\bvoid\\s+main\\s*\\(");
    private static final String WRAPPER = "void __real_main(int, char **, char **);"
            + " int __wrap_main(int n, char **words, char **variables) { __real_main(n, words, variables); return 0; }";
    private static final String OBJECT = "void_main.o";

    private VoidMain() {}

    /** What must run before the link, ending in "&&"; nothing for any other program. */
    static String command(Submission submission, Toolchain toolchain, Path buildFolder) {
        if (!isIn(submission)) {
            return "";
        }
        Path compiler = toolchain.compiler(Language.C).program();
        return "echo " + Shell.quote(WRAPPER) + " | "
                + Shell.line(List.of(compiler, "-fPIC", "-xc", "-c", "-", "-o", buildFolder.resolve(OBJECT))) + " && ";
    }

    static List<String> linkFlags(Submission submission, Path buildFolder) {
        return isIn(submission) ? List.of("-Wl,--wrap=main", "-Xlinker", "" + buildFolder.resolve(OBJECT)) : List.of();
    }

    private static boolean isIn(Submission submission) {
        return submission.language() == Language.C
                && DEFINITION.matcher(submission.main().text()).find()
                && DEFINITION
                        .matcher(Source.of(submission.main()).withoutComments())
                        .find();
    }
}
