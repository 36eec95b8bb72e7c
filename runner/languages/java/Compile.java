package snakecheck;

import java.io.IOException;
import java.lang.reflect.Method;
import java.net.URI;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import javax.tools.Diagnostic;
import javax.tools.DiagnosticCollector;
import javax.tools.FileObject;
import javax.tools.ForwardingJavaFileManager;
import javax.tools.JavaCompiler;
import javax.tools.JavaFileManager;
import javax.tools.JavaFileObject;
import javax.tools.SimpleJavaFileObject;
import javax.tools.ToolProvider;

/**
 * Compiles a solution into the folder "classes", whatever its public class is called, with the
 * files beside it that the compiler misses. It also writes main.txt, neighbours.txt and, if Java 11
 * would refuse the solution, too-new.txt.
 */
public final class Compile {
  private final JavaCompiler compiler = ToolProvider.getSystemJavaCompiler();
  private final Path copy;
  private final Path classes;
  private final Path original;
  private final List<String> usable;
  private final Set<Path> neighbours = new LinkedHashSet<>();
  private final Set<String> ownClasses = new LinkedHashSet<>();
  private List<Diagnostic<? extends JavaFileObject>> errors;

  private Compile(Path copy, Path original, List<String> usable) {
    this.usable = usable;
    this.copy = copy;
    this.classes = copy.resolveSibling("classes");
    this.original = original.normalize();
  }

  /**
   * The arguments are the copy of the solution, the user's own file, "draft" or "final", and the
   * other files that it may use.
   */
  public static void main(String[] arguments) throws Exception {
    System.exit(compileIn(Path.of(""), arguments) ? 0 : 1);
  }

  static boolean compileIn(Path folder, String[] arguments) throws Exception {
    Compile compile = new Compile(folder.resolve(arguments[0]), Path.of(arguments[1]),
        List.of(arguments).subList(3, arguments.length));
    Files.createDirectories(compile.classes);
    boolean draft = arguments[2].equals("draft");
    boolean old = !draft && compile.withNeighbours("--release", "11");
    if (!old && !compile.withNeighbours("-Xmaxerrs", draft ? "9999" : "20")) {
      for (Diagnostic<?> error : compile.errors) {
        System.err.println(draft ? arguments[0] + ":" + error.getLineNumber() + ": error" : error);
      }
      return false;
    }
    Files.write(folder.resolve("neighbours.txt"),
        compile.neighbours.stream().map(Path::toString).collect(Collectors.toList()));
    Method main = Mains.record(compile.classes, compile.ownClasses, folder.resolve("main.txt"));
    if (!old || main != null && !Mains.isClassic(main)) {
      Files.writeString(folder.resolve("too-new.txt"), "");
    }
    return true;
  }

  private static final class Text extends SimpleJavaFileObject {
    private final Path file;

    Text(Path file) {
      super(file.toUri(), Kind.SOURCE);
      this.file = file;
    }

    @Override
    public boolean isNameCompatible(String name, Kind kind) {
      return kind == Kind.SOURCE && !name.endsWith("-info");
    }

    @Override
    public String getCharContent(boolean ignoreErrors) throws IOException {
      return new String(Files.readAllBytes(file), StandardCharsets.UTF_8).replace("\uFEFF", "");
    }
  }

  private boolean withNeighbours(String... flags) throws IOException {
    neighbours.clear();
    while (!compiles(flags)) {
      int known = neighbours.size();
      for (Diagnostic<? extends JavaFileObject> error : errors) {
        if (error.getCode().matches(".*(cant.resolve|doesnt.exist).*")) {
          String text = error.getSource().getCharContent(true).toString();
          adopt(text.substring((int) error.getStartPosition(), (int) error.getEndPosition()));
        }
      }
      if (neighbours.size() == known) {
        return false;
      }
    }
    return true;
  }

  /** A plain name lies beside the solution, and a.b.C below it or one of the folders above. */
  private void adopt(String name) {
    if (!name.matches("[\\p{L}\\p{N}_$.]+") || name.startsWith(".")) {
      return;
    }
    for (Path root = original.getParent(); root != null; root = root.getParent()) {
      Path file = root.resolve(name.replace('.', '/') + ".java");
      if (usable.contains(file.toString())) {
        neighbours.add(file);
      }
      if (Files.isRegularFile(file) || !name.contains(".")) {
        return;
      }
    }
  }

  private boolean compiles(String... flags) {
    List<JavaFileObject> texts = new ArrayList<>(List.of(new Text(copy)));
    neighbours.forEach(file -> texts.add(new Text(file)));
    List<String> options = new ArrayList<>(List.of(flags));
    options.addAll(List.of(
        "-g", "-proc:none", "-nowarn", "-XDstringConcat=inline", "-cp", "none",
        "-d", classes.toString()));
    URI own = texts.get(0).toUri();
    JavaFileManager files = compiler.getStandardFileManager(null, null, null);
    DiagnosticCollector<JavaFileObject> said = new DiagnosticCollector<>();
    boolean compiled = compiler.getTask(null, new ForwardingJavaFileManager<>(files) {
      @Override
      public JavaFileObject getJavaFileForOutput(
          Location place, String name, JavaFileObject.Kind kind, FileObject source)
          throws IOException {
        if (source.toUri().equals(own)) {
          ownClasses.add(name);
        }
        return super.getJavaFileForOutput(place, name, kind, source);
      }
    }, said, options, null, texts).call();
    errors = said.getDiagnostics().stream()
        .filter(one -> one.getKind() == Diagnostic.Kind.ERROR).collect(Collectors.toList());
    return compiled;
  }
}
