package mpigrade.analysis.output;

import java.util.Arrays;
import java.util.stream.Collectors;

/** Where two pictures differ: how many pixels, the box around them, and a small map in text. */
final class DifferenceMap {
    private static final int COLUMNS = 40;
    private static final int ROWS = 12;

    private final int width;
    private final int height;
    private final long[][] cells;
    private long count;
    private int left = Integer.MAX_VALUE;
    private int right;
    private int top = Integer.MAX_VALUE;
    private int bottom;

    DifferenceMap(int width, int height) {
        this.width = width;
        this.height = height;
        this.cells = new long[Math.min(ROWS, height)][Math.min(COLUMNS, width)];
    }

    void add(int x, int y) {
        count++;
        left = Math.min(left, x);
        right = Math.max(right, x);
        top = Math.min(top, y);
        bottom = Math.max(bottom, y);
        cells[(int) ((long) y * cells.length / height)][(int) ((long) x * cells[0].length / width)]++;
    }

    long count() {
        return count;
    }

    String box() {
        return "columns " + left + " to " + right + " of rows " + top + " to " + bottom;
    }

    /** Each character stands for a part of the picture: # if most of it differs, + if some does. */
    String drawn() {
        double pixelsInACell = (double) width * height / cells.length / cells[0].length;
        return Arrays.stream(cells)
                .map(row -> Arrays.stream(row)
                        .mapToObj(wrong -> wrong == 0 ? "." : wrong > pixelsInACell / 2 ? "#" : "+")
                        .collect(Collectors.joining()))
                .collect(Collectors.joining("\n"));
    }
}
