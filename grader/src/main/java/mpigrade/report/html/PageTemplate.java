package mpigrade.report.html;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.core.JsonGenerator;
import com.fasterxml.jackson.core.SerializableString;
import com.fasterxml.jackson.core.io.CharacterEscapes;
import com.github.mustachejava.DefaultMustacheFactory;
import com.github.mustachejava.Mustache;
import java.io.IOException;
import java.io.StringWriter;
import java.nio.file.Path;
import java.util.Base64;
import java.util.HexFormat;
import java.util.List;
import java.util.Map;
import mpigrade.util.AtomicFile;
import mpigrade.util.Hashes;
import mpigrade.util.Json;
import org.apache.commons.io.IOUtils;
import org.jspecify.annotations.Nullable;

/**
 * Puts a template, the styles, the scripts and the data into one file. Templates get only our own words and numbers:
 * users' text travels in the data, so that the page shows all of it through one function, in dom.js.
 */
final class PageTemplate {
    private static final String FOLDER = "mpigrade/web/";
    private static final List<String> STYLES = List.of(
            "common/page.css",
            "class/class.css",
            "deciding/deciding.css",
            "result/result.css",
            "pictures/picture.css",
            "common/paper.css");

    private PageTemplate() {}

    /** {@code name} is that of a template and of the script that starts it. */
    static void write(Path file, String name, Map<String, Object> headings, PageData data) throws IOException {
        String style = joined(STYLES);
        String script = PageScript.startingAt("/" + FOLDER + name + ".js");
        Map<String, String> assets =
                Map.of("style", style, "styleHash", hash(style), "script", script, "scriptHash", hash(script));
        Mustache template = new DefaultMustacheFactory(FOLDER).compile(name + ".mustache");
        String shell = template.execute(new StringWriter(), new Object[] {assets, headings})
                .toString();
        AtomicFile.write(file, out -> {
            // The data comes last, so that the browser has something to show while it reads a large class.
            out.write((shell + "<script id=\"data\" type=\"application/json\">").getBytes(UTF_8));
            Json.MAPPER
                    .writer(new ScriptEscapes())
                    .without(JsonGenerator.Feature.AUTO_CLOSE_TARGET)
                    .writeValue(out, data);
            out.write("</script>\n".getBytes(UTF_8));
        });
    }

    private static String joined(List<String> resources) throws IOException {
        StringBuilder text = new StringBuilder();
        for (String resource : resources) {
            text.append(IOUtils.resourceToString("/" + FOLDER + resource, UTF_8));
        }
        return text.toString();
    }

    /** As a Content-Security-Policy wants it. */
    private static String hash(String text) {
        return Base64.getEncoder().encodeToString(HexFormat.of().parseHex(Hashes.sha256(text)));
    }

    /** With no literal "less than" sign, no text can end the script element or open a comment in it. */
    private static final class ScriptEscapes extends CharacterEscapes {
        @Override
        public int[] getEscapeCodesForAscii() {
            int[] escapes = standardAsciiEscapesForJSON();
            escapes['<'] = ESCAPE_STANDARD;
            return escapes;
        }

        @Override
        public @Nullable SerializableString getEscapeSequence(int character) {
            return null;
        }
    }
}
