package mpigrade.analysis.diagnosis;

import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import mpigrade.analysis.source.Code;
import mpigrade.analysis.source.Code.WrittenCall;
import mpigrade.analysis.source.Declaration;
import mpigrade.analysis.source.FortranDeclarations;
import mpigrade.analysis.source.Sources;
import mpigrade.model.Finding;
import mpigrade.model.Location;
import mpigrade.model.run.Observation;
import org.jspecify.annotations.Nullable;

/** What a Fortran compiler cannot check with mpif.h: a missing ierr, and a status that is no array. MPI then writes to other memory. */
final class FortranCalls {
    static final String IERR_HINT = "Every MPI subroutine takes one last integer argument for its error code: add ierr."
            + " Only with `use mpi_f08` may it be left out.";
    static final String STATUS_HINT = "A status is an array: declare `integer :: status(MPI_STATUS_SIZE)`, or pass"
            + " MPI_STATUS_IGNORE. For several requests, it is statuses(MPI_STATUS_SIZE, count).";

    /** The subroutines by how many arguments they have before ierr. A star marks those whose last is a status. */
    private static final List<String> BY_ARGUMENTS = List.of(
            "init finalize",
            "barrier type_commit type_free comm_free start request_free cancel win_free file_close",
            "comm_rank comm_size abort comm_dup wait* type_size startall win_fence win_unlock get_address init_thread get_processor_name ibarrier",
            "waitall* test* get_count type_contiguous dims_create cart_rank cart_sub",
            "comm_split probe* waitany* testall* cart_coords win_lock",
            "bcast iprobe* type_vector type_indexed type_create_struct cart_shift file_open",
            "send ssend bsend rsend allreduce scan exscan reduce_scatter ibcast cart_create win_create",
            "recv* isend issend irecv send_init recv_init reduce allgather alltoall iallreduce",
            "gather scatter allgatherv ireduce put get",
            "gatherv scatterv alltoallv sendrecv_replace* accumulate",
            "",
            "",
            "sendrecv*");

    /** Every program runs these, and the probe keeps no line for them. */
    private static final Set<String> ALWAYS_RUN = Set.of("mpi_init", "mpi_comm_rank", "mpi_comm_size");

    private record Subroutine(int arguments, boolean endsWithStatus) {}

    private static final Map<String, Subroutine> SUBROUTINES = new HashMap<>();

    static {
        for (int count = 0; count < BY_ARGUMENTS.size(); count++) {
            for (String name : BY_ARGUMENTS.get(count).split(" ", -1)) {
                SUBROUTINES.put("mpi_" + name.replace("*", ""), new Subroutine(count, name.endsWith("*")));
            }
        }
    }

    private FortranCalls() {}

    static void find(Observation run, Sources sources, Findings findings) {
        if (sources.all().stream().anyMatch(code -> code.text().contains("mpi_f08"))) {
            return;
        }
        FortranDeclarations declarations = new FortranDeclarations(sources);
        Set<Location> reached = new HashSet<>(run.lines().byAddress().values());
        for (Code code : sources.all()) {
            for (WrittenCall call : code.calls("mpi_\\w+")) {
                Finding finding = check(call, code, declarations);
                boolean wasRun = ALWAYS_RUN.contains(call.name())
                        || reached.stream()
                                .anyMatch(place -> place.file().equals(code.path())
                                        && call.firstLine() <= place.line()
                                        && place.line() <= call.lastLine());
                if (finding != null && wasRun) {
                    findings.add(0, "Fortran argument", new Location(code.path(), call.firstLine()), finding);
                }
            }
        }
    }

    static @Nullable Finding check(WrittenCall call, Code code, FortranDeclarations declarations) {
        Subroutine subroutine = SUBROUTINES.get(call.name());
        if (subroutine == null
                || code.text().contains("mpi_f08")
                || !code.line(call.firstLine()).contains("call")) {
            return null;
        }
        String name = "MPI_" + Character.toUpperCase(call.name().charAt(4))
                + call.name().substring(5);
        List<String> arguments = call.arguments();
        if (arguments.size() <= subroutine.arguments()) {
            boolean hasIerr =
                    !arguments.isEmpty() && arguments.get(arguments.size() - 1).contains("err");
            String message =
                    name + " is given " + arguments.size() + " of its " + (subroutine.arguments() + 1) + " arguments";
            return hasIerr
                    ? Finding.error("invalid_argument", message + ".")
                            .withHint(
                                    subroutine.endsWithStatus()
                                            ? "Is the status missing, just before ierr? " + STATUS_HINT
                                            : "Compare the call with `man " + name + "`.")
                    : Finding.error("invalid_argument", message + ": the last one, ierr, is missing.")
                            .withHint(IERR_HINT);
        }
        String status = subroutine.endsWithStatus() ? arguments.get(subroutine.arguments() - 1) : "";
        Declaration declared = declarations.of(status);
        return declared.scalar()
                ? Finding.error(
                                "invalid_argument",
                                name + " is given the single " + declared.type().name() + " `" + status
                                        + "` as its status, and writes a whole array there.")
                        .withHint(STATUS_HINT)
                : null;
    }
}
