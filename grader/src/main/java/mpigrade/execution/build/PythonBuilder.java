package mpigrade.execution.build;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import mpigrade.execution.sandbox.Outcome;
import mpigrade.execution.sandbox.Sandbox;
import mpigrade.execution.toolchain.Python;
import mpigrade.execution.toolchain.PythonPackages;
import mpigrade.execution.toolchain.Toolchain;
import mpigrade.model.Build;
import mpigrade.model.Language;
import mpigrade.model.Submission;
import mpigrade.model.run.SourceLines;
import mpigrade.util.GraderException;
import mpigrade.util.Shell;

/** Python: checks that the sources parse and, on a tuned launch, starts the server that ranks are forked from. */
record PythonBuilder(Toolchain toolchain, boolean tuned) implements Builder {
    private static final Pattern MPI4PY_SETTINGS = Pattern.compile("\\brc\\b|MPI4PY_RC");

    private static final Pattern WORD = Pattern.compile("\\w{1,100}");

    @Override
    public List<Path> folders(Submission submission, Build build) {
        Set<String> imported = submission.sources().stream()
                .flatMap(source -> source.text().lines())
                .filter(line -> line.contains("import"))
                .flatMap(line -> WORD.matcher(line).results().map(MatchResult::group))
                .collect(Collectors.toSet());
        return Stream.concat(
                        toolchain.folders(Language.PYTHON).stream(),
                        PythonPackages.of(toolchain.python()).visibleTo(imported))
                .toList();
    }

    @Override
    public Program build(Submission submission, Build build, Sandbox sandbox) throws CompileException, IOException {
        Python python = toolchain.python();
        Path tools = sandbox.path(Sandbox.TOOLS);
        String script = tools.resolve("python_rank.py").toString();
        Map<String, String> environment = environment(submission, python);
        if (tuned) {
            Path socket = sandbox.path(Sandbox.BUILD).resolve("fork");
            List<Object> server =
                    new ArrayList<>(List.of(python.program(), script, "serve", socket, "mpi4py", "pickle"));
            if (SubmissionSources.mention(submission, "numpy")) {
                server.add("numpy");
            }
            if (submission.sources().stream()
                    .noneMatch(source -> MPI4PY_SETTINGS.matcher(source.text()).find())) {
                server.add("mpi4py.MPI");
            }
            sandbox.startInBackground(Shell.exports(environment)
                    + Shell.exports(Map.of("LD_PRELOAD", sandbox.preload("probe.so"), "LD_BIND_NOW", "1"))
                    + "exec " + Shell.line(server));
            environment.put("MPIGRADE_FORK_SERVER", socket.toString());
        }

        List<Object> parse = new ArrayList<>(List.of(python.program(), "-I", "-S", "-Wignore", script, "parse"));
        submission.compiled().forEach(source -> parse.add(source.path()));
        String sources = Shell.quote(sandbox.path(Sandbox.INPUT).resolve(SOURCES));
        Outcome outcome = sandbox.run("cd " + sources + " && exec " + Shell.line(parse), SECONDS, () -> false);
        if (outcome.exceeded() != null) {
            throw CompileException.pastLimits(submission, SECONDS);
        }
        if (outcome.status() == 1) {
            throw new CompileException(submission, outcome.output());
        }
        if (outcome.status() != 0) {
            throw new GraderException("Python did not run: " + outcome.output());
        }
        List<String> command = List.of(
                python.program().toString(), script, "run", submission.main().path());
        return new Program(command, environment, records -> new SourceLines(submission));
    }

    private static Map<String, String> environment(Submission submission, Python python) {
        Map<String, String> environment = new HashMap<>(Map.of(
                "PYTHONHASHSEED",
                "0",
                "PYTHONDONTWRITEBYTECODE",
                "1",
                "OPENBLAS_NUM_THREADS",
                "1",
                "MPLBACKEND",
                "agg"));
        environment.put(
                "PYTHONPATH",
                PythonPackages.of(python).searchPath().stream()
                        .map(Path::toString)
                        .collect(Collectors.joining(":")));
        // The most that glibc would raise these to by itself. Below that, numpy's temporary arrays of some sizes go
        // back to the kernel at every step, and a rank's work would treble by luck.
        environment.put("MALLOC_MMAP_THRESHOLD_", "" + (32 << 20));
        environment.put("MALLOC_TRIM_THRESHOLD_", "" + (64 << 20));
        // Compilers of Python know numpy.empty only as it is.
        if (SubmissionSources.mention(submission, "import numpy", "from numpy")
                && SubmissionSources.mention(submission, "empty")
                && !SubmissionSources.mention(submission, "numba", "jit")) {
            environment.put("MPIGRADE_FILL_EMPTY", "1");
        }
        // mpi4py asks for MPI_THREAD_MULTIPLE, under which the order of calls proves less. Most programs have no use
        // for it.
        if (!SubmissionSources.mention(submission, "thread")) {
            environment.put("MPI4PY_RC_THREAD_LEVEL", "serialized");
        }
        return environment;
    }
}
