package snakecheck;

import java.io.BufferedInputStream;
import java.io.BufferedOutputStream;
import java.io.Closeable;
import java.io.FileDescriptor;
import java.io.FileInputStream;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.PrintStream;
import java.lang.reflect.Constructor;
import java.lang.reflect.InvocationTargetException;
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
 * Runs a solution's classes for each request. The protocol is in os/server.h.
 *
 * <p>In place, they stay in one loader, so that the JIT's work is kept, and their static fields are
 * reset. Otherwise, or if they cannot be reset, each run has a new loader.
 */
public final class Server {
  private static final Map<String, byte[]> CLASSES = new HashMap<>();
  private static final List<Closeable> OPENED = new ArrayList<>();
  private static final Error EXIT = new Error("exit");
  private static final PrintStream ERRORS = System.err;
  private static volatile boolean ended;
  private static volatile int exitCode;

  private Server() {}

  /** Stands in for System.exit. Nothing is flushed, and nothing is written after it. */
  public static void exit(int code) {
    end(code);
    throw EXIT;
  }

  /** Stands in for FileDescriptor.in, which would stay closed if a solution closed it. */
  public static FileDescriptor in() throws IOException {
    return kept(new FileInputStream("/dev/stdin")).getFD();
  }

  /** Stands in for FileDescriptor.out. */
  public static FileDescriptor out() throws IOException {
    return kept(new FileOutputStream("/dev/stdout", true)).getFD();
  }

  /** Stands in for FileDescriptor.err. */
  public static FileDescriptor err() throws IOException {
    return kept(new FileOutputStream("/dev/stderr", true)).getFD();
  }

  /**
   * The arguments are the folder of the classes, the main class, and "in-place" or "loader". The
   * fourth is "none", "steered", "traced", or "sites" to print those of a traced run instead. The
   * rest are the program's.
   */
  public static void main(String[] arguments) throws Exception {
    Path folder = Path.of(arguments[0]);
    for (String name : Mains.namesIn(folder)) {
      CLASSES.put(name, Files.readAllBytes(folder.resolve(name.replace('.', '/') + ".class")));
    }
    CLASSES.replaceAll((name, bytes) -> Rewriter.readable(bytes));
    boolean traced = arguments[3].equals("traced");
    boolean steered = arguments[3].equals("steered");
    if (steered) {
      CLASSES.replaceAll((name, bytes) -> Steerer.steer(bytes));
    }
    if (traced || arguments[3].equals("sites")) {
      Instrumenter instrumenter = new Instrumenter();
      CLASSES.replaceAll((name, bytes) -> instrumenter.instrument(bytes));
      if (arguments[3].equals("sites")) {
        for (int site = 0; site < instrumenter.lines.size(); ++site) {
          System.out.println(site + " " + instrumenter.lines.get(site));
        }
        instrumenter.branches.forEach(System.out::println);
        return;
      }
      Probes.open(instrumenter.lines.size());
    }
    Rewriter rewriter = new Rewriter(CLASSES, arguments[2].equals("in-place"));
    CLASSES.replaceAll((name, bytes) -> rewriter.rewrite(bytes));
    ClassLoader loader = new SolutionLoader();
    List<Method> resets = new ArrayList<>();
    for (String name : rewriter.resettable()) {
      resets.add(loader.loadClass(name.replace('/', '.')).getDeclaredMethod(Rewriter.RESET));
      resets.get(resets.size() - 1).setAccessible(true);
    }
    Method main = Mains.mainOf(loader.loadClass(arguments[1]));
    try (InputStream requests = new FileInputStream("/dev/fd/3");
        OutputStream replies = new FileOutputStream("/dev/fd/4")) {
      replies.write("0 0\n".getBytes());
      while (requests.read() >= 0) {
        if (traced) {
          Probes.begin();
        }
        String[] words = Arrays.copyOfRange(arguments, 4, arguments.length);
        run(resets.isEmpty() ? Mains.mainOf(new SolutionLoader().loadClass(arguments[1])) : main,
            steered ? Choices.begin(words) : words);
        if (traced) {
          Probes.end();
        }
        if (steered) {
          Choices.end();
        }
        replies.write((((exitCode & 0xFF) << 8) + " 0\n").getBytes());
        for (Method reset : resets) {
          reset.invoke(null);
        }
      }
    }
  }

  private static synchronized <T extends Closeable> T kept(T stream) {
    OPENED.add(stream);
    return stream;
  }

  private static synchronized void end(int code) {
    exitCode = ended ? exitCode : code;
    ended = true;
  }

  private static void run(Method main, String[] arguments)
      throws IOException, InterruptedException {
    ended = false;
    System.setIn(new BufferedInputStream(new Input(), 2048));
    // Buffered and flushed as the real one is.
    System.setOut(new PrintStream(new BufferedOutputStream(new Output(), 128), true));
    System.setErr(ERRORS);
    call(main, arguments);
    while (Thread.activeCount() > 1) {
      awaitThread();
    }
    end(0);
    for (Closeable stream : OPENED) {
      stream.close();
    }
    OPENED.clear();
  }

  private static void call(Method main, String[] arguments) {
    try {
      main.setAccessible(true);
      Object instance = null;
      if (!Modifier.isStatic(main.getModifiers())) {
        Constructor<?> constructor = main.getDeclaringClass().getDeclaredConstructor();
        constructor.setAccessible(true);
        instance = constructor.newInstance();
      }
      main.invoke(instance, main.getParameterCount() == 0 ? null : new Object[] {arguments});
    } catch (ReflectiveOperationException | LinkageError error) {
      if (!ended) {
        (error instanceof InvocationTargetException ? error.getCause() : error).printStackTrace();
      }
      end(1);
    }
  }

  /** A thread that a real exit would have ended spoils this process, which then ends with it. */
  private static void awaitThread() throws InterruptedException {
    Thread[] threads = new Thread[Thread.activeCount() + 8];
    for (int i = Thread.enumerate(threads) - 1; i >= 0; --i) {
      if (threads[i] != Thread.currentThread() && !threads[i].isDaemon()) {
        threads[i].join(50);
        if (!ended || !threads[i].isAlive()) {
          return;
        }
      }
    }
    if (Thread.activeCount() > 1) {
      end(0);
      Runtime.getRuntime().halt(exitCode);
    }
  }

  private static final class SolutionLoader extends ClassLoader {
    SolutionLoader() {
      super(Server.class.getClassLoader());
    }

    @Override
    protected Class<?> findClass(String name) throws ClassNotFoundException {
      byte[] bytes = CLASSES.get(name);
      if (bytes == null) {
        throw new ClassNotFoundException(name);
      }
      return defineClass(name, bytes, 0, bytes.length);
    }
  }

  /** Standard input, which the solution may close for itself alone. */
  private static final class Input extends InputStream {
    private static final InputStream REAL = new FileInputStream(FileDescriptor.in);

    @Override
    public int read() throws IOException {
      return REAL.read();
    }

    @Override
    public int read(byte[] bytes, int offset, int length) throws IOException {
      return REAL.read(bytes, offset, length);
    }

    @Override
    public int available() throws IOException {
      return REAL.available();
    }
  }

  /** Standard output, likewise. */
  private static final class Output extends OutputStream {
    private static final OutputStream REAL = new FileOutputStream(FileDescriptor.out);

    @Override
    public void write(int value) throws IOException {
      write(new byte[] {(byte) value}, 0, 1);
    }

    @Override
    public void write(byte[] bytes, int offset, int length) throws IOException {
      if (!ended) {
        REAL.write(bytes, offset, length);
      }
    }
  }
}
