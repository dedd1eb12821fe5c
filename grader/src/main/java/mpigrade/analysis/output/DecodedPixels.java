package mpigrade.analysis.output;

import java.awt.Rectangle;
import java.awt.image.BufferedImage;
import java.awt.image.ColorModel;
import java.awt.image.IndexColorModel;
import java.io.EOFException;
import java.io.IOException;
import java.io.InputStream;
import javax.imageio.IIOException;
import javax.imageio.ImageIO;
import javax.imageio.ImageReadParam;
import javax.imageio.ImageReader;
import javax.imageio.stream.FileCacheImageInputStream;
import javax.imageio.stream.ImageInputStream;
import mpigrade.util.Blob;
import org.apache.commons.io.function.IOSupplier;
import org.jspecify.annotations.Nullable;

/** Reads a PNG or a BMP with the JDK's decoders, in bands of rows so that a large one fits into memory. */
final class DecodedPixels implements Pixels {
    private static final int PIXELS_IN_A_BAND = 4 << 20;

    private final String format;
    private final InputStream bytes;
    private final ImageInputStream in;
    private final ImageReader reader;
    private final int width;
    private final int height;
    private @Nullable BufferedImage band;
    private int bandTop;
    private int x;
    private int y;

    DecodedPixels(Blob content) throws IOException {
        // Only these two, whose decoders are plain Java: a student's bytes reach no native code outside the sandbox.
        String start = content.slice(0, 4).text();
        if (!start.endsWith("PNG") && !start.startsWith("BM")) {
            throw new Malformed("it does not begin as a PNG, BMP, PBM, PGM or PPM does");
        }
        format = start.endsWith("PNG") ? "PNG" : "BMP";
        bytes = content.open();
        in = new FileCacheImageInputStream(bytes, null);
        reader = ImageIO.getImageReadersByFormatName(format).next();
        reader.setInput(in, false, true);
        try {
            width = decoding(() -> reader.getWidth(0));
            height = reader.getHeight(0);
        } catch (IOException e) {
            close();
            throw e;
        }
    }

    @Override
    public String format() {
        return format;
    }

    @Override
    public int width() {
        return width;
    }

    @Override
    public int height() {
        return height;
    }

    @Override
    public void next(int[] colour) throws IOException {
        if (band == null || y == bandTop + band.getHeight()) {
            bandTop = y;
            ImageReadParam rows = reader.getDefaultReadParam();
            rows.setSourceRegion(new Rectangle(0, y, width, Math.max(1, PIXELS_IN_A_BAND / width)));
            band = decoding(() -> reader.read(0, rows));
        }
        ColorModel model = band.getColorModel();
        for (int channel = 0; channel < 3; channel++) {
            if (model instanceof IndexColorModel) {
                colour[channel] = (band.getRGB(x, y - bandTop) >> (16 - 8 * channel) & 255) * FULL / 255;
            } else {
                // Not getRGB, which would correct a grey picture's gamma.
                int stored = model.getNumColorComponents() == 1 ? 0 : channel;
                long sample = band.getRaster().getSample(x, y - bandTop, stored);
                colour[channel] = (int) (sample * FULL / ((1L << model.getComponentSize(stored)) - 1));
            }
        }
        x = (x + 1) % width;
        y += x == 0 ? 1 : 0;
    }

    /** The decoders answer damaged bytes with many kinds of exception. */
    private <T> T decoding(IOSupplier<T> step) throws IOException {
        try {
            return step.get();
        } catch (IIOException | EOFException | RuntimeException e) {
            throw new Malformed("it is a damaged or unfinished " + format);
        }
    }

    @Override
    public void close() throws IOException {
        reader.dispose();
        in.close();
        bytes.close();
    }
}
