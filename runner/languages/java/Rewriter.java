package snakecheck;

import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Consumer;
import org.objectweb.asm.ClassReader;
import org.objectweb.asm.ClassVisitor;
import org.objectweb.asm.ClassWriter;
import org.objectweb.asm.FieldVisitor;
import org.objectweb.asm.Label;
import org.objectweb.asm.MethodVisitor;
import org.objectweb.asm.Opcodes;

/**
 * Rewrites a solution's classes for the server. System.exit and the standard descriptors become the
 * server's. To be run in place, a class's initialization also becomes repeatable: RESET clears its
 * static fields, and the next use of the class runs its initializer again, as the JVM would.
 */
final class Rewriter implements Opcodes {
  static final int API = newestApi();
  static final String RESET = "snakecheck$reset";
  private static final int MAJOR_VERSION = 7;  // Its low byte's place in a class file.
  private static final int JAVA_17 = 61;
  private static final String ENSURE = "snakecheck$ensure";
  private static final String INITIALIZE = "snakecheck$initialize";
  private static final String READY = "snakecheck$ready";
  private static final String SERVER = "snakecheck/Server";
  private static final int OWN = ACC_PUBLIC | ACC_STATIC | ACC_SYNTHETIC;

  private final Set<String> resettable = new HashSet<>();
  private boolean keepsState;

  /** Whether a class whose source file is `file`, which may be null, is the solution's own. */
  static boolean isSolution(String file) {
    return file != null && file.startsWith("snakecheck_solution");
  }

  /** If `inPlace`, finds out which classes can be reset. */
  Rewriter(Map<String, byte[]> classes, boolean inPlace) {
    for (byte[] bytes : classes.values()) {
      new ClassReader(bytes).accept(new Survey(), ClassReader.SKIP_CODE);
    }
    if (keepsState || !inPlace) {
      resettable.clear();
    }
  }

  /** That of the copy of ASM at hand. Java 11's has nested classes only as an experiment. */
  private static int newestApi() {
    for (int api : new int[] {9 << 16, 8 << 16, 7 << 16, 1 << 24 | 7 << 16}) {
      try {
        new ClassVisitor(api) {}.visitEnd();
        return api;
      } catch (IllegalArgumentException unknown) {
        continue;
      }
    }
    return 6 << 16;
  }

  /**
   * A class as an ASM that is older than its compiler can read it. It claims to be of Java 17 at
   * most, and its list of permitted subclasses gets a name that nothing heeds.
   */
  static byte[] readable(byte[] bytes) {
    byte[] result = new String(bytes, StandardCharsets.ISO_8859_1)
        .replace("\u0000\u0013PermittedSubclasses", "\u0000\u0013UnheededSubclasses_")
        .getBytes(StandardCharsets.ISO_8859_1);
    result[MAJOR_VERSION] = (byte) Math.min(result[MAJOR_VERSION], JAVA_17);
    return result;
  }

  /** The internal names of the classes that have RESET. If none has, use a new class loader. */
  Set<String> resettable() {
    return resettable;
  }

  byte[] rewrite(byte[] bytes) {
    ClassWriter writer = new ClassWriter(ClassWriter.COMPUTE_MAXS);
    new ClassReader(bytes).accept(new ClassChanger(writer), 0);
    return writer.toByteArray();
  }

  /** The JVM holds on to an enum's constants and an interface's, so those must never change. */
  private final class Survey extends ClassVisitor {
    private String name;

    Survey() {
      super(API);
    }

    @Override
    public void visit(int version, int access, String name, String signature, String parent,
        String[] interfaces) {
      this.name = name;
      if ((access & (ACC_ENUM | ACC_INTERFACE)) == 0) {
        resettable.add(name);
      }
    }

    @Override
    public FieldVisitor visitField(
        int access, String field, String type, String signature, Object value) {
      boolean constant = (access & ACC_FINAL) != 0 && (type.length() == 1
          || type.equals("Ljava/lang/String;") || type.endsWith("L" + name + ";"));
      keepsState |= !resettable.contains(name) && !constant && (access & ACC_SYNTHETIC) == 0;
      return null;
    }
  }

  private final class ClassChanger extends ClassVisitor {
    private final List<Consumer<MethodVisitor>> clearings = new ArrayList<>();
    private String name;
    private String parent;
    private boolean resets;
    private boolean hasInitializer;

