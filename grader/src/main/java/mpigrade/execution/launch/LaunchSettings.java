package mpigrade.execution.launch;

import java.nio.file.Path;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Collectors;
import mpigrade.execution.sandbox.Sandbox;
import mpigrade.execution.toolchain.OpenMpi;

/** The environment that mpirun and the ranks start in. */
final class LaunchSettings {
    private LaunchSettings() {}

    static Map<String, String> of(OpenMpi mpi, Sandbox sandbox, boolean tuned) {
        Map<String, String> settings = new TreeMap<>();
        String shared = sandbox.path(Sandbox.SHARED).toString();
        settings.put("OMPI_ALLOW_RUN_AS_ROOT", "1");
        settings.put("OMPI_ALLOW_RUN_AS_ROOT_CONFIRM", "1");
        settings.put("OMP_NUM_THREADS", "2");
        // A thread that spins while it waits would seem to be working.
        settings.put("OMP_WAIT_POLICY", "passive");
        // The probe tells a rank that waits from one that works by these yields.
        settings.put("OMPI_MCA_mpi_yield_when_idle", "1");
        // Crashes are the probe's to report.
        settings.put("OMPI_MCA_opal_signal", "");
        // Concurrent launches race on a shared session folder.
        for (String folder : new String[] {
            "OMPI_MCA_orte_tmpdir_base",
            "PRTE_MCA_prte_tmpdir_base",
            "OMPI_MCA_osc_sm_backing_directory",
            "OMPI_MCA_osc_rdma_backing_directory",
            "MPIGRADE_SHARED_MEMORY"
        }) {
            settings.put(folder, shared);
        }
        String memory = mpi.isVersion4() ? "vader" : "sm";
        settings.put("OMPI_MCA_btl_" + memory + "_backing_directory", shared);
        // Containers forbid reading another process's memory; windows need the emulation that 4.1 has of it.
        settings.put("OMPI_MCA_btl_vader_single_copy_mechanism", "emulated");
        settings.put("OMPI_MCA_smsc", "^cma");
        // Only MPI_Comm_spawn uses TCP, and a sandbox has only the loopback.
        settings.put("OMPI_MCA_btl_tcp_if_include", "lo");
        if (mpi.isVersion4()) {
            settings.put("OMPI_MCA_plm", "isolated");
            settings.put("OMPI_MCA_oob_tcp_if_include", "lo");
            settings.put("OMPI_MCA_odls_base_sigkill_timeout", "0");
            // Debian's settings turn off pt2pt, without which a single rank can make no window.
            settings.put("OMPI_MCA_osc", "sm,rdma,pt2pt");
        }
        if (!mpi.searchedLibraries().isEmpty()) {
            settings.put(
                    "LD_LIBRARY_PATH",
                    mpi.searchedLibraries().stream().map(Path::toString).collect(Collectors.joining(":")));
        }
        if (tuned) {
            tune(settings, mpi, sandbox);
        }
        return settings;
    }

    /** Most of a plain launch goes on probing for fabrics and devices that one machine has no use for. */
    private static void tune(Map<String, String> settings, OpenMpi mpi, Sandbox sandbox) {
        settings.put("OMPI_MCA_pml", "ob1");
        settings.put("OMPI_MCA_btl", mpi.isVersion4() ? "self,vader,tcp" : "self,sm,tcp");
        settings.put("PMIX_MCA_gds", "hash");
        settings.put("HWLOC_PLUGINS_PATH", "/nonexistent");
        if (mpi.isVersion4()) {
            // Open MPI 5 needs the machine's cores to place spawned processes.
            settings.put("HWLOC_COMPONENTS", "no_os,stop");

            settings.put(
                    "OMPI_MCA_mca_base_component_path",
                    sandbox.path(Sandbox.TOOLS).resolve("plugins").toString());
        }
    }
}
