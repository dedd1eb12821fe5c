package mpigrade.execution.launch;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import mpigrade.execution.build.Program;
import mpigrade.execution.sandbox.Outcome;
import mpigrade.execution.sandbox.Proc;
import mpigrade.execution.sandbox.Sandbox;
import mpigrade.execution.toolchain.OpenMpi;
import mpigrade.model.Case;
import mpigrade.model.Limit;
import mpigrade.model.Limits;
import mpigrade.model.run.Observation;
import mpigrade.model.run.RankRecord;
import mpigrade.model.run.RankState;
import mpigrade.model.run.RunOutput;
import mpigrade.model.run.RunWatcher;
import mpigrade.util.Blob;
import mpigrade.util.GraderException;
import mpigrade.util.Shell;
import org.jspecify.annotations.Nullable;

/** Runs a program under mpirun, in the sandbox where it was built. */
public record Launcher(OpenMpi mpi, boolean tuned) {
    /** Starting the ranks is not the student's time; up to this many fit into the limit's own slack. */
    private static final int FEW_RANKS = 16;

    private static final int SIGKILL = 9;
    private static final double SECONDS_TO_START_A_RANK = 0.2;

    public Observation launch(Sandbox sandbox, Program program, Case given, RunWatcher watcher, OutputRequest request)
            throws IOException {
        long start = System.nanoTime();
        Limits limits = given.limits();
        double seconds = limits.seconds() + Math.max(0, given.ranks() - FEW_RANKS) * SECONDS_TO_START_A_RANK;
        try (RecordFile file = new RecordFile(sandbox.recordsOnHost(), given.ranks(), limits)) {
            long outOfMemoryKills = Proc.outOfMemoryKills();
            Supervision supervision = new Supervision(file, limits, watcher);
            Outcome outcome = sandbox.run(script(sandbox, program, given, file, request), seconds, supervision);
            List<RankRecord> records = supervision.lastRecords();
            List<RankState> states = records.stream().map(RankRecord::state).toList();
            Limit exceeded = outcome.exceeded() != null ? outcome.exceeded() : exceeded(states, limits);
            boolean killed = outcome.status() == 128 + SIGKILL && !supervision.stopped() && outcome.exceeded() == null;
            if (exceeded == null
                    && (killed || states.stream().anyMatch(state -> state.signal() == SIGKILL))
                    && Proc.outOfMemoryKills() != outOfMemoryKills) {
                throw new GraderException("The machine ran out of memory during the run. Try fewer --jobs.");
            }
            // A flood is not worth reading in full.
            int most = exceeded == Limit.OUTPUT ? 1 << 14 : limits.outputBytes();
            List<Blob> printed = new ArrayList<>();
            List<String> stdout = new ArrayList<>();
            List<String> stderr = new ArrayList<>();
            for (int rank = 0; rank < given.ranks(); rank++) {
                printed.add(request.spool().keep(file.printed(rank, 0, states.get(rank), most)));
                stdout.add(excerpt(printed.get(rank), given));
                stderr.add(excerpt(file.printed(rank, 1, states.get(rank), most), given)
                        .replace(sandbox.path(Sandbox.RUN) + "/", ""));
            }
            Integer status = supervision.stopped() || outcome.exceeded() != null ? null : outcome.status();
            double took = (System.nanoTime() - start) / 1e9;
            RunOutput output = OutputFiles.collect(sandbox, request, printed);
            return new Observation(
                    records,
                    stdout,
                    stderr,
                    program.sourceLines().of(records),
                    exceeded,
                    status,
                    outcome.output(),
                    took,
                    output);
        }
    }

    private static String excerpt(Blob printed, Case given) throws IOException {
        long half = Observation.bytesKeptAsText(given.ranks()) / 2;
        return printed.size() <= 2 * half
                ? printed.text()
                : printed.slice(0, half).text() + "\n"
                        + printed.slice(printed.size() - half, half).text();
    }

    private String script(Sandbox sandbox, Program program, Case given, RecordFile file, OutputRequest request)
            throws IOException {
        Path tools = sandbox.path(Sandbox.TOOLS);

        List<Object> mpirun = new ArrayList<>(List.of(mpi.mpirun(), "--oversubscribe", "--bind-to", "none"));
        mpirun.addAll(List.of("-np", given.ranks(), tools.resolve("starter")));

        List<String> rank = new ArrayList<>(program.command());
        rank.addAll(given.arguments());
        StringBuilder script = new StringBuilder(sandbox.cleanUp());
        for (int i = 0; i < rank.size(); i++) {
            script.append(Shell.exports(Map.of("MPIGRADE_WORD_" + i, rank.get(i))));
        }
        return script + Shell.exports(LaunchSettings.of(mpi, sandbox, tuned))
                + Shell.exports(program.environment())
                + Shell.exports(file.environment())
                + Shell.exports(Map.of(
                        "MPIGRADE_RECORDS", sandbox.path(Sandbox.RECORDS).toString(),
                        "MPIGRADE_PROBE", sandbox.preload("probe.so")))
                + "cd " + Shell.quote(sandbox.path(Sandbox.RUN))
                + " && " + InputFiles.put(sandbox, given, request.files())
                + " && " + (tuned ? "LD_PRELOAD=" + Shell.quote(sandbox.preload("nodelay.so")) : "") + " exec "
                + Shell.line(mpirun) + " <" + Shell.quote(InputFiles.stdin(sandbox));
    }

    static @Nullable Limit exceeded(List<RankState> states, Limits limits) {
        for (RankState state : states) {
            if (state.printed() > limits.outputBytes()) {
                return Limit.OUTPUT;
            }
            if (state.diskFull()) {
                return Limit.DISK;
            }
            if (state.peakKibibytes() > limits.memoryMebibytes() * 1024L) {
                return Limit.MEMORY;
            }
        }
        return null;
    }
}
