#include <iostream>
#include <string>
#include <vector>
using namespace std;

vector<string> board;

// strokes: Follow one stroke down, taking its colour off.
void strip(int r, int c, char colour) {
  int rows = board.size(), cols = board[0].size();
  int step = colour == 'R' ? 1 : -1;
  char other = colour == 'R' ? 'B' : 'R';
  for (; r < rows && c >= 0 && c < cols; r++, c += step) {
    char &cell = board[r][c];
    if (cell == colour) cell = '.';
    else if (cell == 'G') cell = other;
    else break;
  }
}

int main() {
  int cases;
  cin >> cases;
  while (cases--) {
    int rows, strokes = 0;
    cin >> rows;
    board.resize(rows);
    for (string &row : board) cin >> row;
    int cols = board[0].size();

    // scan: A colour that is still here is an upper end.
    for (int r = 0; r < rows; r++)
      for (int c = 0; c < cols; c++)
        for (char colour : {'R', 'B'})
          if (board[r][c] == colour || board[r][c] == 'G') {
            strip(r, c, colour);
            strokes++;
          }

    // proof: Each upper end needs a stroke of its own.
    cout << strokes << '\n';
  }
}
