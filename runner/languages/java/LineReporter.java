package snakecheck;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.objectweb.asm.ClassReader;
import org.objectweb.asm.ClassVisitor;
import org.objectweb.asm.ClassWriter;
import org.objectweb.asm.Label;
import org.objectweb.asm.MethodVisitor;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;

/**
 * Makes a class call Watcher at the first instruction of each line.
 *
 * <p>A method's table of locals comes after its code, so the class is read twice. Both readings
 * number the labels in order, and those numbers are the places of the code.
 */
final class LineReporter extends ClassVisitor implements Opcodes {
  private static final String WATCHER = "snakecheck/Watcher";

  private final Map<String, Survey> surveys;
  private final int onlyLine;
  private final Set<Integer> linesDone = new HashSet<>();
  private String className;
  private boolean isOwn;

  private LineReporter(ClassVisitor next, Map<String, Survey> surveys, int onlyLine) {
    super(Rewriter.API, next);
    this.surveys = surveys;
    this.onlyLine = onlyLine;
  }

  /** With an `onlyLine` of 0, every line reports. */
  static byte[] rewrite(byte[] bytes, int onlyLine) {
    Map<String, Survey> surveys = new HashMap<>();
    new ClassReader(bytes).accept(new ClassVisitor(Rewriter.API) {
      @Override
      public MethodVisitor visitMethod(
          int access, String name, String type, String signature, String[] exceptions) {
        return surveys.computeIfAbsent(name + type, method -> new Survey());
      }
    }, 0);
    ClassWriter writer = new ClassWriter(ClassWriter.COMPUTE_MAXS);
    new ClassReader(bytes).accept(new LineReporter(writer, surveys, onlyLine), 0);
    return writer.toByteArray();
  }

  @Override
  public void visit(
      int version, int access, String name, String signature, String parent, String[] interfaces) {
    className = name;
    super.visit(version, access, name, signature, parent, interfaces);
  }

  @Override
  public void visitSource(String file, String debug) {
    isOwn = Rewriter.isSolution(file);
    super.visitSource(file, debug);
  }

  @Override
  public MethodVisitor visitMethod(
      int access, String name, String type, String signature, String[] exceptions) {
    MethodVisitor next = super.visitMethod(access, name, type, signature, exceptions);
    return isOwn ? new Code(next, name, surveys.getOrDefault(name + type, new Survey())) : next;
  }

  @Override
  public void visitEnd() {
    if (isOwn && !surveys.containsKey("<clinit>()V")) {
      MethodVisitor initializer = visitMethod(ACC_STATIC, "<clinit>", "()V", null, null);
      initializer.visitCode();
      initializer.visitInsn(RETURN);
      initializer.visitMaxs(0, 0);
      initializer.visitEnd();
    }
    super.visitEnd();
  }

  private static final class Local {
    private String name;
    private Type type;
    private int slot;
    private int firstPlace;
    private int endPlace;
  }

  /** The first reading of a method. */
  private static final class Survey extends MethodVisitor {
    private final Map<Label, Integer> places = new HashMap<>();
    private final Set<Integer> placesWithFrame = new HashSet<>();
    private final List<Local> locals = new ArrayList<>();

    Survey() {
      super(Rewriter.API);
    }

    @Override
    public void visitLabel(Label label) {
      places.put(label, places.size() + 1);
    }

    @Override
    public void visitFrame(int kind, int localCount, Object[] local, int depth, Object[] stack) {
      placesWithFrame.add(places.size());
    }

    @Override
    public void visitLocalVariable(
        String name, String type, String signature, Label start, Label end, int slot) {
      Local local = new Local();
      local.name = name;
      local.type = Type.getType(type);
      local.slot = slot;
      local.firstPlace = places.get(start);
      local.endPlace = places.get(end);
      locals.add(local);
    }
  }

  /** The second reading. */
  private final class Code extends MethodVisitor {
    private final String method;
    private final Survey survey;
    // A frame names an object under construction by the label of its NEW, and a report may now
    // stand between the two. So each such NEW gets a label of its own.
    private final Map<Label, Label> labelsOfNew = new HashMap<>();
    private Label lastLabel;
    private int place;
    private int waitingLine;
    private int underConstruction;  // In a constructor, `this` counts too.
    private boolean isThisUsable;

