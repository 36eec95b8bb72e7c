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

    final int[][] nest = new int[2][128];

    static int slot(int cell, int table) {
        int x = (cell * 2 + table) * 0x9E3779B1;
        return (x ^ x >>> 15) * 0x85EBCA6B >>> 25;
    }

    void put(int cell) {
        for (int kick = 0; kick < 64 && cell != 0; kick++) {
            int table = kick & 1, at = slot(cell, table), other = nest[table][at];
            nest[table][at] = cell;
            cell = other;
        }
    }

    boolean take(int cell) {
        for (int table = 0; table < 2; table++) {
            int at = slot(cell, table);
            if (nest[table][at] == cell) {
                nest[table][at] = 0;
                return true;
            }
        }
        return false;
    }

    int play() throws IOException {
        int n = number();
        for (int k = number(); k > 0; k--) put(number() * 128 + number());
        Map<Integer, Integer> turns = new HashMap<>();
        for (int l = number(); l > 0; l--) turns.put(number(), side());
        LinkedHashSet<Integer> body = new LinkedHashSet<>();
        body.add(129);
        for (int t = 1, r = 1, c = 1, d = 0; ; t++) {
            r += DR[d];
            c += DC[d];
            int cell = r * 128 + c;
            if (r < 1 || r > n || c < 1 || c > n || !body.add(cell)) return t;
            if (!take(cell)) body.remove(body.iterator().next());
            d = (d + turns.getOrDefault(t, 0)) & 3;
        }
    }

    public static void main(String[] args) throws IOException {
        System.out.println(new Main().play());
    }
}
