#include <algorithm>
#include <iostream>
#include <string>
#include <vector>
using namespace std;

int rows, cols;
vector<string> board;
vector<vector<int>> label, touching;

// regions: Give one label to all the cells of a region.
void fill(int r, int c, char colour, int id) {
  if (r < 0 || r >= rows || c < 0 || c >= cols) return;
  if (board[r][c] != colour || label[r][c] >= 0) return;
  label[r][c] = id;
  fill(r - 1, c, colour, id);
  fill(r + 1, c, colour, id);
  fill(r, c - 1, colour, id);
  fill(r, c + 1, colour, id);
}

// graph: Join two regions that touch.
void join(int a, int b) {
  if (a == b) return;
  touching[a].push_back(b);
  touching[b].push_back(a);
}

int cost(int start) {
  // layers: A BFS finds each region's layer.
  vector<int> layer(touching.size(), -1), queue{start};
  layer[start] = 0;
  for (size_t i = 0; i < queue.size(); i++)
    for (int next : touching[queue[i]])
      if (layer[next] < 0) {
        layer[next] = layer[queue[i]] + 1;
        queue.push_back(next);
      }

  // flips: Each flip swallows one layer.
  return layer[queue.back()];
}

int main() {
  int cases;
  cin >> cases;
  while (cases--) {
    cin >> rows >> cols;
    board.resize(rows);
    for (string &row : board) cin >> row;

    // regions: A cell with no label starts a region.
    int count = 0;
    label.assign(rows, vector<int>(cols, -1));
    for (int r = 0; r < rows; r++)
      for (int c = 0; c < cols; c++)
        if (label[r][c] < 0) fill(r, c, board[r][c], count++);

    // graph: Look at each pair of neighbouring cells.
    touching.assign(count, {});
    for (int r = 0; r < rows; r++)
      for (int c = 0; c < cols; c++) {
        if (r > 0) join(label[r][c], label[r - 1][c]);
        if (c > 0) join(label[r][c], label[r][c - 1]);
      }

    // search: Try every start, and keep the cheapest.
    int radius = count;
    for (int start = 0; start < count; start++)
      radius = min(radius, cost(start));

    // proof: No mix of flips beats the radius.
    cout << radius << '\n';
  }
}
