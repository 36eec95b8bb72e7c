import java.util.*;

public class Main {
  static Set<Integer> apples = new HashSet<>();
  static Map<Integer, String> turns = new HashMap<>();
  static Deque<Integer> body = new ArrayDeque<>();

  public static void main(String[] args) throws Exception {
    Scanner in = new Scanner(System.in);
    int n = in.nextInt();
    for (int k = in.nextInt(); k > 0; k--) apples.add(in.nextInt() * 128 + in.nextInt());
    for (int l = in.nextInt(); l > 0; l--) turns.put(in.nextInt(), in.next());
    int[] steps = {1, 128, -1, -128};
    body.add(129);
    for (int now = 1, heading = 0; ; now++) {
      int head = body.getFirst() + steps[heading];
      if (head < 128 || head / 128 > n || head % 128 < 1 || head % 128 > n || body.contains(head)) {
        System.out.println(now);
        System.out.close();
        System.exit(0);
      }
      body.addFirst(head);
      if (!apples.contains(head)) body.removeLast();
      if (turns.containsKey(now)) heading = (heading + (turns.get(now).equals("D") ? 1 : 3)) % 4;
    }
  }
}
