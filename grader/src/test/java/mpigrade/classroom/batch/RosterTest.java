package mpigrade.classroom.batch;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import mpigrade.Grade;
import mpigrade.classroom.batch.SampleDownloads.Upload;
import mpigrade.execution.sandbox.Scratch;
import mpigrade.intake.ClassReader;
import mpigrade.intake.Format;
import mpigrade.intake.HandIn;
import mpigrade.model.result.Report;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.lifecycle.AfterTry;
import net.jqwik.api.lifecycle.BeforeTry;
import org.apache.commons.io.file.PathUtils;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

/** Which hand-in counts, and that none is lost. */
class RosterTest {
    private static final Set<Format> DATED = Set.of(Format.CANVAS, Format.BLACKBOARD, Format.GRADESCOPE);

    private Path folder;
    private Scratch scratch;
    private int downloads;

    @BeforeEach
    @BeforeTry
    void prepare() throws IOException {
        folder = Files.createTempDirectory("roster");
        scratch = new Scratch();
    }

    @AfterEach
    @AfterTry
    void clear() throws IOException {
        scratch.close();
        PathUtils.deleteDirectory(folder);
    }

    private static Upload upload(int student, int number, String text) {
        return new Upload(student, number, "ring.c", text);
    }

    private Path download(Format format, Upload... uploads) throws IOException {
        return SampleDownloads.write(folder.resolve("download-" + downloads++), format, List.of(uploads));
    }

    private Roster read(Path download) throws IOException {
        Roster roster = new Roster(folder.resolve("state"), scratch);
        roster.add(ClassReader.read(download, folder.resolve("unpacked"), Set.of()), download);
        return roster;
    }

    private Roster give(Path download) throws IOException {
        Roster roster = read(download);
        roster.save();
        return roster;
    }

    private static List<String> counted(Roster roster) throws IOException {
        List<String> texts = new ArrayList<>();
        for (HandIn handIn : roster.handIns()) {
            texts.add(Files.readString(handIn.files().get("ring.c")));
        }
        return texts;
    }

    private static List<String> notices(Roster roster) {
        return roster.notices().stream().map(Report.Notice::kind).toList();
    }

    @ParameterizedTest
    @EnumSource(names = {"CANVAS", "BLACKBOARD", "GRADESCOPE"})
    void theDownloadsOwnOrderDecides(Format format) throws IOException {
        give(download(format, upload(0, 9, "new")));
        Roster roster = give(download(format, upload(0, 1, "old"), upload(1, 2, "other")));

        assertThat(counted(roster)).containsExactly("new", "other");
        assertThat(notices(roster)).containsExactly("later_hand_in_kept");
        assertThat(counted(give(download(format, upload(0, 10, "old"))))).containsExactly("old", "other");
    }

    @ParameterizedTest
    @EnumSource(names = {"MOODLE", "FOLDERS"})
    void withoutOneTheClassJustGivenCounts(Format format) throws IOException {
        Path first = download(format, upload(0, 1, "first"));
        give(first);
        assertThat(counted(give(download(format, upload(0, 2, "second"))))).containsExactly("second");
        Roster roster = give(first);

        assertThat(counted(roster)).containsExactly("first");
        assertThat(notices(roster)).containsExactly("hand_in_replaced");
        assertThat(SampleDownloads.keptTexts(folder.resolve("state"))).containsOnly("first", "second");
    }

    @Test
    void aRenamedClassFolderOrAStrayFileIsNoNewVersion() throws IOException {
        Path first = download(Format.FOLDERS, upload(0, 1, "work"));
        give(first);
        Path renamed = Files.move(first, folder.resolve("renamed"));
        Grade.write(renamed.resolve("Ada Sample/a.out"), "built");
        Grade.write(renamed.resolve("Ada Sample/input.dat"), "1 2");
        Roster roster = give(renamed);

        assertThat(roster.history("Ada Sample").handIns()).hasSize(1);
        assertThat(roster.notices()).isEmpty();
        assertThat(folder.resolve("state/versions").toFile().list()).hasSize(1);
        assertThat(give(download(Format.FOLDERS, upload(1, 2, "late")))
                        .handIns()
                        .get(0)
                        .files())
                .containsOnlyKeys("ring.c", "input.dat");
    }

    @Test
    void aStudentWhoseFolderIsRemovedLeavesButTheirWorkIsKept() throws IOException {
        Path both = download(Format.FOLDERS, upload(0, 1, "stays"), upload(1, 2, "leaves"));
        give(both);
        PathUtils.deleteDirectory(both.resolve("Bob Sample"));

        assertThat(notices(give(both))).containsExactly("student_left");
        assertThat(counted(give(both))).containsExactly("stays");
        assertThat(SampleDownloads.keptTexts(folder.resolve("state"))).contains("leaves");
    }

