package mpigrade.course;

import java.io.StringWriter;
import java.util.Objects;
import org.apache.commons.io.function.Uncheck;
import org.yaml.snakeyaml.DumperOptions;
import org.yaml.snakeyaml.emitter.Emitter;
import org.yaml.snakeyaml.nodes.MappingNode;
import org.yaml.snakeyaml.nodes.ScalarNode;
import org.yaml.snakeyaml.serializer.Serializer;

/** Makes the copy of an exercise file that students may see. */
public final class HiddenCases {
    static final String KEY = "hiddenRanks";

    private HiddenCases() {}

    /** Writes a loaded file anew without its hidden rank counts, and without comments, since any may speak of them. */
    public static String strip(String yaml) {
        MappingNode root = (MappingNode) Objects.requireNonNull(Yaml.compose("exercise file", yaml));
        root.getValue()
                .removeIf(entry -> entry.getKeyNode() instanceof ScalarNode key
                        && key.getValue().equals(KEY));
        DumperOptions options = new DumperOptions();
        options.setWidth(120);
        StringWriter stripped = new StringWriter();
        Serializer serializer = new Serializer(new Emitter(stripped, options), Yaml.ALL_TEXT, options, null);
        Uncheck.run(() -> {
            serializer.open();
            serializer.serialize(root);
            serializer.close();
        });
        return stripped.toString();
    }
}
