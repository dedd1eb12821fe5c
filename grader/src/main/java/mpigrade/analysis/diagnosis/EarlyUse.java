package mpigrade.analysis.diagnosis;

import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import mpigrade.analysis.source.Code;
import mpigrade.analysis.source.ElementType;
import mpigrade.analysis.source.PendingUse;
import mpigrade.analysis.source.Sources;
import mpigrade.model.Finding;
import mpigrade.model.Language;
import mpigrade.model.Location;
import mpigrade.model.run.Observation;
import mpigrade.util.Once;
import org.jspecify.annotations.Nullable;

/**
 * A receive buffer that is used before its wait, or a one-sided buffer before its synchronisation (see loans.h). The
 * probe sees a write. A read shows in the source, or as the filler in the output.
 */
final class EarlyUse {
    private static final String WAITS = "(?:MPI_)?(?:(?:Wait|Test)\\w*|(?:Win_)?(?:fence|unlock|flush|complete)\\w*)";

    private static final String SECTION_HINT = " Fortran passes a section with gaps as a temporary copy, which is gone"
            + " when the call returns: use a contiguous array.";

    /** A call that lends a buffer, and the place at which the loan ended. */
    private record Loan(
            int rank,
            String call,
            @Nullable Location begun,
            @Nullable Location ended) {
        boolean isOneSided() {
            return call.matches("MPI_(Put|Get|Accumulate)");
        }
    }

    private final Observation run;
    private final List<Fact> facts;
    private final Sources sources;
    private final Findings findings;
    private final Supplier<List<String>> largeNumbers;

    EarlyUse(Observation run, List<Fact> facts, Sources sources, Findings findings) {
        this.run = run;
        this.facts = facts;
        this.sources = sources;
        this.findings = findings;
        this.largeNumbers = new Once<>(() -> Filler.largeNumbers(String.join("\n", run.stdout())));
    }

    void find() {
        List<Fact> ends = Fact.about("loan", facts);
        for (Fact end : ends) {
            if (!end.text("how").equals("none")) {
                reportSeen(end, loanOf(end));
            }
        }
        boolean explained = !findings.isEmpty();
        for (Fact start : explained ? List.<Fact>of() : Fact.about("pending", facts)) {
            Loan loan = loanBegunBy(start, ends);
            if (loan != null) {
                findRead(start, loan);
            }
        }
    }

    /**
     * For a run with wrong results. Using another part of the array while a message is on its way is right, so this is
     * only a note.
     */
    static Optional<Finding> note(Observation run, List<Fact> facts, Sources sources) {
        EarlyUse search = new EarlyUse(run, facts, sources, new Findings(run.lines(), Set.of()));
        List<Fact> ends = Fact.about("loan", facts);
        return Fact.about("pending", facts).stream()
                .flatMap(start -> search.possibleRead(start, ends).stream())
                .findFirst();
    }

    private Optional<Finding> possibleRead(Fact start, List<Fact> ends) {
        Loan loan = loanBegunBy(start, ends);
        PendingUse between = loan == null ? null : between(loan, start.number("position"));
        if (loan == null || between == null || between.firstMention() == 0) {
            return Optional.empty();
        }
        String message = "The program uses `" + between.variable() + "` while " + loan.call() + Fact.at(loan.begun())
                + " is still receiving into it. If it reads the part that is being received, that explains the wrong"
                + " results.";
        return Optional.of(Finding.note("buffer_in_use", message)
                .about("buffer perhaps used too early")
                .at(lineOf(loan, between.firstMention()))
                .withHint("That part holds the message only after the call" + Fact.at(loan.ended())
                        + ". Until then, work only on what does not need it."));
    }

    private @Nullable Loan loanBegunBy(Fact start, List<Fact> ends) {
        return ends.stream()
                .filter(end -> end.rank() == start.rank() && end.call().equals(start.call()))
                .map(this::loanOf)
                .filter(each -> Objects.equals(each.begun(), start.location()))
                .findFirst()
                .orElseGet(() -> unended(start));
    }

    private Loan loanOf(Fact end) {
        Location begun = run.lines().atSite(end.number("begun"));
        Location ended = end.location();
        return new Loan(
                end.rank(),
                end.call(),
                begun,
                begun != null && ended != null && namesOnlyTheRoutine(begun, ended) ? nextWait(begun) : ended);
    }

    /** gfortran gives a call with no constant among its arguments the first or last line of its routine. */
    private boolean namesOnlyTheRoutine(Location begun, Location ended) {
        Code code = sources.at(begun);
        return code.language() == Language.FORTRAN
                && begun.file().equals(ended.file())
                && code.line(ended.line()).matches(".*\\b(program|subroutine|function)\\b.*")
                && IntStream.range(Math.min(begun.line(), ended.line()) + 1, Math.max(begun.line(), ended.line()))
                        .noneMatch(line -> code.line(line).matches(".*\\b(program|subroutine|function|contains)\\b.*"));
    }

