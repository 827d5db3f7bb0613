//! What is wrong with a program.

phrases! {
    HALF_DIAMETER:
        "Half the longest distance between two regions is only sure to be the answer if the regions form no loop. With a loop, there may be no start that close to all the others: try every start.",
        "直径的一半只在缩点后的图是树时才一定是答案。图里有环时，可能没有哪个起点离所有点都这么近，要枚举每个起点。";
    HALF_DIAMETER_ROUNDED_DOWN:
        "Half the longest distance between two regions, rounded down, is too few. Rounding up is not enough either once regions form a loop: try every start.",
        "直径的一半向下取整会偏小；图里有环时，向上取整也不对，要枚举每个起点。";
    DIAMETER:
        "The longest distance between two regions is what the worst start costs. Keep the least cost of all the starts, not the greatest.",
        "直径是最差的起点所需的次数。应该在所有起点中取最小值，而不是最大值。";
    TOP_LEFT_START:
        "Only the top-left region is tried as the start. Any region may be flipped, and one nearer the middle often costs less: try every start.",
        "只试了左上角的连通块作为起点。任何连通块都可以翻转，靠近中间的往往更省，要枚举每个起点。";
    LARGEST_START:
        "Only the largest region is tried as the start. What counts is how far away the farthest region is, not how many cells the start has: try every start.",
        "只试了最大的连通块作为起点。次数取决于最远的连通块有多远，与起点有多少格子无关，要枚举每个起点。";
    DIAGONAL_NEIGHBOURS:
        "Cells that meet only at a corner are taken for one region. Cells are joined only across a side: look in four directions, not eight.",
        "把只有一个角相接的格子算成了同一个连通块。有公共边才算相连，应该用四个方向，而不是八个。";
    RARER_COLOUR:
        "Each region of the rarer colour is flipped once. But a flip merges a region with its neighbours, so flipping it again can deal with many regions at once.",
        "把较少那种颜色的连通块各翻了一次。但翻转会让连通块与邻居合并，再翻它就能一次吞并许多连通块。";
    ONE_TOO_MANY:
        "Every answer is one too many. The start is layer 0 and takes no flip: count the steps, not the layers.",
        "每个答案都多了 1。起点是第 0 层，不需要翻转；要数的是步数，而不是层数。";
    ONE_TOO_FEW:
        "Every answer is one too few. Each layer beyond the start takes a flip, and so does the last.",
        "每个答案都少了 1。起点之外的每一层都要翻一次，最后一层也不例外。";
    N_FOR_M:
        "N is used where M belongs, so the columns past the first N are never looked at. The board need not be square.",
        "该用 M 的地方写成了 N，第 N 列之后的格子都没有处理。棋盘不一定是正方形。";
    M_FOR_N:
        "M is used where N belongs, so the rows past the first M are never looked at. The board need not be square.",
        "该用 N 的地方写成了 M，第 M 行之后的格子都没有处理。棋盘不一定是正方形。";
    SQUARE_BOARD:
        "The board is taken to be square, but the input gives only the number of rows. The number of columns is the length of a row.",
        "把棋盘当成了正方形，但输入只给出了行数，列数要由每行字符串的长度得到。";
    GREEN_ONCE:
        "A green cell is counted once. It is both red and blue, so test it for each colour: two strokes can begin there.",
        "绿色格子只算了一次。它既是红色又是蓝色，两种颜色要分别判断，可能有两笔都从这里开始。";
    GREEN_IGNORED:
        "Green cells are taken for blank. Green is both red and blue, so it belongs to a stroke of each colour.",
        "把绿色格子当成了空白。绿色既是红色又是蓝色，同时属于一笔红色和一笔蓝色。";
    GREEN_NEVER_STARTS:
        "No stroke is begun on a green cell, so a stroke that is green all the way is missed. Green is both red and blue.",
        "没有从绿色格子起笔，所以漏掉了全是绿色的笔画。绿色既是红色又是蓝色。";
    ONE_STROKE_A_DIAGONAL:
        "Each diagonal is given at most one stroke. A stroke cannot jump a gap, so every unbroken run needs its own.",
        "每条对角线最多只算了一笔。笔画不能跨过空缺，每一段连续的格子都要单独画一笔。";
    DIRECTIONS_SWAPPED:
        "The directions are swapped. Red runs down to the right (\\), and blue runs down to the left (/).",
        "两种颜色的方向弄反了。红色从左上到右下（\\），蓝色从右上到左下（/）。";

    NOT_A_NUMBER:
        "Line {line} has “{word}”. The judge wants a plain whole number on each line, and nothing else.",
        "第 {line} 行有“{word}”。评测机要求每行只有一个整数，不能有别的内容。";
    SHARED_LINE:
        "Line {line} has several numbers. The judge wants one answer on each line.",
        "第 {line} 行有多个数。评测机要求每行一个答案。";
    BLANK_LINE:
        "Line {line} is blank. The judge wants one answer on each line.",
        "第 {line} 行是空行。评测机要求每行一个答案。";
    MISCOUNT:
        "There {given|is|are} {given} {given|answer|answers} for {cases} {cases|case|cases}.",
        "输入有 {cases} 组数据，输出却有 {given} 个答案。";

    RUNNING:
        "Running {cases} {cases|case|cases} of {cells} {cells|cell|cells} in all",
        "正在运行 {cases} 组数据，共 {cells} 格";
    CANNOT_RUN:
        "cannot run {program}: {reason}. Put the command after “--”, with a path for your own file, such as ./mine.",
        "无法运行 {program}：{reason}。命令写在“--”之后，自己的程序要带上路径，如 ./mine。";
    PASSED:
        "Right on all {cases} cases.",
        "全部 {cases} 组数据都正确。";
    WRONG:
        "Wrong answer.",
        "答案错误。";
    MISSHAPEN:
        "Wrong output. {flaw}",
        "输出有误。{flaw}";
    CRASHED:
        "The program crashed ({status}).",
        "程序运行出错（{status}）。";
    TIMED_OUT:
        "The program was still running after {seconds} s. If it is only slow, raise --time-limit.",
        "程序运行 {seconds} 秒后仍未结束。如果只是比较慢，请调大 --time-limit。";
    TOO_SLOW:
        "Right so far, but too slow to finish {cases} {cases|case|cases} within the time limit.\nGiven a few at a time, it answered {passed} of them, all rightly. To finish the check, raise --time-limit.",
        "目前的答案都正确，但程序太慢，无法在时限内跑完 {cases} 组数据。\n分批运行时，它答完了其中 {passed} 组，全部正确。要完成检查，请调大 --time-limit。";
    OVERFLOWED:
        "The program printed far too much, and was stopped. Does it stop at the end of the input?",
        "程序输出过多，已被终止。读完输入后它会停下来吗？";
    KNOWN_MISTAKE:
        "Its answers match a known mistake, {name}.\n{sentence}",
        "它的答案与一种常见错误（{name}）一致。\n{sentence}";
    NEEDS_SEVERAL:
        "It took more than one case to show this. Is everything reset between cases?",
        "要多组数据一起才会出错。每组数据开始前都清空了吗？";
    WIDER_THAN_STATED:
        "This input has 50 columns. The statement promises fewer, but what seems to be the contest’s data has 50 too.\nIn C, a row of 50 letters needs 51 chars.",
        "这份输入有 50 列。题面说列数小于 50，但一份疑似比赛原始数据的文件里就有 50 列的棋盘。\n在 C 语言里，存 50 个字母的一行需要 51 个 char。";
    START_OF_INPUT:
        "The start of the input (--json prints all of it):",
        "输入的开头（用 --json 可得到完整输入）：";
    INPUT:
        "Input:",
        "输入：";
    EXPECTED:
        "Right output:",
        "正确输出：";
    GOT:
        "Your output:",
        "你的输出：";
    ERRORS:
        "Your standard error:",
        "你的标准错误输出：";
    NOTHING:
        "(nothing)",
        "（空）";
    LINK:
        "To see it, add this to the page’s address:",
        "把下面这段加在页面地址之后，即可查看：";
}
