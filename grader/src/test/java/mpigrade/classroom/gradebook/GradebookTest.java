package mpigrade.classroom.gradebook;

import static mpigrade.model.Verdict.CRASHED;
import static mpigrade.model.Verdict.GRADER_ERROR;
import static mpigrade.model.Verdict.MISSING;
import static mpigrade.model.Verdict.PASSED;
import static mpigrade.report.SampleResults.exercise;
import static mpigrade.report.SampleResults.report;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.ZoneOffset;
import java.util.List;
import java.util.TreeMap;
import java.util.stream.Stream;
import mpigrade.classroom.table.Saving;
import mpigrade.intake.Format;
import mpigrade.intake.HandIn;
import mpigrade.model.Verdict;
import mpigrade.model.result.ExerciseResult;
import mpigrade.model.result.StudentResult;
import mpigrade.util.InputException;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.ValueSource;

class GradebookTest {
    private static final String MOODLE = """
            Identifier,Full name,Email address,Status,Grade,Maximum Grade,Grade can be changed,Feedback comments
            Participant 11,Sample Ünal,one@example.org,Submitted,%s,100.00,Yes,"Good, ""mostly""; =1"
            Participant 12,Sample Twin,two@example.org,Submitted,%s,100.00,Yes,
            Participant 13,Sample Twin,three@example.org,Submitted,,100.00,Yes,
            Participant 14,Sample Marked,four@example.org,Submitted,55.50,100.00,Yes,
            Participant 15,Sample Absent,five@example.org,No submission,,100.00,Yes,
            """;
    private static final String CANVAS = """
            Student,ID,SIS User ID,SIS Login ID,Section,Lab 1 (345),Lab 2 (346),Current Score (2027)
            ,,,,,Manual Posting,,
                Points Possible,,,,,10.00,20.00,(read only)
            "Ünal, Sample",11,s1,one,A,9.00,%s,90.00
            "Twin, Sample",12,s2,two,A,,%s,
            "Marked, Sample",14,s4,four,A,,EX,
            """;
    private static final StudentResult[] CLASS = {
        handIn("Sample Ünal", "11", PASSED, PASSED, CRASHED),
        handIn("Sample Twin", "12", CRASHED),
        handIn("Sample Twin", "13", PASSED, GRADER_ERROR),
        handIn("Sample Marked", "14", PASSED),
        handIn("Sample Stranger", "99", PASSED)
    };

    @TempDir
    Path folder;

    private static StudentResult handIn(String name, String lmsId, Verdict... verdicts) {
        String id = lmsId == null ? name : name + "_" + lmsId;
        return StudentResult.of(id, name, lmsId, false, List.of(exercise("ring", verdicts)), List.of());
    }

    private FilledGradebook fill(String text, String column, StudentResult... students) throws IOException {
        return match(text, column, text.contains("Section") ? Format.CANVAS : Format.MOODLE, students)
                .fill(report(students));
    }

    private Enrolment match(String text, String column, Format format, StudentResult... students) throws IOException {
        List<HandIn> handIns = Stream.of(students)
                .map(each -> new HandIn(each.id(), each.name(), each.lmsId(), false, null, new TreeMap<>(), List.of()))
                .toList();
        return Gradebook.read(Files.writeString(folder.resolve("book.csv"), text), column)
                .match(handIns, id -> format);
    }

    private static List<String> notices(FilledGradebook filled) {
        return filled.notices().stream()
                .map(notice -> notice.kind() + " " + notice.subject())
                .toList();
    }

    private static void assertCopy(FilledGradebook filled, String expected) {
        assertThat(filled.text()).isEqualTo(expected.replace("\n", "\r\n"));
    }

    private void assertRefused(String text, String column, String... words) {
        assertThatThrownBy(() -> fill(text, column))
                .isInstanceOf(InputException.class)
                .hasMessageContaining("book.csv")
                .hasMessageContainingAll(words);
    }

    @ParameterizedTest
    @EnumSource
    void fillsOnlyTheEmptyGradesOfAWorksheet(Saving saving) throws IOException {
        FilledGradebook filled = fill(saving.of(MOODLE.formatted("", "")), null, CLASS);

        assertCopy(filled, MOODLE.formatted("66.67", "0"));
        assertThat(filled.grades()).isEqualTo(2);
        assertThat(notices(filled))
                .containsExactly(
                        "grade_withheld Sample Twin (Participant 13)",
                        "grade_already_entered Sample Marked (Participant 14)",
                        "not_in_gradebook Sample Stranger_99",
                        "no_hand_in Sample Absent (Participant 15)");
    }

    @ParameterizedTest
    @EnumSource
    void fillsOneColumnOfACanvasGradebook(Saving saving) throws IOException {
        FilledGradebook filled = fill(saving.of(CANVAS.formatted("", "")), "lab 2", CLASS);

        assertCopy(filled, CANVAS.formatted("13.33", "0"));
        assertThat(notices(filled))
                .contains("grade_already_entered Marked, Sample (14)")
                .hasSize(3);
    }

