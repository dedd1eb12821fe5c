package mpigrade.intake.lms;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonToken;
import com.fasterxml.jackson.dataformat.yaml.YAMLFactory;
import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import mpigrade.intake.files.UniqueNames;
import mpigrade.util.InputException;
import org.apache.commons.lang3.StringUtils;
import org.jspecify.annotations.Nullable;
import org.yaml.snakeyaml.LoaderOptions;

/** Reads who handed in each folder of a Gradescope export, and when. */
final class Submitters {

    private static final long MOST_BYTES = 256L << 20;

    /** {@code id} is the student number, or failing that the address, or empty. */
    record Person(String name, String id) {}

    /** {@code time} is as the export writes it, or null if it gives none. */
    record Upload(List<Person> people, @Nullable String time) {
        static final Upload UNKNOWN = new Upload(List.of(), null);
    }

    private Submitters() {}

    /** A group is in the order of its names, whoever of them handed in. */
    static Map<String, Upload> read(Path file) {
        LoaderOptions options = new LoaderOptions();
        options.setCodePointLimit(Integer.MAX_VALUE);
        Map<String, Upload> submitters = new HashMap<>();
        try (JsonParser yaml =
                YAMLFactory.builder().loaderOptions(options).build().createParser(withoutResults(file))) {
            if (yaml.nextToken() != JsonToken.START_OBJECT) {
                throw new IOException("it does not list submissions");
            }
            while (yaml.nextToken() == JsonToken.FIELD_NAME) {
                String folder = yaml.currentName();
                submitters.put(folder, yaml.nextToken() == JsonToken.START_OBJECT ? readUpload(yaml) : Upload.UNKNOWN);
                yaml.skipChildren();
            }
            return submitters;
        } catch (IOException | UncheckedIOException e) {
            throw new InputException(
                    Gradescope.METADATA + " cannot be read: " + e.getMessage() + "\nExport the submissions again.", e);
        }
    }

    private static Upload readUpload(JsonParser yaml) throws IOException {
        List<Person> people = new ArrayList<>();
        String time = null;
        while (yaml.nextToken() == JsonToken.FIELD_NAME) {
            String key = yaml.currentName();
            JsonToken value = yaml.nextToken();
            if (key.equals(":created_at") && value == JsonToken.VALUE_STRING) {
                time = yaml.getText();
            } else if (key.equals(":submitters") && value == JsonToken.START_ARRAY) {
                while (yaml.nextToken() != JsonToken.END_ARRAY && yaml.hasCurrentToken()) {
                    readPerson(yaml, people);
                }
            }
            yaml.skipChildren();
        }
        people.sort(Comparator.comparing(Person::name).thenComparing(Person::id));
        return new Upload(people, time);
    }

    /** Values are taken as written, since a student number such as 0123 is no number. */
    private static void readPerson(JsonParser yaml, List<Person> people) throws IOException {
        Map<String, String> fields = new HashMap<>();
        boolean mapping = yaml.hasToken(JsonToken.START_OBJECT);
        while (mapping && yaml.nextToken() == JsonToken.FIELD_NAME) {
            if (yaml.nextToken().isScalarValue() && !yaml.hasToken(JsonToken.VALUE_NULL)) {
                fields.put(yaml.currentName(), UniqueNames.clean(yaml.getText().strip()));
            }
            yaml.skipChildren();
        }
        yaml.skipChildren();
        String id = StringUtils.firstNonEmpty(fields.get(":sid"), fields.get(":email"));
        String name = StringUtils.firstNonEmpty(fields.get(":name"), id);
        if (name != null) {
            people.add(new Person(name, id == null ? "" : id));
        }
    }

    /**
     * Blanks the autograder's results, and the document markers that exports have between submissions. The results are
     * nearly all of the file, and hold whatever the students' programs printed, which need not be fit for YAML.
     */
    private static String withoutResults(Path file) throws IOException {
        if (Files.size(file) > MOST_BYTES) {
            throw new IOException("it is larger than 256 MiB");
        }
        StringBuilder kept = new StringBuilder();
        try (BufferedReader reader = new BufferedReader(new InputStreamReader(Files.newInputStream(file), UTF_8))) {
            boolean keeping = true;
            for (String line = reader.readLine(); line != null; line = reader.readLine()) {
                if (line.startsWith("  :") || line.startsWith("submission_")) {
                    keeping = !line.startsWith("  :results:") && !line.startsWith("  :history:");
                }
                boolean marker = List.of("---", "...")
                        .contains(line.replace("\uFEFF", "").stripTrailing());
                kept.append(keeping && !marker ? line : "").append('\n');
            }
        }
        return kept.toString();
    }
}
