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
        int m=strlen(a[1]+1),ans=0,r[120]={0},b[120]={0};
        for(int i=1;i<=n;i++)
            for(int j=1;j<=m;j++){
                if(a[i][j]=='R'||a[i][j]=='G'){ if(!r[i-j+55]++) ans++; }
                if(a[i][j]=='B'||a[i][j]=='G'){ if(!b[i+j]++) ans++; }
            }
        printf("%d\n",ans);
    }
}
