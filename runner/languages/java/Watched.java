package snakecheck;

import java.io.FileDescriptor;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.lang.reflect.Array;
import java.lang.reflect.Field;
import java.lang.reflect.Modifier;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** Prints the variables of a solution. runner/watch.h has the format. */
final class Watched {
  private static final int DEEPEST = 4;
  private static final int LONGEST = 20_000;
  private static final int SHORT = 16;
  private static final OutputStream LOG = new FileOutputStream(FileDescriptor.out);
  private static Map<String, String> shown = new HashMap<>();

  private Watched() {}

  static void report(int line, Map<String, Object> variables) throws IOException {
    Map<String, String> now = new HashMap<>();
    shown.forEach((name, text) -> now.put(name, "null"));
    variables.forEach((name, value) -> now.put(name, encoded(value, 0)));
    List<String> changes = new ArrayList<>();
    now.forEach((name, text) -> {
      if (!text.equals(shown.getOrDefault(name, "null"))) {
        changes.add(quoted(name) + ":" + text);
      }
    });
    shown = now;
    int depth = Thread.currentThread().getStackTrace().length;
    String row = "\n@@watch [" + line + "," + depth + ",{" + String.join(",", changes) + "}]\n";
    LOG.write(row.getBytes(StandardCharsets.UTF_8));
  }

  private static String primitive(String text) {
    return text.endsWith("NaN") || text.endsWith("Infinity") ? quoted(text) : text;
  }

  private static String quoted(String text) {
    StringBuilder json = new StringBuilder("\"");
    for (char one : text.toCharArray()) {
      boolean isSpecial = one < ' ' || one == '"' || one == '\\';
      json.append(isSpecial ? String.format("\\u%04x", (int) one) : one);
    }
    return json.append('"').toString();
  }

  private static String encoded(Object value, int depth) {
    if (value instanceof Number || value instanceof Boolean) {
      return primitive(value.toString());
    }
    if (value instanceof Character || value instanceof String || value instanceof Enum) {
      return quoted(value instanceof Enum ? ((Enum<?>) value).name() : value.toString());
    }
    if (value == null || depth == DEEPEST) {
      return "null";
    }
    if (value.getClass().isArray()) {
      return encodedArray(value, depth);
    }
    // The solution's own methods are not called, since they would report their lines.
    if (!value.getClass().getName().startsWith("java")) {
      return encodedFields(value, depth);
    }
    if (value instanceof Map.Entry) {
      Map.Entry<?, ?> entry = (Map.Entry<?, ?>) value;
      return encodedArray(new Object[] {entry.getKey(), entry.getValue()}, depth);
    }
    if (value instanceof java.awt.Point) {
      return encodedFields(value, depth);
    }
    Object items = value instanceof Map ? ((Map<?, ?>) value).entrySet() : value;
    if (items instanceof Collection) {
      return encodedArray(((Collection<?>) items).toArray(), depth);
    }
    return "null";
  }

  private static String encodedArray(Object array, int depth) {
    int length = Array.getLength(array);
    if (length > LONGEST) {
      return "null";
    }
    List<String> items = new ArrayList<>();
    // Most of a long table repeats one value, and all of it is read at every line.
    boolean isPrimitive = array.getClass().getComponentType().isPrimitive();
    Object previous = null;
    for (int i = 0; i < length; ++i) {
      Object item = Array.get(array, i);
      boolean repeats = isPrimitive && item.equals(previous);
      items.add(repeats ? items.get(i - 1) : encoded(item, depth + 1));
      previous = item;
    }
    int end = length;
    while (end > 1 && items.get(end - 2).equals(items.get(length - 1))) {
      --end;
    }
    if (length > SHORT && end < length - 1) {
      return "[" + String.join(",", items.subList(0, end)) + ",\"...\"]";
    }
    return "[" + String.join(",", items) + "]";
  }

  private static String encodedFields(Object value, int depth) {
    List<String> fields = new ArrayList<>();
    for (Field field : value.getClass().getDeclaredFields()) {
      if (Modifier.isStatic(field.getModifiers()) || field.isSynthetic()
          || !field.trySetAccessible()) {
        continue;
      }
      try {
        fields.add(quoted(field.getName()) + ":" + encoded(field.get(value), depth + 1));
      } catch (IllegalAccessException error) {
        throw new IllegalStateException(error);
      }
    }
    return "{" + String.join(",", fields) + "}";
  }
}
