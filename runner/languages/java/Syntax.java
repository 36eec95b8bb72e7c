package snakecheck;

import com.sun.source.tree.BlockTree;
import com.sun.source.tree.CaseTree;
import com.sun.source.tree.ClassTree;
import com.sun.source.tree.CompilationUnitTree;
import com.sun.source.tree.DoWhileLoopTree;
import com.sun.source.tree.EnhancedForLoopTree;
import com.sun.source.tree.ExpressionStatementTree;
import com.sun.source.tree.ExpressionTree;
import com.sun.source.tree.ForLoopTree;
import com.sun.source.tree.IfTree;
import com.sun.source.tree.LabeledStatementTree;
import com.sun.source.tree.ParenthesizedTree;
import com.sun.source.tree.StatementTree;
import com.sun.source.tree.Tree;
import com.sun.source.tree.VariableTree;
import com.sun.source.tree.WhileLoopTree;
import com.sun.source.util.JavacTask;
import com.sun.source.util.SourcePositions;
import com.sun.source.util.TreePath;
import com.sun.source.util.TreePathScanner;
import com.sun.source.util.Trees;
import java.io.IOException;
import java.net.URI;
import java.nio.charset.StandardCharsets;
import java.util.List;
import javax.tools.JavaFileObject;
import javax.tools.SimpleJavaFileObject;
import javax.tools.ToolProvider;

/** Prints the syntax of the program on standard input, as runner/syntax/syntax.h describes it. */
public final class Syntax extends TreePathScanner<Void, Void> {
  private final String source;
  private final CompilationUnitTree file;
  private final SourcePositions positions;
  private final StringBuilder rows = new StringBuilder();

  private Syntax(String source, CompilationUnitTree file, SourcePositions positions) {
    this.source = source;
    this.file = file;
    this.positions = positions;
  }

  /** It takes no arguments. */
  public static void main(String[] arguments) throws IOException {
    String source = new String(System.in.readAllBytes(), StandardCharsets.UTF_8);
    JavaFileObject text =
        new SimpleJavaFileObject(URI.create("text:/Main.java"), JavaFileObject.Kind.SOURCE) {
          @Override
          public String getCharContent(boolean ignoreErrors) {
            return source;
          }
        };
    JavacTask task = (JavacTask) ToolProvider.getSystemJavaCompiler()
        .getTask(null, null, null, List.of("-proc:none"), null, List.of(text));
    CompilationUnitTree file = task.parse().iterator().next();
    Syntax syntax = new Syntax(source, file, Trees.instance(task).getSourcePositions());
    syntax.show("members", 0, source.length(), "");
    syntax.showStatements(file.getImports());
    syntax.showStatements(file.getTypeDecls());
    syntax.scan(new TreePath(file), null);
    System.out.write(syntax.rows.toString().getBytes(StandardCharsets.UTF_8));
    System.out.flush();
  }

  private int start(Tree tree) {
    return (int) positions.getStartPosition(file, tree);
  }

  private int end(Tree tree) {
    return (int) positions.getEndPosition(file, tree);
  }

  private int bytesBefore(int place) {
    return source.substring(0, place).getBytes(StandardCharsets.UTF_8).length;
  }

  /** What the compiler has made up, such as the class around a lone method, has no position. */
  private void show(String kind, int start, int end, CharSequence name) {
    if (start >= 0 && end >= start) {
      rows.append(kind + " " + bytesBefore(start) + " " + bytesBefore(end) + " " + name + "\n");
    }
  }

  private static boolean is(Tree tree, String kinds) {
    return tree != null && tree.getKind().name().matches(kinds);
  }

  private static boolean isTest(Tree tree) {
    return is(tree, "(LESS|GREATER)_THAN.*|(NOT_)?EQUAL_TO|CONDITIONAL_(AND|OR)|LOGICAL_.*");
  }

  private static String kindOf(Tree statement) {
    if (statement instanceof LabeledStatementTree) {
      return kindOf(((LabeledStatementTree) statement).getStatement());
    } else if (is(statement, "EXPRESSION_STATEMENT")) {
      return "simple";
    } else if (is(statement, "VARIABLE")) {
      return "declaration";
    } else if (is(statement, "RETURN|BREAK|CONTINUE|THROW|YIELD")) {
      return "jump";
    } else if (is(statement, "IF|SWITCH|TRY|BLOCK|SYNCHRONIZED")) {
      return "branch";
    } else if (is(statement, ".*_LOOP")) {
      return "loop";
    }
    return statement instanceof ClassTree || is(statement, "METHOD") ? "definition" : "other";
  }

  /**
   * The compiler makes two trees of `int a, b;`, of which the second is whole. Variables with no
   * semicolon are also an enum's constants and a record's components.
   */
  private void showStatements(List<? extends Tree> statements) {
    for (Tree statement : statements) {
      if (!is(statement, "VARIABLE") || source.startsWith(";", end(statement) - 1)) {
        show(kindOf(statement), start(statement), end(statement), "");
      }
    }
  }

