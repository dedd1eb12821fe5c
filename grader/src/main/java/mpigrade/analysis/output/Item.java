package mpigrade.analysis.output;

import java.io.Closeable;
import java.io.IOException;
import org.jspecify.annotations.Nullable;

/** One of the things that an output is compared by: a token, a line or a binary number. */
interface Item {
    /** Ends each line of a text that is compared line by line. */
    String LINE_END = "\n";

    /** A token's text, a binary number, or a list of tokens. */
    Object value();

    /** Such as "line 3, column 7". */
    String place();

    /** The item itself, for a sentence. */
    String shown();

    /** The item with what lies around it. */
    String context() throws IOException;

    /** An output's items, in order. */
    interface Source extends Closeable {
        /** Null at the end. */
        @Nullable
        Item next() throws IOException;
    }
}
