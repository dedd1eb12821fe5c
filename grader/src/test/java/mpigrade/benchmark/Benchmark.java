package mpigrade.benchmark;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.Callable;
import java.util.stream.Stream;
import mpigrade.benchmark.Classes.Program;
import mpigrade.course.Exercise;
import mpigrade.execution.sandbox.Scratch;
import mpigrade.execution.toolchain.Cache;
import mpigrade.execution.toolchain.Toolchain;
import mpigrade.model.Language;
import mpigrade.model.Verdict;
import mpigrade.model.result.CaseResult;
import mpigrade.model.result.Report;
import mpigrade.util.Json;
import org.apache.commons.lang3.Strings;

/** What grader/benchmark.sh runs. A time counts only if every program got its verdict. */
public final class Benchmark {
    private static final Map<String, String> AS_ROOT =
            Map.of("OMPI_ALLOW_RUN_AS_ROOT", "1", "OMPI_ALLOW_RUN_AS_ROOT_CONFIRM", "1");

    private final Toolchain toolchain = new Toolchain(Cache.ofUser(), null, null);
    private final Path folder;
    private final Classes classes;

    private Benchmark(Path folder) {
        this.folder = folder;
        this.classes = new Classes(folder);
    }

    public static void main(String[] words) throws Exception {
        try (Scratch scratch = new Scratch()) {
            for (Map.Entry<String, Callable<String>> row :
                    new Benchmark(scratch.newFolder("benchmark")).rows().entrySet()) {
                if (words.length == 0 || Strings.CS.containsAny(row.getKey(), words)) {
                    System.out.printf("%-32s %s%n", row.getKey(), row.getValue().call());
                }
            }
        }
    }

    private Map<String, Callable<String>> rows() {
        Map<String, Callable<String>> rows = new LinkedHashMap<>();
        rows.put("20 right C programs", () -> batchBesidePeer(classes.right(Language.C, 20)));
        rows.put("12 right Python programs", () -> batchBesidePeer(classes.right(Language.PYTHON, 12)));
        rows.put("12 right Java programs", () -> batchBesidePeer(classes.right(Language.JAVA, 12)));
        rows.put("a mixed class of 60", () -> batchBesidePeer(classes.mixed(60)));
        for (Language language : List.of(Language.C, Language.PYTHON, Language.JAVA)) {
            rows.put("check in " + language.title(), () -> checkBesidePeer(classes.right(language, 1)));
        }
        rows.put("list", () -> seconds(TimedProcess.median(9, () -> grade("list"))));
        rows.put("--help", () -> seconds(TimedProcess.median(9, () -> grade("--help"))));
        rows.put("a deadlocked run of 12 ranks", this::deadlocks);
        rows.put("the probe's cost", this::probe);
        rows.put("from 30 to 300 students", () -> perStudent(30) + "; " + perStudent(300));
        rows.put("300 students by 9, again", this::regrade);
        return rows;
    }

    private String batchBesidePeer(List<Program> programs) throws Exception {
        return ratio(
                peer(programs),
                TimedProcess.median(3, () -> batch(programs, Files.createTempDirectory(folder, "out"))));
    }

    private String checkBesidePeer(List<Program> one) throws Exception {
        TimedProcess ours =
                TimedProcess.median(7, () -> grade("check", one.get(0).file()));
        require(ours.output().contains("10/10"), ours.output());
        return ratio(TimedProcess.median(3, () -> peer(one)), ours);
    }

    private String deadlocks() throws Exception {
        List<String> times = new ArrayList<>();
        Exercise exercise = classes.right(Language.C, 1).get(0).exercise();
        for (Language language : List.of(Language.C, Language.PYTHON, Language.JAVA)) {
            Path file =
                    classes.hanging(folder.resolve("hangs"), exercise, language).file();
            Path json = folder.resolve("run.json");
            TimedProcess whole = TimedProcess.median(5, () -> grade("run", file, "--ranks", 12, "--json", json));
            CaseResult run =
                    read(json).students().get(0).exercises().get(0).cases().get(0);
            require(run.verdict() == Verdict.DEADLOCK, whole.output());
            times.add("%s %.2f s (the command %s)".formatted(language.title(), run.seconds(), seconds(whole)));
        }
        return String.join("; ", times);
    }

