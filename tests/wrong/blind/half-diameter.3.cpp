#include <iostream>
#include <deque>
#include <string>
#include <vector>
using namespace std;
int R, C;
vector<string> board;
int spread(int sr, int sc)
{
	vector<vector<int>> cost(R, vector<int>(C, 9999));
	deque<pair<int,int>> dq{{sr, sc}};
	cost[sr][sc] = 0;
	int step[5] = {0, 1, 0, -1, 0}, most = 0;
	while (!dq.empty()) {
		auto [r, c] = dq.front(); dq.pop_front();
		most = max(most, cost[r][c]);
		for (int k = 0; k < 4; ++k) {
			int y = r + step[k], x = c + step[k + 1];
			if (y < 0 || y >= R || x < 0 || x >= C) continue;
			int w = board[y][x] != board[r][c];
			if (cost[r][c] + w >= cost[y][x]) continue;
			cost[y][x] = cost[r][c] + w;
			if (w) dq.push_back({y, x}); else dq.push_front({y, x});
		}
	}
	return most;
}
int main()
{
	int cases; cin >> cases;
	while (cases--) {
		cin >> R >> C;
		board.assign(R, "");
		for (auto &row : board) cin >> row;
		int res = 0;
		for (int r = 0; r < R; ++r)
			for (int c = 0; c < C; ++c) res = max(res, spread(r, c));
		cout << res / 2 + res % 2 << "\n";
	}
}
