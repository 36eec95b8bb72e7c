package snakecheck;

import java.io.IOException;
import java.io.RandomAccessFile;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.Arrays;
import java.util.SplittableRandom;

/** Makes and records the draws of a generator. runner/steering.h has the protocol. */
final class Choices {
  static final long LARGEST_FRACTION = (1L << 53) - 1;

  private static final int SEED = 0;
  private static final int MOST_DRAWS = 1;
  private static final int MOST_RECORDED = 2;
  private static final int LEADING_SMALL = 3;
  private static final int REACH = 4;
  private static final int FRACTION_REACH = 5;
  private static final int SMALL = 6;
  private static final int REPEATING = 7;
  private static final int ENDS = 8;
  private static final int STRENGTH = 9;
  private static final int FIELDS = 10;

  private static final String SEED_MARK = "0000000001";
  private static final int SURELY_SMALL = 256;
  private static final int TOO_MANY_DRAWS = 97;
  private static final long[] RECENT = new long[8];

  private static RandomAccessFile side;
  private static long[] steering;
  private static SplittableRandom source;
  private static long[] recorded = new long[3];
  private static int count;

  private Choices() {}

  /** Returns the program's arguments, with the seed in them. */
  static String[] begin(String[] words) throws IOException {
    if (side == null) {
      side = new RandomAccessFile("/dev/fd/5", "rw");
    }
    byte[] bytes = new byte[(int) side.length()];
    side.seek(0);
    side.readFully(bytes);
    steering = new long[bytes.length / Long.BYTES];
    ByteBuffer.wrap(bytes).order(ByteOrder.nativeOrder()).asLongBuffer().get(steering);
    source = new SplittableRandom(steering[SEED]);
    count = 0;
    Streams.clear();
    for (int i = 0; i < words.length; ++i) {
      words[i] = words[i].replace(SEED_MARK, Long.toString(steering[SEED]));
    }
    return words;
  }

  static void end() throws IOException {
    int numbers = 3 * (int) Math.min(count, steering[MOST_RECORDED]);
    ByteBuffer reply = ByteBuffer.allocate((2 + numbers) * Long.BYTES);
    reply.order(ByteOrder.nativeOrder()).asLongBuffer().put(-1).put(count).put(recorded, 0,
        numbers);
    side.setLength(0);
    side.write(reply.array());
  }

  /** Both ends are included. */
  static synchronized long draw(long least, long most) {
    if (least > most) {
      throw new IllegalArgumentException("the range of a random number is empty");
    }
    if (count == steering[MOST_DRAWS]) {
      Server.exit(TOO_MANY_DRAWS);
    }
    long value = choose(least, most);
    RECENT[count % RECENT.length] = value;
    if (count < steering[MOST_RECORDED]) {
      if (3 * count == recorded.length) {
        recorded = Arrays.copyOf(recorded, 2 * recorded.length);
      }
      System.arraycopy(new long[] {value, least, most}, 0, recorded, 3 * count, 3);
    }
    ++count;
    return value;
  }

  private static long between(long least, long most) {
    long values = most - least + 1;
    return least + (values == 0 ? source.nextLong()
        : Long.remainderUnsigned(source.nextLong(), values));
  }

  private static long small(long least, long most) {
    long simplest = Math.max(least, Math.min(0, most));
    long reach = steering[most == LARGEST_FRACTION ? FRACTION_REACH : REACH];
    return between(least >= 0 ? least : Math.max(least, simplest - reach),
        most <= 0 || most - simplest <= reach ? most : simplest + reach);
  }

  private static long choose(long least, long most) {
    if (FIELDS + count < steering.length) {
      return Math.max(least, Math.min(steering[FIELDS + count], most));
    }
    int role = new SplittableRandom((steering[SEED] * 31 + least) * 1_000_003 + most).nextInt(100);
    boolean keepsToRole = source.nextInt(100) < steering[STRENGTH];
    if (count < steering[LEADING_SMALL] || role < steering[SMALL]) {
      return count < SURELY_SMALL || keepsToRole ? small(least, most) : between(least, most);
    }
    if (keepsToRole && role >= 100 - steering[ENDS]) {
      return role % 4 == 0 || role % 4 == 1 && source.nextBoolean() ? least : most;
    }
    if (keepsToRole && count > 0 && role < steering[SMALL] + steering[REPEATING]) {
      long earlier = RECENT[source.nextInt(Math.min(count, RECENT.length))];
      if (least <= earlier && earlier <= most) {
        return earlier;
      }
    }
    return between(least, most);
  }
}
