package mpigrade.execution.build;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import mpigrade.execution.sandbox.Sandbox;
import mpigrade.model.Location;
import mpigrade.model.Submission;
import mpigrade.model.run.RankRecord;
import mpigrade.model.run.SourceLines;
import mpigrade.util.Shell;

/** The source lines of a compiled program's code addresses. It asks addr2line, in the sandbox, once for each. */
final class AddressLines implements Program.LineFinder {
    private static final Pattern ANSWER = Pattern.compile("(.+):(\\d{1,7})");

    /** So that the answers fit into the output that a sandbox keeps of one command. */
    private static final int ADDRESSES_AT_ONCE = 200;

    /** More than any real program has; a damaged record may hold any number. */
    private static final int MOST_ADDRESSES = 10_000;

    private final SourceLines files;
    private final Sandbox sandbox;
    private final Path executable;
    private final Set<Long> asked = new HashSet<>();
    private final Map<Long, Location> found = new HashMap<>();

    AddressLines(Submission submission, Sandbox sandbox, Path executable) {
        this.files = new SourceLines(submission);
        this.sandbox = sandbox;
        this.executable = executable;
    }

    @Override
    public SourceLines of(List<RankRecord> records) throws IOException {
        List<Long> addresses = records.stream()
                .flatMap(record -> record.sites().stream())
                .filter(asked::add)
                .limit(MOST_ADDRESSES)
                .toList();
        for (int start = 0; start < addresses.size(); start += ADDRESSES_AT_ONCE) {
            lookUp(addresses.subList(start, Math.min(addresses.size(), start + ADDRESSES_AT_ONCE)));
        }
        return new SourceLines(files.sources(), Map.copyOf(found), files.fromCourse());
    }

    private void lookUp(List<Long> addresses) throws IOException {
        List<Object> command = new ArrayList<>(List.of("exec", "addr2line", "-e", executable));
        addresses.forEach(address -> command.add(Long.toHexString(address)));
        List<String> answers = sandbox.run(Shell.line(command) + " 2>/dev/null", Builder.SECONDS, () -> false)
                .output()
                .lines()
                .toList();
        for (int i = 0; i < Math.min(answers.size(), addresses.size()); i++) {
            Matcher answer = ANSWER.matcher(answers.get(i));
            Location line =
                    answer.lookingAt() ? files.inFile(answer.group(1), Integer.parseInt(answer.group(2))) : null;
            if (line != null) {
                found.put(addresses.get(i), line);
            }
        }
    }
}
