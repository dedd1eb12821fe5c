package mpigrade.analysis.judge;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import mpigrade.Grade;
import mpigrade.model.Finding;
import mpigrade.model.result.ExerciseResult;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Forbidden calls and priced diagnoses, with real programs that one batch grades. */
class RulesIT {
    private static final String C = """
            #include <mpi.h>
            #include <stdio.h>
            int main(int argc, char *argv[]) {
                int rank, value = 0;
                MPI_Request request;
                MPI_Comm world = MPI_COMM_WORLD, other;
                MPI_Init(&argc, &argv);
                MPI_Comm_rank(world, &rank);
                BODY
                puts("done");
                MPI_Finalize();
            }
            """;

    private static final String PYTHON = """
            from mpi4py import MPI
            world = MPI.COMM_WORLD
            rank = world.Get_rank()
            BODY
            print("done")
            """;

    private static final String SEND = "MPI_Send(&rank, 1, MPI_INT, 1 - rank, 0, world);\n";
    private static final String RECEIVE = "MPI_Recv(&value, 1, MPI_INT, 1 - rank, 0, world, MPI_STATUS_IGNORE);\n";
    private static final Map<String, ExerciseResult> RESULTS = new HashMap<>();

    @TempDir
    static Path folder;

    @BeforeAll
    static void grade() throws IOException {
        Grade.write(folder.resolve("course/testcases/task.yaml"), """
                title: Rules
                ranks: [2]
                lines: [{ format: done }]
                forbids:
                  - { calls: Bcast, cost: 0.5 }
                  - { calls: reductions, cost: 0.25, hint: Add up by hand. }
                  - { calls: [Isend, Gatherv], cost: 0.125 }
                diagnoses: { buffered_deadlock: 0.2, type_mismatch: note, message_not_received: 0.3, unfreed: 0.1 }
                """);
        Grade.write(folder.resolve("course/testcases/shift.yaml"), """
                title: Queries
                ranks: [2]
                requires: [{ title: It asks for its neighbours, holds: "contains(calls.name, 'Cart_shift')" }]
                """);
        handIn(
                "ibcast",
                "task.c",
                "MPI_Ibcast(&value, 1, MPI_INT, 0, world, &request); MPI_Wait(&request, MPI_STATUS_IGNORE);");
        handIn("sends-first", "task.c", SEND + RECEIVE);
        handIn("sends-first-and-broadcasts", "task.c", SEND + RECEIVE + "MPI_Bcast(&value, 1, MPI_INT, 0, world);");
        handIn("sends-first-and-never-waits", "task.c", SEND + RECEIVE + "MPI_Ibarrier(world, &request);");
        handIn("sends-first-silently", "task.c", SEND + RECEIVE + "return MPI_Finalize();");
        handIn("receives-first", "task.c", RECEIVE + SEND);
        handIn(
                "other-type",
                "task.c",
                "float real;\nif (rank) " + SEND
                        + "else MPI_Recv(&real, 1, MPI_FLOAT, 1, 0, world, MPI_STATUS_IGNORE);");
        handIn("lost-message", "task.c", "if (rank) " + SEND + "MPI_Barrier(world);");
        handIn("leak", "task.c", "MPI_Comm_split(world, 0, 0, &other);");
        handIn("bcast", "task.py", "world.bcast(rank)");
        handIn("reduce", "task.py", "add = world.reduce\nadd(rank)");
        handIn("allreduce", "task.py", "world.allreduce(rank)");
        handIn("scan", "task.py", "world.scan(rank)");
        handIn("by-hand", "task.py", """
                own = world.Dup()
                own.sendrecv(rank, dest=1 - rank, source=1 - rank)
                own.send(rank, dest=0) if rank else own.recv()
                own.gather(rank)
                own.Free()""");
        handIn("by-hand", "shift.py", "world.Create_cart([2]).Shift(0, 1)");
        handIn("scan", "shift.py", "world.Create_cart([2])");
        Grade.in(folder)
                .run("batch", "class", "--course", "course", "-e", "task,shift", "--out", "out")
                .expect(0);
        Grade.report(folder.resolve("out/report.json"))
                .students()
                .forEach(student ->
                        student.exercises().forEach(result -> RESULTS.put(student.id() + "/" + result.id(), result)));
    }

    private static void handIn(String student, String file, String body) throws IOException {
        Grade.write(
                folder.resolve("class/" + student + "/" + file),
                (file.endsWith(".c") ? C : PYTHON).replace("BODY", body));
    }

    @ParameterizedTest
    @CsvSource({
        "ibcast/task,                      unmet_requirement, 5",
        "bcast/task,                       unmet_requirement, 5",
        "reduce/task,                      unmet_requirement, 7.5",
        "allreduce/task,                   unmet_requirement, 7.5",
        "scan/task,                        unmet_requirement, 7.5",
        "by-hand/task,                     passed,            10",
        "sends-first/task,                 deadlock,          8",
        "sends-first-and-broadcasts/task,  unmet_requirement, 3",
        "sends-first-and-never-waits/task, mpi_error,         0",
        "sends-first-silently/task,        wrong_output,      0",
        "receives-first/task,              deadlock,          0",
        "other-type/task,                  passed,            10",
        "lost-message/task,                mpi_error,         7",
        "leak/task,                        unmet_requirement, 9",
        "by-hand/shift,                    passed,            10",
        "scan/shift,                       unmet_requirement, 0"
    })
    void eachProgramLosesWhatTheExerciseSays(String program, String verdict, double score) {
        ExerciseResult result = RESULTS.get(program);
        assertThat(result.verdict().id()).as(result.cause()).isEqualTo(verdict);
        assertThat(result.score()).as(result.cause()).isEqualTo(score);
    }

    @Test
    void aForbiddenCallIsShownAtItsLine() {
        Finding finding = findings("allreduce/task").get(0);
        assertThat(finding.message()).contains("forbids MPI_Allreduce", "25%");
        assertThat(finding.location()).hasToString("task.py:4");
        assertThat(finding.hint()).isEqualTo("Add up by hand.");
    }

    @Test
    void aFaultThatCostsNothingIsStillTold() {
        assertThat(findings("other-type/task")).singleElement().satisfies(finding -> {
            assertThat(finding.kind()).isEqualTo("type_mismatch");
            assertThat(finding.severity()).isEqualTo(Finding.Severity.NOTE);
        });
    }

    private static List<Finding> findings(String program) {
        return RESULTS.get(program).cases().get(0).findings();
    }
}
