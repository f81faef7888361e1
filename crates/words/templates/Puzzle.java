// %TASK%
// %BOARD%
import java.io.IOException;

public class Puzzle {
    static class Result {
        boolean isSolved;
        String moves = "";
        long expanded;
    }

    // %SOLVE%
    static Result solve(int[] start, int[] goal) {
        throw new UnsupportedOperationException("solve is not written yet");
    }

    static int[] readBoard() throws IOException {
        int[] board = new int[9];
        for (int at = 0; at < 9; ) {
            int symbol = System.in.read();
            if (symbol < 0) throw new IOException("The board is incomplete");
            if (Character.isDigit(symbol)) board[at++] = symbol - '0';
        }
        return board;
    }

    public static void main(String[] arguments) throws IOException {
        int[] start = readBoard();
        int[] goal = readBoard();
        Result result = solve(start, goal);
        if (!result.isSolved) {
            System.out.println("No solution");
            return;
        }
        System.out.println("Moves: " + result.moves);
        System.out.println("Length: " + result.moves.length());
        System.out.println("Nodes expanded: " + result.expanded);
    }
}
