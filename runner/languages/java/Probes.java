package snakecheck;

import java.io.IOException;
import java.io.RandomAccessFile;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.Arrays;

/** What a solution calls once Instrumenter has changed it. runner/trace.h has the protocol. */
public final class Probes {
  private static final int FIELDS = 5;  // Site, hits, second, left, right.
  private static int[] probes;
  private static RandomAccessFile trace;
  private static int clock;
  private static int seconds;

  private Probes() {}

  /** Notes a comparison or, with two zeros, any other site. */
  public static void compare(int left, int right, int site) {
    int at = FIELDS * site;
    seconds += site == clock ? 1 : 0;
    if (probes[at + 1]++ == 0
        || Math.abs((long) left - right) <= Math.abs((long) probes[at + 3] - probes[at + 4])) {
      probes[at] = site;
      probes[at + 2] = seconds;
      probes[at + 3] = left;
      probes[at + 4] = right;
    }
  }

  /** Stands in for the instruction that compares two longs. */
  public static int compare(long left, long right, int site) {
    compare((int) left, (int) right, site);
    return Long.compare(left, right);
  }

  static void open(int sites) throws IOException {
    probes = new int[FIELDS * sites];
    trace = new RandomAccessFile("/dev/fd/5", "rw");
  }

  static void begin() throws IOException {
    ByteBuffer site = ByteBuffer.allocate(Integer.BYTES).order(ByteOrder.nativeOrder());
    trace.getChannel().read(site, 0);
    clock = site.getInt(0);
    seconds = 0;
    Arrays.fill(probes, 0);
  }

  static void end() throws IOException {
    ByteBuffer bytes = ByteBuffer.allocate(Integer.BYTES * probes.length);
    bytes.order(ByteOrder.nativeOrder());
    for (int i = 0; i < probes.length; ++i) {
      if (probes[i - i % FIELDS + 1] != 0) {
        bytes.putInt(probes[i]);
      }
    }
    trace.getChannel().write(bytes.flip(), 0);
  }
}
