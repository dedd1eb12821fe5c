package mpigrade.analysis.trace;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.IntFunction;
import mpigrade.analysis.trace.SampleTable.Sample;
import mpigrade.model.contents.Contents;
import mpigrade.model.run.Activity.Datatype;
import mpigrade.model.run.Activity.Payload;
import mpigrade.model.run.CollectiveData;
import mpigrade.model.run.CollectiveData.Part;

/** Works out what each member gave to a collective operation, and to whom. */
final class CollectiveParts {
    /** For calls such as MPI_Alltoallw, whose types are not recorded. */
    private static final Datatype RAW_BYTES = new Datatype("predefined", "MPI_BYTE", Map.of("byte", 1L), 1);

    /** The operations of a loop that were not sampled all look alike. */
    private final Map<List<Object>, CollectiveData> unsampled = new HashMap<>();

    CollectiveData of(CollectiveOperation operation, Trace trace) {
        Contribution first = operation.contributions().get(0);
        String operator = Objects.requireNonNullElse(first.operator(), "");
        IntFunction<SampleTable> samplesOfRank =
                rank -> trace.ranks().get(rank).log().samples();
        if (operation.contributions().stream()
                .map(Contribution::call)
                .allMatch(call -> samplesOfRank.apply(call.rank()).of(call).isEmpty())) {
            return unsampled.computeIfAbsent(
                    List.of(
                            operation.comm(),
                            first.call().name(),
                            first.call().value("root"),
                            operator,
                            described(first).payload(Contents.NOT_RECORDED)),
                    key -> new CollectiveData(operator, parts(operation, samplesOfRank), Map.of()));
        }
        Map<Integer, Long> callIndexes = new HashMap<>();
        operation
                .contributions()
                .forEach(each ->
                        callIndexes.put(each.call().rank(), (long) each.call().index()));
        return new CollectiveData(operator, parts(operation, samplesOfRank), callIndexes);
    }

    /** In place, only the receiving side is given. */
    private static TypedData described(Contribution contribution) {
        List<TypedData> side = contribution.sent().isEmpty() ? contribution.received() : contribution.sent();
        return side.isEmpty() ? new TypedData(TypeSignature.UNKNOWN, 0) : side.get(0);
    }

    private static List<Part> parts(CollectiveOperation operation, IntFunction<SampleTable> samplesOfRank) {
        List<Integer> members = operation.comm().members();
        List<Part> parts = new ArrayList<>();
        for (Contribution contribution : operation.contributions()) {
            Call call = contribution.call();
            TypeSignature type = described(contribution).type();
            List<Integer> receivers = receivers(call, members);
            List<Sample> samples = samplesOfRank.apply(call.rank()).of(call);
            if (samples.isEmpty() && !receivers.isEmpty()) {
                parts.add(
                        new Part(call.rank(), receivers, described(contribution).payload(Contents.NOT_RECORDED)));
            }
            for (Sample sample : samples) {
                boolean forOne = sample.label() >= 0 && sample.label() < members.size();
                long count = Math.max(0, sample.bytes()) / Math.max(1, type.bytes());
                parts.add(new Part(
                        call.rank(),
                        forOne ? List.of(members.get((int) sample.label())) : receivers,
                        new Payload(type.bytes() > 0 ? type.summary() : RAW_BYTES, count, sample.readAs(type))));
            }
        }
        return parts;
    }

    /** The ranks that this call's data goes to, or goes into the result of. */
    private static List<Integer> receivers(Call call, List<Integer> members) {
        int own = members.indexOf(call.rank());
        long root = call.value("root");
        return switch (call.routine().blockingName()) {
            case "Barrier" -> List.of();
            case "Bcast", "Scatter", "Scatterv" -> own == root ? members : List.of();
            case "Reduce", "Gather", "Gatherv" ->
                root >= 0 && root < members.size() ? List.of(members.get((int) root)) : List.of();
            case "Scan" -> members.subList(Math.max(0, own), members.size());
            case "Exscan" -> members.subList(own + 1, members.size());
            default -> members;
        };
    }
}
