package mpigrade.execution.build;

import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.DoubleBuffer;
import java.nio.FloatBuffer;
import java.nio.IntBuffer;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Random;
import java.util.Scanner;
import java.util.StringJoiner;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** Does what students' programs commonly do, so that the classes it loads go into the ranks' class-data archive. */
public final class RankRehearsal {
    private RankRehearsal() {}

    public static void main(String[] arguments) {
        ByteBuffer bytes = ByteBuffer.allocateDirect(64).order(ByteOrder.nativeOrder());
        System.out.printf(
                "%3d %s %5.1f%n",
                bytes.asIntBuffer().get(0), "text", bytes.asDoubleBuffer().get(0));
        System.out.printf(
                Locale.ROOT,
                "%d %f %e%n",
                bytes.asLongBuffer().get(0),
                bytes.asFloatBuffer().get(0),
                1.5);
        System.out.println(List.of(IntBuffer.allocate(1), FloatBuffer.allocate(1), DoubleBuffer.allocate(1)));
        System.out.println(new StringJoiner(" ").add(Arrays.toString(new double[] {new Random(1).nextDouble()})));
        System.out.println(IntStream.range(0, 3).mapToObj(Integer::toString).collect(Collectors.joining(" ")));
        System.out.println(new ConcurrentLinkedQueue<>(Arrays.asList(bytes.getInt(0), new Scanner("1").nextInt())));
        try {
            System.loadLibrary("absent");
        } catch (UnsatisfiedLinkError expected) {
            System.out.println(Arrays.toString(expected.getStackTrace()));
        }
    }
}
