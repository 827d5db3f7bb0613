// Painter, right for every board that the statement allows: a row of 49 letters fits in 50 chars.
#include <cstdio>
#include <cstring>

char cell[50][50];

bool has(int r, int c, char colour) {
    return r >= 0 && c >= 0 && (cell[r][c] == colour || cell[r][c] == 'G');
}

int main() {
    int cases, n;
    if (scanf("%d", &cases) != 1) return 1;
    while (cases-- && scanf("%d", &n) == 1) {
        for (int r = 0; r < n; r++)
            if (scanf("%s", cell[r]) != 1) return 1;
        int m = strlen(cell[0]), strokes = 0;
        for (int r = 0; r < n; r++) {
            for (int c = 0; c < m; c++) {
                strokes += has(r, c, 'R') && !has(r - 1, c - 1, 'R');
                strokes += has(r, c, 'B') && !has(r - 1, c + 1, 'B');
            }
        }
        printf("%d\n", strokes);
    }
}
