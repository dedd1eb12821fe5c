package mpigrade.analysis.diagnosis;

import java.util.List;
import java.util.regex.Pattern;
import mpigrade.analysis.source.Code;
import mpigrade.analysis.source.FortranDeclarations;
import mpigrade.analysis.source.Sources;
import mpigrade.model.Finding;
import mpigrade.model.Language;
import mpigrade.model.Location;
import mpigrade.util.Resources;
import org.apache.commons.lang3.StringUtils;
import org.jspecify.annotations.Nullable;

/** Gives a finding the mend for a well-known mistake, which is told by its message and its line (see hints.txt). */
public final class Hints {
    private record Mistake(String languages, Pattern message, Pattern line, String hint) {}

    private static final List<Mistake> MISTAKES = Pattern.compile(
                    "(?m)^in +(.+)\nsays +(.+)\n(?:line +(.+)\n)?hint +(.+(?:\n +.+)*)")
            .matcher(Resources.text("hints.txt"))
            .results()
            .map(entry -> new Mistake(
                    entry.group(1),
                    Pattern.compile(entry.group(2)),
                    Pattern.compile(StringUtils.defaultString(entry.group(3))),
                    StringUtils.normalizeSpace(entry.group(4))))
            .toList();

    private Hints() {}

    public static Finding improved(Finding finding, Sources sources) {
        Location location = finding.location();
        Code code = location == null ? null : sources.at(location);
        String line = location == null || code == null ? "" : StringUtils.left(code.line(location.line()), 500);
        String hint = null;
        if (finding.kind().equals("compile_error") && location != null && code != null) {
            hint = code.language() == Language.FORTRAN ? fortranHint(code, location, sources) : null;
            hint = code.language() == Language.JAVA ? MpjExpress.hint(sources) : hint;
        }
        for (Mistake mistake : MISTAKES) {
            if (hint == null
                    && isIn(mistake, sources)
                    && mistake.message().matcher(finding.message()).find()
                    && mistake.line().matcher(line).find()) {
                hint = mistake.hint();
            }
        }
        return hint == null ? finding : finding.withHint(hint);
    }

    private static boolean isIn(Mistake mistake, Sources sources) {
        return List.of(Language.values()).stream()
                .anyMatch(language ->
                        List.of(mistake.languages().split(" ")).contains(language.id()) && sources.areIn(language));
    }

    private static @Nullable String fortranHint(Code code, Location location, Sources sources) {
        for (Code.WrittenCall call : code.calls("mpi_\\w+")) {
            Finding fault = call.firstLine() <= location.line() && location.line() <= call.lastLine()
                    ? FortranCalls.check(call, code, new FortranDeclarations(sources))
                    : null;
            if (fault != null) {
                return fault.message() + " " + fault.hint();
            }
        }
        return null;
    }
}