  private void showBody(StatementTree body) {
    if (body != null && !(body instanceof BlockTree)) {
      show("single", start(body), end(body), "");
      showStatements(List.of(body));
    }
  }

  private void showCondition(ExpressionTree written) {
    if (written != null) {
      Tree condition = written instanceof ParenthesizedTree
          ? ((ParenthesizedTree) written).getExpression() : written;
      show("condition", start(condition), end(condition), "");
    }
  }

  private void showLoop(Tree loop, ExpressionTree condition, StatementTree body, boolean ends) {
    showCondition(condition);
    showBody(body);
    if (!ends && body instanceof BlockTree) {
      show("round", start(loop), start(body) + 1, "");
    }
  }

  @Override
  public Void scan(Tree tree, Void nothing) {
    if (isTest(tree)) {
      TreePath outer = getCurrentPath();
      while (is(outer.getLeaf(), "PARENTHESIZED")) {
        outer = outer.getParentPath();
      }
      if (!isTest(outer.getLeaf()) && !is(outer.getLeaf(), "IF|.*_LOOP")) {
        show("test", start(tree), end(tree), "");
      }
    }
    return super.scan(tree, nothing);
  }

  @Override
  public Void visitClass(ClassTree tree, Void nothing) {
    int open = source.indexOf('{', Math.max(start(tree), end(tree.getModifiers())));
    if (end(tree) > 0) {
      show("members", open + 1, end(tree) - 1, "");
    }
    showStatements(tree.getMembers());
    return super.visitClass(tree, nothing);
  }

  @Override
  public Void visitBlock(BlockTree tree, Void nothing) {
    Tree owner = getCurrentPath().getParentPath().getLeaf();
    boolean isFunction = owner instanceof ClassTree || is(owner, "METHOD|LAMBDA_EXPRESSION");
    show(isFunction ? "body" : "block", source.indexOf('{', start(tree)) + 1, end(tree) - 1, "");
    showStatements(tree.getStatements());
    return super.visitBlock(tree, nothing);
  }

  /** A case with an arrow has no list of statements, and Java 11 has no name for its body. */
  @Override
  public Void visitCase(CaseTree tree, Void nothing) {
    List<? extends StatementTree> statements = tree.getStatements();
    if (statements != null && !statements.isEmpty()) {
      show("block", start(statements.get(0)), end(tree), "");
      showStatements(statements);
    }
    return super.visitCase(tree, nothing);
  }

  @Override
  public Void visitExpressionStatement(ExpressionStatementTree tree, Void nothing) {
    Tree owner = getCurrentPath().getParentPath().getLeaf();
    if (owner instanceof CaseTree && ((CaseTree) owner).getStatements() == null) {
      showBody(tree);
    }
    return super.visitExpressionStatement(tree, nothing);
  }

  @Override
  public Void visitIf(IfTree tree, Void nothing) {
    showCondition(tree.getCondition());
    showBody(tree.getThenStatement());
    showBody(tree.getElseStatement());
    return super.visitIf(tree, nothing);
  }

  @Override
  public Void visitWhileLoop(WhileLoopTree tree, Void nothing) {
    showLoop(tree, tree.getCondition(), tree.getStatement(), false);
    return super.visitWhileLoop(tree, nothing);
  }

  @Override
  public Void visitDoWhileLoop(DoWhileLoopTree tree, Void nothing) {
    showLoop(tree, tree.getCondition(), tree.getStatement(), false);
    return super.visitDoWhileLoop(tree, nothing);
  }

  @Override
  public Void visitForLoop(ForLoopTree tree, Void nothing) {
    boolean isCounted =
        !tree.getUpdate().isEmpty() && is(tree.getCondition(), "(LESS|GREATER)_THAN.*");
    showLoop(tree, tree.getCondition(), tree.getStatement(), isCounted);
    return super.visitForLoop(tree, nothing);
  }

  @Override
  public Void visitEnhancedForLoop(EnhancedForLoopTree tree, Void nothing) {
    showLoop(tree, null, tree.getStatement(), true);
    return super.visitEnhancedForLoop(tree, nothing);
  }

  /** A field can be used in all of its class, and any other variable from its end on. */
  @Override
  public Void visitVariable(VariableTree tree, Void nothing) {
    Tree scope = getCurrentPath().getParentPath().getLeaf();
    if (scope instanceof ClassTree) {
      boolean isWritten = end(scope) > 0;
      show("variable", isWritten ? start(scope) : 0, isWritten ? end(scope) : source.length(),
          tree.getName());
    } else {
      show("variable", end(tree), end(scope), tree.getName());
    }
    return super.visitVariable(tree, nothing);
  }
}
