package mpigrade.model;

/** What a message costs on the modelled clock: it takes its sender's link for the latency, and then for its bytes. */
public record Network(double latencySeconds, double bytesPerSecond) {
    /** About that of a cluster's own network, and of shared memory too. */
    public static final Network USUAL = new Network(1e-6, 5e9);

    public double seconds(long bytes) {
        return latencySeconds + bytes / bytesPerSecond;
    }
}
