#include <algorithm>
#include <iostream>
using namespace std;
char a[50][50];
int n, m;
void wipe(int i, int j, char c) {
    if (i < 1 || j < 1 || i > n || j > m || a[i][j] != c) return;
    a[i][j] = '#';
    wipe(i + 1, j, c), wipe(i - 1, j, c), wipe(i, j + 1, c), wipe(i, j - 1, c);
}
int main() {
    int t;
    for (cin >> t; t; t--) {
        cin >> n >> m;
        for (int i = 1; i <= n; i++)
            for (int j = 1; j <= m; j++) cin >> a[i][j];
        int blocks[128] = {};
        for (int i = 1; i <= n; i++)
            for (int j = 1; j <= m; j++)
                if (a[i][j] != '#') blocks[a[i][j]]++, wipe(i, j, a[i][j]);
        cout << min(blocks['X'], blocks['O']) << endl;
    }
}
