package mpigrade.intake;

import static mpigrade.intake.SampleHandIns.CYLINDER;
import static mpigrade.intake.SampleHandIns.files;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.tuple;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Set;
import mpigrade.intake.HandIn.Skipped;
import mpigrade.util.InputException;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ClassReaderTest {
    private static final String METADATA = "submission_metadata.yml";

    @TempDir
    Path temporary;

    private ClassList read(Path source) {
        return ClassReader.read(source, temporary.resolve("scratch"), Set.of());
    }

    private Path folder(Map<String, byte[]> files) throws IOException {
        return Packing.folder(Files.createTempDirectory(temporary, "lab"), files);
    }

    /** A class of these files, each a program. */
    private ClassList read(String... paths) throws IOException {
        Path folder = folder(Map.of());
        for (String path : paths) {
            SampleHandIns.write(folder, path, CYLINDER);
        }
        return read(folder);
    }

    private static List<String> ids(ClassList list) {
        return list.handIns().stream().map(HandIn::id).toList();
    }

    private static String cylinder(HandIn handIn) {
        return SampleHandIns.outcome(SampleHandIns.matchAll(Programs.of(handIn)), "cylinder");
    }

    @Test
    void everyFolderIsAStudentAndEveryOtherEntryIsListed() throws IOException {
        ClassList list = read("bob/3.py", "Cy/", "ada/src/3.py", "loose.py", "notes.txt", ".git/config");
        assertThat(list.format()).isEqualTo(Format.FOLDERS);
        assertThat(list.handIns())
                .extracting(HandIn::id, ClassReaderTest::cylinder)
                .containsExactly(tuple("ada", "src/3.py"), tuple("bob", "3.py"), tuple("Cy", "missing"));
        assertThat(list.unclaimed())
                .extracting(Skipped::path, Skipped::mayHideWork)
                .containsExactly(tuple(".git", false), tuple("loose.py", true), tuple("notes.txt", false));
    }

    @Test
    void theReportsFolderIsNoStudent() throws IOException {
        Path folder = folder(files("ada/3.py", CYLINDER, "results/week-1/report.json", "{}"));
        Set<Path> ignored = Set.of(folder.resolve("ada/../results/week-1"));
        assertThat(ids(ClassReader.read(folder, temporary.resolve("scratch"), ignored)))
                .containsExactly("ada");
    }

    @Test
    void anEmptyClassOrAMissingPathIsNamed() throws IOException {
        Path loose = folder(files("3.py", CYLINDER));
        Path emptyZip = folder(Map.of("empty.zip", Packing.zip(Map.of()))).resolve("empty.zip");
        for (Path source :
                List.of(temporary.resolve("gone"), folder(Map.of()), loose, loose.resolve("3.py"), emptyZip)) {
            assertThatThrownBy(() -> read(source))
                    .isInstanceOf(InputException.class)
                    .hasMessageContaining(source.toString());
        }
    }

    @Test
    void studentsMayBeArchivesAndTheClassMayBeOne() throws IOException {
        Map<String, byte[]> work = files("3.py", CYLINDER);
        Map<String, byte[]> students = Map.of(
                "ada.zip",
                Packing.zip(work),
                "ada/3.py",
                work.get("3.py"),
                "bob.tar.gz",
                Packing.tarGz(work),
                "cy.rar",
                new byte[9]);
        Path packed = folder(Map.of("all.zip", Packing.zip(students))).resolve("all.zip");
        for (Path source : List.of(folder(students), packed)) {
            assertThat(read(source).handIns())
                    .extracting(HandIn::id, ClassReaderTest::cylinder)
                    .containsExactly(
                            tuple("ada", "3.py"), tuple("bob", "bob.tar.gz/3.py"), tuple("cy", "needs_review"));
        }
    }

    @Test
    void aWrapperIsSeenThroughButAClassOfOneIsNot() throws IOException {
        byte[] wrapped = Packing.tarGz(files("week 1/ada/3.py", CYLINDER, "week 1/bob/3.py", CYLINDER));
        assertThat(ids(read(folder(Map.of("all.tgz", wrapped)).resolve("all.tgz"))))
                .containsExactly("ada", "bob");
        assertThat(ids(read("submissions/ada/3.py", "submissions/bob/3.py"))).containsExactly("ada", "bob");
        assertThat(ids(read("ada/one/3.py", "ada/two/2.py"))).containsExactly("ada");
        assertThat(read("a/b/ada_12_34_3.py", "a/grades.csv").unclaimed())
                .extracting(Skipped::path)
                .containsExactly("a/grades.csv");
        byte[] download = Packing.zip(files("ada_12_34_3.py", CYLINDER));
        assertThat(ids(read(folder(Map.of("download.zip", download))))).containsExactly("ada (12)");
    }

    @Test
    void aChanceLikenessMakesNoDownload() throws IOException {
        assertThat(ids(read("ada/3.py", "bob/3.py", "notes_2026_03_lab.txt"))).containsExactly("ada", "bob");
        assertThat(ids(read("ada/3.py", "notes_2026_03_lab.txt"))).containsExactly("ada");
        assertThat(ids(read("ada_2026_03_lab.zip", "bob_2026_03_lab.zip")))
                .containsExactly("ada_2026_03_lab", "bob_2026_03_lab");
    }

    @Test
    void foldersWhoseNamesReadTheSameStayTwo() throws IOException {
        assertThat(ids(read("Ren\u00e9/3.py", "Rene\u0301/3.py"))).containsExactly("René", "René (2)");
    }

    @Test
    void aLinkNeverLeadsToAnotherStudent() throws IOException {
        Path canvas = folder(files("ada_11_21_3.py", CYLINDER));
        Files.createSymbolicLink(canvas.resolve("bob_12_22_3.py"), Path.of("ada_11_21_3.py"));
        Path folders = folder(files("ada/3.py", CYLINDER));
        Files.createSymbolicLink(folders.resolve("bob"), Path.of("ada"));
        for (Path source : List.of(canvas, folders)) {
            assertThat(read(source).handIns())
                    .extracting(ClassReaderTest::cylinder)
                    .containsExactly("3.py", "needs_review");
        }
    }

    @Test
    void moodle() throws IOException {
        ClassList list = read(
                "Ada Sample_11_assignsubmission_file/3.py",
                "Ada Sample_12_assignsubmission_file_/src/3.py",
                "Default group_assignsubmission_file/3.py",
                "Teilnehmer-in_13_assignsubmission_file_my_2_3.py",
                "Team 2_14_assignsubmission_onlinetext/onlinetext.html",
                "stray/3.py");
        assertThat(list.handIns())
                .extracting(HandIn::id, HandIn::lmsId, HandIn::feedbackPrefix, ClassReaderTest::cylinder)
                .containsExactly(
                        tuple("Ada Sample (11)", "11", "Ada Sample_11_assignsubmission_file/", "3.py"),
                        tuple("Ada Sample (12)", "12", "Ada Sample_12_assignsubmission_file_/", "src/3.py"),
                        tuple("Default group", null, "Default group_assignsubmission_file/", "3.py"),
                        tuple("Team 2 (14)", "14", "Team 2_14_assignsubmission_onlinetext/", "needs_review"),
                        tuple("Teilnehmer-in (13)", "13", "Teilnehmer-in_13_assignsubmission_file_", "my_2_3.py"));
        assertThat(list.unclaimed()).containsExactly(new Skipped("stray", "belongs to no student", true));
    }

    @Test
    void canvas() throws IOException {
        ClassList list = read(
                "sampleada_101_9001_3-1.py",
                "sampleada_LATE_102_9002_20260310_lab_3.py",
                "team_2_103_9003_3.py",
                "team_3_LATE_104_9004_3.py",
                "team_4_105_text.html",
                "von_sämple2_106_9006_1_2_3.py",
                "LATE_anon_aB3x9_9007_3.py");
        assertThat(list.handIns())
                .extracting(HandIn::id, HandIn::late, ClassReaderTest::cylinder)
                .containsExactly(
                        tuple("anon (aB3x9)", true, "3.py"),
                        tuple("sampleada (101)", false, "3-1.py"),
                        tuple("sampleada (102)", true, "20260310_lab_3.py"),
                        tuple("team_2 (103)", false, "3.py"),
                        tuple("team_3 (104)", true, "3.py"),
                        tuple("team_4 (105)", false, "needs_review"),
                        tuple("von_sämple2 (106)", false, "1_2_3.py"));
    }

    @Test
    void blackboardTakesTheLastAttemptAndKeepsItsIds() throws IOException {
        String head = "Lab_6_s_1_attempt_2026-03-";
        Path folder = folder(files(
                head + "09-10-00-00_3.py",
                "old",
                head + "10-09-00-00_cylinder.py",
                CYLINDER,
                head + "10-09-00-00.txt",
                "\uFEFFNom : Ada Sample (s_1)\r\nDevoir : Lab_6\r\n",
                "Lab_6_s_2_attempt_2026-03-10-09-00-00_3.py",
                CYLINDER));
        HandIn ada = read(folder).handIns().get(0);
        assertThat(ada.files()).containsOnlyKeys("cylinder.py");
        assertThat(ada.skipped()).hasSize(2).noneMatch(Skipped::mayHideWork);
        assertThat(ids(read(folder))).containsExactly("Ada Sample (s_1)", "Lab_6_s_2");
        SampleHandIns.write(folder, "Lab_6_zed_attempt_2026-03-12-09-00-00_3.py", CYLINDER);
        assertThat(ids(read(folder))).containsExactly("Ada Sample (s_1)", "Lab_6_s_2", "Lab_6_zed");
    }

    @Test
    void gradescope() throws IOException {
        String metadata = """
                ---
                submission_1:
                  :submitters:
                  - :name: Bob Sample
                    :sid:
                    :email: bob@example.org
                  - :name: Ada Sample
                    :sid: 0123
                  :results:
                    output: "\033[0m
                  :history:
                  - :submitters: [unclosed
                ...
                submission_2:
                  :submitters:
                submission_3:
                  :score: 1.0
                  :submitters: [null, {":name": "Cy: Sample", ":sid": 7}]
                """;
        for (String saved : List.of(metadata, "\uFEFF" + metadata.replace("\n", "\r\n"))) {
            ClassList list =
                    read(folder(files(METADATA, saved, "submission_1/3.py", CYLINDER, "submission_2/3.py", CYLINDER)));
            assertThat(list.handIns())
                    .extracting(HandIn::id, ClassReaderTest::cylinder)
                    .containsExactly(
                            tuple("Ada Sample & Bob Sample (0123, bob@example.org)", "3.py"),
                            tuple("Cy: Sample (7)", "needs_review"),
                            tuple("submission_2", "needs_review"));
        }
    }

    @Test
    void brokenGradescopeMetadataIsNamed() throws IOException {
        Path folder = folder(files(METADATA, "submission_1: [", "submission_1/3.py", CYLINDER));
        assertThatThrownBy(() -> read(folder))
                .isInstanceOf(InputException.class)
                .hasMessageContaining(METADATA);
    }
}
