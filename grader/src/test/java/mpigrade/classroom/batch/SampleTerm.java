package mpigrade.classroom.batch;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import mpigrade.Grade;
import mpigrade.HelloCourse;
import mpigrade.classroom.batch.SampleDownloads.Upload;
import mpigrade.classroom.table.Table;
import mpigrade.classroom.table.TableReader;
import mpigrade.intake.Format;
import mpigrade.model.result.Report;
import mpigrade.model.result.StudentResult;
import org.jspecify.annotations.Nullable;

/** An instructor's folder, with a course of three quick exercises, in which batches are run. */
record SampleTerm(Path folder) {
    static final String WORKSHEET_HEADER = "Identifier,Full name,Status,Grade,Maximum grade,Grade can be changed,"
            + "Last modified (submission),Last modified (grade)\n";

    static SampleTerm in(Path folder) throws IOException {
        for (String exercise : List.of("hello", "greet", "wave")) {
            Grade.write(folder.resolve("course/testcases/" + exercise + ".yaml"), HelloCourse.EXERCISE);
        }
        return new SampleTerm(folder);
    }

    void write(String path, String text) throws IOException {
        Grade.write(folder.resolve(path), text);
    }

    String read(String path) throws IOException {
        return Files.readString(folder.resolve(path));
    }

    void download(String name, Format format, Upload... uploads) throws IOException {
        SampleDownloads.write(folder.resolve(name), format, List.of(uploads));
    }

    /** {@code words} are separated by spaces. */
    Grade.Result batch(String words) {
        return Grade.in(folder).run((Object[]) ("batch --course course " + words).split(" ", -1));
    }

    Report report(String out) throws IOException {
        return Grade.report(folder.resolve(out).resolve("report.json"));
    }

    List<@Nullable Double> totals(String out) throws IOException {
        return report(out).students().stream().map(StudentResult::score).toList();
    }

    /** The subjects of the notices of one kind. */
    List<String> notices(String out, String kind) throws IOException {
        return report(out).notices().stream()
                .filter(notice -> notice.kind().equals(kind))
                .map(Report.Notice::subject)
                .toList();
    }

    /** One column of the filled gradebook, below its header. */
    List<String> filled(String out, String title) {
        Table table = TableReader.read(folder.resolve(out).resolve("gradebook-filled.csv"), (row, below) -> true)
                .orElseThrow();
        return table.rows().stream()
                .map(row -> row.cell(table.header().column(title)))
                .toList();
    }
}
