// The textbook lianliankan in Java.
import java.util.Scanner;

class Main {
    static final int SIDE = 10;

    static boolean reaches(String board, boolean[] seen, int row, int column, int start) {
        int cell = row * SIDE + column;
        if (row < 0 || row >= SIDE || column < 0 || column >= SIDE || seen[cell])
            return false;
        seen[cell] = true;
        if (cell != start && board.charAt(cell) != '.')
            return board.charAt(cell) == board.charAt(start);
        return reaches(board, seen, row - 1, column, start) || reaches(board, seen, row + 1, column, start)
                || reaches(board, seen, row, column - 1, start) || reaches(board, seen, row, column + 1, start);
    }

    static String solve(String board) {
        String order = "";
        for (char letter = 'A'; letter <= 'J'; letter++) {
            int start = board.indexOf(letter);
            if (start >= 0 && reaches(board, new boolean[SIDE * SIDE], start / SIDE, start % SIDE, start)) {
                board = board.replace(letter, '.');
                order += letter;
                letter = 'A' - 1;
            }
        }
        return board.matches("[.#]*") ? order : "My God!";
    }

    public static void main(String[] arguments) {
        Scanner input = new Scanner(System.in);
        for (int boards = input.nextInt(); boards > 0; boards--) {
            String board = "";
            for (int row = 0; row < SIDE; row++)
                board += input.next();
            System.out.println(solve(board));
        }
    }
}
