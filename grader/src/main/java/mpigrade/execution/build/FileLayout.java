package mpigrade.execution.build;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.util.Map;
import java.util.NavigableMap;
import java.util.TreeMap;
import mpigrade.intake.files.UniqueNames;
import mpigrade.model.Submission;

/** Where a submission's files lie while it is built, and in the working folder of each run. */
final class FileLayout {
    /** An attachment may lie in several places, and most of a run's disk is for the run. */
    private static final long MOST_ATTACHED_BYTES = 12L << 20;

    private final NavigableMap<String, byte[]> files = new TreeMap<>();
    private long attachedBytes;

    private FileLayout() {}

    /**
     * At home, the program may have been started in its own folder or in any around it. So lab/src/in.txt, beside
     * lab/src/ring.c, is also in.txt and src/in.txt. Where two files want one place, the nearer to the program gets it.
     */
    static Map<String, byte[]> of(Submission submission) {
        FileLayout layout = new FileLayout();
        submission
                .sources()
                .forEach(source -> layout.files.put(source.path(), source.text().getBytes(UTF_8)));
        String folder = submission.main().path();
        do {
            folder = UniqueNames.folderOf(folder);
            layout.attach(submission.attachments(), folder.isEmpty() ? "" : folder + "/");
        } while (!folder.isEmpty());
        return layout.files;
    }

    private void attach(Map<String, byte[]> attachments, String startingFolder) {
        attachments.forEach((path, bytes) -> {
            // The files at their own paths, which come last, always have room.
            boolean fits = startingFolder.isEmpty() || attachedBytes + bytes.length <= MOST_ATTACHED_BYTES;
            if (path.startsWith(startingFolder) && fits && isFree(path.substring(startingFolder.length()))) {
                files.put(path.substring(startingFolder.length()), bytes);
                attachedBytes += bytes.length;
            }
        });
    }

    /** No file is there, none is on the way there, and it is no folder. */
    private boolean isFree(String path) {
        for (String step = path; !step.isEmpty(); step = UniqueNames.folderOf(step)) {
            if (files.containsKey(step)) {
                return false;
            }
        }
        String next = files.ceilingKey(path + "/");
        return next == null || !next.startsWith(path + "/");
    }
}
