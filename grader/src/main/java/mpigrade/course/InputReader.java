package mpigrade.course;

import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.stream.Stream;
import mpigrade.model.RunInput;
import mpigrade.model.WorkingFolder;
import mpigrade.util.Blob;
import org.jspecify.annotations.Nullable;

/** Reads one run's input. Each key is taken from the run's own entry, or else from the top of the exercise file. */
record InputReader(Node entry, Node root) {
    static final List<String> KEYS =
            List.of("arguments", "stdin", "stdinFile", "files", "generator", "generatorArguments", "seed");

    private static final int LARGEST_SEED = 2_000_000_000;

    List<String> arguments() {
        return find("arguments").map(InputReader::words).orElse(List.of());
    }

    String stdin() {
        return stdinOwner().find("stdin").map(Node::text).orElse("");
    }

    /** {@code position} counts the exercise's runs from 0. */
    RunInput own(int position, int ranks, GradingFolder folder) {
        if (Stream.of("stdinFile", "files", "generator", "generatorArguments", "seed", "name", "outputs")
                .allMatch(key -> find(key).isEmpty())) {
            return RunInput.NONE;
        }
        String name = entry.find("name").map(Node::text).orElse(String.valueOf(position + 1));
        Blob stdin = stdinOwner()
                .find("stdinFile")
                .map(node -> folder.file(node, path(node, name)))
                .orElse(null);
        Map<String, Blob> files = new TreeMap<>();
        find("files").map(Node::items).orElse(List.of()).forEach(item -> files.putAll(files(item, name, folder)));
        return new RunInput(name, stdin, files, generation(position, ranks, folder));
    }

    private RunInput.@Nullable Generation generation(int position, int ranks, GradingFolder folder) {
        Optional<Node> generator = find("generator");
        if (generator.isEmpty()) {
            entry.find("seed").or(() -> entry.find("generatorArguments")).ifPresent(node -> {
                throw node.error("This is for a generator, and the run has none. Add 'generator', or remove this.");
            });
            return null;
        }
        if (generator.get().text().equals("none")) {
            return null;
        }
        long seed = entry.find("seed")
                .map(InputReader::seed)
                .orElseGet(() -> root.find("seed").map(InputReader::seed).orElse(1L) + position);
        List<String> words = find("generatorArguments").map(InputReader::words).orElseGet(this::arguments);
        return new RunInput.Generation(folder.program(generator.get()), seed, ranks, words);
    }

    /** Any language can hold it in an int. */
    private static long seed(Node node) {
        if (!node.text().matches("\\d{1,10}") || node.number() > LARGEST_SEED) {
            throw node.error("A seed is a whole number from 0 to " + LARGEST_SEED + ".");
        }
        return (long) node.number();
    }

    private static Map<String, Blob> files(Node item, String run, GradingFolder folder) {
        if (item instanceof Node.Scalar) {
            return folder.fileOrFolder(item, path(item, run));
        }
        item.allowOnly("name", "text", "from");
        if (item.find("text").isPresent() == item.find("from").isPresent()) {
            throw item.error("Give the file's content with one of 'text' and 'from'.");
        }
        String name = item.get("name").text();
        if (!WorkingFolder.holds(name)) {
            throw item.error(WorkingFolder.outside(name));
        }
        return Map.of(
                Path.of(name).normalize().toString(),
                item.find("from")
                        .map(from -> folder.file(from, path(from, run)))
                        .orElseGet(() -> Blob.of(item.get("text").text())));
    }

    private static String path(Node node, String run) {
        return node.text().replace("{run}", run);
    }

    /** A run's stdin wins over the exercise's stdinFile, and the other way round. */
    private Node stdinOwner() {
        Node owner = entry.find("stdin").or(() -> entry.find("stdinFile")).isPresent() ? entry : root;
        if (owner.find("stdin").isPresent() && owner.find("stdinFile").isPresent()) {
            throw owner.get("stdinFile").error("There is 'stdin' too. Keep one of them.");
        }
        return owner;
    }

    private Optional<Node> find(String key) {
        return entry.find(key).or(() -> root.find(key));
    }

    private static List<String> words(Node node) {
        if (node instanceof Node.Scalar && node.text().contains(" ")) {
            throw node.error("Write the arguments as a list, as in [100, fast], to show where each ends.");
        }
        return node.items().stream().map(Node::text).toList();
    }
}
