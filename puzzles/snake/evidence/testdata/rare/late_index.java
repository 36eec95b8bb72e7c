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

    static class Body {
        final Deque<Integer> cells = new ArrayDeque<>();
        Set<Integer> index; // a scan is quicker while the snake is short

        boolean has(int cell) {
            return index != null ? index.contains(cell) : cells.contains(cell);
        }

        void push(int cell) {
            if (index != null) index.add(cell);
            else if (cells.size() == 64) index = new HashSet<>(cells);
            cells.addLast(cell);
        }

        void pop() {
            Integer cell = cells.removeFirst();
            if (index != null) index.remove(cell);
        }
    }

    int play() throws IOException {
        int n = number();
        Set<Integer> apples = new HashSet<>();
        for (int k = number(); k > 0; k--) apples.add(number() * 128 + number());
        Map<Integer, Integer> turns = new HashMap<>();
        for (int l = number(); l > 0; l--) turns.put(number(), side());
        Body body = new Body();
        body.push(129);
        for (int t = 1, r = 1, c = 1, d = 0; ; t++) {
            r += DR[d];
            c += DC[d];
            int cell = r * 128 + c;
            if (r < 1 || r > n || c < 1 || c > n || body.has(cell)) return t;
            if (!apples.remove(cell)) body.pop();
            body.push(cell);
            d = (d + turns.getOrDefault(t, 0)) & 3;
        }
    }

    public static void main(String[] args) throws IOException {
        System.out.println(new Main().play());
    }
}
