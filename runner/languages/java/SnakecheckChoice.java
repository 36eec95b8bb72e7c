/** Goes after a text with variants in it; see Variants in runner/languages.h. */
final class SnakecheckChoice {
  static final int[] OF = new int[4096];

  static {
    try (java.io.InputStream file = new java.io.FileInputStream("/dev/fd/5")) {
      java.nio.IntBuffer numbers = java.nio.ByteBuffer.wrap(file.readAllBytes())
          .order(java.nio.ByteOrder.nativeOrder()).asIntBuffer();
      numbers.get(OF, 0, numbers.remaining());
    } catch (java.io.IOException error) {
      throw new java.io.UncheckedIOException(error);
    }
  }

  private SnakecheckChoice() {}

  static boolean tick(int line) {
    if (--OF[0] <= 0) {
      System.err.println("snakecheck: out of fuel on line " + line);
      System.exit(1);
    }
    return true;
  }
}
