package mpigrade.model.run;

import java.util.List;
import java.util.Map;
import mpigrade.util.Blob;

/**
 * What a run printed and wrote, in full.
 *
 * @param stdout by rank
 * @param files those that were asked for and are plain files, by path
 * @param refused why each of the others was not taken
 */
public record RunOutput(List<Blob> stdout, Map<String, Blob> files, Map<String, Refusal> refused) {
    public static final RunOutput NONE = new RunOutput(List.of(), Map.of(), Map.of());

    /** Why a path gave no file. */
    public enum Refusal {
        MISSING("was not written"),
        LINK("is a symbolic link, or lies behind one. Only a plain file is read"),
        SPECIAL("is a folder, a pipe or a socket. Only a plain file is read"),
        UNREADABLE("has permissions that let nobody read it"),
        TOO_LARGE("is larger than all that the run may write");

        private final String predicate;

        Refusal(String predicate) {
            this.predicate = predicate;
        }

        public String sentence(String path) {
            return "The file " + path + " " + predicate + ".";
        }
    }
}
