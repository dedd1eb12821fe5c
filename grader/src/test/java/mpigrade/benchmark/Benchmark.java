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
import mpigrade.course.Course;
import mpigrade.course.Exercise;
import mpigrade.execution.sandbox.Sandboxes;
import mpigrade.execution.sandbox.Scratch;
import mpigrade.execution.toolchain.Cache;
import mpigrade.execution.toolchain.Toolchain;
import mpigrade.grading.GradingService;
import mpigrade.grading.Settings;
import mpigrade.model.Case;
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

    private static final List<String> HOMEWORK =
            Course.open(Path.of("..")).assignment("homework").exercises();
    private static final Path HALO = Path.of("src/test/resources/scaling/halo.c");

    private final Toolchain toolchain = new Toolchain(Cache.ofUser(), null, null);
    private final Path folder;
    private final Classes classes;
    private final Classes homework;
    private final PeerRuns peerRuns;

    private Benchmark(Path folder, GradingService service) {
        this.folder = folder;
        this.classes = new Classes(folder, id -> !HOMEWORK.contains(id));
        this.homework = new Classes(folder, HOMEWORK::contains);
        this.peerRuns = new PeerRuns(folder.resolve("runs"), service);
    }

    public static void main(String[] words) throws Exception {
        Sandboxes.Policy policy = new Sandboxes.Policy(Sandboxes.Fallback.REFUSE, List.of(), List.of(), List.of());
        try (Scratch scratch = new Scratch();
                GradingService service = new GradingService(new Settings(null, null, true, true, 0), policy, scratch)) {
            for (Map.Entry<String, Callable<String>> row : new Benchmark(scratch.newFolder("benchmark"), service)
                    .rows()
                    .entrySet()) {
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
        rows.put("30 students on homework", () -> batchBesidePeer(homework.mixed(30)));
        rows.put("800,000 calls on 8 ranks", this::manyCalls);
        rows.put("10 million calls", () -> calls(1_000_000) + "; " + calls(10_000_000));
        rows.put("64 and 256 ranks", () -> manyRanks(64) + "; " + manyRanks(256));
        for (Language language : List.of(Language.C, Language.PYTHON, Language.JAVA)) {
            rows.put("check in " + language.title(), () -> checkBesidePeer(classes.right(language, 1)));
        }
        rows.put("check of homework in C", () -> {
            Path student = homework.everyExercise(1).get(0).file().getParent();
            return seconds(TimedProcess.median(5, () -> grade("check", student)));
        });
        rows.put(
                "scaling table of 5 rank counts",
                () -> seconds(TimedProcess.median(5, () -> grade("run", HALO, "--ranks", "1,2,4,8,16", "--arg", 100))));
        rows.put("doctor", () -> seconds(TimedProcess.median(3, () -> grade("doctor"))));
        rows.put(
                "handout of homework",
                () -> seconds(TimedProcess.median(
                        3, () -> grade("handout", "-a", "homework", "--out", folder.resolve("handout")))));
        rows.put("list", () -> seconds(TimedProcess.median(9, () -> grade("list"))));
        rows.put("--help", () -> seconds(TimedProcess.median(9, () -> grade("--help"))));
        rows.put("a deadlocked run of 12 ranks", this::deadlocks);

        rows.put("from 30 to 300 students", () -> perStudent(30) + "; " + perStudent(300));
        rows.put("300 students by 9, again", this::regrade);
        rows.putAll(new ScalingBenchmark(folder).rows());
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

    private String manyCalls() throws Exception {
        long steps = steps(800_000);
        return ratio(TimedProcess.median(5, () -> plainRun(8, steps)), TimedProcess.median(5, () -> halo(8, steps)));
    }

    private String calls(long count) throws Exception {
        TimedProcess run = halo(8, steps(count));
        return "%,d: %s, %d MB".formatted(count, seconds(run), run.peakMegabytes());
    }

    private String manyRanks(int ranks) throws Exception {
        return ranks + ": " + ratio(plainRun(ranks, 1), halo(ranks, 1));
    }

    private static long steps(long callsOnEightRanks) {
        return Math.round(callsOnEightRanks / 5.1 / 8);
    }

    private TimedProcess plainRun(int ranks, long steps) throws Exception {
        String script = "mpicc -O2 -o \"$1\" \"$2\" && mpirun --oversubscribe -np $3 \"$1\" $4";
        return TimedProcess.of(
                List.of("sh", "-c", script, "sh", folder.resolve("halo"), HALO, ranks, steps), AS_ROOT, "");
    }

    private static TimedProcess halo(int ranks, long steps) throws Exception {
        TimedProcess run = grade("run", HALO, "--ranks", ranks, "--arg", steps, "--seconds", 600);
        require(run.output().strip().endsWith("passed"), run.output());
        return run;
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
            List<?> runs = HOMEWORK.contains(program.exercise().id())
                    ? peerRuns.of(
                            program.exercise(),
                            Language.ofFile(program.file().toString()).orElseThrow())
                    : program.exercise().cases().stream().map(Case::ranks).toList();
            runs.forEach(run -> list.append(" " + run));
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
