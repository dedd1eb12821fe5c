package mpigrade.analysis.trace;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Function;
import mpigrade.model.contents.Contents;
import mpigrade.model.run.Activity;
import mpigrade.model.run.CollectiveData;
import mpigrade.model.run.Observation;

/** Gathers, part by part, what an exercise's requirements see of a run. */
public final class ActivityCollector {
    /** A loop repeats a few facts, which then share one object each. */
    private static final int MOST_SHARED = 10_000;

    private final Observation run;
    private final List<List<Activity.Message>> messagesBySender = new ArrayList<>();
    private final Map<Comm, List<Activity.Collective>> collectives = new HashMap<>();
    private final List<Activity.Transfer> transfers = new ArrayList<>();
    private final Map<Long, Boolean> studentsSites = new HashMap<>();
    private final Map<Object, Object> shared = new HashMap<>();
    private final CollectiveParts collectiveParts = new CollectiveParts();

    public ActivityCollector(Observation run) {
        this.run = run;
        run.ranks().forEach(rank -> messagesBySender.add(new ArrayList<>()));
    }

    public void add(Trace part) {
        part.sends()
                .forEach(send ->
                        add(send, part.ranks().get(send.rank()).log().samples().sentBy(send)));
        part.gatherings()
                .filter(operation ->
                        operation.contributions().get(0).call().routine().kind() == Routine.Kind.COLLECTIVE)
                .forEach(operation -> collectives
                        .computeIfAbsent(operation.comm(), comm -> new ArrayList<>())
                        .add(share(collective(operation, collectiveParts.of(operation, part)))));
        part.ranks()
                .forEach(rank -> rank.accesses()
                        .forEach(access ->
                                transfers.add(share(transfer(access, rank.log().samples())))));
    }

    private void add(Transfer send, Contents contents) {
        Transfer receive = send.partner();
        TypedData sent = send.data();
        TypedData room = receive == null ? null : receive.data();
        if (sent != null && receive != null && room != null) {
            // Without their times, the messages of a long loop are equal, and can be shared.
            boolean timed = contents.isRecorded() && sent.count() > 0;
            messagesBySender
                    .get(send.rank())
                    .add(share(new Activity.Message(
                            send.rank(),
                            send.peer(),
                            send.comm().summary(),
                            send.tag(),
                            share(sent.payload(contents)),
                            share(room.payload(Contents.NOT_RECORDED)),
                            isStudents(send.call().site()),
                            timed ? send.call().index() : 0,
                            timed
                                    ? Objects.requireNonNullElse(receive.endedIn(), receive.call())
                                            .index()
                                    : 0)));
        }
    }

    private Activity.Collective collective(CollectiveOperation operation, CollectiveData given) {
        List<Contribution> parts = operation.contributions();
        Call call = parts.get(0).call();
        String name = call.routine().blockingName();
        List<TypedData> all = new ArrayList<>();
        long mostSent = 0;
        long mostReceived = 0;
        boolean byStudent = false;
        for (Contribution part : parts) {
            all.addAll(part.sent());
            all.addAll(part.received());
            mostSent = Math.max(mostSent, part.bytesSent());
            mostReceived = Math.max(mostReceived, part.bytesReceived());
            byStudent |= isStudents(part.call().site());
        }
        boolean carriesData =
                all.isEmpty() ? !name.equals("Barrier") : all.stream().anyMatch(data -> data.count() > 0);
        TypedData largest = all.stream()
                .max(Comparator.comparingLong(TypedData::bytes))
                .orElse(new TypedData(TypeSignature.UNKNOWN, 0));
        return new Activity.Collective(
                name,
                operation.comm().summary(),
                operation.root(),
                carriesData,
                largest.bytes(),
                largest.type().summary(),
                mostSent,
                mostReceived,
                byStudent,
                given);
    }

    private Activity.Transfer transfer(Access access, SampleTable samples) {
        Call call = access.call();
        return new Activity.Transfer(
                call.routine().name(),
                access.kind(),
                call.rank(),
                access.target(),
                access.data().payload(samples.sent(call, SampleTable.AS_THE_CALL_SAYS, access.data())),
                isStudents(call.site()));
    }

    /** {@code last} has been added already. */
    public Activity activity(Trace last) {
        return new Activity(
                last.comms().stream()
                        .filter(comm -> !comm.isWindowOrFile())
                        .map(Comm::summary)
                        .filter(comm -> !comm.madeBy().equals("self"))
                        .toList(),
                messagesBySender.stream().flatMap(List::stream).toList(),
                last.comms().stream()
                        .flatMap(comm -> collectives.getOrDefault(comm, List.of()).stream())
                        .toList(),
                transfers,
                last.ranks().stream()
                        .flatMap(rank -> rank.types().committed().stream())
                        .map(TypeSignature::summary)
                        .toList(),
                CallList.of(run),
                last.complete());
    }

    private boolean isStudents(long site) {
        return studentsSites.computeIfAbsent(
                site, absent -> run.lines().isStudents(run.lines().atSite(site)));
    }

    @SuppressWarnings("unchecked") // Each key is its own value.
    private <T> T share(T fact) {
        if (shared.size() > MOST_SHARED) {
            shared.clear();
        }
        return (T) shared.computeIfAbsent(fact, Function.identity());
    }
}
