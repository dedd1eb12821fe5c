package mpigrade.analysis.timing;

import java.util.HashMap;
import java.util.Map;
import mpigrade.analysis.trace.Call;
import mpigrade.model.Network;

/** One modelled core, with a link to the network that carries one message at a time in each direction. */
final class Core {
    /** The time spent at one line, or just before it. */
    static final class Spent {
        final Call call;
        double work;
        double waiting;
        double waitingForRankBefore;
        double network;

        Spent(Call call) {
            this.call = call;
        }
    }

    final int number;
    final BusySlices busy = new BusySlices();
    final Map<Long, Spent> bySite = new HashMap<>();

    private final Network network;
    private double seconds;
    private double work;
    private LongestPath path;
    private Moment sentUntil;
    private double receivingSince;
    private Moment receivedUntil;

    Core(int number, Network network) {
        this.number = number;
        this.network = network;
        this.path = LongestPath.startingOn(number);
        this.sentUntil = now();
        this.receivedUntil = now();
    }

    Moment now() {
        return new Moment(seconds, path);
    }

    double work() {
        return work;
    }

    void work(double length, Call before) {
        busy.add(seconds, seconds + length);
        seconds += length;
        work += length;
        spent(before).work += length;
    }

    /** When a message that is sent now has arrived. */
    Moment send(long bytes, Call call) {
        spent(call).network += network.seconds(bytes);
        sentUntil = afterMessage(sentUntil.seconds() > seconds ? sentUntil : now(), bytes);
        return sentUntil;
    }

    /** When a message that would arrive then is in, behind the others that came this way. */
    Moment receive(Moment arrival, long bytes) {
        double length = network.seconds(bytes);
        if (arrival.seconds() <= receivingSince) {
            return arrival; // It was in before the link became busy.
        }
        if (arrival.seconds() - length < receivedUntil.seconds()) {
            receivedUntil = afterMessage(receivedUntil, bytes);
        } else {
            receivingSince = arrival.seconds() - length;
            receivedUntil = arrival;
        }
        return receivedUntil;
    }

    private Moment afterMessage(Moment start, long bytes) {
        return start.afterMessages(1, network.latencySeconds(), bytes / network.bytesPerSecond());
    }

    void waitUntil(Moment end, Call call) {
        if (end.seconds() > seconds) {
            Spent spent = spent(call);
            spent.waiting += end.seconds() - seconds;
            spent.waitingForRankBefore += end.path().core() == number - 1 ? end.seconds() - seconds : 0;
            seconds = end.seconds();
            path = end.path().movedTo(number, seconds);
        }
    }

    Spent spent(Call call) {
        Spent spent = bySite.get(call.site());
        if (spent == null) {
            spent = new Spent(call);
            bySite.put(call.site(), spent);
        }
        return spent;
    }
}
