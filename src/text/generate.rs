//! Why test data cannot be made.

phrases! {
    NO_SUCH_FAMILY:
        "{puzzle} has these families: {families}.",
        "{puzzle} 的棋盘类型只有：{families}。";
    TOO_MANY_CASES:
        "at this size, ask for 1 to {most} cases. More might not fit the limit of {limit} MiB.",
        "这个尺寸可以生成 1 到 {most} 组数据，再多就可能超过 {limit} MiB 的上限。";
}
