package mpigrade.course;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.nio.file.Path;
import mpigrade.util.InputException;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** The names of calls and diagnoses in an exercise file. */
class CallNamesTest {
    @TempDir
    Path folder;

    private Rules load(String keys) {
        return new SampleCourse(folder)
                .exercise("title: T\nranks: 2\nlines: [{format: done}]\n" + keys)
                .rules();
    }

    private Rules requiring(String holds) {
        return load("let:\n  wrong: \"['Send', 'Sned']\"\n  uses: name -> contains(calls.name, name)\n"
                + "requires: [{title: T, holds: \"" + holds + "\"}]");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            !contains(calls.name, 'MPI_Bcast')                         | Write 'Bcast', without MPI_
            all(calls, c -> c.name != 'bcast')                         | Did you mean 'Bcast'
            any(collectives, c -> 'Iallreduce' == c.name)              | Write 'Allreduce'
            indexOf(collectives.name, 'Send') < 0                      | Look for 'Send' in calls.name
            any(calls, c -> contains(wrong, c.name))                   | never 'Sned'
            all(wrong, name -> !uses(name))                            | never 'Sned'
            uses(size > 1 ? 'Send' : 'Wtiem')                          | never 'Wtiem'
            distinct(map(filter(calls, c -> true), c -> c.name)) == ['init'] | never 'init'
            any(messages, m -> m.comm.madeBy == 'Cart_creat')          | Did you mean 'Cart_create'
            contains(transfers.kind, 'Read')                           | Did you mean 'read'
            contains(transfers.name, 'MPI_Put')                        | Write 'Put'
            contains(types.kind, 'hvector')                            | Did you mean 'vector'
            """)
    void aNameThatCanNeverMatchIsRefused(String holds, String advice) {
        assertThatThrownBy(() -> requiring(holds))
                .isInstanceOf(InputException.class)
                .hasMessageContainingAll("sample.yaml:7", advice);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "uses('Cart_shift') && uses('Ibcast')",
                "contains(communicators.madeBy, 'world')",
                "(calls == [] ? 'none' : calls[0].name) != 'none'",
                "any(collectives, c -> contains(calls.name, c.name))",
                "contains(calls.name, arguments[0])"
            })
    void aNameThatCanMatchIsAccepted(String holds) {
        assertThat(requiring(holds).requirements()).hasSize(1);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            Bcast                                     | Bcast Ibcast                           | Send Scatter
            [MPI_Send, recv]                          | Send Recv                              | Isend Sendrecv
            Gather*                                   | Gather Gatherv Igatherv                | Allgather
            collectives                               | Barrier Iallreduce Neighbor_alltoallw  | Comm_dup Send
            reductions                                | Reduce Iscan Exscan Reduce_scatter Iallreduce | Bcast
            point-to-point                            | Ssend Irecv Sendrecv Send_init Mrecv   | Bcast Wait
            nonBlocking                               | Isend Irecv Ibcast Recv_init           | Init Init_thread Intercomm_merge Send
            oneSided                                  | Put Get Win_create                     | Gather
            files                                     | File_open File_read_at_all             | Put
            {calls: collectives, except: [Barrier]}   | Bcast                                  | Barrier Ibarrier
            """)
    void aForbiddenNameStandsForItsCalls(String forbids, String included, String leftOut) {
        assertThat(load("forbids: " + forbids).prohibitions().get(0).calls())
                .contains(included.split(" "))
                .doesNotContain(leftOut.split(" "));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            forbids: Bcats                          | Did you mean 'Bcast'
            forbids: collective                     | Did you mean 'collectives'
            forbids: {calls: Bcast, except: Send}   | not among the calls
            forbids: {calls: []}                    | forbids no call
            diagnoses: {deadlock: note}             | Did you mean 'buffered_deadlock'
            diagnoses: {buffered_deadlock: 20%}     | 0.2 for a fifth
            diagnoses: {buffered_deadlock: 2}       | 0.2 for a fifth
            """)
    void aRuleThatCouldNotWorkIsRefused(String keys, String advice) {
        assertThatThrownBy(() -> load(keys))
                .isInstanceOf(InputException.class)
                .hasMessageContainingAll("sample.yaml:4", advice);
    }
}