    @Test
    void findsTheGradesInAnotherLanguage() throws IOException {
        String german = """
                ID,Vollständiger Name,Matrikelnummer,Status,Bewertung,Bestwertung,Änderbar,Feedback
                Teilnehmer/in11,Sample Ünal,7001,Abgegeben,%s,"30,00",Ja,
                Teilnehmer/in14,Sample Marked,7002,Abgegeben,"7,50","30,00",Ja,
                """;
        String anonymous = "識別子,状態,評点,最大評点,変更可\n参加者 11,提出済み,%s,30.00,Yes\n";

        assertCopy(fill(german.formatted(""), null, CLASS), german.formatted("20"));
        assertCopy(
                fill(anonymous.formatted(""), null, handIn("参加者", "11", PASSED, PASSED, CRASHED)),
                anonymous.formatted("20"));
    }

    @Test
    void readsACanvasGradebookThatAScriptHasRewritten() throws IOException {
        String rewritten = "Student,ID,Section,Lab (1)\n,,,-\nPunkte,,,\"12,5\"\nSample Ünal,11.0,A,%s\n";

        assertCopy(fill(rewritten.formatted(""), null, CLASS), rewritten.formatted("8.33"));
    }

    @Test
    void keepsAColleaguesDecimalCommaFromBeingCutOff() throws IOException {
        String saved = Saving.SEMICOLONS
                .of(MOODLE.formatted("", ""))
                .replace("55.50", "55,50")
                .replace("100.00", "100,00");

        assertThat(fill(saved, null, CLASS).text()).contains(",66.67,", ",55.50,");
    }

    @Test
    void givesAGroupsGradeToItsMembersAndNotToTheParticipantWithItsNumber() throws IOException {
        String groups = """
                Identifier,Full name,Status,Group,Grade,Maximum Grade,Grade can be changed
                Participant 1,Sample One,Submitted,R&D_team,%1$s,10.00,Yes
                Participant 2,Sample Two,Submitted,R&D_team,%1$s,10.00,Yes
                Participant 3,Sample Three,No submission,Others,,10.00,Yes
                Participant 4,Sample Four,Submitted,Default group,%2$s,10.00,Yes
                """;

        assertCopy(
                fill(
                        groups.formatted("", ""),
                        null,
                        handIn("RD team", "3", PASSED),
                        handIn("Default group", null, PASSED, CRASHED)),
                groups.formatted("10", "5"));
    }

    @ParameterizedTest
    @ValueSource(strings = {"Sample Ünal", "sample_U\u0308nal", "one@example.org"})
    void matchesAFolderByAUniqueNameOrAddress(String name) throws IOException {
        FilledGradebook filled =
                fill(MOODLE.formatted("", ""), null, handIn(name, null, PASSED), handIn("Sample Twin", null, PASSED));

        assertCopy(filled, MOODLE.formatted("100", ""));
        assertThat(notices(filled)).contains("not_in_gradebook Sample Twin");
    }

    @Test
    void matchesAFolderInCanvasUnlessTwoClaimOneRow() throws IOException {
        StudentResult[] folders = {
            handIn("Sample Ünal", null, PASSED), handIn("two", null, PASSED), handIn("s2", null, CRASHED)
        };
        FilledGradebook filled = fill(CANVAS.formatted("", ""), "346", folders);

        assertCopy(filled, CANVAS.formatted("20", ""));
        assertThat(notices(filled)).contains("not_in_gradebook two", "not_in_gradebook s2");
    }

    @Test
    void givesAnEmptyHandInAZeroOnlyIfAPersonDoes() throws IOException {
        ExerciseResult zero =
                exercise("ring", MISSING).decided(new ExerciseResult.Decision(null, 0.0, "none", 0.0, false));
        StudentResult decided = StudentResult.of("b", "Sample Twin", "12", false, List.of(zero), List.of());

        assertCopy(
                fill(MOODLE.formatted("", ""), null, handIn("Sample Ünal", "11", MISSING), decided),
                MOODLE.formatted("", "0"));
    }

    @Test
    void saysSoWhenThereIsNoMaximumToScaleTo() throws IOException {
        FilledGradebook filled = fill(
                "LastName,FirstName,ID,Section,Lab (1)\nÜnal,Sample,11,A,\n",
                null,
                handIn("Sample Ünal", null, PASSED));

        assertThat(filled.text()).endsWith(",A,5\r\n");
        assertThat(notices(filled)).containsExactly("gradebook_without_maximum Lab (1)");
    }

    @Test
    void namesTheChoicesOfColumn() {
        String canvas = CANVAS.formatted("", "");
        String twoMaxima = "ID,Name,Nummer,Institut,Status,Bewertung,Bestwertung,Änderbar\nNr. 11,A,7,101,Neu,,30,Ja\n";

        assertRefused(canvas, null, "--column", "\"Lab 1 (345)\", \"Lab 2 (346)\".");
        assertRefused(canvas, "Current Score (2027)", "no assignment is called", "Lab 2 (346)");
        assertRefused(twoMaxima, null, "--column", "\"Nummer\", \"Bewertung\"");
    }

