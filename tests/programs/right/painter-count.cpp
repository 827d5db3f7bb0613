#include <cstring>
#include <iostream>
using namespace std;
char g[60][60];
bool red(int i, int j) { return g[i][j] == 'R' || g[i][j] == 'G'; }
bool blue(int i, int j) { return g[i][j] == 'B' || g[i][j] == 'G'; }
int main() {
    int t, n;
    cin >> t;
    while (t--) {
        memset(g, 0, sizeof g);
        cin >> n;
        for (int i = 1; i <= n; i++) cin >> g[i] + 1;
        int m = strlen(g[1] + 1), ans = 0;
        for (int i = 1; i <= n; i++)
            for (int j = 1; j <= m; j++) {
                if (red(i, j) && !red(i - 1, j - 1)) ans++;
                if (blue(i, j) && !blue(i - 1, j + 1)) ans++;
            }
        cout << ans << endl;
    }
}
