package mpigrade.execution.build;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import mpigrade.execution.toolchain.Compiler;
import mpigrade.model.Language;
import mpigrade.model.SourceFile;
import mpigrade.model.Submission;
import org.apache.commons.lang3.StringUtils;

/** The flags with which gcc tells the probe about buffers, and fills local variables that the program has not set. */
final class BufferChecks {
    private static final Pattern LOCAL_ARRAY = Pattern.compile(
            "[{;]\\s*+(?!return\\b|else\\b)(?:[\\w:]++[\\s*]++){1,4}(?:[\\w\\[\\]]++,\\s*+){0,8}\\w++((?:\\[[^\\[\\]\n]++]){1,4})|\\barray<[^;\n]{0,80}>");

    /** gfortran writes a filled array into the executable, so none may be large. */
    private static final Pattern LARGE_BOUND = Pattern.compile(
            "(?im)^(?:[^!\n]{0,200}?(?:parameter|dimension|#define)|[ \\t]{0,80}+(?:real|integer|double|complex)\\b)(?:[^!\n]|(?<=&)\n){0,400}?(?:(?<![\\w.])\\d{3,}+(?![.de])|\\*\\*)");

    private static final Pattern MAIN = Pattern.compile("\\bmain\\s*\\(");
    private static final int MOST_ELEMENTS_FILLED_OFTEN = 1024;

    private BufferChecks() {}

    static List<String> flags(Submission submission, Language language, Compiler compiler, Path tools) {
        List<String> flags = new ArrayList<>();
        if (compiler.isGcc() && language != Language.FORTRAN) {
            flags.addAll(List.of("-I" + tools.resolve("include"), "-Wl,--export-dynamic-symbol=mpigrade_buffers"));
        }
        if (language == Language.FORTRAN) {
            if (compiler.isGcc()
                    && submission.sources().stream()
                            .noneMatch(
                                    source -> LARGE_BOUND.matcher(source.text()).find())) {
                flags.addAll(List.of("-finit-integer=-16843010", "-finit-real=snan"));
            }
        } else if (compiler.gccVersion() >= 12 && submission.sources().stream().noneMatch(BufferChecks::mayFillMuch)) {
            flags.add("-ftrivial-auto-var-init=pattern");
        }
        return flags;
    }

    /** Filling a large array at each call of its function, such as a sort's merge, would slow a right program down. */
    private static boolean mayFillMuch(SourceFile source) {
        String text = source.text().replaceAll("//.*", "");
        Matcher main = MAIN.matcher(text);
        String outsideMain = main.find()
                ? text.substring(0, main.start()) + StringUtils.substringAfter(text.substring(main.start()), "\n}")
                : text;
        return LOCAL_ARRAY
                .matcher(outsideMain)
                .results()
                .anyMatch(
                        array -> array.group(1) == null || elements(array.group(1), text) > MOST_ELEMENTS_FILLED_OFTEN);
    }

    private static double elements(String dimensions, String text) {
        double elements = 1;
        for (String dimension : StringUtils.split(dimensions, "[]")) {
            Matcher constant = Pattern.compile("(?m)#define +" + Pattern.quote(dimension) + " +(\\d+) *$")
                    .matcher(text);
            String digits = constant.find() ? constant.group(1) : dimension;
            elements *= digits.matches("\\d+") ? Double.parseDouble(digits) : Double.POSITIVE_INFINITY;
        }
        return elements;
    }
}
