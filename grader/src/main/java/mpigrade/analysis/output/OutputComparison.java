package mpigrade.analysis.output;

import java.io.IOException;
import java.io.InputStream;
import java.util.Optional;
import mpigrade.course.output.Encoding;
import mpigrade.course.output.Matching;
import mpigrade.util.Blob;
import mpigrade.util.Words;
import org.apache.commons.io.IOUtils;

/** Finds how an output differs from the expected one, in memory that does not grow with their size. */
final class OutputComparison {
    private OutputComparison() {}

    /** With {@code sameFormat}, a picture must also be stored as the expected one is. */
    static Optional<Difference> of(Blob expected, Blob actual, Matching matching, boolean sameFormat)
            throws IOException {
        if (matching.encoding() == Encoding.PICTURE) {
            return PictureComparison.of(expected, actual, matching, sameFormat);
        }
        if (areIdentical(expected, actual)) {
            return Optional.empty();
        }
        Optional<Difference> difference;
        try (Item.Source wanted = items(expected, matching);
                Item.Source found = items(actual, matching)) {
            difference = OrderedComparison.of(wanted, found, matching);
        }
        if (difference.isPresent() && matching.anyOrder()) {
            difference = new UnorderedComparison(
                            () -> items(expected, matching), () -> items(actual, matching), new Agreement(matching))
                    .difference();
        }
        return matching.encoding().isBinary() && expected.size() != actual.size()
                ? difference.map(found -> found.adding(
                        "It has " + Words.count(actual.size(), "byte") + " in place of " + expected.size() + "."))
                : difference;
    }

    static Item.Source items(Blob content, Matching matching) throws IOException {
        return matching.encoding().isText() ? new TextItems(content, matching) : new BinaryItems(content, matching);
    }

    private static boolean areIdentical(Blob expected, Blob actual) throws IOException {
        try (InputStream one = expected.open();
                InputStream other = actual.open()) {
            return expected.size() == actual.size() && IOUtils.contentEquals(one, other);
        }
    }
}