    Code(MethodVisitor next, String method, Survey survey) {
      super(Rewriter.API, next);
      this.method = method;
      this.survey = survey;
      isThisUsable = !method.equals("<init>");
      underConstruction = isThisUsable ? 0 : 1;
    }

    @Override
    public void visitCode() {
      super.visitCode();
      if (method.equals("<clinit>")) {
        super.visitLdcInsn(Type.getObjectType(className));
        super.visitMethodInsn(INVOKESTATIC, WATCHER, "enter", "(Ljava/lang/Class;)V", false);
      }
    }

    @Override
    public void visitLabel(Label label) {
      ++place;
      lastLabel = label;
      super.visitLabel(label);
    }

    /** No code may stand between a label and its frame. */
    @Override
    public void visitLineNumber(int line, Label start) {
      super.visitLineNumber(line, start);
      if (linesDone.add(line) && (onlyLine == 0 || onlyLine == line)) {
        waitingLine = line;
      }
      if (!survey.placesWithFrame.contains(place)) {
        reportWaitingLine();
      }
    }

    @Override
    public void visitFrame(int kind, int localCount, Object[] local, int depth, Object[] stack) {
      super.visitFrame(kind, localCount, relabelled(local), depth, relabelled(stack));
      reportWaitingLine();
    }

    @Override
    public void visitTypeInsn(int opcode, String type) {
      if (opcode == NEW) {
        ++underConstruction;
        if (lastLabel != null) {
          super.visitLabel(labelOfNew(lastLabel));
        }
        lastLabel = null;
      }
      super.visitTypeInsn(opcode, type);
    }

    @Override
    public void visitMethodInsn(
        int opcode, String holder, String name, String type, boolean isInterface) {
      if (name.equals("<init>") && --underConstruction == 0) {
        isThisUsable = true;
      }
      super.visitMethodInsn(opcode, holder, name, type, isInterface);
    }

    private Label labelOfNew(Label original) {
      return labelsOfNew.computeIfAbsent(original, unused -> new Label());
    }

    private Object[] relabelled(Object[] types) {
      Object[] result = types == null ? new Object[0] : types.clone();
      for (int i = 0; i < result.length; ++i) {
        if (result[i] instanceof Label) {
          result[i] = labelOfNew((Label) result[i]);
        }
      }
      return result;
    }

    private void reportWaitingLine() {
      if (waitingLine == 0) {
        return;
      }
      List<Local> visible = new ArrayList<>(survey.locals);
      visible.removeIf(local -> place < local.firstPlace || place >= local.endPlace
          || local.name.equals("this") && !isThisUsable);
      super.visitLdcInsn(waitingLine);
      super.visitIntInsn(SIPUSH, 2 * visible.size());
      super.visitTypeInsn(ANEWARRAY, "java/lang/Object");
      int index = 0;
      for (Local local : visible) {
        super.visitInsn(DUP);
        super.visitIntInsn(SIPUSH, index++);
        super.visitLdcInsn(local.name);
        super.visitInsn(AASTORE);
        super.visitInsn(DUP);
        super.visitIntInsn(SIPUSH, index++);
        loadBoxed(local);
        super.visitInsn(AASTORE);
      }
      super.visitMethodInsn(INVOKESTATIC, WATCHER, "reach", "(I[Ljava/lang/Object;)V", false);
      waitingLine = 0;
    }

    /** A char, a byte and a short are shown as an int. */
    private void loadBoxed(Local local) {
      super.visitVarInsn(local.type.getOpcode(ILOAD), local.slot);
      if (local.type.getSort() >= Type.ARRAY) {
        return;
      }
      String primitive = local.type.getDescriptor().replaceAll("[CBS]", "I");
      String box = "java/lang/" + Map.of(
          "Z", "Boolean", "I", "Integer", "J", "Long", "F", "Float", "D", "Double").get(primitive);
      String descriptor = "(" + primitive + ")L" + box + ";";
      super.visitMethodInsn(INVOKESTATIC, box, "valueOf", descriptor, false);
    }
  }
}
