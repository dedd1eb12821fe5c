package mpigrade.execution.build;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.ByteArrayOutputStream;
import java.io.DataInputStream;
import java.io.DataOutputStream;
import java.io.EOFException;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Supplier;
import mpigrade.execution.sandbox.Sandbox;
import mpigrade.execution.sandbox.SandboxNeeds;
import mpigrade.execution.sandbox.Sandboxes;
import mpigrade.execution.toolchain.JavaBindings;
import mpigrade.model.Limits;
import mpigrade.model.Submission;
import mpigrade.util.GraderException;
import mpigrade.util.Shell;
import org.jspecify.annotations.Nullable;

/** The grader's side of {@link CompilerWorker}: starts it when needed, and anew after it has died or been stopped. */
final class WarmCompiler {
    private final Supplier<JavaRuntime> runtime;
    private final Sandboxes sandboxes;
    private @Nullable Sandbox worker;
    private List<?> lastRequest = List.of();
    private Map<String, byte[]> lastClasses = Map.of();

    WarmCompiler(Supplier<JavaRuntime> runtime, Sandboxes sandboxes) {
        this.runtime = runtime;
        this.sandboxes = sandboxes;
    }

    /** The class files, by path. */
    synchronized Map<String, byte[]> compile(Submission submission, List<String> flags)
            throws CompileException, IOException {
        // A program whose cases run side by side is asked for once by each sandbox.
        List<?> request = List.of(submission.sources(), flags);
        if (!request.equals(lastRequest)) {
            lastClasses = ask(submission, flags);
            lastRequest = request;
        }
        return lastClasses;
    }

    private Map<String, byte[]> ask(Submission submission, List<String> flags) throws CompileException, IOException {
        Map<String, byte[]> files = new LinkedHashMap<>();
        submission
                .compiled()
                .forEach(source -> files.put(source.path(), source.text().getBytes(UTF_8)));
        files.put(CompilerWorker.FLAGS, String.join("\n", flags).getBytes(UTF_8));
        ByteArrayOutputStream request = new ByteArrayOutputStream();
        CompilerWorker.write(new DataOutputStream(request), files);
        Map<String, byte[]> answer = null;
        try {
            InputStream reply = worker().ask(request.toByteArray(), Builder.SECONDS);
            if (reply == null) {
                throw CompileException.pastLimits(submission, Builder.SECONDS);
            }
            answer = CompilerWorker.read(new DataInputStream(reply));
        } catch (EOFException e) {
            throw new GraderException("The Java compiler ended without an answer.", e);
        } finally {
            if (answer == null) {
                close();
            }
        }
        byte[] errors = answer.get(CompilerWorker.ERRORS);
        if (errors != null) {
            throw new CompileException(submission, new String(errors, UTF_8));
        }
        return answer;
    }

    private Sandbox worker() throws IOException {
        if (worker == null) {
            Path folder = runtime.get().folder();
            worker = sandboxes.open(new SandboxNeeds(List.of(JavaBindings.JDK, folder), 1, Limits.DEFAULT));
            List<String> command = runtime.get().workerCommand(sandboxes.reach(folder));
            worker.attach("exec " + Shell.line(command) + " 2>/dev/null");
        }
        return worker;
    }

    synchronized void close() throws IOException {
        if (worker != null) {
            worker.close();
            worker = null;
        }
    }
}
