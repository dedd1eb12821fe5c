package mpigrade.execution.build;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;
import mpigrade.execution.sandbox.Outcome;
import mpigrade.execution.sandbox.Sandbox;
import mpigrade.execution.toolchain.Toolchain;
import mpigrade.intake.files.UniqueNames;
import mpigrade.intake.source.ProjectFolder;
import mpigrade.model.Build;
import mpigrade.model.Language;
import mpigrade.model.Submission;
import mpigrade.util.Resources;
import mpigrade.util.Shell;

/** A Makefile or CMake project, the course's or the student's. It is built in the sandbox, by project.sh. */
record ProjectBuilder(Language language, Build.Project project, Toolchain toolchain) implements Builder {
    private static final int PROJECT_SECONDS = 120;

    @Override
    public List<Path> folders(Submission submission, Build build) {
        return Stream.of(
                        CompilerScripts.languages(language, toolchain).stream()
                                .flatMap(each -> toolchain.folders(each).stream()),
                        toolchain.buildTool(Build.Tool.MAKE).folders(),
                        toolchain.buildTool(project.tool()).folders())
                .flatMap(folders -> folders)
                .toList();
    }

    @Override
    public Program build(Submission submission, Build build, Sandbox sandbox) throws CompileException, IOException {
        String file = projectFile(submission);
        Outcome outcome = attempt(submission, build, sandbox, file, true);
        if (outcome.exceeded() == null && outcome.status() != 0) {
            outcome = attempt(submission, build, sandbox, file, false);
        }
        if (outcome.exceeded() != null) {
            throw CompileException.pastLimits(submission, PROJECT_SECONDS);
        }
        Path folder = sandbox.path(Sandbox.BUILD);
        if (outcome.status() != 0) {
            throw new CompileException(submission, outcome.output().replace(folder.resolve("project") + "/", ""));
        }
        return NativeBuilder.program(submission, sandbox, folder.resolve("program"));
    }

    /** The course's if it has one, and else the student's. */
    private String projectFile(Submission submission) throws CompileException {
        List<String> names = project.tool().fileNames();
        for (Set<String> paths :
                List.of(submission.fromCourse(), submission.attachments().keySet())) {
            var file = ProjectFolder.nearestFile(submission.main().path(), paths, project.tool());
            if (file.isPresent()) {
                return file.get();
            }
        }
        throw new CompileException(
                submission,
                "There is no " + names.get(names.size() - 1)
                        + " beside it or in a folder around it. Hand in the whole project.");
    }

    private Outcome attempt(Submission submission, Build build, Sandbox sandbox, String file, boolean optimised)
            throws IOException {
        Path folder = sandbox.path(Sandbox.BUILD);
        List<String> linkFlags = VoidMain.linkFlags(submission, folder);
        Path scripts = sandbox.put("compilers", CompilerScripts.of(language, build, toolchain, optimised, linkFlags));
        Map<String, String> settings = Map.of(
                "sources", "" + sandbox.path(Sandbox.INPUT).resolve(SOURCES),
                "compilers", "" + scripts,
                "build", "" + folder,
                "folder", UniqueNames.folderOf(file),
                "file", UniqueNames.nameOf(file),
                "make", "" + toolchain.buildTool(Build.Tool.MAKE).program(),
                "tool", "" + toolchain.buildTool(project.tool()).program(),
                "target", project.target() == null ? "" : project.target(),
                "program", project.program() == null ? "" : project.program());
        StringBuilder script = new StringBuilder(VoidMain.command(submission, toolchain, folder)).append(":\n");
        // Not exported, or they would be variables of the Makefile's.
        settings.forEach((name, value) -> script.append(name + "=" + Shell.quote(value) + "\n"));
        return sandbox.run(script + Resources.text("shell/project.sh"), PROJECT_SECONDS, () -> false);
    }
}
