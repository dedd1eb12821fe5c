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
    private static final Pattern ADDRESS = Pattern.compile("0x\\p{XDigit}{1,16}");
    private static final Pattern PLACE = Pattern.compile("(.+):(\\d{1,7})");

    /** So that the answers fit into the output that a sandbox keeps of one command. */
    private static final int ADDRESSES_AT_ONCE = 100;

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

    /** An answer is the address, then its line, then each line into which that code was inlined. */
    private void lookUp(List<Long> addresses) throws IOException {
        List<Object> command = new ArrayList<>(List.of("exec", "addr2line", "-ais", "-e", executable));
        addresses.forEach(address -> command.add(Long.toHexString(address)));
        String output = sandbox.run(Shell.line(command) + " 2>/dev/null", Builder.SECONDS, () -> false)
                .output();
        long address = 0;
        for (String line : output.lines().toList()) {
            Matcher place = PLACE.matcher(line);
            if (ADDRESS.matcher(line).matches()) {
                address = Long.parseUnsignedLong(line.substring(2), 16);
            } else if (place.lookingAt()) {
                Location location = files.inFile(place.group(1), Integer.parseInt(place.group(2)));
                if (location != null) {
                    found.putIfAbsent(address, location);
                }
            }
        }
    }
}
