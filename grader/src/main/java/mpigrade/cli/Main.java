package mpigrade.cli;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.AccessDeniedException;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Supplier;
import mpigrade.grading.ProvenanceRecorder;
import mpigrade.util.GraderException;
import mpigrade.util.InputException;
import mpigrade.util.Printable;
import mpigrade.util.Progress;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.ParseResult;
import picocli.CommandLine.ScopeType;

/** The command line. */
@Command(
        name = "grade.sh",
        description = "Grades MPI exercises, and explains what went wrong.",
        mixinStandardHelpOptions = true,
        scope = ScopeType.INHERIT,
        sortOptions = false,
        usageHelpAutoWidth = false,
        synopsisSubcommandLabel = "COMMAND",
        exitCodeListHeading = "%nExit codes:%n",
        exitCodeList = {
            "0:done; for check, run and verify: all passed",
            "1:check, run or verify found a failure",
            "2:the call or its input is unusable",
            "3:the grader or the machine failed, so some result is not a grade"
        })
public final class Main {
    static final int DONE = 0;
    static final int FAILED = 1;
    static final int UNUSABLE = 2;
    static final int BROKEN = 3;

    private Main() {}

    public static void main(String[] arguments) {
        Progress.showOn(new ConsoleProgress());
        CommandLine line = commandLine(arguments.length == 0 ? "" : arguments[0]);
        int status = line.execute(arguments.length == 0 ? new String[] {"--help"} : arguments);
        ParseResult parsed = line.getParseResult();
        if (status <= FAILED && (!parsed.hasSubcommand() || !parsed.subcommand().isUsageHelpRequested())) {
            approveStartUpArchive();
        }
        System.exit(status);
    }

    /** Reading a command's annotations takes time, so only the one that is called for is added. */
    static CommandLine commandLine(String calledFor) {
        Map<String, Supplier<Object>> commands = new LinkedHashMap<>();
        commands.put("check", CheckCommand::new);
        commands.put("run", RunCommand::new);
        commands.put("list", ListCommand::new);
        commands.put("batch", BatchCommand::new);
        commands.put("new", NewCommand::new);
        commands.put("verify", VerifyCommand::new);
        commands.put("handout", HandoutCommand::new);
        commands.put("gradescope", GradescopeCommand::new);
        commands.put("autograde", AutogradeCommand::new);
        commands.put("demo", DemoCommand::new);
        commands.put("doctor", DoctorCommand::new);
        commands.put("setup", SetupCommand::new);
        commands.put("selftest", SelftestCommand::new);
        commands.put("completion", CompletionCommand::new);
        commands.put(SlurmTaskCommand.NAME, SlurmTaskCommand::new);
        CommandLine line = new CommandLine(new Main());
        line.getCommandSpec().version("mpigrade " + ProvenanceRecorder.VERSION);
        commands.forEach((name, command) -> {
            if (name.equals(calledFor) || !commands.containsKey(calledFor)) {
                line.addSubcommand(name, command.get());
            }
        });
        return line.setExpandAtFiles(false)
                .setUsageHelpWidth(100)
                .setCaseInsensitiveEnumValuesAllowed(true)
                .setParameterExceptionHandler((problem, arguments) -> {
                    CommandLine failed = problem.getCommandLine();
                    complain(String.valueOf(problem.getMessage()));
                    CommandLine.UnmatchedArgumentException.printSuggestions(problem, failed.getErr());
                    System.err.println("See `" + failed.getCommandSpec().qualifiedName() + " --help`.");
                    return UNUSABLE;
                })
                .setExecutionExceptionHandler((problem, failed, parsed) -> explain(problem));
    }

    static ProvenanceRecorder provenances(CommandSpec command) {
        List<String> words = new ArrayList<>(List.of("grade.sh"));
        words.addAll(command.root().commandLine().getParseResult().originalArgs());
        return new ProvenanceRecorder(words);
    }

    private static int explain(Throwable thrown) {
        Throwable problem = thrown instanceof UncheckedIOException ? Objects.requireNonNull(thrown.getCause()) : thrown;
        if (problem instanceof InputException || problem instanceof InvalidPathException) {
            complain(String.valueOf(problem.getMessage()));
            return UNUSABLE;
        }
        if (problem instanceof AccessDeniedException denied) {
            complain("Permission denied: " + denied.getFile());
            return UNUSABLE;
        }
        if (problem instanceof GraderException) {
            complain(String.valueOf(problem.getMessage()));
        } else if (problem instanceof IOException) {
            complain("A file could not be read or written: " + problem.getMessage()
                    + ". Look at the disks of the output and of TMPDIR; a batch then goes on where it stopped.");
        } else {
            complain("The grader failed: " + problem + " in " + problem.getStackTrace()[0] + ". Please report this.");
        }
        return BROKEN;
    }

    private static void complain(String message) {
        System.err.println("grade.sh: " + Printable.of(message));
    }

    /** On a command's first use, grade.sh has the JVM archive its classes; only a run that did real work will do. */
    private static void approveStartUpArchive() {
        String approval = System.getProperty("mpigrade.approval");
        try {
            if (approval != null) {
                Files.writeString(Path.of(approval), "");
            }
        } catch (IOException e) {
            // Then the next start is as slow as this one.
        }
    }
}
