package mpigrade.analysis.judge;

import static java.util.stream.Collectors.joining;
import static mpigrade.analysis.judge.SampleRun.BYTE;
import static mpigrade.analysis.judge.SampleRun.DOUBLE;
import static mpigrade.analysis.judge.SampleRun.INT;
import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Map;
import java.util.function.BiConsumer;
import java.util.stream.IntStream;
import mpigrade.model.Finding;
import mpigrade.model.contents.Contents;
import mpigrade.model.contents.SampleContents;
import mpigrade.model.run.Activity.Cartesian;
import mpigrade.model.run.Activity.Communicator;
import mpigrade.model.run.Activity.Datatype;
import mpigrade.model.run.Activity.Payload;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** The bundled exercises' requirements, against runs whose lines are right. */
class RequirementsTest {
    private static final String PASSED = "passed";

    @Test
    void aSplitNeedsItsCommunicatorsAndDataOnThem() {
        SampleRun run = split("011");
        assertThat(run.outcome()).endsWith("a communicator of its own");
        run.make("Comm_split", run.world, List.of(0), null);
        Communicator larger = run.make("Comm_split", run.world, List.of(1, 2), null);
        run.collective("Barrier", larger, null, BYTE, 0).collective("Allreduce", run.world, null, INT, 1);
        assertThat(run.judge().findings()).extracting(Finding::ranks).containsExactly(List.of(1, 2));
        run.collective("Bcast", run.duplicate(larger), 1, BYTE, 5);
        assertThat(run.outcome()).contains("SumA and SumB come from");
        assertThat(run.collective("Allgatherv", run.duplicate(larger), null, BYTE, 5)
                        .outcome())
                .isEqualTo(PASSED);
    }

    @Test
    void theWorldOrItsDuplicateIsNotABlock() {
        SampleRun run = new SampleRun("split-blocks", 3, r -> r + "/3 => " + r + "/3/0");
        Communicator duplicate = run.duplicate(run.world);
        assertThat(run.judge().share()).isZero();
        run.make("Comm_split", duplicate, run.world.members(), null);
        assertThat(run.outcome()).isEqualTo(PASSED);
    }

    @ParameterizedTest
    @CsvSource({
        "1, 0, 0, 1",
        "2, 1, 0, 1",
        "2, 0, 0, 0",
        "8, 8, 0, 1",
        "8, 0, 7, 1",
        "8, 4, 3, 1",
        "8, 2, 0, 1",
        "8, 1, 0, 0",
        "8, 1, 1, 0",
        "64, 63, 0, 1"
    })
    void aRingGoesAllTheWayRoundInEitherDirection(int size, int rightwards, int leftwards, double share) {
        assertThat(cartRing(
                                size,
                                true,
                                (run, ring) -> run.ring(ring, 1, rightwards).ring(ring, -1, leftwards))
                        .judge()
                        .share())
                .isEqualTo(share);
    }

    @Test
    void aRingMayUseDuplicatesNeighbourCollectivesAndMoreMessages() {
        assertThat(cartRing(
                                5,
                                true,
                                (run, ring) ->
                                        run.ring(run.duplicate(ring), 1, 4).ring(run.world, 2, 1))
                        .outcome())
                .isEqualTo(PASSED);
        assertThat(cartRing(
                                5,
                                true,
                                (run, ring) -> run.collective("Neighbor_alltoall", ring, null, INT, 1)
                                        .collective("Neighbor_alltoall", ring, null, INT, 1))
                        .outcome())
                .isEqualTo(PASSED);
    }

    @Test
    void aRingWhoseDataMovesOtherwiseIsNotRight() {
        Payload nothing = new Payload(INT, 0);
        assertThat(List.<BiConsumer<SampleRun, Communicator>>of(
                        (run, ring) -> run.ring(run.world, 1, 5).ring(ring, 1, 1),
                        (run, ring) -> run.ring(ring, 1, 5, nothing, nothing),
                        (run, ring) -> run.collective("Neighbor_allgather", ring, null, INT, 1),
                        (run, ring) -> run.collective("Allreduce", ring, null, INT, 1)))
                .allSatisfy(
                        calls -> assertThat(cartRing(5, true, calls).outcome())
                                .isEqualTo(
                                        "unmet_requirement; unmet_requirement: The ring's messages travel on the Cartesian communicator, all the way round"));
    }