    ClassChanger(ClassVisitor next) {
      super(API, next);
    }

    @Override
    public void visit(int version, int access, String name, String signature, String parent,
        String[] interfaces) {
      this.name = name;
      this.parent = parent;
      resets = resettable.contains(name);
      super.visit(version, access, name, signature, parent, interfaces);
    }

    @Override
    public FieldVisitor visitField(
        int access, String field, String type, String signature, Object value) {
      if (!resets || (access & ACC_STATIC) == 0 || value != null && (access & ACC_FINAL) != 0) {
        return super.visitField(access, field, type, signature, value);
      }
      clearings.add(code -> {
        if (value != null) {
          code.visitLdcInsn(value);
        } else {
          int kind = "JFDL[".indexOf(type.charAt(0)) + 1;
          code.visitInsn(
              new int[] {ICONST_0, LCONST_0, FCONST_0, DCONST_0, ACONST_NULL, ACONST_NULL}[kind]);
        }
        code.visitFieldInsn(PUTSTATIC, name, field, type);
      });
      return super.visitField(access & ~ACC_FINAL, field, type, signature, value);
    }

    @Override
    public MethodVisitor visitMethod(
        int access, String method, String type, String signature, String[] exceptions) {
      if (resets && method.equals("<clinit>")) {
        hasInitializer = true;
        return new CodeChanger(super.visitMethod(OWN, INITIALIZE, type, null, null), name, false);
      }
      boolean entry = resets && ((access & ACC_STATIC) != 0 || method.equals("<init>"));
      return new CodeChanger(
          super.visitMethod(access, method, type, signature, exceptions), name, entry);
    }

    @Override
    public void visitEnd() {
      if (resets) {
        visitField(OWN, READY, "Z", null, null).visitEnd();
        add(RESET, code -> clearings.forEach(clearing -> clearing.accept(code)));
        add(ENSURE, this::ensure);
      }
      super.visitEnd();
    }

    private void ensure(MethodVisitor code) {
      Label done = new Label();
      code.visitFieldInsn(GETSTATIC, name, READY, "Z");
      code.visitJumpInsn(IFNE, done);
      code.visitInsn(ICONST_1);
      code.visitFieldInsn(PUTSTATIC, name, READY, "Z");
      if (resettable.contains(parent)) {
        code.visitMethodInsn(INVOKESTATIC, parent, ENSURE, "()V", false);
      }
      if (hasInitializer) {
        code.visitMethodInsn(INVOKESTATIC, name, INITIALIZE, "()V", false);
      }
      code.visitLabel(done);
      code.visitFrame(F_SAME, 0, null, 0, null);
    }

    private void add(String method, Consumer<MethodVisitor> body) {
      MethodVisitor code = super.visitMethod(OWN, method, "()V", null, null);
      code.visitCode();
      body.accept(code);
      code.visitInsn(RETURN);
      code.visitMaxs(0, 0);
      code.visitEnd();
    }
  }

  private final class CodeChanger extends MethodVisitor {
    private final String owner;
    private final boolean entry;

    CodeChanger(MethodVisitor next, String owner, boolean entry) {
      super(API, next);
      this.owner = owner;
      this.entry = entry;
    }

    @Override
    public void visitCode() {
      super.visitCode();
      if (entry) {
        super.visitMethodInsn(INVOKESTATIC, owner, ENSURE, "()V", false);
      }
    }

    @Override
    public void visitFieldInsn(int opcode, String holder, String field, String type) {
      if (holder.equals("java/io/FileDescriptor")) {
        super.visitMethodInsn(INVOKESTATIC, SERVER, field, "()" + type, false);
        return;
      }
      boolean isStatic = opcode == GETSTATIC || opcode == PUTSTATIC;
      if (isStatic && !holder.equals(owner) && resettable.contains(holder)) {
        super.visitMethodInsn(INVOKESTATIC, holder, ENSURE, "()V", false);
      }
      super.visitFieldInsn(opcode, holder, field, type);
    }

    @Override
    public void visitMethodInsn(
        int opcode, String holder, String method, String type, boolean isInterface) {
      boolean exits = holder.equals("java/lang/System") && method.equals("exit");
      super.visitMethodInsn(opcode, exits ? SERVER : holder, method, type, isInterface);
    }
  }
}
