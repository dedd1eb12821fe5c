package mpigrade.grading;

import java.io.IOException;
import java.nio.file.Files;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.stream.Stream;
import mpigrade.analysis.judge.Judge;
import mpigrade.analysis.timing.Scaling;
import mpigrade.course.Exercise;
import mpigrade.course.SpeedScale;
import mpigrade.course.SpeedScale.Measure;
import mpigrade.model.Case;
import mpigrade.model.Finding;
import mpigrade.model.Language;
import mpigrade.model.Verdict;
import mpigrade.model.result.CaseResult;
import mpigrade.model.result.Timing;
import mpigrade.util.GraderException;
import mpigrade.util.Words;
import org.jspecify.annotations.Nullable;

/** Gives an exercise's timed run its points. */
record SpeedGrader(CaseRunner runner, Exercise exercise, SpeedScale scale, Language language) {
    private static final int REPEATS = 2;

    /** What was measured: the timed run, and the seconds on one rank for as much work. */
    private record Measurement(CaseResult result, Timing timing, double alone) {}

    CaseResult grade(Case timed) throws IOException {

        OptionalDouble reference = OptionalDouble.empty();
        Measurement best = null;
        for (int round = 0;
                round <= REPEATS && (best == null || scale.isSensitiveAt(figure(best, reference)));
                round++) {
            CaseResult result = round == 0 ? runner.run(timed) : runner.runOnce(timed);
            if (!SpeedPoints.isRight(result) || result.timing() == null) {
                return withoutPoints(result, result);
            }
            double alone = 0;
            if (scale.measure() != Measure.TIME) {
                CaseResult single = runner.runOnce(scale.oneRank().in(language));
                if (!SpeedPoints.isRight(single) || single.timing() == null) {
                    return withoutPoints(result, single);
                }
                alone = single.timing().seconds() * sizeAgainstOneRank();
            }
            best = better(best, new Measurement(result, result.timing(), alone));
            reference = runner.prepared().referenceSeconds(exercise, scale, language);
        }
        return scored(Objects.requireNonNull(best), reference);
    }

    private int sizeAgainstOneRank() {
        return scale.weak() ? scale.timed().ranks() : 1;
    }

    /** Whatever disturbs a run makes it longer, so the shortest of each kind counts. */
    private static Measurement better(@Nullable Measurement earlier, Measurement next) {
        if (earlier == null) {
            return next;
        }
        Measurement faster = next.timing().seconds() < earlier.timing().seconds() ? next : earlier;
        return new Measurement(faster.result(), faster.timing(), Math.min(earlier.alone(), next.alone()));
    }

    private double counted(Measurement measured, OptionalDouble reference) {
        return Scaling.counted(
                measured.alone(),
                measured.timing().work(),
                measured.timing().seconds(),
                reference.orElse(Double.POSITIVE_INFINITY) * sizeAgainstOneRank());
    }

    private double figure(Measurement measured, OptionalDouble reference) {
        double seconds = Math.max(1e-7, measured.timing().seconds());
        return switch (scale.measure()) {
            case SPEED_UP -> counted(measured, reference) / seconds;
            case EFFICIENCY ->
                counted(measured, reference) / seconds / measured.result().ranks();
            case TIME ->
                seconds
                        / reference.orElseThrow(() -> new GraderException(
                                exercise.id() + " holds the time against the reference's, but has no reference here."));
        };
    }

    private CaseResult scored(Measurement measured, OptionalDouble reference) {
        double figure = figure(measured, reference);
        double share = scale.share(figure);
        CaseResult result = measured.result();
        Timing timing = scale.measure() == Measure.TIME
                ? measured.timing()
                : Scaling.against(measured.timing(), measured.alone(), counted(measured, reference));
        String message = "With a core for each of " + Words.count(result.ranks(), "rank") + ", the "
                + scale.measure().title() + " would be " + Words.number(figure) + ".";
        List<Finding> findings = new ArrayList<>(result.findings());
        if (share < 1) {
            findings.add(Finding.error(
                            "too_slow",
                            message + " That earns " + Math.round(100 * share) + "% of the points for speed.")
                    .about(scale.measure().title())
                    .comparing(
                            Words.number(scale.full()) + " for all the points; " + Words.number(scale.none())
                                    + " earns none",
                            Words.number(figure)));
            findings.addAll(timing.lostTime());
        } else {
            findings.add(Finding.note("speed", message));
        }
        remark(measured, reference).ifPresent(text -> findings.add(Finding.note("speed_basis", text)));
        Verdict verdict =
                share < 1 && result.verdict() == Verdict.PASSED ? Verdict.UNMET_REQUIREMENT : result.verdict();
        return result.timed(timing).judged(verdict, share * Objects.requireNonNull(result.score()), findings);
    }

    private Optional<String> remark(Measurement measured, OptionalDouble reference) {
        if (!Files.isDirectory(exercise.reference().folder())) {
            return Optional.of(
                    scale.measure() == Measure.TIME
                            ? "The reference was timed on your instructor's machine. If this one is faster or slower, your figure there will differ by as much."
                            : "This package has no reference solution. If yours is more than 2.5 times as slow as that on one rank, your instructor's figure will be lower.");
        }
        double counted = counted(measured, reference);
        return scale.measure() == Measure.TIME || counted > 0.8 * measured.alone()
                ? Optional.empty()
                : Optional.of("One rank takes " + Words.number(measured.alone() / counted)
                        + " times as long as is counted for it. No more is counted than"
                        + " all the ranks' work together, nor far more than the reference takes.");
    }

    /** {@code cause} is the run that was wrong or could not be timed: this one, or that on one rank. */
    private static CaseResult withoutPoints(CaseResult result, CaseResult cause) {
        if (SpeedPoints.isRight(cause)) {
            Stream<Finding> why = cause.findings().stream()
                    .filter(finding -> finding.kind().equals(Judge.NOT_TIMED))
                    .map(note -> Finding.error(note.kind(), note.message() + " A person must judge its speed."));
            return result.judged(Verdict.NEEDS_REVIEW, null, why.toList());
        }
        List<Finding> findings = new ArrayList<>(cause.findings());
        if (cause.ranks() != result.ranks()) {
            findings.add(
                    0,
                    Finding.error("no_baseline", "Speed is measured against a run on one rank, and that run fails."));
        }
        return result.judged(cause.verdict(), cause.verdict().isGrade() ? 0.0 : null, findings);
    }
}
