//! What is wrong with a program.

phrases! {
    HALF_DIAMETER:
        "Half the longest distance between two regions is only sure to be the answer if the regions form no loop. With a loop, there may be no start that close to all the others: try every start.",
        "直径的一半只在缩点后的图是树时才一定是答案。图里有环时，可能没有哪个起点离所有点都这么近，要枚举每个起点。";
    HALF_ROUNDED_DOWN:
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
    ONLY_SQUARES:
        "The answers are right on square boards, and go wrong on others. Somewhere the number of rows stands for the number of columns, or the reverse: look at how the board is read, and at each loop and bound.",
        "正方形棋盘的答案都对，换成别的形状就出错。某处把行数当成了列数，或者反过来：请检查读入、每个循环和每处边界。";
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
        "One stroke is counted across a gap in a diagonal. A stroke cannot jump a gap, so every unbroken run needs its own.",
        "对角线中间断开了，却只算了一笔。笔画不能跨过空缺，每一段连续的格子都要单独画一笔。";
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
    FIRST_OBLONG:
        "All is right until the first board that is not square. Does the number of rows stand somewhere for the number of columns, or the reverse?",
        "遇到第一个不是正方形的棋盘之前都正确。是不是某处把行数当成了列数，或者反过来？";
    NOT_RESET:
        "Cases {first} and {second} are the same board, but got different answers. Is everything reset between cases?",
        "第 {first} 组和第 {second} 组是同一个棋盘，答案却不同。每组数据开始前都清空了吗？";
    ALL_THE_SAME:
        "Every answer is the same. Is everything reset between cases, the best so far included?",
        "每个答案都一样。每组数据开始前都清空了吗？记录最小值的变量也要重置。";
    STOPPED:
        "Did the program crash? If not, does it read this from standard input? With freopen under #ifndef ONLINE_JUDGE, compile it with -DONLINE_JUDGE.",
        "程序是不是崩溃了？如果没有，它是从标准输入读这份数据的吗？freopen 写在 #ifndef ONLINE_JUDGE 里时，请加上 -DONLINE_JUDGE 再编译。";
    NO_CLUE:
        "These answers do not point to one known mistake. Run the smallest case alone: if it is then right, is everything reset between cases? On the command line, “paint-grid check” can shrink a failure.",
        "从这些答案还看不出是哪种常见错误。请单独运行最小的一组：如果这时答案对了，每组数据开始前都清空了吗？命令行的“paint-grid check”可以把出错的数据缩小。";

    RUNNING:
        "Running {cases} {cases|case|cases} of {cells} {cells|cell|cells} in all",
        "正在运行 {cases} 组数据，共 {cells} 格";
    CANNOT_RUN:
        "cannot run {program}: {reason}.\n{advice}",
        "无法运行 {program}：{reason}。\n{advice}";
    DROP_QUOTES:
        "Leave out the quotes around the whole command: -- {program}",
        "不要给整条命令加引号：-- {program}";
    CHECK_NAME:
        "Check its spelling, and which folder you are in. Python may be python3 or python, and is py on Windows.",
        "请检查拼写和当前所在的文件夹。Python 可能叫 python3 或 python，在 Windows 上是 py。";
    NAME_PYTHON:
        "Have Python run it: -- python3 {program} (on Windows: -- py {program})",
        "请用 Python 来运行它：-- python3 {program}（Windows 上是 -- py {program}）";
    COMPILE_FIRST:
        "Compile it first, with g++ -O2 -DONLINE_JUDGE {program} -o mine, and then check ./mine",
        "请先编译：g++ -O2 -DONLINE_JUDGE {program} -o mine，再检查 ./mine";
    ADD_PATH:
        "A program in this folder needs its path: -- ./{program}",
        "当前文件夹里的程序要带上路径：-- ./{program}";
    NOT_A_PROGRAM:
        "If it is source code, put the command that runs it first. If it is a program, try chmod +x {program}",
        "如果它是源代码，请在前面写上运行它的命令；如果它是程序，试试 chmod +x {program}";
    ALWAYS_FAILS:
        "The program failed on every input ({status}), so no board is to blame. Check the command: on Windows, Python is py.",
        "程序对每份输入都出错（{status}），与棋盘无关。请检查命令；Windows 上的 Python 是 py。";
    IGNORES_INPUT:
        "The program’s output is empty, or the same whatever its input.",
        "程序没有输出，或者无论输入是什么，输出都一样。";
    USE_STANDARD_INPUT:
        "It must read standard input and write standard output, not files.\nIf it has freopen under #ifndef ONLINE_JUDGE, compile it with -DONLINE_JUDGE.",
        "程序必须读标准输入、写标准输出，而不是文件。\n如果 freopen 写在 #ifndef ONLINE_JUDGE 里，请加上 -DONLINE_JUDGE 再编译。";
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
