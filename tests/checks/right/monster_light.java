// The textbook monster_light in Java: a breadth-first search from all sources.
import java.util.LinkedList;
import java.util.Queue;
import java.util.Scanner;

class Main {
    static final int[][] STEPS = {{-1, 0}, {1, 0}, {0, -1}, {0, 1}};

    static boolean hasDarkCell(String[] grid, int rows, int columns) {
        int[][] level = new int[rows][columns];
        Queue<int[]> queue = new LinkedList<>();
        for (int row = 0; row < rows; row++)
            for (int column = 0; column < columns; column++) {
                char cell = grid[row].charAt(column);
                level[row][column] = cell == 'Y' ? 15 : cell == 'H' ? 14 : cell == 'F' ? 12 : 0;
                if (level[row][column] > 0)
                    queue.add(new int[] {row, column});
            }
        for (int[] from; (from = queue.poll()) != null;)
            for (int[] step : STEPS) {
                int row = from[0] + step[0], column = from[1] + step[1];
                if (row >= 0 && row < rows && column >= 0 && column < columns && grid[row].charAt(column) == '0'
                        && level[row][column] < level[from[0]][from[1]] - 1) {
                    level[row][column] = level[from[0]][from[1]] - 1;
                    queue.add(new int[] {row, column});
                }
            }
        for (int row = 0; row < rows; row++)
            for (int column = 0; column < columns; column++)
                if (grid[row].charAt(column) == '0' && level[row][column] <= 7)
                    return true;
        return false;
    }

    public static void main(String[] arguments) {
        Scanner input = new Scanner(System.in);
        for (int maps = input.nextInt(); maps > 0; maps--) {
            int rows = input.nextInt(), columns = input.nextInt();
            String[] grid = new String[rows];
            for (int row = 0; row < rows; row++)
                grid[row] = input.next();
            System.out.println(hasDarkCell(grid, rows, columns) ? "Yes" : "No");
        }
    }
}
