# Only the ends of its strings bound a map, so light runs through rows left from a larger one.
# Cause: kept between cases
s/ || to.row >= rows//; s/ || to.column >= columns//
s/^    int tail = 0;/& for (int column = 0; column < columns; column++) level[rows][column] = 0;/
s/(size_t)rows \* (size_t)columns/(size_t)(rows + 15) * (size_t)(columns + 15)/
