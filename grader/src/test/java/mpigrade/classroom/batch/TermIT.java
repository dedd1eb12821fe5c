package mpigrade.classroom.batch;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Path;
import java.util.Random;
import mpigrade.HelloCourse;
import mpigrade.classroom.batch.SampleDownloads.Upload;
import mpigrade.intake.Format;
import org.apache.commons.lang3.StringUtils;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** A term of three assignments, with one overrides file, from the downloads to the filled gradebooks. */
class TermIT {
    private static final String RIGHT = HelloCourse.c("");
    private static final String WRONG = HelloCourse.c("rank = 0;");
    private static final String DUE = "due: 2026-03-10 12:00 Europe/Prague\ngrace: 15 minutes\npenaltyPerDay: 10%\n";
    private static final String DECISIONS = """
            student,assignment,exercise,score,extension,reason
            Cy Sample,lab1,,,2 days,Ill
            Ada Sample,lab2,greet,-1,,Magic numbers
            Ada Sample,lab2,greet,-20%,,No error checks
            Ada Sample,lab2,,bonus 1,,Found a slip in the task
            Ada Sample,lab2,style,4,,
            Bob Sample,lab2,greet,,,Clear names
            Di Sample,lab2,*,0,,Nothing handed in
            """;
    private static final String CANVAS = """
            Student,ID,SIS User ID,Section,Lab 3 (7)
            Points Possible,,,,10
            "Sample, Ada",100,,A,
            "Sample, Bob",101,,A,
            """;

    private SampleTerm term;

    @BeforeEach
    void prepare(@TempDir Path folder) throws IOException {
        term = SampleTerm.in(folder);
        term.write("course/testcases/wave.yaml", HelloCourse.EXERCISE + "hiddenRanks: [3]\n");
        term.write("course/testcases/assignments/lab1.yaml", "exercises: [hello]\n" + DUE);
        term.write(
                "course/testcases/assignments/lab2.yaml",
                "exercises: [greet]\nmarkerItems: [{id: style, title: Style, points: 5}]\n" + DUE);
        term.write("course/testcases/assignments/lab3.yaml", "exercises: [wave]\nrevealHidden: true\n" + DUE);
        term.write("term.csv", DECISIONS);
    }

    @Test
    void goesFromDownloadsToFilledGradebooks() throws IOException {
        aMoodleLabWithExtensionsAndAResubmission();
        aBlackboardLabWithAMarkersItem();
        aCanvasLabWithHiddenRunsAndACopiedPair();
    }

    @Test
    void listsATotalThatOnlyARowForTheWholeHandInChanged() throws IOException {
        term.download("class", Format.MOODLE, new Upload(0, 1, "hello.c", RIGHT));
        String command = "class -e hello --ranks 1 --out out";
        term.batch(command).expect(0);

        term.write("out/overrides.csv", "student,exercise,score,reason\nAda Sample,,-2,No report\n");
        assertThat(term.batch(command).expect(0).text()).contains("The total was 10, is now 8");

        term.write("out/overrides.csv", "student,exercise,score,reason\n");
        assertThat(term.batch(command).expect(0).text()).contains("The total was 8, is now 10");
    }

    @Test
    void asksForALateTimeOnlyIfCanvasTakesNoPenalty() throws IOException {
        term.write("class/sampleada_LATE_100_1_hello.c", RIGHT);
        String command = "class -a lab1 --ranks 1 --out out";
        assertThat(term.batch(command).expect(0).text())
                .contains("Penalty left to Canvas", "Hand-in time unknown")
                .doesNotContain("--times");

        term.write("course/testcases/assignments/lab1.yaml", "exercises: [hello]\ncanvasDeducts: false\n" + DUE);
        assertThat(term.batch(command).expect(0).text()).contains("--times").doesNotContain("Moodle");
    }

    private void aMoodleLabWithExtensionsAndAResubmission() throws IOException {
        String sheet = SampleTerm.WORKSHEET_HEADER + """
                Participant 100,Ada Sample,Submitted,,100,Yes,"Tuesday, 10 March 2026, 12:10 PM",-
                Participant 101,Bob Sample,Submitted,,100,Yes,"%s",-
                Participant 102,Cy Sample,Submitted,,100,Yes,"Thursday, 12 March 2026, 11:00 AM",-
                Participant 103,Di Sample,"Submitted - Extension granted until: Friday, 13 March 2026, 12:00 PM",,100,Yes,"Friday, 13 March 2026, 1:00 PM",-
                """;
        term.download(
                "lab1",
                Format.MOODLE,
                new Upload(0, 1, "hello.c", RIGHT),
                new Upload(1, 2, "hello.c", WRONG),
                new Upload(2, 3, "hello.c", RIGHT),
                new Upload(3, 4, "hello.c", RIGHT));
        term.write("sheet1.csv", sheet.formatted("Monday, 9 March 2026, 9:00 AM"));
        term.batch("lab1 -a lab1 --out out1 --gradebook sheet1.csv --overrides term.csv")
                .expect(0);
        assertThat(term.filled("out1", "Grade")).containsExactly("100", "0", "100", "90");

        term.download("again", Format.MOODLE, new Upload(1, 5, "hello.c", RIGHT));
        term.batch("again --out out1").expect(0);
        assertThat(term.notices("out1", "hand_in_time_unknown")).containsExactly("Bob Sample (101)");

        term.write("sheet1.csv", sheet.formatted("Wednesday, 11 March 2026, 12:01 PM"));
        assertThat(term.batch("again --out out1 --gradebook sheet1.csv")
                        .expect(0)
                        .text())
                .contains("2 days late, -2", "The total was 10, is now 8");
        assertThat(term.filled("out1", "Grade")).containsExactly("100", "80", "100", "90");
        assertThat(feedback("out1", "Bob Sample (101)"))
                .contains("2 days × 10% = 20% of 10, so 10 - 2 = 8.", "Total 8/10");
        assertThat(feedback("out1", "Cy Sample (102)"))
                .contains("Due 2026-03-12 12:00 Europe/Prague, with your extension (Ill)");
        assertThat(term.read("out1/grades.csv"))
                .contains("hello,handed_in,days_late,late_penalty,total", "late,10,2026-03-11T12:01:00+01:00,2,2,8,10");
    }

