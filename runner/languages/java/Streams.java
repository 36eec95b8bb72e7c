package snakecheck;

import java.lang.reflect.Modifier;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.WeakHashMap;

/** Makes sources with one seed give one stream. runner/steering.h has the rule. */
final class Streams {
  private static final int LONGEST = 1 << 20;
  private static final Map<Long, List<long[]>> BY_SEED = new HashMap<>();
  private static final Map<Object, Cursor> CURSORS = new WeakHashMap<>();

  private static final class Cursor {
    private List<long[]> draws;  // Each is a value and its range.
    private int position;
  }

  private Streams() {}

  static synchronized void clear() {
    BY_SEED.clear();
    CURSORS.clear();
  }

  static synchronized void seed(Object source, long seed) {
    Cursor cursor = new Cursor();
    cursor.draws = BY_SEED.computeIfAbsent(seed, unused -> new ArrayList<>());
    CURSORS.put(source, cursor);
  }

  /** A source that is null has no stream. */
  static synchronized long draw(Object source, long least, long most) {
    if (source == null) {
      return Choices.draw(least, most);
    }
    if (!CURSORS.containsKey(source)) {
      seed(source, seedOf(source));
    }
    Cursor cursor = CURSORS.get(source);
    int position = cursor.position++;
    if (position < cursor.draws.size()) {
      long[] earlier = cursor.draws.get(position);
      return earlier[1] == least && earlier[2] == most ? earlier[0] : Choices.draw(least, most);
    }
    long value = Choices.draw(least, most);
    if (position < LONGEST) {
      cursor.draws.add(new long[] {value, least, most});
    }
    return value;
  }

  /** The first number of a real source stands for its seed. */
  private static long seedOf(Object source) {
    if (source instanceof SteeredRandom) {
      return System.nanoTime();
    }
    Class<?> type = source.getClass();
    while (!Modifier.isPublic(type.getModifiers())) {
      type = type.getSuperclass();
    }
    try {
      return (Long) type.getMethod("nextLong").invoke(source);
    } catch (ReflectiveOperationException error) {
      throw new IllegalStateException(error);
    }
  }
}