    @Test
    void reorderingIsWorthAFifthAndMustBeOnTheRingThatIsUsed() {
        SampleRun run = cartRing(5, false, (sample, ring) -> sample.ring(ring, 1, 5));
        run.make("Cart_create", run.world, run.world.members(), new Cartesian(List.of(5), List.of(true), true));
        assertThat(run.judge().share()).isEqualTo(0.8);
        assertThat(run.judge().findings())
                .singleElement()
                .extracting(Finding::message)
                .asString()
                .endsWith("20% of the points.");
    }

    @Test
    void aCutOffRecordNeitherAccusesNorPasses() {
        SampleRun run = cartRing(5, true, (sample, ring) -> sample.complete = false);
        assertThat(run.outcome()).startsWith("needs_review");
        assertThat(cartRing(5, true, (sample, ring) -> sample.ring(ring, 1, 5).complete = false)
                        .outcome())
                .startsWith("needs_review");
        assertThat(run.edit(0, line -> "").outcome()).startsWith("wrong_output");
    }

    @ParameterizedTest
    @CsvSource({
        "Allreduce, 1",
        "Reduce Bcast, 1",
        "Scan Bcast, 1",
        "Gather Scatter, 1",
        "Bcast, 0",
        "Gather Gatherv, 0",
        "Scan, 0"
    })
    void aCylindersRingsMayBeSummedByCollectives(String names, double share) {
        SampleRun run = cylinder((sample, grid) -> {
            for (int y = 0; y < 2; y++) {
                Communicator ring = sample.make("Cart_sub", grid, List.of(y, y + 2, y + 4), null);
                for (String name : names.split(" ", -1)) {
                    sample.collective(name, ring, List.of("Allreduce", "Scan").contains(name) ? null : y + 4, INT, 1);
                }
            }
        });
        assertThat(run.judge().share()).isEqualTo(share);
    }

    @Test
    void aCylindersDataMovesAlongDimensionZeroOfTheGrid() {
        assertThat(cylinder((run, grid) -> run.ring(grid, 2, 2)).outcome()).isEqualTo(PASSED);
        assertThat(cylinder((run, grid) -> run.ring(grid, 2, 1)).outcome()).contains("Data moves");
        assertThat(cylinder((run, grid) -> run.ring(grid, 1, 6)).outcome()).contains("Data moves");
        assertThat(cylinder((run, grid) -> run.ring(run.world, 2, 3)).outcome()).contains("Data moves");
        assertThat(cylinder((run, grid) -> run.ring(grid, 2, 3).callers.clear()).outcome())
                .endsWith("Dims_create chooses the grid's shape");
    }

    @ParameterizedTest
    @CsvSource({"contiguous-type, contiguous, int", "struct-type, struct, float"})
    void bothEndsOfARingUseTheType(String id, String kind, String second) {
        Datatype type =
                new Datatype(kind, kind, second.equals("int") ? Map.of("int", 2L) : Map.of("int", 1L, second, 1L), 8);
        Payload typed = new Payload(type, 1);
        SampleRun alone = new SampleRun(id, 1, r -> "PE0: Sum = 0 0");
        assertThat(alone.outcome()).endsWith("is committed");
        alone.types.add(type);
        assertThat(alone.outcome()).isEqualTo(PASSED);

        SampleRun run = new SampleRun(id, 5, r -> "PE" + r + ": Sum = 10 100");
        run.types.add(type);
        run.ring(run.world, 1, 5, typed, new Payload(BYTE, 8)).ring(run.world, 1, 5, new Payload(BYTE, 8), typed);
        assertThat(run.outcome()).contains("sends and receives");
        assertThat(run.ring(run.world, -1, 4, typed, typed).outcome()).isEqualTo(PASSED);
    }

    @Test
    void aHypercubeSendsTheDataItself() {
        Payload data = new Payload(INT, 8, SampleContents.ints(1, 2, 3, 4, 5, 6, 7, 8));
        Payload zeros = new Payload(INT, 8, SampleContents.ints(new int[8]));
        Payload encoded = new Payload(BYTE, 32, SampleContents.scrambled(1, 2, 3, 4, 5, 6, 7, 8));
        assertThat(hypercube(zeros).judge().findings())
                .extracting(Finding::ranks)
                .containsExactly(List.of(1, 2, 3));

        SampleRun run = hypercube(data);
        run.collective("Gather", run.world, 0, data);
        assertThat(run.collective("Bcast", run.world, 0, zeros).outcome()).isEqualTo(PASSED);
        assertThat(run.collective("Bcast", run.world, 0, data).outcome()).endsWith("No collective moves the data");

        SampleRun secret = hypercube(encoded);
        assertThat(secret.collective("Bcast", secret.world, 0, BYTE, 32).outcome())
                .isEqualTo(PASSED);
        assertThat(secret.collective("Bcast", secret.world, 0, encoded).judge().share())
                .isZero();
    }

