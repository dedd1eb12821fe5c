package mpigrade.report.html;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.net.URI;
import java.util.HashSet;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.apache.commons.io.IOUtils;

/**
 * Joins a JavaScript module and all that it imports into one script, since a page that is one file cannot import. So an
 * import is written on one line and renames nothing, and no two modules declare the same name.
 */
final class PageScript {
    private static final Pattern IMPORT = Pattern.compile("(?m)^import \\{.*} from \"(.*)\";\n");
    private static final Pattern EXPORT = Pattern.compile("(?m)^export ");

    private final Set<URI> added = new HashSet<>();
    private final StringBuilder script = new StringBuilder();

    private PageScript() {}

    static String startingAt(String resource) throws IOException {
        PageScript joined = new PageScript();
        joined.add(URI.create(resource));
        return joined.script.toString();
    }

    private void add(URI module) throws IOException {
        if (!added.add(module)) {
            return;
        }
        String text = IOUtils.resourceToString(module.getPath(), UTF_8);
        Matcher imports = IMPORT.matcher(text);
        while (imports.find()) {
            add(module.resolve(imports.group(1)));
        }
        script.append(EXPORT.matcher(imports.replaceAll("")).replaceAll("")).append('\n');
    }
}
