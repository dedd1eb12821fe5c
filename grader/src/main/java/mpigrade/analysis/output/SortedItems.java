package mpigrade.analysis.output;

import com.fasterxml.sort.DataReader;
import com.fasterxml.sort.DataReaderFactory;
import com.fasterxml.sort.DataWriter;
import com.fasterxml.sort.DataWriterFactory;
import com.fasterxml.sort.IteratingSorter;
import com.fasterxml.sort.SortConfig;
import java.io.BufferedInputStream;
import java.io.BufferedOutputStream;
import java.io.Closeable;
import java.io.DataInputStream;
import java.io.DataOutputStream;
import java.io.EOFException;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.file.Files;
import java.util.Arrays;
import java.util.Collections;
import java.util.Iterator;
import org.apache.commons.io.function.IOSupplier;
import org.jspecify.annotations.Nullable;

/** An output's items as sorted entries. What does not fit into a little memory is sorted in temporary files. */
final class SortedItems implements Closeable {
    private static final long MOST_BYTES = 20 << 20;

    private final IteratingSorter<byte[]> sorter = new IteratingSorter<>(
            new SortConfig()
                    .withMaxMemoryUsage(MOST_BYTES)
                    // The library's own would be readable by everyone.
                    .withTempFileProvider(
                            () -> Files.createTempFile("mpigrade-sort", null).toFile()),
            new FileReaders(),
            new FileWriters(),
            Arrays::compareUnsigned);
    private Iterator<byte[]> sorted = Collections.emptyIterator();

    void sort(IOSupplier<Item.Source> output, Agreement agreement) throws IOException {
        long[] place = {0};
        try (Item.Source items = output.get()) {
            IOSupplier<byte @Nullable []> entries = () -> {
                Item item = items.next();
                return item == null ? null : SortEntry.encode(item.value(), place[0]++, agreement);
            };
            sorted = sorter.sort(new EntryReader(entries, () -> {}));
        }
    }

    /** Null at the end. */
    @Nullable
    SortEntry next() {
        return sorted.hasNext() ? SortEntry.decode(sorted.next()) : null;
    }

    @Override
    public void close() {
        sorter.close();
    }

    private static final class EntryReader extends DataReader<byte[]> {
        private final IOSupplier<byte @Nullable []> entries;
        private final Closeable source;

        EntryReader(IOSupplier<byte @Nullable []> entries, Closeable source) {
            this.entries = entries;
            this.source = source;
        }

        @Override
        public byte @Nullable [] readNext() throws IOException {
            return entries.get();
        }

        @Override
        public int estimateSizeInBytes(byte[] entry) {
            return 24 + entry.length;
        }

        @Override
        public void close() throws IOException {
            source.close();
        }
    }

    /** In a file, each entry follows its length. */
    private static final class FileReaders extends DataReaderFactory<byte[]> {
        @Override
        public DataReader<byte[]> constructReader(InputStream file) {
            DataInputStream in = new DataInputStream(new BufferedInputStream(file));
            return new EntryReader(
                    () -> {
                        try {
                            return in.readNBytes(in.readInt());
                        } catch (EOFException end) {
                            return null;
                        }
                    },
                    in);
        }
    }

    private static final class FileWriters extends DataWriterFactory<byte[]> {
        @Override
        public DataWriter<byte[]> constructWriter(OutputStream file) {
            DataOutputStream out = new DataOutputStream(new BufferedOutputStream(file));
            return new DataWriter<>() {
                @Override
                public void writeEntry(byte[] entry) throws IOException {
                    out.writeInt(entry.length);
                    out.write(entry);
                }

                @Override
                public void close() throws IOException {
                    out.close();
                }
            };
        }
    }
}
