package mpigrade.intake.files;

import java.io.IOException;

/** An archive is not unpacked. The message is a clause that says why: "it is encrypted". */
public final class ArchiveRefusal extends IOException {
    ArchiveRefusal(String reason) {
        super(reason);
    }

    /** The reason may lie deep in a library's own exception; with none there, the archive could not be read. */
    static ArchiveRefusal behind(Exception failure) {
        for (Throwable cause = failure; cause != null; cause = cause.getCause()) {
            if (cause instanceof ArchiveRefusal refusal) {
                return refusal;
            }
        }
        return new ArchiveRefusal("it is damaged, unreadable, or not a zip, 7z or tar archive");
    }

    public String reason() {
        return String.valueOf(getMessage());
    }
}
