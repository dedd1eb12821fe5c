package mpigrade.report.text;

import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import mpigrade.model.Finding;
import mpigrade.model.result.CaseResult;
import mpigrade.model.result.Timing;
import mpigrade.util.Words;

/** How one program's modelled time falls as it gets more ranks, and where the rest is lost. */
public record ScalingText(boolean colour) {
    private static final List<String> TITLES =
            List.of("ranks", "time", "speed-up", "efficiency", "all work", "waiting");
    private static final int COLUMN = 12;

    /** Empty unless at least two of the runs have a time. */
    public String of(List<CaseResult> runs) {
        List<Timing> timings = runs.stream()
                .map(CaseResult::timing)
                .filter(Objects::nonNull)
                .sorted(Comparator.comparingInt(timing -> timing.ranks().size()))
                .toList();
        if (timings.size() < 2) {
            return "";
        }
        TextPage page = new TextPage(colour);
        page.add(Style.STRONG, "With a core for each rank:").end();
        row(page, Style.QUIET, TITLES);
        timings.forEach(timing -> row(page, Style.PLAIN, cells(timing)));
        Timing largest = timings.get(timings.size() - 1);
        if (largest.longestPath().isEmpty()) {
            page.gap()
                    .prose(
                            Style.QUIET,
                            "These runs are too short for their times to mean much. Give the program more work.");
        } else if (!largest.lostTime().isEmpty()) {
            page.gap()
                    .add(
                            Style.STRONG,
                            "Where the time goes on "
                                    + Words.count(largest.ranks().size(), "rank") + ":")
                    .end();
            for (Finding cause : largest.lostTime()) {
                page.at(2).prose(Style.PLAIN, cause.message());
                page.label(4, "hint").prose(Style.PLAIN, String.valueOf(cause.hint()));
            }
        }
        return "\n" + page;
    }

    private static List<String> cells(Timing timing) {
        int ranks = timing.ranks().size();
        Double speedUp = timing.speedUp();
        return List.of(
                String.valueOf(ranks),
                time(timing.seconds()),
                speedUp == null ? "-" : String.format(Locale.ROOT, "%.2f", speedUp),
                speedUp == null ? "-" : Math.round(100 * speedUp / ranks) + "%",
                time(timing.work()),
                Math.round(100 * Math.max(0, 1 - timing.work() / ranks / Math.max(1e-7, timing.seconds()))) + "%");
    }

    private static String time(double seconds) {
        return seconds >= 1
                ? String.format(Locale.ROOT, "%.2f s", seconds)
                : String.format(Locale.ROOT, "%.2f ms", 1000 * seconds);
    }

    private static void row(TextPage page, Style style, List<String> cells) {
        for (int column = 0; column < cells.size(); column++) {
            page.upTo(7 + column * COLUMN, style, cells.get(column));
        }
        page.end();
    }
}
