package mpigrade.course;

import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import mpigrade.util.InputException;

/** Makes a skeleton from a reference solution in which the gaps are marked. */
public final class Skeletons {
    private static final Pattern MARKER =
            Pattern.compile("(\\s*+)(?://|#|!)\\s*+(?:(BEGIN|END) SOLUTION\\s*+|SKELETON: ?(.*+))");

    private Skeletons() {}

    /** A message about a marker starts with "line N: "; the caller knows the file. */
    public static String generate(String referenceText) {
        String[] lines = referenceText.split("\r?\n", -1);
        List<String> kept = new ArrayList<>();
        int gapStart = 0;
        for (int number = 1; number <= lines.length; number++) {
            Matcher marker = MARKER.matcher(lines[number - 1]);
            boolean inGap = gapStart > 0;
            if (!marker.matches()) {
                if (!inGap) {
                    kept.add(lines[number - 1]);
                }
            } else if ("BEGIN".equals(marker.group(2))) {
                if (inGap) {
                    throw unclosed(gapStart);
                }
                gapStart = number;
            } else if (!inGap) {
                throw new InputException(
                        "line " + number + ": This marker is outside a gap. Put BEGIN SOLUTION before it.");
            } else if (marker.group(3) != null) {
                kept.add((marker.group(1) + marker.group(3)).stripTrailing());
            } else {
                gapStart = 0;
            }
        }
        if (gapStart > 0) {
            throw unclosed(gapStart);
        }
        return String.join("\n", kept);
    }

    private static InputException unclosed(int line) {
        return new InputException(
                "line " + line + ": This BEGIN SOLUTION is not closed. Put END SOLUTION after its code.");
    }
}
