import java.util.*;

public class Main {
  public static void main(String[] args) {
    Scanner in = new Scanner(System.in);
    int n = in.nextInt();
    boolean[] apple = new boolean[102 * 128];
    for (int k = in.nextInt(); k > 0; k--) apple[in.nextInt() * 128 + in.nextInt()] = true;
    int[] turn = new int[10001];
    for (int l = in.nextInt(); l > 0; l--) turn[in.nextInt()] = in.next().equals("D") ? 1 : 3;
    int[] steps = {1, 128, -1, -128};
    int[] queue = new int[3600];
    int first = 0, end = 1, now = 1;
    boolean[] body = new boolean[102 * 128];
    body[queue[0] = 129] = true;
    for (int head = 129, heading = 0; ; heading = (heading + turn[now++]) % 4) {
      head += steps[heading];
      if (head < 128 || head / 128 > n || head % 128 < 1 || head % 128 > n || body[head]) break;
      if (end == queue.length) {
        body[queue[first++]] = false;
        System.arraycopy(queue, first, queue, 0, end -= first);
        first = 0;
      } else if (!apple[head]) {
        body[queue[first++]] = false;
      }
      apple[head] = false;
      body[queue[end++] = head] = true;
    }
    System.out.println(now);
  }
}
