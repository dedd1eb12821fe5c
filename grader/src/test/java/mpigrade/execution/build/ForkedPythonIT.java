package mpigrade.execution.build;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Path;
import java.util.stream.Stream;
import mpigrade.Grade;
import mpigrade.execution.toolchain.Cache;
import mpigrade.execution.toolchain.Toolchain;
import mpigrade.model.Verdict;
import mpigrade.model.result.CaseResult;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** A rank that is forked from the warm server must not be able to tell. */
class ForkedPythonIT {
    @TempDir
    private Path folder;

    @ParameterizedTest
    @ValueSource(
            strings = {
                "print(__name__, sys.argv, os.path.basename(__file__), __spec__, __doc__, sorted(globals()))",
                "import beside; print(beside.VALUE, sys.path[0] == os.path.dirname(os.path.abspath(__file__)))",
                "import atexit; atexit.register(print, 'at exit'); sys.exit(0)",
                "sys.exit('gave up')",
                "class Last:\n def __del__(self): print('freed', os.sep, MPI.Is_finalized())\nlast = Last()",
                "import threading, time; threading.Thread(target=lambda: (time.sleep(.1), print(MPI.Query_thread()))).start()",
                "import io; sys.stdout = io.TextIOWrapper(sys.stdout.buffer); print('buffered', end='')",
                "import mpi4py; print('mpi4py.MPI' in sys.modules)\nimport mpi4py.MPI as M; print(M.Is_initialized(), M.__name__)\n"
                        + "try: M.COMM_WORLD.send(1, 5)\nexcept M.Exception as e: print(e)",
                "def f(): return 1 // 0\nf()",
                "import pickle\nclass P: pass\nprint(type(pickle.loads(pickle.dumps(P()))), repr(sys.stdin.read()))",
                "import mpi4py; mpi4py.rc.initialize = False\nfrom mpi4py import MPI; print(MPI.Is_initialized()); MPI.Init()\n"
                        + "MPI.Finalize()",
                "import mpi4py; mpi4py.rc(threads=False)\nfrom mpi4py import MPI; print(MPI.Query_thread())",
                "import numpy, random; numpy.random.seed(1); random.seed(1); print(numpy.random.rand(), random.random())"
            })
    void aRankBehavesAsPythonDoes(String statements) throws IOException {
        Grade.write(folder.resolve("beside.py"), "VALUE = 7\n");
        String start = statements.contains("mpi4py") ? "" : "from mpi4py import MPI\n";
        Grade.write(folder.resolve("main.py"), "import os, sys\n" + start + statements + "\n");
        Grade.Result python = Grade.in(folder)
                .script(new Toolchain(Cache.ofUser(), null, null).python().program())
                .with("OMPI_MCA_ess_singleton_isolated", 1)
                .run("main.py", "two words");

        CaseResult forked = run("--ranks", 1, "--arg", "two words");
        String printed =
                forked.output().get(0).stdout() + forked.output().get(0).stderr();
        assertThat(printed).isEqualTo((python.out() + python.err()).replace(folder.toRealPath() + "/", ""));
        assertThat(forked.verdict()).isEqualTo(python.status() == 0 ? Verdict.PASSED : Verdict.CRASHED);
    }

    @Test
    void ranksDrawTheirOwnRandomNumbersAndRunsShareNothing() throws IOException {
        Grade.write(folder.resolve("main.py"), """
                import os, random, numpy
                from mpi4py import MPI
                world = MPI.COMM_WORLD
                for value in (random.random(), numpy.random.rand(), os.getpid()):
                    assert len(set(world.allgather(value))) == world.size
                assert not hasattr(numpy, "mark") and not os.path.exists("/tmp/mark")
                world.Barrier()
                numpy.mark = open("/tmp/mark", "w")
                """);
        Grade.in(folder).run("run", "main.py", "--ranks", "3,4").expect(0);
    }

    private CaseResult run(Object... options) throws IOException {
        Grade.in(folder)
                .run(Stream.concat(Stream.of("run", "main.py", "--json", "run.json"), Stream.of(options))
                        .toArray());
        return Grade.report(folder.resolve("run.json"))
                .students()
                .get(0)
                .exercises()
                .get(0)
                .cases()
                .get(0);
    }
}