    private void aBlackboardLabWithAMarkersItem() throws IOException {
        term.download(
                "lab2", Format.BLACKBOARD, new Upload(0, 20, "greet.c", RIGHT), new Upload(1, 2, "greet.c", RIGHT));
        term.write("sheet2.csv", """
                Identifier,Full name,Username,Status,Grade,Maximum grade,Grade can be changed
                Participant 1,Ada Sample,u100,,,30,Yes
                Participant 2,Bob Sample,u101,,,30,Yes
                Participant 3,Cy Sample,u102,,,30,Yes
                Participant 4,Di Sample,u103,,,30,Yes
                """);
        String command = "lab2 -a lab2 --out out2 --gradebook sheet2.csv --overrides term.csv";
        assertThat(term.batch(command).expect(0).text()).contains("Not marked yet", "u101 / style");
        // Ada has (10 - 1 - 2) + 4 + 1 = 12 of 15, less 10% for one day.
        assertThat(term.filled("out2", "Grade")).containsExactly("21.6", "", "", "0");
        assertThat(feedback("out2", "u100"))
                .contains(
                        "-1 Magic numbers",
                        "-2 No error checks (20% off)",
                        "Style 4/5",
                        "Sum 11/15",
                        "+1 Found a slip",
                        "Total 10.8/15");
        assertThat(feedback("out2", "u101"))
                .contains("From your instructor: Clear names", "not marked yet", "No total yet");

        term.write("term.csv", DECISIONS + "Bob Sample,lab2,style,5,,Tidy\n");
        term.batch(command).expect(0);
        assertThat(term.notices("out2", "grade_changed")).isEmpty();
        assertThat(term.read("out2/grades.csv")).contains("total: +1 (Found a slip in the task)");
        assertThat(term.filled("out2", "Grade")).containsExactly("21.6", "30", "", "0");
    }

    private void aCanvasLabWithHiddenRunsAndACopiedPair() throws IOException {
        StringBuilder shared = new StringBuilder("unsigned a = 1, b = 2;\n");
        Random random = new Random(1);
        for (int line = 0; line < 40; line++) {
            shared.append("a = (a %c b) %c %d;\n"
                    .formatted("+-*^".charAt(random.nextInt(4)), "+-|&".charAt(random.nextInt(4)), line));
        }
        String wrongAtThree = shared + "if (rank == 2) rank = 7;";
        String copy = HelloCourse.c(shared.toString().replace("a", "mine"));
        term.download(
                "lab3",
                Format.CANVAS,
                new Upload(0, 1, "wave.c", HelloCourse.c(wrongAtThree)),
                new Upload(1, 2, "wave.c", copy));
        term.write("canvas.csv", CANVAS);
        term.write("times.csv", "student,time\nAda Sample,2026-03-10 11:00\nBob Sample,2026-03-11T09:00Z\n");
        term.write("extended.csv", DECISIONS + "Bob Sample,lab3,,,2999-01-01,Away\n");
        term.batch("lab3 -a lab3 --out out3 --gradebook canvas.csv --times times.csv --overrides extended.csv")
                .expect(0);
        assertThat(feedback("out3", "sampleada (100)")).contains("hidden run").doesNotContain("3 ranks");

        term.batch("lab3 --out out3 --gradebook canvas.csv --overrides term.csv")
                .expect(0);
        assertThat(feedback("out3", "sampleada (100)")).contains("3 ranks: wrong output");
        assertThat(term.filled("out3", "Lab 3 (7)")).containsExactly("10", "5", "10");
        assertThat(term.notices("out3", "similar_work")).containsExactly("sampleada (100), samplebob (101)");
        assertThat(feedback("out3", "sampleada (100)")).doesNotContain("samplebob");
        assertThat(term.notices("out3", "penalty_left_to_canvas")).containsExactly("samplebob (101)");
    }

    private String feedback(String out, String student) throws IOException {
        return StringUtils.normalizeSpace(term.read(out + "/feedback/" + student + ".txt"));
    }
}
