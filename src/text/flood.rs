//! The Flood lesson and game. A word in capitals is taken for a region's letter, and drawn as a chip,
//! so no sentence may begin with the word "A".

phrases! {
    UNIT: "{number|flip|flips}", "次翻转";
    DETAIL: "{regions} {regions|region|regions}", "{regions} 个连通块";
    FILL_UNIT: "{number|step|steps}", "步";
    FILL_DETAIL: "to the farthest cell", "到最远的格子";
    BLACK: "black", "黑色";
    WHITE: "white", "白色";
    /// Between the letters of a list.
    AND: ", ", "、";

    OPENING:
        "This board has {regions} regions, and {answer} {answer|flip is|flips are} enough to make it one colour.",
        "这个棋盘有 {regions} 个连通块，翻转 {answer} 次就能变成同一种颜色。";
    OPENING_QUESTION:
        "Each flip turns one patch of joined cells to the other colour. How few flips make this board one colour?",
        "每次把一片相连的同色格子翻成另一种颜色。最少翻几次，整个棋盘才能同色？";
    OPENING_FROM_START:
        "Flipping only the ringed place takes {cost} {cost|flip|flips}; the best is {answer}.",
        "只翻圈出的位置要翻 {cost} 次；最少是 {answer} 次。";
    ONE_COLOUR:
        "This board is one region of one colour already, so it needs no flips.",
        "这个棋盘只有一个连通块，已经同色，不需要翻转。";

    OPENING_FILL:
        "How many steps is each cell from the ringed one, moving side to side on {colour} cells?",
        "只走{colour}的格子，上下左右移动，每一格离圈出的那一格有几步？";
    FILL_START:
        "Which cells are joined to the one at {cell}? Write 0 in it, and spread out from there.",
        "哪些格子和{cell}的那一格相连？在它里面写 0，再从它向外扩散。";
    FILL_RING:
        "Write {ring} in each empty {colour} cell that is beside a {inner}: there {count|is one|are #}.",
        "在紧挨着 {inner}、还没有数字的 {count} 个{colour}格子里写 {ring}。";
    FILL_LAST:
        "After {ring} {ring|step|steps} it can go no further: {cells} cells are joined, and each has the fewest steps that reach it.",
        "{ring} 步之后无处可去。一共到达 {cells} 个相连的格子，每个数字都是从 0 走到那里的最少步数。";
    FILL_TOO_LARGE:
        "This board has too many cells to number them here; the limit is {limit}.",
        "格子太多，这里不逐个标出步数（上限 {limit} 格）。";

    FIRST_REGION:
        "Cells of one colour that are joined side to side make a region. Call the first cell A, and keep passing the letter on to such neighbours.",
        "上下左右相连的同色格子组成一个连通块。把第一格记作 A，再把字母不断传给相邻的同色格子。";
    FIRST_REGION_AFTER_FILL:
        "Cells that are joined like that make a region, and flip together. To find them all, spread from the very first cell: call that region A.",
        "这样相连的格子组成一个连通块，总是一起翻转。要找出所有连通块，先从第一格开始扩散，把它记作 A。";
    REGION:
        "Reading row by row, the next cell in no region yet is at {cell}, and spreading from it finds region {region} ({number} of {regions}).",
        "逐行扫描，下一个还不属于任何连通块的格子在{cell}，从它填充得到连通块 {region}（第 {number} 个，共 {regions} 个）。";
    NODES:
        "The cells of a region always flip together, so its size and shape do not matter: we shrink each to a dot, {regions} in all.",
        "同一个连通块的格子总是一起翻转，大小和形状都无关紧要，所以把每块缩成一个点，共 {regions} 个。";
    EDGES:
        "Join every two regions that touch with a line, called an edge; the dots and their {edges} {edges|edge|edges} make a graph.",
        "相邻的两个连通块之间连一条边；这些点和 {edges} 条边就构成一张图。";
    GRAPH_TO_COME: "Each region will become a dot here.", "每个连通块将在这里缩成一个点。";
    GRAPH_TOO_LARGE:
        "{regions} regions are too many to draw as a graph; the limit is {limit}.",
        "{regions} 个连通块太多，画不成图（上限 {limit} 个）。";

    FIRST_FLIP:
        "Flip the ringed place, at {cell}: it turns {colour} and swallows the {count|one region|# regions} that it touches.",
        "翻转圈出的位置（{cell}）：它变成{colour}，吞并相邻的 {count} 个连通块。";
    FIRST_FLIP_AFTER_GRAPH:
        "Regions that touch have opposite colours. So flip one, say {region}: it turns {colour} and swallows the {count|one region|# regions} that it touches.",
        "相邻的连通块颜色相反。所以任取一块翻转，比如 {region}：它变成{colour}，吞并相邻的 {count} 个连通块。";
    FLIP:
        "Flip {flip}, in the same place: the merged region turns {colour} and swallows the {count|one region|# regions} that it now touches.",
        "第 {flip} 次翻转同一位置：合并后的连通块变成{colour}，又吞并现在相邻的 {count} 个连通块。";
    LAST_FLIP:
        "Flip {flip} swallows the last {count|region|# regions}, and the whole board is {colour}.",
        "第 {flip} 次翻转吞并最后 {count} 个连通块，整个棋盘都变成了{colour}。";

    START:
        "Layer 0 is the start: the region at {cell}.",
        "第 0 层是起点：{cell}所在的连通块。";
    START_AGAIN:
        "Could we count those flips without making them? Go back, and sort the regions into layers: layer 0 is the place that we flipped.",
        "不真的去翻，能算出要翻几次吗？回到开头，给连通块分层：刚才翻的那一块是第 0 层。";
    LAYER:
        "Layer {layer}: the {count|region that touches|# regions that touch} layer {inner}.",
        "第 {layer} 层：与第 {inner} 层相邻的 {count} 个连通块。";
    LAYER_AFTER_FLIPS:
        "Layer {layer}: the {count|new region that touches|# new regions that touch} layer {inner}, just what flip {layer} swallowed.",
        "第 {layer} 层：与第 {inner} 层相邻的 {count} 个新连通块，正是第 {layer} 次翻转吞并的那些。";
    LAST_LAYER:
        "Layer {layer} is the last, so at one layer a flip, the answer is {layer}.",
        "第 {layer} 层是最后一层；每翻一次吞并一层，所以答案是 {layer}。";
    LAST_LAYER_COST:
        "Layer {layer} is the last, and each flip swallows one layer, so this start takes {layer} {layer|flip|flips}: we call that its cost.",
        "第 {layer} 层是最后一层；每翻一次吞并一层，所以这个起点要翻 {layer} 次，这就是它的代价。";
    CHOSEN:
        "{cost} {cost|flip|flips} from here, one for each layer; the best is {answer}.",
        "从这里开始要翻 {cost} 次，每层一次；最少是 {answer} 次。";
    CHOSEN_BEST:
        "{cost} {cost|flip|flips} from here, one for each layer, and no start does better.",
        "从这里开始要翻 {cost} 次，每层一次，没有更好的起点了。";
    NOT_REACHED: "not reached", "还没到达";
    LAYER_HEADING: "layer {layer}", "第 {layer} 层";

    BFS_FIRST:
        "Programs find the layers with a queue, a waiting line: the start {region} gets 0, and its {count|neighbour|neighbours} {added} {count|gets|get} 1 and {count|joins|join} the line.",
        "程序用队列（先进先出的排队）来分层：起点 {region} 记为 0，它的邻居 {added} 记为 1 并排到队尾。";
    BFS_ADDS:
        "Take {region} (layer {layer}) from the front: its unseen {count|neighbour|neighbours} {added} {count|gets|get} {layer} + 1 = {next} and {count|joins|join} the back.",
        "从队首取出 {region}（第 {layer} 层）：它还没见过的邻居 {added} 记为 {layer} + 1 = {next}，排到队尾。";
    BFS_ADDS_NONE:
        "Take {region} (layer {layer}) from the front: all its neighbours have numbers already, so none joins.",
        "从队首取出 {region}（第 {layer} 层）：它的邻居都已经有层号，没有新的入队。";
    BFS_LAST:
        "{region} leaves last, so its layer, {layer}, is what this start costs; the whole walk is called a breadth-first search, or BFS.",
        "{region} 最后出队，它的层号 {layer} 就是这个起点的代价；整个过程叫作广度优先搜索（BFS）。";
    BFS_TOO_LARGE:
        "{regions} regions are too many to take from the queue one by one here (the limit is {limit}), but the last is in layer {layer}.",
        "{regions} 个连通块太多，这里不逐个演示出队（上限 {limit} 个）；最后一个在第 {layer} 层。";
    TAKEN: "taken", "取出";
    QUEUE: "queue", "队列";
    FRONT: "front", "队首";
    BACK: "back", "队尾";
    QUEUE_EMPTY: "empty queue", "队列已空";

    SEARCH_FIRST:
        "Which start is best? Try them all: from {region}, the farthest region is {farthest}, {cost} {cost|edge|edges} away, so {region} costs {cost}.",
        "哪个起点最好？逐个试：离 {region} 最远的是 {farthest}，相隔 {cost} 条边，所以 {region} 的代价是 {cost}。";
    SEARCH_FIRST_AFTER_BFS:
        "Which start is best? Run BFS afresh from each. From {region}, even the shortest route to {farthest} has {cost} {cost|edge|edges}: that is the last layer, so {region} costs {cost}.",
        "哪个起点最好？从每个点重新做一次 BFS。从 {region} 到 {farthest} 最短也要 {cost} 条边，这是最后一层，所以 {region} 的代价是 {cost}。";
    SEARCH:
        "From {region}, the farthest region is {farthest}, so {region} costs {cost}; the least so far is {best}.",
        "离 {region} 最远的是 {farthest}，所以 {region} 的代价是 {cost}；目前最小是 {best}。";
    SEARCH_LAST:
        "{region} costs {cost}, and now all are tried: none beats {centre}, at {answer}. That least cost is called the graph’s radius.",
        "{region} 的代价是 {cost}。全部试完，{centre} 的代价 {answer} 最小；这个最小的代价叫作图的半径。";
    LEAST_COST: "least", "最小";
    TRIED: "starts tried, with their costs", "试过的起点及其代价";
    SEARCH_TOO_LARGE:
        "{regions} regions are too many to search from one by one here (the limit is {limit}), but the least cost is {answer}.",
        "{regions} 个连通块太多，这里不逐个演示 BFS（上限 {limit} 个）；最小的代价是 {answer}。";

    LIMIT_RADII:
        "Could flipping in different places beat {answer}? Try each first flip, and work out the radius again: it never falls below {lower}.",
        "换着地方翻，能少于 {answer} 次吗？把每一块都先翻一次试试，再重新求半径：从不低于 {lower}。";
    LIMIT_RADII_AFRESH:
        "Flipping the best single place takes {answer}: call that the radius. Can changing places beat it? Each number is the radius after one flip there: never below {lower}.",
        "一直翻同一个最好的位置要 {answer} 次，这叫作半径。换着地方翻能更少吗？每个数字是在那里翻一次之后的半径：从不低于 {lower}。";
    LIMIT_FLIP:
        "Could some flip, on some board, lower the radius by two? Follow one, say {flipped}: it merges with its {count|one neighbour|# neighbours} into a blob.",
        "会不会有某次翻转让半径一下少 2？任取一次看看，比如 {flipped}：它和 {count} 个邻居合成一团。";
    LIMIT_AFTER:
        "After the flip, the blob is one dot and the best start is {start}. No route from it is longer than {after}: that is the new radius.",
        "翻转之后，这一团只是一个点，最好的起点是 {start}：从它出发的路最长是 {after}，这就是新的半径。";
    LIMIT_UNDONE:
        "How large was the radius before? Undo the flip: the route to {far} grows from {short} to {long}. The blob adds two at most, one edge in to {flipped} and one out.",
        "翻转之前半径能有多大？撤销它：到 {far} 的路从 {short} 变成 {long}。经过这一团最多多 2 条边，一条进到 {flipped}，一条出来。";
    LIMIT_NEARER:
        "Move the start one edge towards {flipped}, to {nearer}. Routes through {flipped} get one shorter, the rest one longer at most: so the old radius was at most {after} + 1.",
        "把起点向 {flipped} 挪一步到 {nearer}：经过 {flipped} 的路短 1，其他的路最多长 1，所以原来的半径不超过 {after} + 1。";
    LIMIT_AFTER_BLOB:
        "After the flip, the blob is one dot, and the best start. No route from it is longer than {after}: that is the new radius.",
        "翻转之后，这一团只是一个点，而且是最好的起点：从它出发的路最长是 {after}，这就是新的半径。";
    LIMIT_UNDONE_BLOB:
        "How large was the radius before? Undo the flip and start from {flipped}: every route needs one edge more, to get out of the blob.",
        "翻转之前半径能有多大？撤销它，从 {flipped} 出发：每条路只多 1 条边，用来走出这一团。";
    LIMIT_BOUND_BLOB:
        "So {flipped} costs at most {after} + 1, and the old radius was no more than that.",
        "所以 {flipped} 的代价不超过 {after} + 1，原来的半径也不会更大。";
    LIMIT_STAIRS:
        "That holds for any flip, so the radius goes down one stair at most. One colour is radius 0: from {answer}, that needs {answer} {answer|flip|flips}.",
        "任何一次翻转都是如此，所以半径一次最多下一级台阶。同色就是半径为 0：从 {answer} 走到 0，至少要翻 {answer} 次。";
    LIMIT_TOO_LARGE:
        "{regions} regions are too many to try every flip here (the limit is {limit}), but none lowers the radius by more than one.",
        "{regions} 个连通块太多，这里不逐个试翻（上限 {limit} 个）；但没有哪次翻转能让半径减少超过 1。";
    BEFORE_FLIP: "before the flip", "翻转之前";
    AFTER_FLIP: "after the flip", "翻转之后";
    STAIRS_RADIUS: "radius", "半径";
    STAIRS_LEFT: "fewest flips left", "最少还要翻";
    STAIRS_START: "at first", "开始时";
    STAIRS_FLIP: "flip {flip}", "第 {flip} 次";

    WITNESS:
        "The far region ★ is a witness: it rules out {count} {count|start|starts} (×) at least {answer} {answer|step|steps} from it, leaving {left} that might do better.",
        "偏远的连通块 ★ 是一个见证点：{count} 个起点（×）离它至少 {answer} 步，可以排除；还剩 {left} 个。";
    LAST_WITNESS:
        "Witness {witness} (★) rules out the last {count|start|# starts}, so no start takes fewer than {answer} {answer|flip|flips}.",
        "见证点 {witness}（★）排除了最后 {count} 个起点，所以任何起点都至少要翻 {answer} 次。";
    LEMMA:
        "Flipping different regions cannot help: any flip lowers the radius by at most one, and it must get from {answer} to 0.",
        "换着地方翻也没用：任何一次翻转最多让半径减 1，而半径必须从 {answer} 降到 0。";

    MOVE: "Move {number} flips {cell}.", "第 {number} 步翻转{cell}。";
    LAST_MOVE:
        "Move {number} flips {cell}, and the board is one colour.",
        "第 {number} 步翻转{cell}，棋盘同色了。";
    INVITATION:
        "Pick a region to flip it. Can you reach one colour in {best}?",
        "点一个连通块来翻转它。你能用 {best} 次变成同色吗？";
    OPEN_INVITATION:
        "Pick a region to flip it. How few flips make the board one colour?",
        "点一个连通块来翻转它。最少几次能变成同色？";
    HINT:
        "Hint: flip the outlined region, at {cell}.",
        "提示：翻转描边的连通块，在{cell}。";
    ALREADY_ONE_COLOUR: "The board is one colour already.", "棋盘已经同色了。";
    NOT_A_FLIP: "Flood’s moves are cells, such as 2,3.", "Flood 的每一步是一个格子，如 2,3。";

    ASK_BEST_START: "Your guess: which start is best? Tap it.", "猜一猜：哪个起点最好？点一下它。";
    ASK_NEXT_LAYER: "Your guess: which regions come next? Tap one.", "猜一猜：下一层有哪些连通块？点一个。";
    ASK_NEXT_FLIP:
        "Your guess: what will the next flip swallow? Tap one region.",
        "猜一猜：下一次翻转会吞并谁？点一个连通块。";
    ASK_NEXT_OUT:
        "Your guess: which region leaves the queue next? Tap it.",
        "猜一猜：下一个出队的是谁？点一下它。";
    GUESSED_BEST:
        "Yes: no start is better. What will it cost? Step on to see.",
        "对！没有更好的起点了。它的代价是多少？看下一步。";
    GUESSED_DEARER:
        "Starting there takes {cost} flips, and another start is better. Guess again, or step on.",
        "从那里开始要翻 {cost} 次，还有更好的起点。再猜一次，或看下一步。";
    GUESSED_NEXT:
        "Yes: it touches the outlined part{count|.|, as # regions do.}",
        "对！它紧挨着描边的部分，这样的连通块共 {count} 个。";
    GUESSED_REACHED: "That one has had its turn. Look just outside, and guess again.", "那一块已经轮到过了。看看外面一圈，再猜一次。";
    GUESSED_TOO_FAR:
        "Not yet: it does not touch the outlined part. Guess again.",
        "还没轮到它：它和描边的部分不相邻。再猜一次。";
    GUESSED_FRONT: "Yes: {region} has waited longest.", "对！{region} 等得最久。";
    GUESSED_NOT_FRONT:
        "Not {region}. The region that has waited longest goes first.",
        "不是 {region}。等得最久的先出队。";

    KEY_STEPS: "steps from the start", "离起点的步数";
    KEY_FIRST_CELL: "first cell", "第一格";
    KEY_FOUND: "the region found from it", "由它找到的连通块";
    KEY_DOT: "one dot for each region", "每个连通块一个点";
    KEY_EDGE: "a dot is a region, and a line joins two that touch", "每个点是一个连通块，相邻的连一条线";
    KEY_FLIPS: "flips so far", "已翻次数";
    KEY_NEWEST: "newest layer", "最新一层";
    KEY_START: "flipped here", "翻这里";
    KEY_MERGED: "merged", "已经合并";
    KEY_LAYER: "layer", "层号";
    KEY_LAYER_REPEATS: "layer; colours repeat", "层号，颜色循环";
    KEY_QUEUED: "in the queue", "在队列中";
    KEY_BEST: "the best starts", "最好的起点";
    KEY_TRYING: "the one being tried", "正在试的起点";
    KEY_COST: "cost of a start", "起点的代价";
    KEY_RADIUS_AFTER: "radius after one flip there", "在该处翻一次后的半径";
    KEY_LOWERS: "one down", "减 1";
    KEY_BLOB: "the blob", "合成的一团";
    KEY_DISTANCE: "distance", "距离";
    KEY_WITNESS: "the witness ★", "见证点 ★";
    KEY_RULED_OUT: "ruled out by it ×", "被它排除 ×";
}
