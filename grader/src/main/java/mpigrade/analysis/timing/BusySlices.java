package mpigrade.analysis.timing;

/** When one core worked, in a fixed number of bins that widen as the run goes on. */
final class BusySlices {
    private static final int BINS = 512;

    private final double[] worked = new double[BINS];
    private double width = 1e-6;

    void add(double from, double to) {
        while (to >= width * BINS) {
            for (int bin = 0; bin < BINS; bin++) {
                worked[bin] = 2 * bin < BINS ? worked[2 * bin] + worked[2 * bin + 1] : 0;
            }
            width *= 2;
        }
        for (int bin = (int) (from / width); bin < BINS && bin * width < to; bin++) {
            worked[bin] += overlap(bin, from, to);
        }
    }

    /** The part of that span in which it worked, from 0 to 100. */
    int percent(double from, double to) {
        double sum = 0;
        for (int bin = (int) Math.min(BINS, from / width); bin < BINS && bin * width < to; bin++) {
            sum += worked[bin] * overlap(bin, from, to) / width;
        }
        return (int) Math.min(100, Math.round(100 * sum / (to - from)));
    }

    private double overlap(int bin, double from, double to) {
        return Math.max(0, Math.min(to, (bin + 1) * width) - Math.max(from, bin * width));
    }
}
