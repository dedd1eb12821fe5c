package mpigrade.classroom.batch;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import java.util.TreeMap;
import java.util.concurrent.TimeUnit;
import mpigrade.Grade;
import mpigrade.HelloCourse;
import mpigrade.classroom.batch.SampleDownloads.Upload;
import mpigrade.intake.Format;
import mpigrade.model.Verdict;
import mpigrade.model.result.CandidateFile;
import mpigrade.model.result.ExerciseResult;
import mpigrade.util.Permissions;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** A batch grades the right work, for the right lab, and gives the grade to the right person. */
class RightWorkIT {
    private static final String RIGHT = HelloCourse.c("");
    private static final String WRONG = HelloCourse.c("rank = 0;");
    private static final String WORKSHEET = SampleTerm.WORKSHEET_HEADER + """
            Participant 100,Ada Sample,Submitted,,100.00,Yes,-,-
            Participant 101,Bob Sample,Submitted,,100.00,Yes,-,-
            Participant 102,Cy Sample,No submission,,100.00,Yes,-,-
            """;

    private SampleTerm term;

    @BeforeEach
    void prepare(@TempDir Path folder) throws IOException {
        term = SampleTerm.in(folder);
    }

    @ParameterizedTest
    @CsvSource({"CANVAS, 1 2 3", "BLACKBOARD, 3 2 3"})
    void theLatestHandInCountsThoughItRepeatsAnEarlierOne(Format format, String order) throws IOException {
        for (String number : order.split(" ", -1)) {
            term.download(
                    "d" + number,
                    format,
                    new Upload(0, Integer.parseInt(number), "hello.c", number.equals("2") ? WRONG : RIGHT));
            term.batch("d" + number + " -e hello --out out").expect(0);
        }
        assertThat(term.totals("out")).containsExactly(10.0);
    }

    @Test
    void anotherLabIsRefusedWhetherOrNotItIsNamed() throws IOException {
        term.download("lab6", Format.CANVAS, new Upload(0, 1, "hello.c", RIGHT));
        term.download("lab7", Format.CANVAS, new Upload(0, 2, "greet.c", RIGHT));
        term.batch("lab6 -e hello --out out").expect(0);

        assertThat(term.batch("lab7 -e greet --out out").expect(2).text())
                .contains("results of hello", "--out of its own");
        assertThat(term.batch("lab7 --out out").expect(2).text()).contains("this batch is for greet");
        term.batch("lab6 -e hello --out out").expect(0);
        assertThat(term.totals("out")).containsExactly(10.0);
    }

    @Test
    void aPersonChoosesBetweenADraftAndOtherWork() throws IOException {
        term.write("class/draft/hello.c", WRONG);
        term.write("class/draft/final.c", RIGHT);
        term.write("class/full-marks/hello.c", RIGHT);
        term.write("class/full-marks/scratch.c", WRONG);
        term.write("class/notebook/hello.c", WRONG);
        term.write("class/notebook/hello.ipynb", "{}");
        term.write("class/text/hello.txt", RIGHT);
        term.batch("class -e hello --out out").expect(0);

        assertThat(term.totals("out")).containsExactly(null, 10.0, null, null);
        ExerciseResult draft = term.report("out").students().get(0).exercises().get(0);
        assertThat(draft.verdict()).isEqualTo(Verdict.NEEDS_REVIEW);
        assertThat(draft.candidates()).extracting(CandidateFile::path).containsExactly("hello.c", "final.c");

        term.write(
                "out/overrides.csv",
                "student,exercise,file,score,reason\ndraft,hello,final.c,,Asked\nnotebook,hello,,7,Read\n");
        term.batch("class --out out").expect(0);
        assertThat(term.totals("out")).containsExactly(10.0, 10.0, 7.0, null);
    }

    @Test
    void aMissingPackageLeavesNoStoredResultBehind() throws IOException {
        term.write("class/ada/hello.py", HelloCourse.python("import not_installed_yet"));
        Path packages = Files.createDirectory(term.folder().resolve("packages"));
        Permissions.letEveryoneRead(term.folder());
        Grade grade = Grade.in(term.folder()).with("PYTHONPATH", packages);
        Object[] command = {"batch", "class", "--course", "course", "--out", "out"};
        grade.run(command).expect(0);
        assertThat(Grade.grades(term.report("out"))).containsEntry("ada/hello", "needs_review null");

        term.write("packages/not_installed_yet.py", "");
        grade.run(command).expect(0);
        assertThat(term.totals("out")).containsExactly(10.0);
    }

