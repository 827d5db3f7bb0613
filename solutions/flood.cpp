#include <algorithm>
#include <iostream>
#include <queue>
#include <string>
#include <vector>
using namespace std;

int rows, cols;
vector<string> board;
vector<vector<int> > label, touching;

// fill regions: Give all of a region one label.
void fill(int row, int col, int id) {
  const int down[] = {-1, 0, 0, 1}, right[] = {0, -1, 1, 0};
  queue<pair<int, int> > cells;
  label[row][col] = id;
  cells.push(make_pair(row, col));
  for (; !cells.empty(); cells.pop())
    for (int way = 0; way < 4; way++) {
      int r = cells.front().first + down[way];
      int c = cells.front().second + right[way];
      if (r < 0 || r >= rows || c < 0 || c >= cols) continue;
      if (board[r][c] != board[row][col]) continue;
      if (label[r][c] >= 0) continue;
      label[r][c] = id;
      cells.push(make_pair(r, c));
    }
}

// graph: Join two regions that touch.
void join(int a, int b) {
  if (a == b) return;
  touching[a].push_back(b);
  touching[b].push_back(a);
}

int cost(int start) {
  // layers: The start is layer 0, and the rest are unseen.
  vector<int> layer(touching.size(), -1);
  layer[start] = 0;

  // bfs: Each region passes through the queue once.
  queue<int> waiting;
  waiting.push(start);
  while (!waiting.empty()) {
    int region = waiting.front();
    waiting.pop();
    for (size_t i = 0; i < touching[region].size(); i++) {
      int next = touching[region][i];
      if (layer[next] < 0) {
        layer[next] = layer[region] + 1;
        waiting.push(next);
      }
    }
  }

  // flips: Each flip swallows one layer.
  return *max_element(layer.begin(), layer.end());
}

int solve() {
  rows = board.size();
  cols = board[0].size();

  // regions: A cell with no label starts a region.
  int regions = 0;
  label.assign(rows, vector<int>(cols, -1));
  for (int r = 0; r < rows; r++)
    for (int c = 0; c < cols; c++)
      if (label[r][c] < 0) fill(r, c, regions++);

  // graph: Look at each pair of neighbouring cells.
  touching.assign(regions, vector<int>());
  for (int r = 0; r < rows; r++)
    for (int c = 0; c < cols; c++) {
      if (r > 0) join(label[r][c], label[r - 1][c]);
      if (c > 0) join(label[r][c], label[r][c - 1]);
    }

  int radius = regions;
  // search: Try every start, and keep the cheapest.
  for (int start = 0; start < regions; start++)
    radius = min(radius, cost(start));

  // limit proof: No mix of flips beats the radius.
  return radius;
}

int main() {
  int cases;
  cin >> cases;
  while (cases--) {
    cin >> rows >> cols;
    board.resize(rows);
    for (int r = 0; r < rows; r++) cin >> board[r];
    cout << solve() << '\n';
  }
}