    @Test
    void dataThatWasNotRecordedIsLeftToAPerson() {
        Contents startOfZeros = new Contents(new byte[64], List.of(), false);
        assertThat(hypercube(new Payload(INT, 9000, startOfZeros)).outcome()).startsWith("needs_review");
        Payload longZeros = new Payload(INT, 9000, startOfZeros);
        SampleRun run = cartRing(5, true, (sample, ring) -> sample.ring(ring, 1, 5, longZeros, longZeros));
        assertThat(run.outcome()).startsWith("needs_review");
        assertThat(run.edit(0, line -> line.replace("10", "11")).outcome()).startsWith("wrong_output");
    }

    @Test
    void aScatterComesFromRankZeroAndHoldsARow() {
        SampleRun run = new SampleRun(
                "scatter-rows", 2, r -> "Process %d received elements: %d %d".formatted(r, 2 * r + 1, 2 * r + 2));
        Payload row = new Payload(INT, 2, SampleContents.ints(3, 4));
        run.collective("Bcast", run.world, 0, row).collective("Scatter", run.world, 1, row);
        run.collective("Scatter", run.world, 0, new Payload(INT, 2, SampleContents.ints(1, 2)));
        assertThat(run.judge().share()).isZero();
        assertThat(run.collective("Scatterv", run.world, 0, row).outcome()).isEqualTo(PASSED);
    }

    @Test
    void theComplexArrayTravelsInOneMessage() {
        SampleRun run = new SampleRun(
                "complex-ring",
                2,
                r -> IntStream.rangeClosed(1, 10)
                        .mapToObj(k -> k + "," + (1 - r))
                        .collect(joining(" ", "Rank " + r + " b: ", "")));
        Payload half = new Payload(DOUBLE, 10);
        Payload whole = new Payload(DOUBLE, 20);
        assertThat(run.ring(run.world, 1, 2, half, half)
                        .judge()
                        .findings()
                        .get(0)
                        .actual())
                .isEqualTo("Rank 0 sends [10 x MPI_DOUBLE] to the ranks [1].");
        assertThat(run.ring(run.world, 1, 1, whole, whole).outcome()).isEqualTo(PASSED);
    }

    /** One digit for each rank. */
    static SampleRun split(String colours) {
        return new SampleRun("comm-split", colours.length(), rank -> {
            List<Integer> part = IntStream.range(0, colours.length())
                    .filter(other -> colours.charAt(other) == colours.charAt(rank))
                    .boxed()
                    .toList();
            return "PE world: %d, color=%c sub: %d, SumA= %d, SumB= %d in sub_comm"
                    .formatted(
                            rank,
                            colours.charAt(rank),
                            part.indexOf(rank),
                            part.stream().mapToInt(r -> r).sum(),
                            IntStream.range(0, part.size()).sum());
        });
    }

    private static SampleRun cartRing(int size, boolean reorder, BiConsumer<SampleRun, Communicator> calls) {
        SampleRun run = new SampleRun(
                "cart-ring",
                size,
                r -> "Node %d: Sum = %d, Coords = %d, world rank = %d".formatted(r, size * (size - 1) / 2, r, r));
        calls.accept(
                run,
                run.make(
                        "Cart_create",
                        run.world,
                        run.world.members(),
                        new Cartesian(List.of(size), List.of(true), reorder)));
        return run;
    }

    private static SampleRun cylinder(BiConsumer<SampleRun, Communicator> calls) {
        SampleRun run = new SampleRun(
                "cylinder", 6, r -> "%d, Coords=(%d,%d): Sum = %d".formatted(r, r / 2, r % 2, 6 + 3 * (r % 2)));
        run.callers.put("Dims_create", List.of(0));
        calls.accept(
                run,
                run.make(
                        "Cart_create",
                        run.world,
                        run.world.members(),
                        new Cartesian(List.of(3, 2), List.of(true, false), true)));
        return run;
    }

    private static SampleRun hypercube(Payload data) {
        List<String> sends = List.of("rank 0 destination 2\nrank 0 destination 1\n", "", "rank 2 destination 3\n", "");
        SampleRun run =
                new SampleRun("hypercube-broadcast", 4, r -> sends.get(r) + "rank " + r + " data: 1 2 3 4 5 6 7 8");
        return run.send(0, 2, run.world, data, data)
                .send(0, 1, run.world, data, data)
                .send(2, 3, run.world, data, data);
    }
}
