package mpigrade.analysis.output;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.awt.image.BufferedImage;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import javax.imageio.ImageIO;
import mpigrade.course.output.Encoding;
import mpigrade.util.Blob;
import mpigrade.util.GraderException;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class PictureComparisonTest {
    private static final SampleOutput EQUAL = SampleOutput.of(Encoding.PICTURE, false, null);
    private static final Blob GREYS = Blob.of("P2 2 2 255 0 100 200 255");

    @TempDir
    Path folder;

    private static Blob bytes(String text) {
        return Blob.of(text.getBytes(ISO_8859_1));
    }

    private static Blob encoded(String format, int type) throws IOException {
        BufferedImage image = new BufferedImage(2, 2, type);
        for (int band = 0; band < image.getRaster().getNumBands(); band++) {
            image.getRaster().setSamples(0, 0, 2, 2, band, new int[] {0, 100, 200, 255});
        }
        ByteArrayOutputStream out = new ByteArrayOutputStream();
        ImageIO.write(image, format, out);
        return Blob.of(out.toByteArray());
    }

    @Test
    void readsTheSamePixelsFromEachFormat() throws IOException {
        for (Blob picture : List.of(
                bytes("P5\n# made by hand\n2 2\n255\n\0d\310\377"),
                bytes("P5 2 2 65535\n\0\0dd\310\310\377\377"),
                bytes("P6 2 2 255\n\0\0\0ddd\310\310\310\377\377\377"),
                bytes("P3 2 2 255 0 0 0 100 100 100 200 200 200 255 255 255"),
                encoded("png", BufferedImage.TYPE_BYTE_GRAY),
                encoded("png", BufferedImage.TYPE_INT_ARGB),
                encoded("bmp", BufferedImage.TYPE_3BYTE_BGR))) {
            assertThat(EQUAL.difference(GREYS, picture)).isEmpty();
        }
        assertThat(EQUAL.difference(bytes("P1 3 2 101 010"), bytes("P4 3 2\n\240\100")))
                .isEmpty();
    }

    @Test
    void saysWhereItDiffers() {
        Difference difference = EQUAL.difference(Blob.of("P2 3 2 255 0 0 0 0 0 0"), Blob.of("P2 3 2 255 0 0 0 0 7 9"))
                .orElseThrow();
        assertThat(difference.message())
                .contains(
                        "2 of its 6 pixels",
                        "columns 1 to 2 of rows 1 to 1",
                        "column 1 of row 1, which is 7 in place of 0");
        assertThat(difference.actual()).isEqualTo("...\n.##");
    }

    @Test
    void allowsADistanceAndAShareOfPixels() {
        SampleOutput lenient = SampleOutput.with(folder, "compare: picture, within: 2, mayDiffer: 0.25");
        assertThat(lenient.difference(GREYS, Blob.of("P2 2 2 255 2 98 200 0"))).isEmpty();
        assertThat(lenient.difference(GREYS, Blob.of("P2 2 2 255 3 98 200 0"))).isPresent();
    }

    @Test
    void namesAWrongSizeOrFormatWithoutDecoding() throws IOException {
        assertThat(EQUAL.difference(GREYS, Blob.of("P5 2000000000 2000000000 255\n"))
                        .orElseThrow()
                        .message())
                .contains("another size");
        assertThat(OutputComparison.of(GREYS, bytes("P5 2 2 255\n\0d\310\377"), EQUAL.matching(), true))
                .contains(new Difference("is a picture in another format.", "PGM (P2)", "PGM (P5)"));
    }

    @Test
    void aDamagedPictureIsTheFaultOfWhoeverMadeIt() {
        Blob cut = Blob.of("P2 2 2 255 0 100");
        assertThat(EQUAL.difference(GREYS, cut).orElseThrow().message()).contains("ends before its last pixel");
        assertThatThrownBy(() -> EQUAL.difference(cut, GREYS)).isInstanceOf(GraderException.class);
    }

    @Property(tries = 200, seed = "12")
    void damageGivesAVerdictAndNoFailure(@ForAll boolean png, @ForAll @IntRange(max = 200) int at, @ForAll byte value)
            throws IOException {
        byte[] bytes =
                encoded(png ? "png" : "bmp", BufferedImage.TYPE_3BYTE_BGR).bytes();
        bytes[at % bytes.length] = value;
        assertThat(EQUAL.difference(Blob.of("P2 2 2 255 1 2 3 4"), Blob.of(bytes)))
                .isPresent();
    }
}