    @Test
    void aStudentWhoseNameChangesStaysOneStudent() throws IOException {
        Path old = download(Format.CANVAS, upload(0, 1, "old"));
        give(old);
        give(Grade.write(folder.resolve("later/otherada_100_2000_ring.c"), "new")
                .getParent());

        assertThat(counted(give(old))).containsExactly("new");
    }

    @Test
    void aHandInThatTheFirstReleaseKeptIsDatedFromItsDownload() throws IOException {
        Path later = download(Format.CANVAS, upload(0, 9, "new"));
        Grade.write(folder.resolve("state/hand-ins/0-0.json"), """
                {"id": "sampleada (100)", "name": "sampleada", "lmsId": "100", "format": "CANVAS", "late": false,
                 "skipped": [], "source": "%s", "superseded": [], "files": {"ring.c": "bmV3"}}
                """.formatted(later));
        Path earlier = download(Format.CANVAS, upload(0, 1, "old"));
        assertThat(counted(read(earlier))).containsExactly("new");

        PathUtils.deleteDirectory(later);
        assertThat(notices(give(earlier))).containsExactly("hand_in_replaced");
        assertThat(SampleDownloads.keptTexts(folder.resolve("state"))).containsOnly("old", "new");
    }

    @Test
    void anotherSystemsDownloadIsRefused() throws IOException {
        give(download(Format.CANVAS, upload(0, 1, "work")));

        assertThatThrownBy(() -> give(download(Format.MOODLE, upload(0, 1, "work"))))
                .hasMessageContaining("another --out");
    }

    /** Students resubmit, some going back to an earlier text. The downloads are given in any order, and batches are killed. */
    @Property(seed = "1", tries = 40)
    void anyHistoryEndsWithTheNewestWorkAndLosesNoVersion(@ForAll Format format, @ForAll long seed) throws IOException {
        Random random = new Random(seed);
        Map<Integer, Upload> newest = new TreeMap<>();
        List<List<Upload>> history = new ArrayList<>();
        for (int number = 1; number <= 6; number++) {
            int student = random.nextInt(3);
            newest.put(student, upload(student, number, "text " + random.nextInt(3) + " of " + student));
            history.add(random.nextBoolean() ? List.copyOf(newest.values()) : List.of(newest.get(student)));
        }
        history.add(history.get(random.nextInt(history.size())));
        Collections.shuffle(history, random);
        if (!DATED.contains(format)) {
            history.add(List.copyOf(newest.values()));
        }

        Map<Integer, Upload> expected = new TreeMap<>();
        for (List<Upload> uploads : history) {
            Path download = download(format, uploads.toArray(Upload[]::new));
            if (random.nextBoolean()) {
                killWhileSaving(download, random);
                assertThat(counted(new Roster(folder.resolve("state"), scratch)))
                        .isEqualTo(texts(expected.values()));
            }
            uploads.forEach(upload -> expected.merge(
                    upload.student(),
                    upload,
                    (known, given) -> DATED.contains(format) && known.number() > given.number() ? known : given));
            assertThat(counted(give(download))).isEqualTo(texts(expected.values()));
            PathUtils.deleteDirectory(download);
        }

        assertThat(counted(new Roster(folder.resolve("state"), scratch))).isEqualTo(texts(newest.values()));
        assertThat(SampleDownloads.keptTexts(folder.resolve("state")))
                .containsAll(texts(history.stream().flatMap(List::stream).toList()));
    }

    /** Leaves what a kill would: some of the new zips, and the earlier index. */
    private void killWhileSaving(Path download, Random random) throws IOException {
        Path index = folder.resolve("state/roster.json");
        Path versions = Files.createDirectories(folder.resolve("state/versions"));
        byte[] earlierIndex = Files.exists(index) ? Files.readAllBytes(index) : null;
        List<String> earlierZips = List.of(versions.toFile().list());
        give(download);
        for (String zip : new TreeSet<>(List.of(versions.toFile().list()))) {
            if (!earlierZips.contains(zip) && random.nextBoolean()) {
                Files.delete(versions.resolve(zip));
            }
        }
        Files.delete(index);
        if (earlierIndex != null) {
            Files.write(index, earlierIndex);
        }
    }

    private static List<String> texts(Collection<Upload> uploads) {
        return uploads.stream().map(Upload::text).toList();
    }
}
