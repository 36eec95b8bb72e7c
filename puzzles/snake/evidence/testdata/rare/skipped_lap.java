import java.io.*;
import java.util.*;

public class Main {
    static final int[] DR = {0, 1, 0, -1}, DC = {1, 0, -1, 0};
    final StreamTokenizer in = new StreamTokenizer(new BufferedReader(new InputStreamReader(System.in)));

    int number() throws IOException {
        in.nextToken();
        return (int) in.nval;
    }

    int side() throws IOException {
        in.nextToken();
        return in.sval.equals("D") ? 1 : 3;
    }

    int[] gap, turn;

    boolean sameLap(int i) {
        for (int j = i; j < i + 4; j++) if (gap[j] != gap[j - 4]) return false;
        return turn[i] == turn[i - 4] && turn[i + 3] == turn[i - 1];
    }

    int play() throws IOException {
        int n = number();
        Set<Integer> apples = new HashSet<>();
        for (int k = number(); k > 0; k--) apples.add(number() * 128 + number());
        int l = number();
        gap = new int[l + 1];
        turn = new int[l + 1];
        for (int i = 0, before = 0; i < l; i++) {
            gap[i] = number() - before;
            turn[i] = side();
            before += gap[i];
        }
        gap[l] = n;
        Deque<Integer> body = new ArrayDeque<>();
        body.add(129);
        List<List<Integer>> states = new ArrayList<>();
        for (int i = 0, t = 0, r = 1, c = 1, d = 0; ; ) {
            List<Integer> state = new ArrayList<>(body);
            state.add(d);
            if (i >= 8 && i + 4 <= l && state.equals(states.get(i - 4)) && state.equals(states.get(i - 8)) && sameLap(i)) {
                for (int j = 0; j < 4; j++, i++) {
                    states.add(states.get(i - 4));
                    t += gap[i];
                }
                continue;
            }
            states.add(state);
            for (int s = 0; s < gap[i]; s++) {
                t++;
                r += DR[d];
                c += DC[d];
                int cell = r * 128 + c;
                if (r < 1 || r > n || c < 1 || c > n || body.contains(cell)) return t;
                body.add(cell);
                if (!apples.remove(cell)) body.poll();
            }
            d = (d + turn[i++]) & 3;
        }
    }

    public static void main(String[] args) throws IOException {
        System.out.println(new Main().play());
    }
}
