#include <bits/stdc++.h>
using namespace std;
vector<string> pic;
int H, W;
void wipe(int r, int c, int dc, char col, char other) {
  if (r >= H || c < 0 || c >= W) return;
  if (pic[r][c] == col) pic[r][c] = '.';
  else if (pic[r][c] == 'G') pic[r][c] = other;
  else return;
  wipe(r + 1, c + dc, dc, col, other);
}
int main() {
  int t; cin >> t;
  while (t--) {
    cin >> H;
    pic.resize(H);
    for (auto &s : pic) cin >> s;
    W = pic[0].size();
    int strokes = 0;
    for (int r = 0; r < H; r++) for (int c = 0; c < W; c++) {
      if (pic[r][c] == 'R') strokes++, wipe(r, c, 1, 'R', 'B');
      if (pic[r][c] == 'B') strokes++, wipe(r, c, -1, 'B', 'R');
    }
    cout << strokes << endl;
  }
}
