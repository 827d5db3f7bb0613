#include <cstdio>
#include <cstring>
#include <vector>
#include <algorithm>
using namespace std;
char s[45][45];
int n,m,cnt,id[45][45],sz[1700],d[1700],q[1700];
int dx[]={0,0,1,-1},dy[]={1,-1,0,0};
void dfs(int x,int y){
    id[x][y]=cnt; sz[cnt]++;
    for(int k=0;k<4;k++){
        int a=x+dx[k],b=y+dy[k];
        if(a<0||b<0||a>=n||b>=m) continue;
        if(s[a][b]==s[x][y]){ if(!id[a][b]) dfs(a,b); }
    }
}
int main(){
    int T; scanf("%d",&T);
    while(T--){
        scanf("%d%d",&n,&m);
        for(int i=0;i<n;i++) scanf("%s",s[i]);
        memset(id,0,sizeof id); cnt=0; int xs=0;
        for(int i=0;i<1700;i++) sz[i]=0;
        for(int i=0;i<n;i++) for(int j=0;j<m;j++) if(!id[i][j]){ cnt++; xs+=s[i][j]=='X'; dfs(i,j); }
        printf("%d\n",min(xs,cnt-xs));
    }
}
