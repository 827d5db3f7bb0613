// Flood, with the bug that the argument names. With no argument it is right.
#include <algorithm>
#include <iostream>
#include <queue>
#include <string>
#include <vector>
using namespace std;

const int DOWN[] = {0, 0, 1, -1, 1, 1, -1, -1};
const int RIGHT[] = {1, -1, 0, 0, 1, -1, 1, -1};
string bug;
int n, m, regions;
char board[42][42];
int label[42][42];
vector<int> edges[1601];

void fill(int r, int c) {
    label[r][c] = regions;
    for (int d = 0; d < (bug == "eight-ways" ? 8 : 4); d++) {
        int y = r + DOWN[d], x = c + RIGHT[d];
        if (y < 0 || x < 0 || y >= n || x >= m) continue;
        if (board[y][x] == board[r][c]) {
            if (label[y][x] < 0) fill(y, x);
        } else if (label[y][x] >= 0) {
            edges[regions].push_back(label[y][x]);
            edges[label[y][x]].push_back(regions);
        }
    }
}

int cost(int start) {
    vector<int> steps(1601, -1);
    queue<int> waiting;
    waiting.push(start);
    steps[start] = 0;
    int last = start;
    for (; !waiting.empty(); waiting.pop()) {
        last = waiting.front();
        for (int next : edges[last]) {
            if (steps[next] >= 0) continue;
            steps[next] = steps[last] + 1;
            waiting.push(next);
        }
    }
    return steps[last];
}

int main(int count, char** arguments) {
    if (count > 1) bug = arguments[1];
    int cases;
    cin >> cases;
    while (cases--) {
        cin >> n >> m;
        for (int r = 0; r < n; r++) cin >> board[r];
        if (bug == "n-for-m") m = n;
        if (bug != "old-edges")
            for (auto& list : edges) list.clear();
        for (auto& row : label) fill_n(row, 42, -1);
        regions = 0;
        for (int r = 0; r < n; r++)
            for (int c = 0; c < m; c++)
                if (label[r][c] < 0) fill(r, c), regions++;

        int least = bug == "small-infinity" ? 30 : 1600, most = 0;
        for (int start = 0; start < regions; start++) {
            int flips = cost(start);
            least = min(least, flips);
            most = max(most, flips);
        }
        cout << (bug == "half-diameter" ? (most + 1) / 2 : least) << "\n";
    }
}
