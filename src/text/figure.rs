//! What a figure says about either puzzle: chapters, games, limits, and keys that are wrong.

phrases! {
    FILL: "Fill", "填充";
    REGIONS: "Regions", "连通块";
    GRAPH: "Graph", "缩点";
    FLIPS: "Flips", "翻转";
    LAYERS: "Layers", "分层";
    BFS: "Queue", "队列";
    SEARCH: "Search", "枚举";
    LIMIT: "Limit", "下界";
    SPLIT: "Split", "拆分";
    SCAN: "Scan", "扫描";
    STROKES: "Strokes", "笔画";
    PROOF: "Proof", "证明";
    MOVES: "Moves", "回放";

    MOVE_UNIT: "{number|move|moves}", "步";
    BEST: "the best is {best}", "最少 {best} 步";
    AT_BEST: "{unit} at best", "{unit}（最少）";
    FROM_START: "{cost} from this start", "从这个起点要 {cost} 次";
    REPLAYED: "{moves} in this replay", "这段回放用了 {moves} 步";
    TAP_REGION: "tap a region to start from there", "点一个连通块，从那里开始";
    TAP_DOT: "tap a dot to start from there", "点一个圆点，从那里开始";
    NOTHING_TO_DO:
        "This board is finished already. Draw something, then try again.",
        "这个棋盘已经完成了。先画点什么再来试吧。";
    ON_TRACK:
        "Good: {best} is still in reach, with {left} to go.",
        "不错：仍然可以 {best} 步完成，还差 {left} 步。";
    OFF_TRACK:
        "{best} is out of reach now: the best from here is {total} in all. Undo, or carry on.",
        "已经做不到 {best} 步了：照这样最少共需 {total} 步。可以撤销，也可以继续。";
    WON:
        "Perfect! Done in {best}, and nobody can do it in fewer.",
        "完美！{best} 步完成，不可能更少了。";
    FINISHED:
        "Done in {moves}, but {best} would do. Try again?",
        "用了 {moves} 步完成，但 {best} 步就够了。再试一次？";
    UNDER_WAY: "{moves} {moves|move|moves} so far.", "已经走了 {moves} 步。";
    DONE: "Done in {moves}. Could it be done in fewer?", "用了 {moves} 步完成。还能更少吗？";

    SOLVING: "Solving…", "正在求解…";
    BETWEEN: "Solving: between {least} and {most}…", "正在求解：在 {least} 到 {most} 之间…";
    PROVING: "It is {most}. Finding the proof…", "答案是 {most}，正在整理证明…";
    CANCELLED: "Solving was cancelled.", "已取消求解。";
    CELL: "Row {row}, column {column}: {colour}.", "第 {row} 行第 {column} 列：{colour}。";
    PLACE: "row {row}, column {column}", "第 {row} 行第 {column} 列";

    TOO_LARGE_TO_TOUCH:
        "Drawing and playing work on boards of up to {limit} cells ({side}×{side}). This one can be watched.",
        "绘制和试玩最多支持 {limit} 格（{side}×{side}）。这个棋盘只能观看。";
    TOO_LARGE_FOR_KEY:
        "“{key}” works on boards of up to {limit} cells ({side}×{side}).",
        "“{key}”最多支持 {limit} 格（{side}×{side}）的棋盘。";
    TOO_LARGE_TO_EXPORT:
        "A board of {rows}×{columns} is too large for {format}, which takes up to {limit} cells a side. The HTML download takes any board.",
        "{rows}×{columns} 的棋盘太大，不能导出为 {format}（每边最多 {limit} 格）。HTML 文件不限大小。";
    GIF: "GIF", "GIF";
    SVG: "SVG", "SVG";
    PNG: "PNG", "PNG";
    FILMSTRIP: "a filmstrip", "连环画";
    FIXED_SHAPE: "a slide or a phone’s picture", "幻灯片或手机版式";
    OVER_SIZE_AIM:
        "This file is {kilobytes} KB, which some hosts will refuse: even its first, last and captioned steps alone do not fit in {aim} MB.",
        "这个文件有 {kilobytes} KB，有些平台可能不接受：只保留第一步、最后一步和带说明的步骤也放不进 {aim} MB。";
    UNREADABLE_KEY:
        "“{key}” cannot be “{word}”. It looks like this: {example}",
        "“{key}”不能是“{word}”。正确的写法如：{example}";
    TOO_LONG_KEY: "“{key}” is too long. The limit is {limit}.", "“{key}”太长了，上限是 {limit}。";
    OFF_BOARD:
        "“{key}” names {cell}, but the board is {rows}×{columns}.",
        "“{key}”指向{cell}，但棋盘只有 {rows}×{columns}。";
    ILLEGAL_MOVE: "Move {number} of “moves” is not allowed. {reason}", "“moves”的第 {number} 步不合规则。{reason}";
    UNKNOWN_CHAPTER:
        "there is no chapter “{name}”. This puzzle has: {known}.",
        "没有名为“{name}”的章节。这道题有：{known}。";
}
