package mpigrade.analysis.source;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import mpigrade.model.Language;
import mpigrade.model.Location;
import mpigrade.model.SourceFile;

/** A program's files as {@link Code}. Each is read only when it is needed, and most runs need none. */
public final class Sources {
    private final List<SourceFile> files;
    private final Map<String, Code> read = new HashMap<>();

    public Sources(List<SourceFile> files) {
        this.files = files;
    }

    public boolean areIn(Language language) {
        return files.stream().anyMatch(file -> Language.ofFile(file.path()).orElse(null) == language);
    }

    public Code at(Location location) {
        return code(files.stream()
                .filter(file -> file.path().equals(location.file()))
                .findFirst()
                .orElse(new SourceFile(location.file(), "")));
    }

    public List<Code> all() {
        return files.stream().map(this::code).toList();
    }

    private Code code(SourceFile file) {
        return read.computeIfAbsent(file.path(), path -> new Code(file));
    }
}
