package mpigrade.execution.build;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.BufferedInputStream;
import java.io.BufferedOutputStream;
import java.io.ByteArrayOutputStream;
import java.io.DataInputStream;
import java.io.DataOutputStream;
import java.io.File;
import java.io.IOException;
import java.io.OutputStream;
import java.io.StringWriter;
import java.net.URI;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import javax.tools.FileObject;
import javax.tools.ForwardingJavaFileManager;
import javax.tools.JavaCompiler;
import javax.tools.JavaFileManager;
import javax.tools.JavaFileObject;
import javax.tools.SimpleJavaFileObject;
import javax.tools.ToolProvider;
import mpigrade.model.Location;

/**
 * The warm compiler: a process of its own, in a sandbox, with only the JDK and this class. Sources come in and classes
 * go out through its standard streams, so it keeps nothing of one student's for the next.
 */
public final class CompilerWorker {
    /** The name, in an answer, of the compiler's complaints. An answer with it has no classes. */
    static final String ERRORS = "";

    /** The name, in a request, of the exercise's flags, one on each line. */
    static final String FLAGS = "";

    private static final String REHEARSAL = """
            import mpi.*;
            import java.nio.*;
            import java.util.*;
            public class Rehearsal {
                record Pair(int a, float b) {}
                public static void main(String[] args) throws MPIException {
                    IntBuffer buffer = MPI.newIntBuffer(1).put(0, MPI.COMM_WORLD.getRank() % 2 == 0 ? 1 : 2);
                    List<Integer> list = new ArrayList<>();
                    for (int i : new int[] {1, 2}) list.add(i);
                    try { list.forEach(i -> System.out.printf("%d%n", i)); } catch (RuntimeException e) { throw e; }
                    for (int i = 0; i < 2; i++) System.out.println("a" + buffer.get(0) + 1.5);
                }
            }
            """;

    private CompilerWorker() {}

    /** Arguments: the class path; and anything more to compile a sample and end. */
    public static void main(String[] arguments) throws IOException {
        JavaCompiler compiler = ToolProvider.getSystemJavaCompiler();
        JavaFileManager files = compiler.getStandardFileManager(null, null, UTF_8);
        // Joining strings inline spares every rank the start of the method-handle machinery.
        List<String> options =
                List.of("-cp", arguments[0], "-proc:none", "-nowarn", "-Xmaxerrs", "20", "-XDstringConcat=inline");
        DataOutputStream out = new DataOutputStream(new BufferedOutputStream(System.out));
        if (arguments.length > 1) {
            write(out, compile(compiler, files, options, Map.of("Rehearsal.java", REHEARSAL.getBytes(UTF_8))));
            return;
        }
        DataInputStream in = new DataInputStream(new BufferedInputStream(System.in));
        while (!System.out.checkError()) {
            Map<String, byte[]> sources = read(in);
            List<String> flags =
                    new String(sources.remove(FLAGS), UTF_8).lines().toList();
            write(
                    out,
                    flags.isEmpty()
                            ? compile(compiler, files, options, sources)
                            : compileWithFlags(compiler, options, flags, sources));
        }
    }

    /** A file manager remembers some flags, so this one is not shared. */
    private static Map<String, byte[]> compileWithFlags(
            JavaCompiler compiler, List<String> options, List<String> flags, Map<String, byte[]> sources)
            throws IOException {
        List<String> all = new ArrayList<>(options);
        all.addAll(flags);
        try (JavaFileManager files = compiler.getStandardFileManager(null, null, UTF_8)) {
            return compile(compiler, files, all, sources);
        } catch (IllegalArgumentException badFlag) {
            return Map.of(ERRORS, String.valueOf(badFlag.getMessage()).getBytes(UTF_8));
        }
    }

    private static Map<String, byte[]> compile(
            JavaCompiler compiler, JavaFileManager files, List<String> options, Map<String, byte[]> sources) {
        List<JavaFileObject> units = new ArrayList<>();
        sources.forEach((name, text) -> units.add(new Source(name, new String(text, UTF_8))));
        Map<String, byte[]> classes = new LinkedHashMap<>();
        StringWriter errors = new StringWriter();
        boolean built = compiler.getTask(errors, new Output(files, classes), null, options, null, units)
                .call();
        return built ? classes : Map.of(ERRORS, errors.toString().getBytes(UTF_8));
    }

    static void write(DataOutputStream out, Map<String, byte[]> files) throws IOException {
        out.writeInt(files.size());
        for (Map.Entry<String, byte[]> file : files.entrySet()) {
            out.writeUTF(file.getKey());
            out.writeInt(file.getValue().length);
            out.write(file.getValue());
        }
        out.flush();
    }

    static Map<String, byte[]> read(DataInputStream in) throws IOException {
        Map<String, byte[]> files = new LinkedHashMap<>();
        for (int left = in.readInt(); left > 0; left--) {
            files.put(in.readUTF(), in.readNBytes(in.readInt()));
        }
        return files;
    }

    private static final class Source extends SimpleJavaFileObject {
        private final String name;
        private final String text;

        Source(String name, String text) {
            super(new File("/" + name).toURI(), Kind.SOURCE);
            this.name = name;
            this.text = text;
        }

        @Override
        public String getName() {
            return name;
        }

        /** Students name files anything. */
        @Override
        public boolean isNameCompatible(String simpleName, Kind kind) {
            return !simpleName.endsWith("-info");
        }

        @Override
        public CharSequence getCharContent(boolean ignoreEncodingErrors) {
            return text;
        }
    }

    private static final class Output extends ForwardingJavaFileManager<JavaFileManager> {
        private final Map<String, byte[]> classes;

        Output(JavaFileManager files, Map<String, byte[]> classes) {
            super(files);
            this.classes = classes;
        }

        @Override
        public JavaFileObject getJavaFileForOutput(
                Location location, String className, JavaFileObject.Kind kind, FileObject sibling) {
            return new SimpleJavaFileObject(URI.create("class:///output"), kind) {
                @Override
                public OutputStream openOutputStream() {
                    return new ByteArrayOutputStream() {
                        @Override
                        public void close() {
                            classes.put(className.replace('.', '/') + ".class", toByteArray());
                        }
                    };
                }
            };
        }
    }
}
