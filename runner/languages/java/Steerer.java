package snakecheck;

import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.util.HashSet;
import java.util.Set;
import org.objectweb.asm.ClassReader;
import org.objectweb.asm.ClassVisitor;
import org.objectweb.asm.ClassWriter;
import org.objectweb.asm.MethodVisitor;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;

/** Rewrites a generator's classes, so that they draw from SteeredRandom. */
final class Steerer extends MethodVisitor implements Opcodes {
  private static final String RANDOM = "java/util/Random";
  private static final String STEERED = "snakecheck/SteeredRandom";
  private static final Set<String> SOURCES = Set.of(RANDOM, "java/util/SplittableRandom",
      "java/util/concurrent/ThreadLocalRandom", "java/security/SecureRandom",
      "kotlin/random/Random", "kotlin/random/Random$Default");
  private static final Set<String> HELPERS = Set.of("java/lang/Math", "java/util/Collections");
  private static final Set<String> STAND_INS = new HashSet<>();

  static {
    for (Method method : SteeredRandom.class.getDeclaredMethods()) {
      if (Modifier.isStatic(method.getModifiers())) {
        STAND_INS.add(method.getName() + Type.getMethodDescriptor(method));
      }
    }
  }

  private int unconstructed;  // Objects that are made, and whose constructor is yet to be called.

  private Steerer(MethodVisitor next) {
    super(Rewriter.API, next);
  }

  static byte[] steer(byte[] bytes) {
    ClassWriter writer = new ClassWriter(0);
    new ClassReader(bytes).accept(new ClassVisitor(Rewriter.API, writer) {
      @Override
      public MethodVisitor visitMethod(
          int access, String method, String type, String signature, String[] exceptions) {
        return new Steerer(super.visitMethod(access, method, type, signature, exceptions));
      }
    }, 0);
    return writer.toByteArray();
  }

  @Override
  public void visitTypeInsn(int opcode, String type) {
    boolean makesRandom = opcode == NEW && type.equals(RANDOM);
    unconstructed += makesRandom ? 1 : 0;
    super.visitTypeInsn(opcode, makesRandom ? STEERED : type);
  }

  @Override
  public void visitMethodInsn(
      int opcode, String holder, String method, String type, boolean isInterface) {
    String withSource = "(Ljava/lang/Object;" + type.substring(1);
    if (method.equals("<init>") && holder.equals(RANDOM) && unconstructed > 0) {
      --unconstructed;
      super.visitMethodInsn(opcode, STEERED, method, type, false);
    } else if (opcode == INVOKEVIRTUAL && SOURCES.contains(holder)
        && STAND_INS.contains(method + withSource)) {
      super.visitMethodInsn(INVOKESTATIC, STEERED, method, withSource, false);
    } else if (HELPERS.contains(holder) && STAND_INS.contains(method + type)) {
      super.visitMethodInsn(INVOKESTATIC, STEERED, method, type, false);
    } else {
      super.visitMethodInsn(opcode, holder, method, type, isInterface);
    }
  }
}
