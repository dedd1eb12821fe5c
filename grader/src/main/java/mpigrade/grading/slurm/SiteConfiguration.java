package mpigrade.grading.slurm;

import java.util.regex.Pattern;
import mpigrade.util.GraderException;

/**
 * What the site's configuration allows.
 *
 * @param arrayLimit the most tasks in one array
 * @param allotsMemory whether jobs are given memory; where they are not, nodes may claim to have none
 */
record SiteConfiguration(int arrayLimit, boolean allotsMemory) {
    private static final Pattern ARRAY_LIMIT =
            Pattern.compile("(?mi)(?:^MaxArraySize *= *|\\bmax_array_tasks=)(\\d{1,9})");
    private static final Pattern MEMORY = Pattern.compile("(?mi)^SelectTypeParameters *=.*CR_\\w*MEMORY");

    /** From what {@code scontrol show config} prints. */
    static SiteConfiguration parse(String configuration) {
        int limit = ARRAY_LIMIT
                .matcher(configuration)
                .results()
                .mapToInt(match -> Integer.parseInt(match.group(1)))
                .min()
                .orElse(0);
        if (limit == 0) {
            throw new GraderException("This Slurm allows no job arrays (see MaxArraySize in `scontrol show config`).");
        }
        return new SiteConfiguration(limit, MEMORY.matcher(configuration).find());
    }
}