    /** Under a bare mpirun, since the grader has no way to leave the probe out. */
    private String probe() throws Exception {
        Path program = folder.resolve("program");
        TimedProcess.of(
                List.of(
                        "mpicc",
                        "-o",
                        program,
                        classes.right(Language.C, 1).get(0).file()),
                Map.of(),
                "");
        List<Object> mpirun = List.of("mpirun", "--oversubscribe", "-np", 12, "env");
        Path records = folder.resolve("records");
        List<Object> probe = List.of(
                "LD_PRELOAD=" + toolchain.nativeTools().resolve("probe.so"),
                "MPIGRADE_RECORDS=" + records,
                "MPIGRADE_NATIVE=1",
                "MPIGRADE_OUTPUT_BYTES=0",
                "MPIGRADE_LOG_BYTES=" + (1 << 20));
        TimedProcess without =
                TimedProcess.median(11, () -> TimedProcess.of(join(mpirun, List.of(program)), AS_ROOT, ""));
        TimedProcess with = TimedProcess.median(11, () -> {
            Files.write(records, new byte[13 << 20]);
            return TimedProcess.of(join(join(mpirun, probe), List.of(program)), AS_ROOT, "");
        });
        return "%s without, %s with: %+.0f%%"
                .formatted(seconds(without), seconds(with), 100 * (with.seconds() / without.seconds() - 1));
    }

    private String perStudent(int students) throws Exception {
        TimedProcess timing = batch(classes.right(Language.C, students), Files.createTempDirectory(folder, "out"));
        return "%d: %.3f s each, %d MB".formatted(students, timing.seconds() / students, timing.peakMegabytes());
    }

    private String regrade() throws Exception {
        List<Program> programs = classes.everyExercise(300);
        Path out = folder.resolve("again");
        TimedProcess first = batch(programs, out);
        TimedProcess again = TimedProcess.median(3, () -> batch(programs, out));
        return "%s, %d MB (at first %s, %d MB)"
                .formatted(seconds(again), again.peakMegabytes(), seconds(first), first.peakMegabytes());
    }

    private TimedProcess batch(List<Program> programs, Path out) throws Exception {
        TimedProcess timing = grade("batch", programs.get(0).file().getParent().getParent(), "--out", out);
        Map<String, Verdict> verdicts = new HashMap<>();
        read(out.resolve("report.json"))
                .students()
                .forEach(student ->
                        student.exercises().forEach(each -> verdicts.put(student.id() + each.id(), each.verdict())));
        for (Program program : programs) {
            Verdict got = verdicts.get(program.file().getParent().getFileName()
                    + program.exercise().id());
            require(got == program.verdict(), program.file() + " got " + got);
        }
        return timing;
    }

    private TimedProcess peer(List<Program> programs) throws Exception {
        StringBuilder list = new StringBuilder();
        for (Program program : programs) {
            list.append(program.file());
            program.exercise().cases().forEach(each -> list.append(" " + each.ranks()));
            list.append("\n");
        }
        TimedProcess timing = TimedProcess.of(
                List.of("./peer.sh", toolchain.java().folder().resolve("mpi.jar")),
                Map.of("PYTHON", toolchain.python().program().toString()),
                list.toString());
        for (Program program : programs) {
            boolean ran = timing.output().lines().anyMatch(line -> line.startsWith("0 " + program.file()));
            require(ran || program.verdict() != Verdict.PASSED, "The peer did not run " + program.file());
        }
        return timing;
    }

    private static TimedProcess grade(Object... arguments) throws Exception {
        return TimedProcess.of(join(List.of("../grade.sh"), List.of(arguments)), Map.of(), "");
    }

    private static Report read(Path file) throws IOException {
        return Json.MAPPER.readValue(file.toFile(), Report.class);
    }

    private static List<Object> join(List<Object> first, List<Object> second) {
        return Stream.concat(first.stream(), second.stream()).toList();
    }

    private static void require(boolean holds, String otherwise) {
        if (!holds) {
            throw new IllegalStateException(otherwise);
        }
    }

    private static String ratio(TimedProcess peer, TimedProcess ours) {
        return "peer %s, grade.sh %s: %.1fx".formatted(seconds(peer), seconds(ours), peer.seconds() / ours.seconds());
    }

    private static String seconds(TimedProcess timing) {
        return "%.2f s".formatted(timing.seconds());
    }
}
