package mpigrade.report.html;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import mpigrade.model.Limits;
import mpigrade.model.result.Diagram;
import org.junit.jupiter.api.Test;

class PictureTest {
    @Test
    void theCycleLeavesOutDeadEndsAndRanksThatOnlyLeadToIt() {
        Picture picture = picture(waiting(0, 1), waiting(1, 4, 2), waiting(2, 3), waiting(3, 1), waiting(4, 5));

        assertThat(picture.cycle()).containsExactly(1, 2, 3);
    }

    @Test
    void aCycleMayBeOneRankOrAllOfThem() {
        assertThat(picture(waiting(0, 0)).cycle()).containsExactly(0);
        assertThat(Picture.of(SampleReports.deadlocked(Limits.MOST_RANKS).diagram())
                        .cycle())
                .hasSize(Limits.MOST_RANKS);
    }

    @Test
    void waitsForARankThatHasEndedAreNoCycleAndAreSaidOnce() {
        Picture picture = picture(waiting(0, 3), waiting(1, 3), waiting(2, 3), waiting(4, 0, 1));

        assertThat(picture.cycle()).isEmpty();
        assertThat(picture.captions())
                .extracting(Picture.Caption::text)
                .containsExactly("ranks 0-2 wait in MPI_Recv for rank 3", "rank 4 waits in MPI_Recv for ranks 0, 1");
    }

    private static Diagram.Wait waiting(int rank, Integer... waitsFor) {
        return new Diagram.Wait(rank, "MPI_Recv", List.of(waitsFor), null);
    }

    private static Picture picture(Diagram.Wait... waits) {
        return Picture.of(new Diagram(List.of(), List.of(), List.of(waits), List.of()));
    }
}
