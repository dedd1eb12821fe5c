package mpigrade.grading.slurm;

import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import mpigrade.util.InputException;

/** What the user has asked of Slurm through environment variables. */
record SlurmEnvironment(Map<String, String> variables) {
    /** sbatch takes a --mem in the script as if it were typed, and then drops --mem-per-cpu from the environment. */
    boolean asksForMemory() {
        return !values("SBATCH_MEM_PER_NODE", "SBATCH_MEM_PER_CPU", "SBATCH_MEM_PER_GPU")
                .isEmpty();
    }

    /** What goes before each Slurm command, so that all speak to one cluster: only sbatch reads SBATCH_CLUSTERS. */
    List<String> commandPrefix() {
        List<String> clusters = values("SBATCH_CLUSTERS", "SLURM_CLUSTERS");
        if (clusters.isEmpty()) {
            return List.of();
        }
        String cluster = String.join(",", clusters);
        if (cluster.contains(",") || cluster.equalsIgnoreCase("all")) {
            throw new InputException("SBATCH_CLUSTERS and SLURM_CLUSTERS must name one cluster between them, so that"
                    + " the jobs can be watched and cancelled. They name: " + cluster + ".");
        }
        return List.of("env", "SLURM_CLUSTERS=" + cluster);
    }

    private List<String> values(String... names) {
        return Stream.of(names)
                .map(name -> variables.getOrDefault(name, "").strip())
                .filter(value -> !value.isEmpty())
                .distinct()
                .toList();
    }
}
