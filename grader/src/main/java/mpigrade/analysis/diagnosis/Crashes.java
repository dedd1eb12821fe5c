package mpigrade.analysis.diagnosis;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import mpigrade.analysis.trace.Call;
import mpigrade.analysis.trace.Routine;
import mpigrade.analysis.trace.Trace;
import mpigrade.model.Finding;
import mpigrade.model.Location;
import mpigrade.model.run.Observation;
import mpigrade.model.run.RankState;
import mpigrade.model.run.SourceLines;
import org.apache.commons.lang3.StringUtils;
import org.jspecify.annotations.Nullable;

/** Ranks that ended with an exception, a signal, a non-zero status or MPI_Abort. */
final class Crashes {
    private static final Map<Integer, String> SIGNALS = Map.of(
            4, "an illegal instruction",
            6, "an abort",
            7, "a bus error",
            8, "an arithmetic fault, such as an integer divided by zero",
            9, "SIGKILL",
            11, "a segmentation fault");
    private static final Pattern PYTHON_FRAME = Pattern.compile("File \"(?<file>[^\"\n]+)\", line (?<line>\\d{1,7})");
    private static final Pattern JAVA_FRAME = Pattern.compile("\\((?<file>[^:\n]{1,200}):(?<line>\\d{1,7})\\)\n");
    private static final Pattern FORTRAN_FRAME = Pattern.compile("At line (?<line>\\d{1,7}) of file (?<file>[^\n]+)");
    private static final String JAVA_OPENING = "Exception in thread \"main\" ";
    private static final String PYTHON_OPENING = "Traceback (most recent call last):";

    private Crashes() {}

    static void find(Observation run, Trace trace, Findings findings) {
        for (int rank = 0; rank < run.ranks().size(); rank++) {
            Call current = trace.ranks().get(rank).log().current();
            if (current != null && current.routine().kind() == Routine.Kind.ABORT) {
                String message = "Rank " + rank + " called MPI_Abort with the code " + current.value("code") + ".";
                String said = lastLines(run.stderr().get(rank));
                findings.add(current, "MPI_Abort", () -> Finding.error("crash", message + said));
            }
        }
        // After an abort, the other ranks' deaths are mpirun's doing.
        boolean aborted = !findings.isEmpty();
        for (int rank = 0; rank < run.ranks().size() && !aborted; rank++) {
            RankState state = run.ranks().get(rank).state();
            if (state.crashed() && !StackOverflows.find(run, rank, findings)) {
                explain(
                        rank,
                        state,
                        trace.ranks().get(rank).log().current(),
                        run.stderr().get(rank),
                        findings);
            }
        }
        if (findings.isEmpty() && run.mpirunStatus() != null) {
            String message = "A rank made mpirun end the job, with the status " + run.mpirunStatus() + ".";
            findings.add(0, "ended by mpirun", null, Finding.error("crash", message + lastLines(run.mpirunOutput())));
        }
    }

    private static void explain(int rank, RankState state, @Nullable Call inside, String stderr, Findings findings) {
        Location location = locate(state, stderr, findings.sourceLines());
        String exception = exception(stderr);
        if (exception != null) {
            Finding finding = Finding.error("crash", "Rank " + rank + " ended with " + exception);
            findings.add(rank, StringUtils.substringBefore(exception, ":"), location, finding);
            return;
        }
        String cause = state.signal() == 0
                ? "the exit status " + state.exitStatus()
                : SIGNALS.getOrDefault(state.signal(), "signal " + state.signal());
        String during = inside == null ? "" : " inside " + inside.name();
        Finding finding =
                Finding.error("crash", "Rank " + rank + " ended with " + cause + during + "." + lastLines(stderr));
        if (inside != null) {
            finding = finding.withHint("Check that each buffer is the address of as many elements as the count says.");
        } else if (state.signal() == 11) {
            finding = finding.withHint("Look for an index out of range, or a pointer that was never set.");
        } else if (state.signal() == 0 && stderr.isBlank()) {
            finding = finding.withHint("A program that succeeds ends with the status 0.");
        }
        findings.add(rank, cause, location, finding);
    }

    /** The uncaught exception of a Python or Java rank, with its message. */
    static @Nullable String exception(String stderr) {
        String line = null;
        if (stderr.contains(JAVA_OPENING)) {
            line = StringUtils.substringAfterLast(stderr, JAVA_OPENING)
                    .lines()
                    .findFirst()
                    .orElse(null);
        } else if (stderr.contains(PYTHON_OPENING)) {
            line = StringUtils.substringAfterLast(stderr, PYTHON_OPENING)
                    .lines()
                    .filter(each -> !each.isEmpty() && !each.startsWith(" "))
                    .findFirst()
                    .orElse(null);
        }
        return StringUtils.abbreviate(line, 400);
    }

    /** The innermost frame that lies in the student's own files. */
    static @Nullable Location locate(RankState state, String stderr, SourceLines sourceLines) {
        List<Location> frames = new ArrayList<>();
        for (Pattern frame : List.of(PYTHON_FRAME, JAVA_FRAME, FORTRAN_FRAME)) {
            for (Matcher match = frame.matcher(StringUtils.right(stderr, 1 << 17)); match.find(); ) {
                Location location = sourceLines.inFile(match.group("file"), Integer.parseInt(match.group("line")));
                if (location != null) {
                    frames.add(frame.equals(PYTHON_FRAME) ? 0 : frames.size(), location);
                }
            }
        }
        return frames.stream()
                .findFirst()
                .or(() -> state.lastSites().stream()
                        .map(sourceLines::atSite)
                        .filter(Objects::nonNull)
                        .findFirst())
                .orElse(null);
    }

    private static String lastLines(String output) {
        List<String> lines = StringUtils.right(output, 600)
                .lines()
                .filter(line -> !line.isBlank())
                .toList();
        return lines.isEmpty()
                ? ""
                : " It said:\n" + String.join("\n", lines.subList(Math.max(0, lines.size() - 4), lines.size()));
    }
}
