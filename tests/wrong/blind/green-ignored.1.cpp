#include <cstdio>
#include <cstring>
char a[60][60];
int main(){
    int T,n;
    scanf("%d",&T);
    while(T--){
        memset(a,0,sizeof a);
        scanf("%d",&n);
        for(int i=1;i<=n;i++) scanf("%s",a[i]+1);
        int m=strlen(a[1]+1),ans=0;
        for(int i=1;i<=n;i++)
            for(int j=1;j<=m;j++){
                if(a[i][j]=='R'&&a[i-1][j-1]!='R') ans++;
                if(a[i][j]=='B'&&a[i-1][j+1]!='B') ans++;
            }
        printf("%d\n",ans);
    }
}
