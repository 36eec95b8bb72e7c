package snakecheck;

import java.io.IOException;
import java.lang.reflect.Field;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/**
 * Runs a solution whose classes report their variables before each line. The JVM's own debugger
 * would need the network, which a confined process does not have.
 */
public final class Watcher extends ClassLoader {
  private static final List<Field> STATIC_FIELDS = new ArrayList<>();
  private static final Map<Integer, Integer> HITS = new HashMap<>();
  private static int mostHits;

  private final Path classes;
  private final int onlyLine;

  private Watcher(Path classes, int onlyLine) {
    super(Watcher.class.getClassLoader());
    this.classes = classes;
    this.onlyLine = onlyLine;
  }

  /** The arguments are the folder of the classes, the main class, and the program's own. */
  public static void main(String[] arguments) throws Exception {
    String[] settings = Files.readString(Path.of("snakecheck_watch.txt")).trim().split(" ");
    mostHits = Integer.parseInt(settings[0]);
    Watcher loader = new Watcher(Path.of(arguments[0]), Integer.parseInt(settings[1]));
    Method main = Mains.mainOf(loader.loadClass(arguments[1]));
    main.setAccessible(true);
    main.invoke(null, (Object) Arrays.copyOfRange(arguments, 2, arguments.length));
  }

  /** A class calls this as it is initialized. Reading its fields sooner would initialize it. */
  public static synchronized void enter(Class<?> type) {
    for (Field field : type.getDeclaredFields()) {
      if (Modifier.isStatic(field.getModifiers()) && !field.isSynthetic()) {
        field.setAccessible(true);
        STATIC_FIELDS.add(field);
      }
    }
  }

  /** A line calls this before it runs, with the names and the values of its locals by turns. */
  public static synchronized void reach(int line, Object[] locals)
      throws IOException, IllegalAccessException {
    if (HITS.merge(line, 1, Integer::sum) > mostHits) {
      return;
    }
    Map<String, Object> variables = new HashMap<>();
    for (Field field : STATIC_FIELDS) {
      boolean isChar = field.getType() == char.class;
      variables.put(field.getName(), isChar ? (Object) field.getInt(null) : field.get(null));
    }
    for (int i = 0; i < locals.length; i += 2) {
      variables.put((String) locals[i], locals[i + 1]);
    }
    Watched.report(line, variables);
  }

  @Override
  protected Class<?> findClass(String name) throws ClassNotFoundException {
    try {
      byte[] plain = Files.readAllBytes(classes.resolve(name.replace('.', '/') + ".class"));
      byte[] bytes = LineReporter.rewrite(Rewriter.readable(plain), onlyLine);
      return defineClass(name, bytes, 0, bytes.length);
    } catch (IOException error) {
      throw new ClassNotFoundException(name, error);
    }
  }
}
