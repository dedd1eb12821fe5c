package mpigrade.analysis.diagnosis;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Path;
import java.util.Map;
import mpigrade.Grade;
import mpigrade.model.result.Report;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class EarlyUseIT {
    private static final String EXERCISE = """
            title: Halo
            ranks: [2]
            lines:
              - format: "alive {alive}"
                expect: [{ field: alive, equals: 1 }]
            """;

    /** The last cell is the neighbour's. The filler that it holds until the wait never shows in the output. */
    private static final String PROGRAM = """
            #include <mpi.h>
            #include <stdio.h>
            static int alive(const int *cells, int at) { return cells[at] == 1; }
            int main(int argc, char *argv[]) {
                MPI_Init(&argc, &argv);
                int rank, cells[2] = {1, 0};
                MPI_Request request;
                MPI_Comm_rank(MPI_COMM_WORLD, &rank);
                MPI_Irecv(cells + 1, 1, MPI_INT, 1 - rank, 0, MPI_COMM_WORLD, &request);
                MPI_Send(cells, 1, MPI_INT, 1 - rank, 0, MPI_COMM_WORLD);
                int result = %s;
                MPI_Wait(&request, MPI_STATUS_IGNORE);
                if (rank == 0) printf("alive %%d\\n", result);
                MPI_Finalize();
            }
            """;

    @TempDir
    Path folder;

    @Test
    void onlyAWrongResultFromAPendingArrayGetsTheNote() throws IOException {
        Grade.write(folder.resolve("course/testcases/halo.yaml"), EXERCISE);
        Grade.write(folder.resolve("class/early/halo.c"), PROGRAM.formatted("alive(cells, 1)"));
        Grade.write(folder.resolve("class/overlaps/halo.c"), PROGRAM.formatted("alive(cells, 0)"));
        Grade.write(folder.resolve("class/otherwise/halo.c"), PROGRAM.formatted("0"));

        Grade.in(folder).run("batch", "class", "--course", "course", "-e", "halo", "--out", "out");
        Report report = Grade.report(folder.resolve("out/report.json"));

        assertThat(Grade.grades(report))
                .isEqualTo(Map.of(
                        "early/halo", "wrong_output 0.0",
                        "overlaps/halo", "passed 10.0",
                        "otherwise/halo", "wrong_output 0.0"));
        assertThat(report.toString()).containsOnlyOnce("uses `cells` while MPI_Irecv at halo.c:9 is still receiving");
    }
}