    @Test
    void aPenaltyThatNamesNoAssignmentIsRefusedInASharedFile() throws IOException {
        term.write("class/ada/greet.c", RIGHT);
        term.write("term.csv", "student,exercise,score,reason\nada,*,-20%,Late with another lab\n");

        assertThat(term.batch("class -e greet --out out --overrides term.csv")
                        .expect(2)
                        .text())
                .contains("line 2", "column \"assignment\"");
    }

    @Test
    void aGradebookNeedsChosenExercisesAndAnOverrideReachesSomeoneWithNoHandIn() throws IOException {
        term.download(
                "class",
                Format.MOODLE,
                new Upload(0, 1, "hello.c", RIGHT),
                new Upload(1, 2, "hello.c", RIGHT),
                new Upload(1, 2, "greet.c", RIGHT));
        term.write("sheet.csv", WORKSHEET);
        term.write("zero.csv", "student,exercise,score,reason\nCy Sample,hello,0,No hand-in\n");
        String out = "../" + term.folder().getFileName() + "/out";

        assertThat(term.batch("class --gradebook sheet.csv --out " + out)
                        .expect(2)
                        .text())
                .contains("Which exercises count", "greet from 1 of 2");
        term.batch("class -e hello --gradebook sheet.csv --overrides zero.csv --out " + out)
                .expect(0);
        term.batch("class --out " + out).expect(0);
        assertThat(term.folder().resolve("out/gradebook-filled.csv")).doesNotExist();
        term.batch("class --gradebook sheet.csv --out " + out).expect(0);

        assertThat(term.filled("out", "Grade")).containsExactly("100", "100", "0");
        assertThat(term.notices("out", "upload_order")).containsExactly("moodle-feedback.zip");
    }

    @Test
    void aGroupsGradeAndFeedbackReachNoStranger() throws IOException {
        term.write("class/Ada amp; Bob_7_assignsubmission_file/hello.c", RIGHT);
        term.write("class/Red Pandas_8_assignsubmission_file/hello.c", WRONG);
        term.write("sheet.csv", """
                Identifier,Full name,Status,Group,Marker 1,Marker 2,Grade,Maximum grade,Grade can be changed
                Participant 5,Ada Sample,Submitted,Ada & Bob,One,Two,,100.00,Yes
                Participant 6,Bob Sample,Submitted,Ada & Bob,One,Two,,100.00,Yes
                Participant 7,Cy Sample,Submitted,Red Pandas,One,Two,,100.00,Yes
                Participant 8,Di Sample,Submitted,Red Pandas,One,Two,,100.00,Yes
                """);
        for (String options : List.of("", " --gradebook sheet.csv")) {
            term.batch("class -e hello --out out" + options).expect(0);
            assertThat(term.folder().resolve("out/moodle-feedback.zip")).doesNotExist();
            assertThat(term.notices("out", "feedback_not_in_zip")).hasSize(2);
        }
        assertThat(term.filled("out", "Grade")).containsExactly("100", "100", "0", "0");
    }

    @Test
    @Tag("slow")
    void shuffledDownloadsAndRealKillsEndWithTheNewestWorkGraded() throws Exception {
        Random random = new Random(10);
        Map<Integer, Upload> newest = new TreeMap<>();
        List<String> downloads = new ArrayList<>();
        Set<String> texts = new HashSet<>();
        for (int number = 1; number <= 9; number++) {
            // Each student's last upload is their only right one.
            String text = (number > 6 ? RIGHT : WRONG) + "// " + number + "\n";
            texts.add(text);
            newest.put(number % 3, new Upload(number % 3, number, "hello.c", text));
            term.download("d" + number, Format.CANVAS, newest.values().toArray(Upload[]::new));
            downloads.add("d" + number);
        }
        Collections.shuffle(downloads, random);
        for (String download : downloads) {
            Process killed = Grade.in(term.folder())
                    .command("batch", download, "--course", "course", "-e", "hello", "--out", "out")
                    .start();
            killed.waitFor(200 + random.nextInt(1200), TimeUnit.MILLISECONDS);
            killed.destroyForcibly().waitFor();
            term.batch(download + " -e hello --out out").expect(0);
        }

        assertThat(term.totals("out")).containsExactly(10.0, 10.0, 10.0);
        assertThat(SampleDownloads.keptTexts(term.folder().resolve("out/.mpigrade")))
                .isEqualTo(texts);
    }
}
