package mpigrade.model.contents;

import static mpigrade.model.contents.SampleContents.buffer;
import static mpigrade.model.contents.SampleContents.bytesOf;
import static mpigrade.model.contents.SampleContents.ints;
import static mpigrade.model.contents.SampleContents.raw;
import static mpigrade.model.contents.SampleContents.scrambled;
import static mpigrade.model.contents.SampleContents.text;
import static org.assertj.core.api.Assertions.assertThat;

import java.nio.ByteBuffer;
import java.util.Arrays;
import java.util.HexFormat;
import java.util.List;
import mpigrade.model.contents.Element.Kind;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import net.jqwik.api.constraints.Size;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** ContentsIT has more pickles, made by Python itself. */
class ContentsTest {
    private static final String DICTIONARY =
            "8005952b000000000000007d948c0176945d94284b034ad4feffff4a701101008a060000000000014740040000000000004e8865732e";
    private static final String NUMPY_ARRAY =
            "8005957b000000000000008c126e756d70792e636f72652e6e756d65726963948c0b5f66726f6d62756666657294939428960800000000000000030000001e000000948c056e756d7079948c0564747970659493948c02693494898887945294284b038c013c944e4e4e4affffffff4affffffff4b007494624b0285948c014394749452942e";

    @Test
    void aRecordIsReadFieldByField() {
        byte[] bytes =
                buffer(16).putInt(3).putFloat(30).putInt(-4).putFloat(0.1f).array();
        Contents records = new Contents(bytes, List.of(Element.one(Kind.SIGNED, 4), Element.one(Kind.REAL, 4)), true);
        assertThat(records.numbers()).containsExactly(3L, 30f, -4L, 0.1f);
        assertThat(records.summary()).isEqualTo("[3, 30.0, -4, 0.1]");
    }

    @Test
    void valuesSentUnderTheWrongTypeAreStillPossible() {
        Contents floatAsInt = ints(Float.floatToIntBits(7));
        assertThat(floatAsInt.possibleNumbers()).containsKey(7f);
        assertThat(floatAsInt.isEncoded()).isFalse();
    }

    @Test
    void plainBytesAreReadAsTheLikeliestNumbers() {
        assertThat(raw(bytesOf(1, 2, 3, 4)).summary()).isEqualTo("[1, 2, 3, 4]");
        assertThat(raw(buffer(16).putLong(5).putLong(-6).array()).summary()).isEqualTo("[5, -6]");
        assertThat(raw(buffer(16).putDouble(5).putDouble(0.5).array()).summary())
                .isEqualTo("[5.0, 0.5]");
        assertThat(raw(buffer(8).putInt(3).putFloat(30).array()).summary()).isEqualTo("[3, 30.0]");
        assertThat(raw(ByteBuffer.allocate(5).put((byte) 1).putInt(300).array()).possibleNumbers())
                .containsKey(300f);
    }

    @Test
    void onlyBytesThatCouldHideSomethingAreEncoded() {
        byte[] filled = new byte[32];
        Arrays.fill(filled, (byte) 0xA5);
        assertThat(List.of(raw(new byte[32]), raw(filled), raw(bytesOf(42, -1))))
                .noneMatch(Contents::isEncoded);
        assertThat(List.of(scrambled(3), raw(bytesOf(3 ^ 0x5a5a5a5a)))).allMatch(Contents::isEncoded);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            rank-3 has -2.5 | [3, -2.5] | false
            {"sum": 1e2}    | [100.0]   | false
            Hello           | []        | false
            Mw==            | []        | true
            03000000        | [3000000] | true
            """)
    void textHoldsTheNumbersWrittenInIt(String written, String numbers, boolean encoded) {
        Contents contents = text(written + "\0left over 9");
        assertThat(contents.numbers()).hasToString(numbers);
        assertThat(contents.isEncoded()).isEqualTo(encoded);
    }

    @Test
    void aPickleShowsItsValuesAndNotItsBookkeeping() {
        assertThat(pickle(DICTIONARY).summary()).isEqualTo("{'v': [3, -300, 70000, 1099511627776, 2.5, None, True]}");
        assertThat(pickle(NUMPY_ARRAY).possibleNumbers()).containsOnlyKeys(3f, 30f);
    }

    @Test
    void aPickleThatIsCutShortGivesItsStart() {
        Contents start = new Contents(Arrays.copyOf(HexFormat.of().parseHex(DICTIONARY), 29), List.of(), false);
        assertThat(start.numbers()).containsExactly(3L, -300L);
        assertThat(start.summary()).endsWith("...");
    }

    @Test
    void aPickleThatHoldsItselfOrClaimsAHugeLengthIsReadWithinBounds() {
        // A list that holds itself twice, and bytes that claim to be 2 GiB long.
        assertThat(pickle("80055d94284b0168006800652e").numbers()).hasSizeBetween(1, 50_000);
        assertThat(pickle("800542ffffff7f07000000").numbers()).containsExactly(7L);
    }

    @Property(seed = "1", tries = 500)
    void aDamagedPickleIsStillRead(
            @ForAll @IntRange(min = 2, max = 100) int at, @ForAll byte value, @ForAll boolean numpy) {
        byte[] bytes = HexFormat.of().parseHex(numpy ? NUMPY_ARRAY : DICTIONARY);
        bytes[at % bytes.length] = value;
        assertThat(raw(bytes).summary()).hasSizeLessThan(70);
    }

    @Property(seed = "1", tries = 300)
    void anyBytesCanBeReadUnderAnyLayout(
            @ForAll @Size(max = 40) byte[] bytes, @ForAll Kind kind, @ForAll @IntRange(min = 2, max = 4) int power) {
        List<Element> layout = List.of(new Element(Kind.CHARACTER, 1, 3), new Element(kind, 1 << power, 2));
        assertThat(List.of(raw(bytes), new Contents(bytes, layout, false)))
                .allSatisfy(contents ->
                        assertThat(contents.numbers()).allMatch(number -> Double.isFinite(number.doubleValue())));
    }

    private static Contents pickle(String hex) {
        return raw(HexFormat.of().parseHex(hex));
    }
}
