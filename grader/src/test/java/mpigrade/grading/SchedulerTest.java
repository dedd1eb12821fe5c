package mpigrade.grading;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.CyclicBarrier;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.stream.Stream;
import mpigrade.model.Case;
import mpigrade.model.Language;
import mpigrade.model.SourceFile;
import mpigrade.model.Submission;
import org.apache.commons.lang3.function.Failable;
import org.junit.jupiter.api.Test;

class SchedulerTest {
    private static final long PLENTY = 1 << 20;

    private static List<Task> tasks(int count, Language language, int ranks) {
        Submission program = new Submission(language, new SourceFile("program", ""), List.of());
        return Collections.nCopies(count, new Task(program, List.of(Case.of(ranks)), null));
    }

    /** The tasks meet in groups of that size, so the run fails if fewer are let in at once. */
    private static void assertAtOnce(int expected, Scheduler scheduler, List<Task> tasks) throws IOException {
        CyclicBarrier group = new CyclicBarrier(expected);
        AtomicInteger running = new AtomicInteger();
        AtomicInteger most = new AtomicInteger();
        Set<Integer> done = ConcurrentHashMap.newKeySet();
        scheduler.run(tasks, index -> {
            most.accumulateAndGet(running.incrementAndGet(), Math::max);
            Failable.run(() -> {
                group.await(1, TimeUnit.MINUTES);
                Thread.sleep(5);
            });
            running.decrementAndGet();
            done.add(index);
        });
        assertThat(most).hasValue(expected);
        assertThat(done).hasSameSizeAs(tasks);
    }

    @Test
    void smallTasksRunTwoToACore() throws IOException {
        assertAtOnce(4, new Scheduler(0, 2, () -> PLENTY), tasks(12, Language.C, 2));
    }

    @Test
    void manyRanksLeaveRoomForFewerTasks() throws IOException {
        assertAtOnce(2, new Scheduler(0, 2, () -> PLENTY), tasks(6, Language.C, 12));
    }

    @Test
    void aTaskThatIsTooBigRunsAlone() throws IOException {
        assertAtOnce(1, new Scheduler(0, 2, () -> PLENTY), tasks(3, Language.C, 100));
    }

    @Test
    void aJobsMemoryCountsBeforeTheMachines() throws IOException {
        Scheduler scheduler = new Scheduler(0, 8, () -> PLENTY);
        scheduler.limitMemory(1500);
        assertAtOnce(2, scheduler, tasks(6, Language.JAVA, 8));
    }

    @Test
    void theUsersOwnBoundReplacesTheOthers() throws IOException {
        assertAtOnce(3, new Scheduler(3, 1, () -> 1L), tasks(6, Language.JAVA, 100));
    }

    @Test
    void theHeaviestStartFirst() throws IOException {
        List<Task> tasks = Stream.of(tasks(1, Language.C, 4), tasks(1, Language.JAVA, 4), tasks(1, Language.PYTHON, 4))
                .flatMap(List::stream)
                .toList();
        List<Integer> order = new ArrayList<>();
        new Scheduler(1, 1, () -> PLENTY).run(tasks, order::add);
        assertThat(order).containsExactly(1, 2, 0);
    }

    @Test
    void aFailureReachesTheCaller() {
        assertThatThrownBy(() -> new Scheduler(0, 2, () -> PLENTY).run(tasks(5, Language.C, 1), index -> {
                    throw new IOException("the disk is full");
                }))
                .isInstanceOf(IOException.class)
                .hasMessage("the disk is full");
    }
}
