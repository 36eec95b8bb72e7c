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
    super(0);
  }

  public SteeredRandom(long seed) {
    super(seed);
  }

  @Override
  protected int next(int bits) {
    return (int) Choices.draw(0, (1L << bits) - 1);
  }

  @Override
  public int nextInt(int bound) {
    return nextInt(this, bound);
  }

  public static int nextInt(Object source) {
    return (int) Choices.draw(Integer.MIN_VALUE, Integer.MAX_VALUE);
  }

  public static int nextInt(Object source, int bound) {
    return (int) Choices.draw(0, bound - 1L);
  }

  public static int nextInt(Object source, int least, int bound) {
    return (int) Choices.draw(least, bound - 1L);
  }

  public static long nextLong(Object source) {
    return Choices.draw(Long.MIN_VALUE, Long.MAX_VALUE);
  }

  public static long nextLong(Object source, long bound) {
    return Choices.draw(0, bound - 1);
  }

  public static long nextLong(Object source, long least, long bound) {
    return Choices.draw(least, bound - 1);
  }

  public static boolean nextBoolean(Object source) {
    return Choices.draw(0, 1) == 1;
  }

  public static double nextDouble(Object source) {
    return random();
  }

  public static double nextDouble(Object source, double bound) {
    return random() * bound;
  }

  public static double nextDouble(Object source, double least, double bound) {
    return least + random() * (bound - least);
  }

  /** Stands in for Math.random. */
  public static double random() {
    return Choices.draw(0, Choices.LARGEST_FRACTION) / (Choices.LARGEST_FRACTION + 1.0);
  }

  /** Stands in for Collections.shuffle. The simplest draws leave the items in their order. */
  public static void shuffle(List<?> items) {
    for (int place = 0; place + 1 < items.size(); ++place) {
      Collections.swap(items, place, place + nextInt(null, items.size() - place));
    }
  }

  public static void shuffle(List<?> items, Random source) {
    shuffle(items);
  }
}
