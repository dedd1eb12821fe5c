package mpigrade.analysis.timing;

/** A time on the modelled clock, with the chain of work and messages that led up to it. */
record Moment(double seconds, LongestPath path) {
    static Moment later(Moment one, Moment other) {
        return other.seconds > one.seconds ? other : one;
    }

    /** After so many steps of latency and so much time for the bytes. */
    Moment afterMessages(int messages, double latency, double transfer) {
        return new Moment(seconds + latency + transfer, path.withMessages(messages, latency, transfer));
    }
}
