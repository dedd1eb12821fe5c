package mpigrade.analysis.diagnosis;

import java.util.List;
import java.util.Map;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import mpigrade.analysis.source.Sources;
import org.apache.commons.lang3.StringUtils;
import org.jspecify.annotations.Nullable;

/** MPJ Express and mpiJava, which most tutorials use, share Open MPI's package name and little else. */
final class MpjExpress {
    private static final Pattern NAME = Pattern.compile(
            "(?<=\\.)(?:Rank|Size|Send|Recv|I?[sbrSBR]send|Isend|Irecv|Sendrecv(?:_replace)?|Bcast|Barrier|Reduce|Allreduce|Scan|Reduce_scatter"
                    + "|(?:Gather|Scatter|Allgather|Alltoall)v?|Wait(?:all|any)?|Test|Probe|Iprobe|Get_count|Get_processor_name|Wtime|Split|Free|Abort"
                    + "|Create_cart|Shift|Coords|Dims_create|Contiguous|Vector|Struct|Commit)(?=\\s*\\()|(?<=MPI\\.)OBJECT\\b|(?<=[sS]tatus\\.)(?:source|tag)\\b");

    /** The others only begin with a small letter. */
    private static final Map<String, String> RENAMED = Map.ofEntries(
            Map.entry("Rank", "getRank"),
            Map.entry("Size", "getSize"),
            Map.entry("Isend", "iSend"),
            Map.entry("Irecv", "iRecv"),
            Map.entry("Ssend", "sSend"),
            Map.entry("Bsend", "bSend"),
            Map.entry("Rsend", "rSend"),
            Map.entry("Issend", "isSend"),
            Map.entry("Ibsend", "ibSend"),
            Map.entry("Irsend", "irSend"),
            Map.entry("Sendrecv", "sendRecv"),
            Map.entry("Sendrecv_replace", "sendRecvReplace"),
            Map.entry("Allreduce", "allReduce"),
            Map.entry("Reduce_scatter", "reduceScatter"),
            Map.entry("Allgather", "allGather"),
            Map.entry("Allgatherv", "allGatherv"),
            Map.entry("Alltoall", "allToAll"),
            Map.entry("Alltoallv", "allToAllv"),
            Map.entry("Wait", "waitFor"),
            Map.entry("Waitall", "waitAll"),
            Map.entry("Waitany", "waitAny"),
            Map.entry("Iprobe", "iProbe"),
            Map.entry("Get_count", "getCount"),
            Map.entry("Get_processor_name", "getProcessorName"),
            Map.entry("Create_cart", "createCart"),
            Map.entry("Coords", "getCoords"),
            Map.entry("Dims_create", "createDims"),
            Map.entry("Contiguous", "createContiguous"),
            Map.entry("Vector", "createVector"),
            Map.entry("Struct", "createStruct"),
            Map.entry("source", "getSource()"),
            Map.entry("tag", "getTag()"),
            Map.entry("OBJECT", "BYTE, on an object that you have serialised"));

    private MpjExpress() {}

    static @Nullable String hint(Sources sources) {
        List<String> changes = sources.all().stream()
                .flatMap(code -> NAME.matcher(code.text()).results())
                .map(MatchResult::group)
                .distinct()
                .map(name -> name + " is " + RENAMED.getOrDefault(name, StringUtils.uncapitalize(name)))
                .toList();
        return changes.isEmpty()
                ? null
                : "These are the names of MPJ Express or mpiJava. In Open MPI's Java, " + String.join("; ", changes)
                        + ". No call takes an offset: write bcast(data, count, MPI.INT, root), and"
                        + " MPI.slice(data, offset) to start further on.";
    }
}
