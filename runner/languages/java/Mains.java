package snakecheck;

import java.io.IOException;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Collection;
import java.util.Comparator;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Finds the class to start among compiled classes. */
public final class Mains {
  private Mains() {}

  /** The argument is a folder of classes. */
  public static void main(String[] arguments) throws Exception {
    Path folder = Path.of(arguments[0]);
    record(folder, namesIn(folder), Path.of("main.txt"));
  }

  static List<String> namesIn(Path folder) throws IOException {
    try (Stream<Path> files = Files.walk(folder)) {
      return files.map(file -> folder.relativize(file).toString())
          .filter(name -> name.endsWith(".class"))
          .map(name -> name.substring(0, name.length() - ".class".length()).replace('/', '.'))
          .sorted()
          .collect(Collectors.toList());
    }
  }

  /** The method that the launcher would call, or null. From Java 25 on it need not be static. */
  static Method mainOf(Class<?> type) {
    Method found = null;
    for (Method method : type.getDeclaredMethods()) {
      if (!method.getName().equals("main") || method.getReturnType() != void.class) {
        continue;
      }
      List<Class<?>> parameters = List.of(method.getParameterTypes());
      boolean usual = parameters.equals(List.of(String[].class));
      boolean newer =
          Runtime.version().feature() >= 25 && !Modifier.isPrivate(method.getModifiers());
      if (usual && (newer || isClassic(method)) || newer && parameters.isEmpty() && found == null) {
        found = method;
      }
    }
    return found != null || type.getSuperclass() == null ? found : mainOf(type.getSuperclass());
  }

  static boolean isClassic(Method main) {
    int wanted = Modifier.PUBLIC | Modifier.STATIC;
    return (main.getModifiers() & wanted) == wanted && main.getParameterCount() == 1;
  }

  /** Writes the name to a file, and returns the method. Of several, Main or a public one wins. */
  static Method record(Path folder, Collection<String> names, Path mainFile) throws Exception {
    Comparator<Class<?>> worth =
        Comparator.<Class<?>, Boolean>comparing(type -> type.getSimpleName().equals("Main"))
            .thenComparing(type -> type.getEnclosingClass() == null)
            .thenComparing(type -> Modifier.isPublic(type.getModifiers()));
    Class<?> best = null;
    try (URLClassLoader loader = new URLClassLoader(new URL[] {folder.toUri().toURL()})) {
      for (String name : names) {
        Class<?> type = Class.forName(name, false, loader);
        if (mainOf(type) != null && (best == null || worth.compare(type, best) > 0)) {
          best = type;
        }
      }
      Files.writeString(mainFile, best == null ? "" : best.getName());
      return best == null ? null : mainOf(best);
    }
  }
}
