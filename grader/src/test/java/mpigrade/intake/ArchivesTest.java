package mpigrade.intake;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;
import static mpigrade.intake.SampleHandIns.CYLINDER;
import static mpigrade.intake.SampleHandIns.files;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;
import mpigrade.util.GraderException;
import mpigrade.util.InputException;
import org.apache.commons.compress.archivers.tar.TarArchiveEntry;
import org.apache.commons.compress.archivers.tar.TarConstants;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class ArchivesTest {
    private static final Map<String, byte[]> WORK = files("3.py", CYLINDER);
    /** Offsets into an entry of a zip's directory. */
    private static final int FLAGS = 8;

    private static final int CHECKSUM = 16;
    private static final int SIZE = 24;

    @TempDir
    Path temporary;

    private ClassList read(byte[] download) {
        Path zip = Packing.folder(temporary, Map.of("download.zip", download)).resolve("download.zip");
        return ClassReader.read(zip, temporary.resolve("scratch"), Set.of());
    }

    /** Ada's hand-in, in a class where Bob's must come to no harm. */
    private HandIn ada(byte[] archive) {
        List<HandIn> handIns = read(Packing.zip(Map.of("ada/work.zip", archive, "bob/work.zip", Packing.zip(WORK))))
                .handIns();
        assertThat(cylinder(handIns.get(1))).isEqualTo("work.zip/3.py");
        return handIns.get(0);
    }

    private static String cylinder(HandIn handIn) {
        return SampleHandIns.outcome(SampleHandIns.matchAll(Programs.of(handIn)), "cylinder");
    }

    private void assertRefused(byte[] archive, String reason) {
        HandIn ada = ada(archive);
        assertThat(cylinder(ada)).isEqualTo("needs_review");
        assertThat(ada.skipped().get(0).reason()).contains(reason);
    }

    private static byte[] patched(byte[] zip, int offset, int value) {
        int entry = new String(zip, ISO_8859_1).lastIndexOf("PK\1\2");
        return ByteBuffer.wrap(zip)
                .order(ByteOrder.LITTLE_ENDIAN)
                .putInt(entry + offset, value)
                .array();
    }

    private static byte[] tarHeader(String name, byte type, long size) {
        TarArchiveEntry entry = new TarArchiveEntry(name, type);
        entry.setSize(size);
        byte[] header = new byte[512];
        entry.writeEntryHeader(header);
        return header;
    }

    @ParameterizedTest
    @ValueSource(strings = {"../3.py", "a/../../3.txt", "/tmp/3.py", "..\\3.py", "C:\\3.py"})
    void anArchiveThatEscapesIsRefusedWhole(String path) {
        Map<String, byte[]> files = files("3.py", CYLINDER, path, "");
        assertRefused(Packing.zip(files), "outside its folder");
        assertRefused(Packing.tarGz(files), "outside its folder");
        assertThatThrownBy(() -> read(Packing.zip(files)))
                .isInstanceOf(InputException.class)
                .hasMessageContainingAll("download.zip", "outside");
    }

    @Test
    void theDeclaredSizeIsEnoughToRefuse() {
        assertRefused(patched(Packing.zip(files("data.bin", "")), SIZE, 0xF0000000), "2 GiB");
        assertRefused(tarHeader("data.bin", TarConstants.LF_NORMAL, 3L << 30), "2 GiB");
    }

    @Test
    void theRealSizeMayNotPassTheDeclared() {
        assertRefused(patched(Packing.zip(files("3.py", " ".repeat(1 << 22))), SIZE, 10), "more than it declares");
        assertRefused(Arrays.copyOf(tarHeader("name", TarConstants.LF_GNUTYPE_LONGNAME, 1 << 30), 1 << 20), "header");
    }

    @Test
    void oneStudentsArchivesShareAnAllowanceThatIsNobodyElses() {
        byte[] large = patched(Packing.zip(files("3.py", CYLINDER, "data.bin", "")), SIZE, 1500 << 20);
        List<HandIn> handIns = read(Packing.zip(Map.of("ada/a.zip", large, "ada/b.zip", large, "bob/a.zip", large)))
                .handIns();
        assertThat(handIns.get(0).files()).containsOnlyKeys("a.zip/3.py");
        assertThat(handIns.get(1).files()).containsOnlyKeys("a.zip/3.py");
    }

    @ParameterizedTest
    @ValueSource(ints = {100_001, 250_000})
    void tooManyEntriesAreRefused(int count) {
        byte[] zip = Packing.zip(files("a", ""));
        String text = new String(zip, ISO_8859_1);
        int start = text.indexOf("PK\1\2");
        int end = text.indexOf("PK\5\6");
        String directory = text.substring(start, end).repeat(count);
        ByteBuffer many =
                ByteBuffer.wrap((text.substring(0, start) + directory + text.substring(end)).getBytes(ISO_8859_1));
        many.order(ByteOrder.LITTLE_ENDIAN).putInt(start + directory.length() + 12, directory.length());
        assertRefused(many.array(), "100,000 entries");
    }

    @Test
    void archivesMayBeThreeDeep() {
        byte[] three = Packing.zip(Map.of("b.tgz", Packing.tarGz(Map.of("c.zip", Packing.zip(WORK)))));
        assertThat(cylinder(ada(three))).isEqualTo("work.zip/b.tgz/c.zip/3.py");
        assertRefused(Packing.zip(Map.of("a.zip", three)), "3 deep");
    }

    @Test
    void whatIsEncryptedOrDamagedIsForAPerson() {
        assertRefused(patched(Packing.zip(WORK), FLAGS, 8 << 16 | 1), "encrypted");
        assertRefused(patched(Packing.zip(WORK), CHECKSUM, 1), "damaged");
        assertRefused(Arrays.copyOf(Packing.zip(WORK), 60), "damaged");
        assertRefused(Arrays.copyOf(Packing.tarGz(WORK), 90), "damaged");
        assertRefused("<html>Sign in</html>\n".repeat(99).getBytes(UTF_8), "damaged");
        assertRefused(new byte[0], "damaged");
    }

    @Test
    void aLinkInAnArchiveIsNotFollowed() {
        assertRefused(Arrays.copyOf(tarHeader("3.py", TarConstants.LF_SYMLINK, 0), 2048), "link");
    }

    @Test
    void entriesOfOneNameAreBothKept() {
        String zip = new String(Packing.zip(files("3.py", CYLINDER, "4.py", CYLINDER + "#")), ISO_8859_1);
        HandIn ada = ada(zip.replace("4.py", "3.py").getBytes(ISO_8859_1));
        assertThat(ada.files()).containsOnlyKeys("work.zip/3.py", "work.zip/3 (2).py");
        assertThat(cylinder(ada)).isEqualTo("needs_review");
    }

    @Test
    void namesThatAreNotUtf8StayApart() {
        byte[] zip = Packing.zip(files("Müller/3.py", CYLINDER, "Möller/3.py", CYLINDER), Charset.forName("IBM437"));
        assertThat(read(zip).handIns()).extracting(HandIn::id).containsExactly("Möller", "Müller");
    }

    @Test
    void aNameThatNoBuildCouldUseIsLeft() {
        assertRefused(Packing.zip(files("x/".repeat(9000) + "3.py", CYLINDER)), "too long");
        assertRefused(Packing.zip(files("x".repeat(300) + "/3.py", CYLINDER)), "too long");
        assertThat(cylinder(ada(Packing.zip(files("a\0\n/3.py", CYLINDER))))).isEqualTo("work.zip/a__/3.py");
    }

    @Test
    void documentsAndToolFoldersAreNotWrittenOut() throws IOException {
        read(Packing.zip(
                files("ada/3.py", CYLINDER, "ada/report.pdf", "%PDF", "bob/.git/old.py", "old", "bob/notes.docx", "")));
        try (Stream<Path> written = Files.walk(temporary.resolve("scratch"))) {
            assertThat(written.filter(Files::isRegularFile)).hasSize(1);
        }
    }

    @Test
    void aSourceThatIsTooLargeIsNotUnpacked() {
        assertThat(cylinder(ada(patched(Packing.zip(WORK), SIZE, 1 << 30)))).isEqualTo("compile_error");
    }

    @Test
    void aFailureToWriteIsTheMachinesFault() {
        SampleHandIns.write(temporary, "scratch", "a file where the folder should be");
        assertThatThrownBy(() -> read(Packing.zip(files("ada/3.py", CYLINDER)))).isInstanceOf(GraderException.class);
    }
}
