package snakecheck;

import java.io.BufferedInputStream;
import java.io.BufferedOutputStream;
import java.io.ByteArrayInputStream;
import java.io.FileDescriptor;
import java.io.FileInputStream;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.PrintStream;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Method;
import java.nio.file.Files;
import java.nio.file.Paths;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;

/**
 * Runs a Java solution in a new class loader for each request, so that its static fields start
 * afresh. The protocol is in os/server_pool.h.
 */
public final class LoaderServer {
  private static final Map<String, byte[]> CLASS_FILES = new ConcurrentHashMap<>();
  private static volatile Run current;

  private LoaderServer() {}

  /** Stands in for System.exit in the solution's source. */
  public static void exit(int code) {
    Run run = current;
    if (run == null) System.exit(code);
    run.end(code);
    throw new Error("exit");
  }

  /** The arguments are the folder of the classes, and the name of the main class. */
  public static void main(String[] arguments) throws Exception {
    try (InputStream requests = new FileInputStream("/dev/fd/3");
         OutputStream replies = new FileOutputStream("/dev/fd/4")) {
      replies.write("0 0\n".getBytes());
      while (requests.read() >= 0) {
        current = new Run(new FreshLoader(arguments[0]), arguments[1]);
        replies.write((((current.toTheEnd() & 0xFF) << 8) + " 0\n").getBytes());
      }
    }
  }

  private static final class FreshLoader extends ClassLoader {
    private final String folder;

    FreshLoader(String folder) {
      super(LoaderServer.class.getClassLoader().getParent());
      this.folder = folder;
    }

    @Override
    protected Class<?> findClass(String name) throws ClassNotFoundException {
      if (name.equals(LoaderServer.class.getName())) return LoaderServer.class;
      try {
        if (!CLASS_FILES.containsKey(name)) {
          String file = name.replace('.', '/') + ".class";
          CLASS_FILES.put(name, Files.readAllBytes(Paths.get(folder, file)));
        }
      } catch (IOException error) {
        throw new ClassNotFoundException(name, error);
      }
      byte[] bytes = CLASS_FILES.get(name);
      return defineClass(name, bytes, 0, bytes.length);
    }
  }

  /** One run of the solution, with all the threads that it starts. */
  private static final class Run {
    private static final ThreadGroup THREADS = new ThreadGroup("solution");
    private final ClassLoader loader;
    private final String mainClass;
    private final PrintStream output = stream(FileDescriptor.out);
    private volatile boolean ended;
    private volatile int exitCode;

    Run(ClassLoader loader, String mainClass) {
      this.loader = loader;
      this.mainClass = mainClass;
    }

    /** The solution may close it, and cannot write to it after its exit. */
    private PrintStream stream(FileDescriptor descriptor) {
      return new PrintStream(new BufferedOutputStream(new FileOutputStream(descriptor) {
        @Override
        public void write(byte[] bytes, int offset, int length) throws IOException {
          if (!ended) super.write(bytes, offset, length);
        }

        @Override
        public void close() {}
      }), true);
    }

    void end(int code) {
      output.flush();
      if (!ended) exitCode = code;
      ended = true;
    }

    private void callMain() {
      try {
        Method main = Class.forName(mainClass, true, loader).getMethod("main", String[].class);
        main.setAccessible(true);
        main.invoke(null, (Object) new String[0]);
      } catch (ReflectiveOperationException | LinkageError error) {
        (error instanceof InvocationTargetException ? error.getCause() : error).printStackTrace();
        end(1);
      }
    }

    int toTheEnd() throws IOException, InterruptedException {
      byte[] input = Files.readAllBytes(Paths.get("/dev/stdin"));
      System.setIn(new BufferedInputStream(new ByteArrayInputStream(input)));
      System.setOut(output);
      System.setErr(stream(FileDescriptor.err));
      new Thread(THREADS, this::callMain, "main").start();
      for (Thread thread = nextThread(); thread != null; thread = nextThread()) thread.join();
      end(0);
      return exitCode;
    }

    private static Thread nextThread() {
      Thread[] threads = new Thread[THREADS.activeCount() + 8];
      for (int i = THREADS.enumerate(threads) - 1; i >= 0; --i) {
        if (!threads[i].isDaemon()) return threads[i];
      }
      return null;
    }
  }
}