    /** A rank may crash on what it read, and so never come to its wait. */
    private @Nullable Loan unended(Fact start) {
        Location begun = start.location();
        Location wait = begun != null && run.ranks().get(start.rank()).state().crashed() ? nextWait(begun) : null;
        return wait == null ? null : new Loan(start.rank(), start.call(), begun, wait);
    }

    private @Nullable Location nextWait(Location begun) {
        return sources.at(begun).calls(WAITS).stream()
                .filter(wait -> wait.firstLine() >= begun.line())
                .findFirst()
                .map(wait -> new Location(begun.file(), wait.firstLine()))
                .orElse(null);
    }

    private void reportSeen(Fact end, Loan loan) {
        if (end.text("how").equals("shared")) {
            report(loan, "gives another call", end.location(), "");
            return;
        }
        PendingUse between = between(loan, end.call().contains("educe") ? 1 : 0);
        boolean freed = end.text("how").equals("freed");
        int line = between == null ? 0 : freed ? between.firstRelease() : between.firstAssignment();
        if (line == 0
                && between != null
                && between.code().language() == Language.FORTRAN
                && between.argument().contains(":")) {
            report(loan, "loses", loan.begun(), SECTION_HINT);
        } else if (line > 0 || end.is("written") || !sources.areIn(Language.PYTHON)) {
            // Otherwise it is a temporary array that was put, and whose memory Python itself has reused.
            report(loan, freed ? "frees" : "changes", lineOf(loan, line), "");
        }
    }

    private void findRead(Fact start, Loan loan) {
        PendingUse between = between(loan, start.number("position"));
        int line = between == null || loan.begun() == null
                ? 0
                : between.certainRead(firstLineOf(loan.begun(), between.code(), loan.call()));
        if (line > 0) {
            report(loan, "reads", lineOf(loan, line), "");
            return;
        }
        ElementType type = ElementType.ofMpi(start.text("basic"));
        List<String> printed = largeNumbers.get();
        line = between == null ? 0 : between.firstMention();
        boolean shows = line > 0
                ? Filler.PENDING.explainsMost(printed, type)
                : Fact.about("pending", facts).stream()
                                        .map(Fact::location)
                                        .distinct()
                                        .count()
                                == 1
                        && printed.stream().anyMatch(number -> Filler.PENDING.is(Double.parseDouble(number), type));
        if (shows) {
            report(
                    loan,
                    "reads",
                    lineOf(loan, line),
                    " Until then, the grader keeps a large negative number in the buffer, which shows in the output.");
        }
    }

    private static int firstLineOf(Location location, Code code, String function) {
        Code.WrittenCall call = code.callAt(location.line(), function);
        return call == null ? location.line() : call.firstLine();
    }

    private @Nullable PendingUse between(Loan loan, long position) {
        Location begun = loan.begun();
        Location ended = loan.ended();
        if (begun == null || ended == null || !begun.file().equals(ended.file())) {
            return null;
        }
        Code code = sources.at(begun);
        Code.WrittenCall call = code.callAt(begun.line(), loan.call());
        // Python and Java give a collective's buffers other places among the arguments.
        boolean isPlaceKnown =
                position <= 1 || (code.language() != Language.PYTHON && code.language() != Language.JAVA);
        return call == null || position < 0 || position >= call.arguments().size() || !isPlaceKnown
                ? null
                : new PendingUse(code, call.arguments().get((int) position), call.lastLine(), ended.line());
    }

    private static @Nullable Location lineOf(Loan loan, int line) {
        return line == 0 || loan.begun() == null
                ? loan.begun()
                : new Location(loan.begun().file(), line);
    }

    private void report(Loan loan, String does, @Nullable Location location, String more) {
        String end = loan.isOneSided() ? "the window's synchronisation" : "the wait";
        String message = "Rank " + loan.rank() + " " + does + " the buffer of " + loan.call() + Fact.at(loan.begun())
                + " before " + end + (does.startsWith("gives") ? "" : Fact.at(loan.ended())) + ".";
        String hint = loan.isOneSided()
                ? "A one-sided call only starts the transfer. Leave its buffer alone until the next MPI_Win_fence, MPI_Win_flush or MPI_Win_unlock, and give each call a buffer of its own."
                : "The message may arrive as late as MPI_Wait. Wait first, then use the buffer.";
        findings.add(
                loan.rank(),
                "buffer used too early",
                location,
                Finding.error("buffer_in_use", message).withHint(hint + more));
    }
}
