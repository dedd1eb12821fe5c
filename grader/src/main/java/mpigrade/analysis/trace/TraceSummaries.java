package mpigrade.analysis.trace;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import mpigrade.model.result.Diagram;
import mpigrade.model.run.Activity;
import mpigrade.util.Words;

/** A trace as requirements and pictures see it. */
public final class TraceSummaries {
    private static final int MOST_ARROWS = 1024;
    private static final int MOST_COLLECTIVES = 12;

    private TraceSummaries() {}

    public static Activity activity(Trace trace) {
        List<Activity.Message> messages = new ArrayList<>();
        trace.sends().forEach(send -> {
            Transfer receive = send.partner();
            TypedData sent = send.data();
            TypedData room = receive == null ? null : receive.data();
            if (sent != null && room != null) {
                messages.add(new Activity.Message(
                        send.rank(), send.peer(), send.comm().summary(), send.tag(), sent.payload(), room.payload()));
            }
        });
        Map<String, List<Integer>> callers = new TreeMap<>();
        for (RankHistory rank : trace.ranks()) {
            List<Call> calls = rank.log().calls();
            calls.stream()
                    .map(call -> call.routine().name())
                    .distinct()
                    .forEach(name -> callers.computeIfAbsent(name, absent -> new ArrayList<>())
                            .add(calls.get(0).rank()));
        }
        return new Activity(
                trace.comms().stream()
                        .filter(comm -> !comm.isWindowOrFile())
                        .map(Comm::summary)
                        .filter(comm -> !comm.madeBy().equals("self"))
                        .toList(),
                messages,
                collectives(trace).map(TraceSummaries::collective).toList(),
                trace.ranks().stream()
                        .flatMap(rank -> rank.types().committed().stream())
                        .map(TypeSignature::summary)
                        .toList(),
                callers,
                trace.paired() && !trace.capped());
    }

    private static Stream<CollectiveOperation> collectives(Trace trace) {
        return trace.gatherings().filter(gathering -> first(gathering).routine().kind() == Routine.Kind.COLLECTIVE);
    }

    private static Call first(CollectiveOperation gathering) {
        return gathering.contributions().get(0).call();
    }

    private static Activity.Collective collective(CollectiveOperation gathering) {
        Call call = first(gathering);
        String name = call.routine().blockingName();
        List<TypedData> all = gathering.contributions().stream()
                .flatMap(part -> Stream.concat(part.sent().stream(), part.received().stream()))
                .toList();
        boolean carriesData =
                all.isEmpty() ? !name.equals("Barrier") : all.stream().anyMatch(data -> data.count() > 0);
        TypedData largest = all.stream()
                .max(Comparator.comparingLong(TypedData::bytes))
                .orElse(new TypedData(TypeSignature.UNKNOWN, 0));
        List<Integer> members = gathering.comm().members();
        long root = call.has("root") && !gathering.comm().isInter() ? call.value("root") : -1;
        return new Activity.Collective(
                name,
                gathering.comm().summary(),
                root >= 0 && root < members.size() ? members.get((int) root) : null,
                carriesData,
                largest.bytes(),
                largest.type().summary());
    }

    public static Diagram diagram(Trace trace, List<Diagram.Wait> waits) {
        Map<List<Object>, Diagram.Arrow> arrows = new LinkedHashMap<>();
        trace.sends().forEach(send -> {
            boolean received = send.partner() != null || trace.capped() || !trace.paired();
            arrows.compute(
                    List.of(send.rank(), send.peer(), received),
                    (key, before) -> new Diagram.Arrow(
                            send.rank(),
                            send.peer(),
                            before == null ? 1 : before.count() + 1,
                            before == null ? send.data() + ", tag " + send.tag() : before.label(),
                            received));
        });
        List<String> collectives = trace.gatherings()
                .flatMap(TraceSummaries::describe)
                .distinct()
                .limit(MOST_COLLECTIVES)
                .toList();
        List<Integer> finished = IntStream.range(0, trace.ranks().size())
                .filter(rank ->
                        !waits.isEmpty() && trace.ranks().get(rank).log().isFinished())
                .boxed()
                .toList();
        return new Diagram(arrows.values().stream().limit(MOST_ARROWS).toList(), collectives, waits, finished);
    }

    /** Members that disagree each made a call of their own, and one that is absent made none. */
    private static Stream<String> describe(CollectiveOperation operation) {
        Map<String, List<Integer>> callers = new LinkedHashMap<>();
        operation
                .contributions()
                .forEach(part -> callers.computeIfAbsent(part.call().name(), name -> new ArrayList<>())
                        .add(part.call().rank()));
        return callers.entrySet().stream().map(call -> call.getKey() + " on " + Words.ranks(call.getValue()));
    }
}
