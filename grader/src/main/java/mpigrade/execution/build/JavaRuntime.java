package mpigrade.execution.build;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.jar.JarEntry;
import java.util.jar.JarFile;
import java.util.jar.JarOutputStream;
import java.util.stream.Stream;
import mpigrade.execution.toolchain.Commands;
import mpigrade.execution.toolchain.JavaBindings;
import mpigrade.execution.toolchain.Toolchain;
import mpigrade.util.Hashes;
import mpigrade.util.Resources;

/** A cached folder with mpi.jar, the compiler worker, and the class-data archives that halve a JVM's start. */
public record JavaRuntime(Path folder) {
    private static final String JAVA = JavaBindings.JDK.resolve("bin/java").toString();

    // G1 is the only collector with which JDK 17 maps the archive's objects.
    private static final List<String> QUICK_START = List.of(
            "-XX:+UseG1GC",
            "-XX:ParallelGCThreads=1",
            "-XX:ConcGCThreads=1",
            "-XX:TieredStopAtLevel=1",
            "-XX:CICompilerCount=1",
            // Or the JVM maps the archive at a random address, and must then rewrite all of it.
            "-XX:+UnlockDiagnosticVMOptions",
            "-XX:ArchiveRelocationMode=0",
            "-Xlog:disable");

    /** What loads a student's classes; the rehearsal comes from a jar. */
    private static final List<String> FOLDER_LOADING = List.of(
            "jdk/internal/loader/URLClassPath$FileLoader",
            "jdk/internal/loader/URLClassPath$FileLoader$1",
            "java/io/FileInputStream$1");

    public static JavaRuntime prepare(Toolchain toolchain) {
        Path bindings = toolchain.java().folder();
        List<String> classFiles = Stream.of(CompilerWorker.class, RankRehearsal.class)
                .flatMap(top -> Arrays.stream(top.getNestMembers()))
                .map(member -> member.getName().replace('.', '/') + ".class")
                .sorted()
                .toList();
        List<String> inputs =
                new ArrayList<>(List.of(bindings.toString(), QUICK_START.toString(), FOLDER_LOADING.toString()));
        classFiles.forEach(name -> inputs.add(Hashes.sha256(classBytes(name))));
        return new JavaRuntime(toolchain.cache().built("java", inputs, folder -> {
            Path mpiJar = Files.copy(bindings.resolve("mpi.jar"), folder.resolve("mpi.jar"));
            Path workerJar = folder.resolve("worker.jar");
            try (JarOutputStream jar = new JarOutputStream(Files.newOutputStream(workerJar))) {
                for (String name : classFiles) {
                    jar.putNextEntry(new JarEntry(name));
                    jar.write(classBytes(name));
                }
            }
            Path rankClasses = listClasses(folder, "rank", RankRehearsal.class.getName());
            Files.write(rankClasses, classesIn(mpiJar), StandardOpenOption.APPEND);
            Files.write(rankClasses, FOLDER_LOADING, StandardOpenOption.APPEND);
            archive(rankClasses, mpiJar);
            archive(
                    listClasses(folder, "worker", CompilerWorker.class.getName(), mpiJar.toString(), "once"),
                    workerJar);
        }));
    }

    /** Up to the main class; {@code seenAt} is this folder as the sandbox sees it. */
    List<String> rankCommand(Path seenAt, Path classes, boolean tuned) {
        List<String> command = java(seenAt, tuned ? "rank" : "", seenAt.resolve("mpi.jar") + ":" + classes);
        // In this locale alone, printf need not load the JDK's locale data.
        command.addAll(List.of("-Duser.language=en", "-Duser.country=US"));
        // A rank waits for the compiler, or its work would depend on how soon the compiler gets a core.
        command.add("-Xbatch");
        if (tuned) {
            // Most ranks end before compiling a method pays. A hot loop is still compiled as early as ever.
            command.addAll(List.of(
                    "-XX:Tier3InvocationThreshold=2000",
                    "-XX:Tier3MinInvocationThreshold=1000",
                    "-XX:Tier3CompileThreshold=20000"));
            command.addAll(List.of("-XX:+DisableAttachMechanism", "-Xrs"));
        }
        return command;
    }

    List<String> workerCommand(Path seenAt) {
        List<String> command =
                java(seenAt, "worker", seenAt.resolve("worker.jar").toString());
        command.addAll(List.of("-Xms48m", "-Xmx256m", "-Xss8m", CompilerWorker.class.getName()));
        command.add(seenAt.resolve("mpi.jar").toString());
        return command;
    }

    private List<String> java(Path seenAt, String archive, String classPath) {
        // Left to itself, the JVM commits a share of the machine's memory, which on a large one passes the limit.
        List<String> command = new ArrayList<>(List.of(JAVA, "-Xms8m", "-XX:-UsePerfData", "-cp", classPath));
        command.addAll(archive.isEmpty() ? List.of("-XX:+UseSerialGC") : QUICK_START);
        // An archive holds the path of its jar, so it is of no use beside a copy.
        if (!archive.isEmpty() && seenAt.equals(folder)) {
            command.add("-XX:SharedArchiveFile=" + folder.resolve(archive + ".jsa"));
        }
        return command;
    }

    private static Path listClasses(Path folder, String name, String... mainAndArguments) {
        Path list = folder.resolve(name);
        List<String> command = new ArrayList<>(List.of(JAVA, "-XX:DumpLoadedClassList=" + name, "-cp", "worker.jar"));
        command.addAll(List.of(mainAndArguments));
        Commands.output(folder, command);
        return list;
    }

    private static void archive(Path classList, Path jar) {
        String list = "-XX:SharedClassListFile=" + classList;
        String archive = "-XX:SharedArchiveFile=" + classList + ".jsa";
        Commands.output(
                List.of(JAVA, "-Xshare:dump", "-XX:+UseG1GC", "-Xmx128m", list, archive, "-cp", jar.toString()));
    }

    private static List<String> classesIn(Path jar) throws IOException {
        try (JarFile file = new JarFile(jar.toFile())) {
            return file.stream()
                    .map(JarEntry::getName)
                    .filter(name -> name.endsWith(".class"))
                    .map(name -> name.substring(0, name.length() - ".class".length()))
                    .toList();
        }
    }

    private static byte[] classBytes(String name) {
        return Resources.bytes(name.substring("mpigrade/".length()));
    }
}
