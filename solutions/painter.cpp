#include <iostream>
#include <string>
#include <vector>
using namespace std;

int rows, cols;
vector<string> board;

// split: A green cell has both colours.
bool has(int r, int c, char colour) {
  return board[r][c] == colour || board[r][c] == 'G';
}

void strip(int r, int c, char colour) {
  // strokes: Follow one stroke down, taking its colour off.
  int step = colour == 'R' ? 1 : -1;
  char other = colour == 'R' ? 'B' : 'R';
  for (; r < rows && c >= 0 && c < cols; r++, c += step) {
    if (!has(r, c, colour)) break;
    board[r][c] = board[r][c] == 'G' ? other : '.';
  }
}

int solve() {
  rows = board.size();
  cols = board[0].size();

  int strokes = 0;
  // scan: A colour that is still here is an upper end.
  for (int r = 0; r < rows; r++)
    for (int c = 0; c < cols; c++)
      for (int ink = 0; ink < 2; ink++)
        if (has(r, c, "RB"[ink])) {
          strip(r, c, "RB"[ink]);
          strokes++;
        }

  // proof: Each upper end needs a stroke of its own.
  return strokes;
}

int main() {
  int cases;
  cin >> cases;
  while (cases--) {
    cin >> rows;
    board.resize(rows);
    for (int r = 0; r < rows; r++) cin >> board[r];
    cout << solve() << '\n';
  }
}
