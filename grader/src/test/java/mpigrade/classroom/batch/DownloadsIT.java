package mpigrade.classroom.batch;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import mpigrade.Grade;
import mpigrade.course.Course;
import mpigrade.course.Solutions;
import mpigrade.course.Variant;
import mpigrade.intake.Format;
import mpigrade.intake.MessyDownload;
import mpigrade.model.SourceFile;
import mpigrade.model.result.Report;
import mpigrade.model.result.StudentResult;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;

/** From an LMS's download to what is uploaded again, with real runs. */
class DownloadsIT {
    private static final Map<String, Map<String, String>> STUDENTS = new TreeMap<>();

    @TempDir
    private static Path shared;

    private static Map<String, List<String>> clean;

    @BeforeAll
    static void gradeTheCleanFolder() throws IOException {
        Course course = Course.open(Grade.HOME);
        for (String exercise : List.of("split-blocks", "scatter-rows")) {
            List<SourceFile> programs = Solutions.of(course, exercise).variants().stream()
                    .map(Variant::source)
                    .filter(source -> source.path().endsWith(".c"))
                    .toList();
            for (int i = 0; i < 30; i++) {
                SourceFile program = programs.get(i % programs.size());
                STUDENTS.computeIfAbsent("élève-%02d".formatted(i), name -> new TreeMap<>())
                        .put(program.path(), program.text());
            }
        }
        clean = byName(batch(MessyDownload.clean(STUDENTS, shared.resolve("clean")), shared));
        assertThat(new HashSet<>(clean.values())).hasSizeGreaterThan(2);
    }

    @ParameterizedTest
    @EnumSource(Format.class)
    void aMessyDownloadGetsTheGradesOfItsCleanFolder(Format format, @TempDir Path folder) throws IOException {
        Report report = batch(new MessyDownload(format, STUDENTS).zipped(folder), folder);
        assertThat(byName(report)).hasSize(30).isEqualTo(clean);
        assertThat(report.students().stream().anyMatch(StudentResult::late)).isEqualTo(format == Format.CANVAS);
        assertThat(folder.resolve("out/feedback").toFile().list()).hasSize(30);
        assertThat(Files.exists(folder.resolve("out/moodle-feedback.zip"))).isEqualTo(format == Format.MOODLE);
    }

    /** Gradescope's student numbers are not Canvas's user ids, though one may equal another. */
    @ParameterizedTest
    @CsvSource({"CANVAS, 100, ''", "GRADESCOPE, '', 100"})
    void aGradeGoesToTheRowWithThatKindOfId(Format format, String first, String second, @TempDir Path folder)
            throws IOException {
        Map<String, String> work = Map.of("split_blocks.c", Grade.reference("split-blocks/split_blocks.c"));
        Path download = new MessyDownload(format, Map.of("student", work)).zipped(folder);
        Grade.write(folder.resolve("book.csv"), """
                Student,ID,SIS User ID,SIS Login ID,Section,Lab (7)
                Points Possible,,,,,100
                Student,4100,77,first,A,
                Other Student,88,4100,second,A,
                """);
        batch(download, folder, "--gradebook", "book.csv", "-e", "split-blocks");
        assertThat(Files.readAllLines(folder.resolve("out/gradebook-filled.csv")))
                .contains("Student,4100,77,first,A," + first, "Other Student,88,4100,second,A," + second);
    }

    private static Report batch(Path source, Path folder, String... more) throws IOException {
        Grade.in(folder)
                .run(Stream.concat(Stream.of("batch", source, "--out", "out", "--ranks", 6), Stream.of(more))
                        .toArray())
                .expect(0);
        return Grade.report(folder.resolve("out/report.json"));
    }

    private static Map<String, List<String>> byName(Report report) {
        return report.students().stream()
                .collect(Collectors.toMap(
                        StudentResult::name,
                        student -> student.exercises().stream()
                                .map(each -> each.id() + " " + each.verdict() + " " + each.score())
                                .toList()));
    }
}
