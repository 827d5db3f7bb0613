// Painter, with the bug that the argument names. With no argument it is right.
#include <cstdio>
#include <cstring>
#include <string>

char board[52][52];
int n, m;

bool has(int r, int c, char colour) {
    return r >= 0 && c >= 0 && c < m && (board[r][c] == colour || board[r][c] == 'G');
}

int main(int count, char** arguments) {
    std::string bug = count > 1 ? arguments[1] : "";
    int cases;
    if (scanf("%d", &cases) != 1) return 1;
    while (cases-- && scanf("%d", &n) == 1) {
        for (int r = 0; r < n; r++)
            if (scanf("%s", board[r]) != 1) return 1;
        m = bug == "square" ? n : strlen(board[0]);
        int strokes = 0;
        for (int r = 0; r < n; r++) {
            for (int c = 0; c < m; c++) {
                bool red = has(r, c, 'R') && !has(r - 1, c - 1, 'R');
                bool blue = has(r, c, 'B') && !has(r - 1, c + 1, 'B');
                strokes += bug == "else-if" ? red || blue : red + blue;
            }
        }
        printf("%d\n", strokes);
    }
}
