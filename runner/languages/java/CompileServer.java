package snakecheck;

import java.io.FileDescriptor;
import java.io.FileInputStream;
import java.io.FileOutputStream;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;

/**
 * Compiles one draft after another, since a compiler that has warmed up is five times as quick.
 * The input of each request is the folder of the draft. os/server.h has the protocol.
 */
public final class CompileServer {
  private static final int EXIT_CODE_ONE = 1 << 8;

  private CompileServer() {}

  /** The arguments are those of Compile. */
  public static void main(String[] arguments) throws Exception {
    InputStream input = new FileInputStream(FileDescriptor.in);
    try (InputStream requests = new FileInputStream("/dev/fd/3");
        OutputStream replies = new FileOutputStream("/dev/fd/4")) {
      replies.write("0 0\n".getBytes(StandardCharsets.UTF_8));
      while (requests.read() >= 0) {
        Path folder = Path.of(new String(input.readAllBytes(), StandardCharsets.UTF_8));
        int status = Compile.compileIn(folder, arguments) ? 0 : EXIT_CODE_ONE;
        replies.write((status + " 0\n").getBytes(StandardCharsets.UTF_8));
      }
    }
  }
}
