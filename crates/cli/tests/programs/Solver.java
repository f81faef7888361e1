package edu.campus.search;

import java.util.*;

public class Solver {
    record Node(String board, int g, int f, String moves) {}

    static int manhattan(String board, String goal) {
        int sum = 0;
        for (int at = 0; at < 9; at++) {
            int home = goal.indexOf(board.charAt(at));
            if (board.charAt(at) != '0') sum += Math.abs(at / 3 - home / 3) + Math.abs(at % 3 - home % 3);
        }
        return sum;
    }

    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        String start = "", goal = "";
        for (int at = 0; at < 9; at++) start += in.nextInt();
        for (int at = 0; at < 9; at++) goal += in.nextInt();
        PriorityQueue<Node> open = new PriorityQueue<>(Comparator.comparingInt(Node::f));
        Set<String> closed = new HashSet<>();
        open.add(new Node(start, 0, 0, ""));
        String[] names = {"Up", "Down", "Left", "Right"};
        while (!open.isEmpty()) {
            Node node = open.poll();
            if (node.board().equals(goal)) {
                System.out.println("Path:" + node.moves() + "\nNodes expanded: " + closed.size());
                return;
            }
            if (!closed.add(node.board())) continue;
            int blank = node.board().indexOf('0');
            boolean[] can = {blank > 2, blank < 6, blank % 3 > 0, blank % 3 < 2};
            for (int way = 0; way < 4; way++) {
                if (!can[way]) continue;
                char[] cells = node.board().toCharArray();
                int to = blank + new int[] {-3, 3, -1, 1}[way];
                cells[blank] = cells[to];
                cells[to] = '0';
                String child = new String(cells);
                int g = node.g() + 1;
                if (!closed.contains(child))
                    open.add(new Node(child, g, g + manhattan(child, goal), node.moves() + " " + names[way]));
            }
        }
        System.out.println("No solution");
    }
}
