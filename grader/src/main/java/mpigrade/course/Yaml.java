package mpigrade.course;

import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.Map;
import mpigrade.util.InputException;
import org.jspecify.annotations.Nullable;
import org.yaml.snakeyaml.LoaderOptions;
import org.yaml.snakeyaml.composer.Composer;
import org.yaml.snakeyaml.error.Mark;
import org.yaml.snakeyaml.error.MarkedYAMLException;
import org.yaml.snakeyaml.error.YAMLException;
import org.yaml.snakeyaml.nodes.MappingNode;
import org.yaml.snakeyaml.nodes.NodeTuple;
import org.yaml.snakeyaml.nodes.ScalarNode;
import org.yaml.snakeyaml.nodes.SequenceNode;
import org.yaml.snakeyaml.parser.ParserImpl;
import org.yaml.snakeyaml.reader.StreamReader;
import org.yaml.snakeyaml.resolver.Resolver;

/** Reads YAML into nodes. Every scalar stays text, so "no" and "010" mean what they say. */
final class Yaml {
    static final Resolver ALL_TEXT = new Resolver() {
        @Override
        protected void addImplicitResolvers() {}
    };

    private Yaml() {}

    static Node read(Path file) {
        return parse(file.toString(), CourseFiles.source(file).text());
    }

    static Node parse(String file, String text) {
        org.yaml.snakeyaml.nodes.Node root = compose(file, text);
        return root == null ? new Node.Scalar(file + ":1", "") : node(file, root);
    }

    /** SnakeYAML's own tree, which is null for an empty file. */
    static org.yaml.snakeyaml.nodes.@Nullable Node compose(String file, String text) {
        LoaderOptions options = new LoaderOptions();
        options.setMaxAliasesForCollections(0);
        options.setCodePointLimit(Integer.MAX_VALUE);
        try {
            return new Composer(new ParserImpl(new StreamReader(text), options), ALL_TEXT, options).getSingleNode();
        } catch (MarkedYAMLException e) {
            String advice = e.getProblem().contains("another document")
                    ? "A second document starts here. Remove the ---."
                    : "This is not valid YAML: " + e.getProblem()
                            + ". Indent with spaces, and put quotes around text that holds punctuation.";
            throw new InputException(where(file, e.getProblemMark()) + ": " + advice, e);
        } catch (YAMLException e) {
            throw new InputException(
                    file + ": " + e.getMessage() + ". Save the file as plain UTF-8 text, and look for stray brackets.",
                    e);
        }
    }

    private static Node node(String file, org.yaml.snakeyaml.nodes.Node node) {
        Mark start = node.getStartMark();
        String where = where(file, start);
        if (node instanceof SequenceNode sequence) {
            return new Node.Sequence(
                    where,
                    sequence.getValue().stream().map(item -> node(file, item)).toList());
        } else if (node instanceof MappingNode mapping) {
            return mapping(file, mapping);
        }
        // Left alone, YAML would drop the "!" of "! any(...)", and turn the test into its opposite.
        if (start.getPointer() < start.getBuffer().length && start.getBuffer()[start.getPointer()] == '!') {
            throw new InputException(where + ": Put quotes around text that starts with !. Tags are not read.");
        }
        return new Node.Scalar(where, ((ScalarNode) node).getValue());
    }

    private static Node mapping(String file, MappingNode mapping) {
        Map<String, Node> keys = new LinkedHashMap<>();
        Map<String, Node> values = new LinkedHashMap<>();
        for (NodeTuple entry : mapping.getValue()) {
            Node key = node(file, entry.getKeyNode());
            // In { equals: div(a, b) }, YAML ends the value at the comma and takes "b)" for a key.
            if (!key.text().matches("[\\w-]+")) {
                throw key.error("'" + key.text() + "' is read as a key. Put a space after a key's colon, and between"
                        + " { and }, quotes around a value that holds a comma.");
            }
            if (keys.put(key.text(), key) != null) {
                throw key.error("The key '" + key.text() + "' appears twice. Remove one.");
            }
            values.put(key.text(), node(file, entry.getValueNode()));
        }
        return new Node.Mapping(where(file, mapping.getStartMark()), keys, values);
    }

    private static String where(String file, Mark mark) {
        return file + ":" + (mark.getLine() + 1);
    }
}
