package snakecheck;

import com.sun.jdi.AbsentInformationException;
import com.sun.jdi.ArrayReference;
import com.sun.jdi.ArrayType;
import com.sun.jdi.Bootstrap;
import com.sun.jdi.CharValue;
import com.sun.jdi.ClassType;
import com.sun.jdi.Field;
import com.sun.jdi.Location;
import com.sun.jdi.ObjectReference;
import com.sun.jdi.ReferenceType;
import com.sun.jdi.StackFrame;
import com.sun.jdi.StringReference;
import com.sun.jdi.VMDisconnectedException;
import com.sun.jdi.Value;
import com.sun.jdi.VirtualMachine;
import com.sun.jdi.connect.Connector;
import com.sun.jdi.connect.ListeningConnector;
import com.sun.jdi.event.BreakpointEvent;
import com.sun.jdi.event.ClassPrepareEvent;
import com.sun.jdi.event.Event;
import com.sun.jdi.event.EventSet;
import com.sun.jdi.request.ClassPrepareRequest;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;

/**
 * Runs a solution under the Java debugger interface, and stops it at each line. Reading a table
 * through that interface is slow, so Watched prints the variables from inside the solution's JVM.
 */
public final class Watcher {
  private final VirtualMachine machine;
  private final int mostHits;
  private final int onlyLine;
  private final List<ReferenceType> classes = new ArrayList<>();
  private final Map<Integer, Integer> hits = new HashMap<>();

  private Watcher(VirtualMachine machine, String[] settings) {
    this.machine = machine;
    mostHits = Integer.parseInt(settings[0]);
    onlyLine = Integer.parseInt(settings[1]);
  }

  /** The arguments are the command that starts Watched. */
  public static void main(String[] arguments) throws Exception {
    ListeningConnector connector = Bootstrap.virtualMachineManager().listeningConnectors().stream()
        .filter(one -> one.name().endsWith("SocketListen")).findFirst().get();
    Map<String, Connector.Argument> options = connector.defaultArguments();
    options.get("localAddress").setValue("127.0.0.1");
    options.get("port").setValue("0");
    String address = connector.startListening(options);
    List<String> command = new ArrayList<>(List.of(arguments));
    command.add(1, "-agentlib:jdwp=transport=dt_socket,address=127.0.0.1"
        + address.substring(address.lastIndexOf(':')));
    Process solution = new ProcessBuilder(command).inheritIO().start();
    String[] settings = Files.readString(Path.of("snakecheck_watch.txt")).trim().split(" ");
    try {
      new Watcher(connector.accept(options), settings).follow();
    } catch (VMDisconnectedException ended) {
      System.exit(solution.waitFor());
    }
  }

  private void follow() throws Exception {
    ClassPrepareRequest request = machine.eventRequestManager().createClassPrepareRequest();
    for (String library : List.of("java", "javax", "jdk", "sun", "com.sun", "snakecheck")) {
      request.addClassExclusionFilter(library + ".*");
    }
    request.enable();
    while (true) {
      EventSet events = machine.eventQueue().remove();
      for (Event event : events) {
        if (event instanceof ClassPrepareEvent) {
          stopAtEachLineOf(((ClassPrepareEvent) event).referenceType());
        } else if (event instanceof BreakpointEvent) {
          report((BreakpointEvent) event);
        }
      }
      events.resume();
    }
  }

  private void stopAtEachLineOf(ReferenceType type) {
    Set<Integer> lines = new HashSet<>();
    try {
      if (!type.sourceName().startsWith("snakecheck_solution")) {
        return;
      }
      classes.add(type);
      for (Location location : type.allLineLocations()) {
        int line = location.lineNumber();
        if (lines.add(line) && (onlyLine == 0 || onlyLine == line)) {
          machine.eventRequestManager().createBreakpointRequest(location).enable();
        }
      }
    } catch (AbsentInformationException madeAtRunTime) {
      return;
    }
  }

  private Map<String, Value> variablesAt(StackFrame frame) throws AbsentInformationException {
    Map<String, Value> variables = new LinkedHashMap<>();
    for (ReferenceType type : classes) {
      List<Field> fields = new ArrayList<>(type.fields());
      fields.removeIf(field -> !field.isStatic() || field.isSynthetic());
      type.getValues(fields).forEach((field, value) -> variables.put(field.name(), value));
    }
    variables.put("this", frame.thisObject());
    if (!frame.location().method().isSynthetic()) {
      frame.getValues(frame.visibleVariables())
          .forEach((local, value) -> variables.put(local.name(), value));
    }
    return variables;
  }

  private void report(BreakpointEvent event) throws Exception {
    int line = event.location().lineNumber();
    if (hits.merge(line, 1, Integer::sum) >= mostHits) {
      event.request().disable();
    }
    StringBuilder names = new StringBuilder();
    List<Value> objects = new ArrayList<>();
    variablesAt(event.thread().frame(0)).forEach((name, value) -> {
      names.append(name);
      if (value instanceof ObjectReference) {
        objects.add(value);
      } else {
        names.append('=');
        names.append(value instanceof CharValue ? ((CharValue) value).intValue() : value);
      }
      names.append(' ');
    });
    ClassType watched = (ClassType) machine.classesByName("snakecheck.Watched").get(0);
    ArrayType arrays = (ArrayType) machine.classesByName("java.lang.Object[]").get(0);
    ArrayReference array = arrays.newInstance(objects.size());
    array.disableCollection();
    StringReference text = machine.mirrorOf(names.toString());
    text.disableCollection();
    if (!objects.isEmpty()) {
      array.setValues(objects);
    }
    watched.invokeMethod(event.thread(), watched.methodsByName("report").get(0),
        List.of(machine.mirrorOf(line), text, array), ClassType.INVOKE_SINGLE_THREADED);
  }
}
