package snakecheck;

import java.util.ArrayList;
import java.util.List;
import org.objectweb.asm.ClassReader;
import org.objectweb.asm.ClassVisitor;
import org.objectweb.asm.ClassWriter;
import org.objectweb.asm.Label;
import org.objectweb.asm.MethodVisitor;
import org.objectweb.asm.Opcodes;

/** Puts a call to Probes on each line, before each comparison and after each branch. */
final class Instrumenter implements Opcodes {
  private static final String PROBES = "snakecheck/Probes";

  /** The line of each site. */
  final List<Integer> lines = new ArrayList<>();

  /** A row for each decision, as runner/trace.h describes it. */
  final List<String> branches = new ArrayList<>();

  byte[] instrument(byte[] bytes) {
    ClassWriter writer = new ClassWriter(ClassWriter.COMPUTE_MAXS);
    new ClassReader(bytes).accept(new ClassVisitor(Rewriter.API, writer) {
      private boolean isOwn;

      @Override
      public void visitSource(String file, String debug) {
        isOwn = Rewriter.isSolution(file);
        super.visitSource(file, debug);
      }

      @Override
      public MethodVisitor visitMethod(
          int access, String name, String type, String signature, String[] exceptions) {
        MethodVisitor next = super.visitMethod(access, name, type, signature, exceptions);
        // A constructor without parameters is mostly one that nobody has written.
        boolean isWritten = (access & ACC_BRIDGE) == 0 && !(name + type).equals("<init>()V");
        return isOwn && isWritten ? new Code(next) : next;
      }
    }, 0);
    return writer.toByteArray();
  }

  private final class Code extends MethodVisitor {
    private int line;
    private boolean isLineNew;
    private boolean followsLongs;

    Code(MethodVisitor next) {
      super(Rewriter.API, next);
    }

    private void call(String type) {
      super.visitLdcInsn(lines.size());
      lines.add(line);
      super.visitMethodInsn(INVOKESTATIC, PROBES, "compare", type, false);
    }

    private void arrive() {
      super.visitInsn(ICONST_0);
      super.visitInsn(ICONST_0);
      call("(III)V");
    }

    /** A line's probe waits for an instruction that no stack map frame can refer to. */
    private void enterLine() {
      if (isLineNew) {
        arrive();
      }
      isLineNew = false;
    }

    @Override
    public void visitLineNumber(int number, Label start) {
      isLineNew |= number != line;
      line = number;
      super.visitLineNumber(number, start);
    }

    @Override
    public void visitJumpInsn(int opcode, Label target) {
      // A jump alone is mostly the closing brace of a block.
      isLineNew &= opcode != GOTO;
      enterLine();
      if (opcode >= IF_ICMPEQ && opcode <= IF_ICMPLE) {
        super.visitInsn(DUP2);
        call("(III)V");
      } else if (opcode >= IFEQ && opcode <= IFLE && !followsLongs) {
        super.visitInsn(DUP);
        super.visitInsn(ICONST_0);
        call("(III)V");
      } else if (opcode != GOTO && !followsLongs) {
        arrive();
      }
      followsLongs = false;
      super.visitJumpInsn(opcode, target);
      if (opcode != GOTO) {
        branches.add("branch " + line + " " + (lines.size() - 1) + " " + lines.size());
        arrive();
      }
    }

    @Override
    public void visitInsn(int opcode) {
      isLineNew &= opcode != RETURN;
      enterLine();
      followsLongs = opcode == LCMP;
      if (followsLongs) {
        call("(JJI)I");
      } else {
        super.visitInsn(opcode);
      }
    }

    @Override
    public void visitVarInsn(int opcode, int variable) {
      enterLine();
      super.visitVarInsn(opcode, variable);
    }

    @Override
    public void visitIincInsn(int variable, int increment) {
      enterLine();
      super.visitIincInsn(variable, increment);
    }

    @Override
    public void visitFieldInsn(int opcode, String holder, String field, String type) {
      enterLine();
      super.visitFieldInsn(opcode, holder, field, type);
    }

    @Override
    public void visitMethodInsn(
        int opcode, String holder, String method, String type, boolean isInterface) {
      enterLine();
      super.visitMethodInsn(opcode, holder, method, type, isInterface);
    }
  }
}
