package mpigrade.analysis.output;

import java.io.IOException;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import mpigrade.course.output.Matching;
import mpigrade.util.Blob;
import mpigrade.util.GraderException;
import mpigrade.util.Words;
import org.apache.commons.io.function.IOSupplier;

/** Compares two pictures pixel by pixel. */
final class PictureComparison {
    /** One step of 255, in the units of {@link Pixels}. */
    private static final int STEP = Pixels.FULL / 255;

    private PictureComparison() {}

    static Optional<Difference> of(Blob expected, Blob actual, Matching matching, boolean sameFormat)
            throws IOException {
        try (Pixels wanted = ofAuthor(() -> Pixels.of(expected));
                Pixels found = Pixels.of(actual)) {
            if (sameFormat && !wanted.format().equals(found.format())) {
                return Optional.of(new Difference("is a picture in another format.", wanted.format(), found.format()));
            }
            if (!size(wanted).equals(size(found))) {
                return Optional.of(new Difference("is a picture of another size.", size(wanted), size(found)));
            }
            return inPixels(wanted, found, matching);
        } catch (Pixels.Malformed e) {
            return Optional.of(new Difference("cannot be read as a picture: " + e.getMessage() + ".", null, null));
        }
    }

    private static Optional<Difference> inPixels(Pixels wanted, Pixels found, Matching matching) throws IOException {
        DifferenceMap map = new DifferenceMap(wanted.width(), wanted.height());
        double distance = matching.distance(0) * STEP;
        int[] one = new int[3];
        int[] other = new int[3];
        IOSupplier<int[]> nextWanted = () -> {
            wanted.next(one);
            return one;
        };
        String first = "";
        for (int y = 0; y < wanted.height(); y++) {
            for (int x = 0; x < wanted.width(); x++) {
                found.next(other);
                if (greatestDistance(ofAuthor(nextWanted), other) > distance) {
                    if (map.count() == 0) {
                        first = "column " + x + " of row " + y + ", which is " + shown(other) + " in place of "
                                + shown(one);
                    }
                    map.add(x, y);
                }
            }
        }
        long pixels = (long) wanted.width() * wanted.height();
        long allowed = matching.allowance(pixels);
        if (map.count() <= allowed) {
            return Optional.empty();
        }
        String message = "differs in " + map.count() + " of its " + pixels + " pixels"
                + (allowed > 0 ? ", and " + allowed + " may differ" : "") + ". They lie in " + map.box()
                + ", counted from 0 at the top left. The first is " + first
                + ". On the map, # is a part that is mostly wrong, and + one with some wrong pixels.";
        return Optional.of(new Difference(message, null, map.drawn()));
    }

    /** A fault in the expected picture is not the student's. */
    private static <T> T ofAuthor(IOSupplier<T> reading) throws IOException {
        try {
            return reading.get();
        } catch (Pixels.Malformed e) {
            throw new GraderException("The exercise's expected picture cannot be read: " + e.getMessage() + ".", e);
        }
    }

    private static int greatestDistance(int[] one, int[] other) {
        return Math.max(
                Math.abs(one[0] - other[0]), Math.max(Math.abs(one[1] - other[1]), Math.abs(one[2] - other[2])));
    }

    private static String size(Pixels picture) {
        return picture.width() + " wide and " + picture.height() + " high";
    }

    private static String shown(int[] colour) {
        List<String> channels = Arrays.stream(colour)
                .mapToObj(value -> Words.number((double) value / STEP))
                .toList();
        return Set.copyOf(channels).size() == 1 ? channels.get(0) : "(" + String.join(", ", channels) + ")";
    }
}
