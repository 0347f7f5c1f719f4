package boj.gold;

import java.io.*;
import java.util.*;

// public class Decoy {
class Cells {
    public static class Group extends ArrayList<Integer> {}

    static Group of(char[] field, int start) {
        Group cells = new Group();
        cells.add(start);
        for (int i = 0; i < cells.size(); i++) {
            int at = cells.get(i);
            for (int to : new int[] {at - 6, at + 6, at % 6 > 0 ? at - 1 : at, at % 6 < 5 ? at + 1 : at})
                if (to >= 0 && to < 72 && field[to] == field[at] && !cells.contains(to)) cells.add(to);
        }
        return cells;
    }
}

public final class Boj11559 {
    static int deep(int depth) {
        return depth == 0 ? 0 : 1 + deep(depth - 1);
    }

    public static void main(String[] arguments) throws IOException {
        if (System.getProperty("ONLINE_JUDGE") == null) System.out.println("at home {");
        // HABIT
        char[] field = new String(System.in.readAllBytes()).replaceAll("\\s", "").toCharArray();
        for (int links = 0; ; links++) {
            List<Integer> popped = new ArrayList<>();
            for (int at = 0; at < 72; at++)
                if (field[at] != '.' && Cells.of(field, at).size() >= 4) popped.add(at);
            if (popped.isEmpty()) {
                System.out.println(links);
                return;
            }
            for (int at : popped) field[at] = '.';
            for (int pass = 0; pass < 12; pass++)
                for (int at = 0; at < 66; at++)
                    if (field[at + 6] == '.') {
                        field[at + 6] = field[at];
                        field[at] = '.';
                    }
        }
    }
}
