#include <cstdio>
#include <cstring>
#include <vector>
#include <algorithm>
using namespace std;
char s[45][45];
int n,m,cnt,id[45][45],sz[1700],d[1700],q[1700];
int dx[]={0,0,1,-1},dy[]={1,-1,0,0};
vector<int> e[1700];
void dfs(int x,int y){
    id[x][y]=cnt; sz[cnt]++;
    for(int k=0;k<4;k++){
        int a=x+dx[k],b=y+dy[k];
        if(a<0||b<0||a>=n||b>=m) continue;
        if(s[a][b]==s[x][y]){ if(!id[a][b]) dfs(a,b); }
        else if(id[a][b]){ e[cnt].push_back(id[a][b]); e[id[a][b]].push_back(cnt); }
    }
}
int bfs(int u){
    memset(d,-1,sizeof d);
    int h=0,t=0; q[t++]=u; d[u]=0;
    while(h<t){
        u=q[h++];
        for(int v:e[u]) if(d[v]<0){ d[v]=d[u]+1; q[t++]=v; }
    }
    return d[u];
}
int main(){
    int T; scanf("%d",&T);
    while(T--){
        scanf("%d%d",&n,&m);
        for(int i=0;i<n;i++) scanf("%s",s[i]);
        memset(id,0,sizeof id); cnt=0;
        for(int i=0;i<1700;i++) e[i].clear(),sz[i]=0;
        for(int i=0;i<n;i++) for(int j=0;j<m;j++) if(!id[i][j]){ cnt++; dfs(i,j); }
        int ans=1e9;
        for(int i=1;i<=cnt;i++) ans=min(ans,bfs(1));
        printf("%d\n",ans);
    }
}
