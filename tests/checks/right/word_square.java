// The textbook word_square in Java.
import java.util.Scanner;

class Main {
    static final String WORD = "yizhong";

    static boolean spells(String[] grid, int row, int column, int down, int right) {
        for (int i = 0; i < WORD.length(); i++, row += down, column += right)
            if (row < 0 || row >= grid.length || column < 0 || column >= grid.length
                    || grid[row].charAt(column) != WORD.charAt(i))
                return false;
        return true;
    }

    public static void main(String[] arguments) {
        Scanner input = new Scanner(System.in);
        int size = input.nextInt();
        String[] grid = new String[size];
        boolean[][] kept = new boolean[size][size];
        for (int row = 0; row < size; row++)
            grid[row] = input.next();
        for (int row = 0; row < size; row++)
            for (int column = 0; column < size; column++)
                for (int down = -1; down <= 1; down++)
                    for (int right = -1; right <= 1; right++)
                        if (spells(grid, row, column, down, right))
                            for (int i = 0; i < WORD.length(); i++)
                                kept[row + i * down][column + i * right] = true;
        for (int row = 0; row < size; row++) {
            for (int column = 0; column < size; column++)
                System.out.print(kept[row][column] ? grid[row].charAt(column) : '*');
            System.out.println();
        }
    }
}