    @Test
    void refusesWhatCannotBeFilledRightly() {
        assertRefused("name,points\nsample,3\n", null, "neither a Moodle");
        assertRefused(MOODLE.substring(MOODLE.indexOf('\n')).formatted("", ""), null, "neither a Moodle");
        assertRefused("", null, "neither a Moodle");
        assertRefused(
                "Identifier,Full name,Status,Grade,Scale\nParticipant 1,A,New,,\"Poor\nGood\"\n",
                null,
                "not on a scale");
        assertRefused(MOODLE.formatted("", "").replaceFirst("55.50,100.00", ",10"), null, "line 5", "same number");
        assertRefused(MOODLE.formatted("", ""), "Status", "Leave out --column");
        assertRefused(
                CANVAS.formatted("", "").replace("20.00", "\"1,000\""), "346", "line 3", "\"1,000\" is not clear");
    }

    @ParameterizedTest
    @ValueSource(strings = {"Group", "Gruppe"})
    void findsTheGroupsBehindAnEscapedNameAndMarkerColumns(String title) throws IOException {
        String groups = """
                Identifier,Full name,Status,TITLE,Marker 1,Marker 2,Grade,Maximum grade,Grade can be changed
                Participant 5,Sample Five,Submitted,Five & Six,One,Two,%1$s,10.00,Yes
                Participant 6,Sample Six,Submitted,Five & Six,One,Two,%1$s,10.00,Yes
                Participant 7,Sample Seven,Submitted,Team B,One,Two,%2$s,10.00,Yes
                Participant 8,Sample Eight,Submitted,Team B,One,Two,%2$s,10.00,Yes
                """.replace("TITLE", title);
        StudentResult[] teams = {handIn("Five amp; Six", "7", PASSED), handIn("Team B", "8", PASSED, CRASHED)};

        assertCopy(fill(groups.formatted("", ""), null, teams), groups.formatted("10", "5"));
        assertThat(match(groups.formatted("", ""), null, Format.MOODLE, teams).isIndividual("Team B_8"))
                .isFalse();
    }

    @ParameterizedTest
    @CsvSource({
        "MOODLE, Team A, 11, false",
        "MOODLE, Sample, 11, false",
        "MOODLE, 11, 11, false",
        "MOODLE, Participant, 11, true",
        "MOODLE, one Sample Unal, 11, true",
        "CANVAS, unalsample, 11, true",
        "CANVAS, nalsample, 11, true",
        "CANVAS, otherperson, 11, false",
        "GRADESCOPE, Sam Ünal, s1, true",
        "GRADESCOPE, Other Person, s1, false",
        "BLACKBOARD, one, one, true"
    })
    void matchesByNumberOnlyIfTheNameAgrees(Format format, String name, String id, boolean matches) throws IOException {
        StudentResult student = handIn(name, id, PASSED);
        Enrolment enrolment = format == Format.MOODLE
                ? match(MOODLE.formatted("", ""), null, format, student)
                : match(CANVAS.formatted("", ""), "346", format, student);

        assertThat(enrolment.fill(report(student)).grades()).isEqualTo(matches ? 1 : 0);
    }

    @Test
    void aBonusPassesTheMaximumInCanvasButNotInMoodle() throws IOException {
        StudentResult student = handIn("Sample Ünal", "11", PASSED).withNotes(List.of(), 6.0);
        FilledGradebook moodle = fill(MOODLE.formatted("", ""), null, student);

        assertCopy(fill(CANVAS.formatted("", ""), "346", student), CANVAS.formatted("24", ""));
        assertCopy(moodle, MOODLE.formatted("100", ""));
        assertThat(notices(moodle)).contains("grade_capped Sample Ünal (Participant 11)");
    }

    @Test
    void anAnonymousCanvasAssignmentCannotBeFilled() throws IOException {
        assertThat(match(CANVAS.formatted("", ""), "346", Format.CANVAS, handIn("anon", "aB3x9", PASSED))
                        .canBeFilled())
                .isFalse();
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "Tuesday, 10 November 2026, 9:15 PM", "Tuesday, November 10, 2026, 9:15 PM",
                        "Dienstag, 10. November 2026, 21:15",
                "úterý, 10. listopadu 2026, 21.15", "mardi 10 novembre 2026, 21:15",
                        "martes, 10 de noviembre de 2026, 21:15",
                "wtorek, 10 listopada 2026, 21:15"
            })
    void readsTheTimeOfAHandInAndAnExtensionInAnyLanguage(String time) throws IOException {
        String sheet = "ID,Name,Stav,Známka,Max,Změnit,Odevzdáno,Hodnoceno\n"
                + "Nr. 11,Sample Ünal,\"Odevzdáno - Do: %1$s\",,10,Ano,\"%1$s\",-\n".formatted(time);
        Enrolment enrolment = match(sheet, null, Format.MOODLE, CLASS[0]);

        assertThat(enrolment.handedIn(CLASS[0].id())).contains(time);
        assertThat(enrolment.extensions(CLASS[0].id())).containsExactly(time);
        assertThat(new MoodleTimes().parse(time, ZoneOffset.UTC).toInstant()).isEqualTo("2026-11-10T21:15:00Z");
    }
}
