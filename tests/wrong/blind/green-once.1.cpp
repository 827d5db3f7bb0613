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
                char c=a[i][j],p=a[i-1][j-1],q=a[i-1][j+1];
                if((c=='R'||c=='G')&&p!='R'&&p!='G') ans++;
                else if((c=='B'||c=='G')&&q!='B'&&q!='G') ans++;
            }
        printf("%d\n",ans);
    }
}
