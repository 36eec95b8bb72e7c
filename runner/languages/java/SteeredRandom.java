package snakecheck;

import java.util.Collections;
import java.util.List;
import java.util.Random;

/**
 * Stands in for java.util.Random in a generator. Steerer sends the calls of any source of
 * randomness to the static methods, whose first parameter is that source. The two overrides serve
 * the library's own calls, as from a stream.
 */
public class SteeredRandom extends Random {
  private static final long serialVersionUID = 1;

  public SteeredRandom() {
    super(System.nanoTime());
  }

  public SteeredRandom(long seed) {
    super(seed);
  }

  /** Random's constructor calls it too. */
  @Override
  public synchronized void setSeed(long seed) {
    Streams.seed(this, seed);
  }

  @Override
  protected int next(int bits) {
    return (int) Streams.draw(this, 0, (1L << bits) - 1);
  }

  @Override
  public int nextInt(int bound) {
    return nextInt(this, bound);
  }

  public static int nextInt(Object source) {
    return (int) Streams.draw(source, Integer.MIN_VALUE, Integer.MAX_VALUE);
  }

  public static int nextInt(Object source, int bound) {
    return (int) Streams.draw(source, 0, bound - 1L);
  }

  public static int nextInt(Object source, int least, int bound) {
    return (int) Streams.draw(source, least, bound - 1L);
  }

  public static long nextLong(Object source) {
    return Streams.draw(source, Long.MIN_VALUE, Long.MAX_VALUE);
  }

  public static long nextLong(Object source, long bound) {
    return Streams.draw(source, 0, bound - 1);
  }

  public static long nextLong(Object source, long least, long bound) {
    return Streams.draw(source, least, bound - 1);
  }

  public static boolean nextBoolean(Object source) {
    return Streams.draw(source, 0, 1) == 1;
  }

  public static double nextDouble(Object source) {
    return Streams.draw(source, 0, Choices.LARGEST_FRACTION) / (Choices.LARGEST_FRACTION + 1.0);
  }

  public static double nextDouble(Object source, double bound) {
    return nextDouble(source, 0, bound);
  }

  /** Rounding must not reach the bound. */
  public static double nextDouble(Object source, double least, double bound) {
    return Math.min(least + nextDouble(source) * (bound - least), Math.nextDown(bound));
  }

  /** Stands in for Math.random. */
  public static double random() {
    return nextDouble(null);
  }

  /** Stands in for Collections.shuffle. The simplest draws leave the items in their order. */
  public static void shuffle(List<?> items) {
    shuffle(items, null);
  }

  public static void shuffle(List<?> items, Random source) {
    for (int place = 0; place + 1 < items.size(); ++place) {
      Collections.swap(items, place, place + nextInt(source, items.size() - place));
    }
  }
}
