//! The Painter lesson and game.

phrases! {
    UNIT: "{number|stroke|strokes}", "笔";
    DETAIL: "{red} red, {blue} blue", "红 {red} 笔，蓝 {blue} 笔";
    RED: "red", "红色";
    BLUE: "blue", "蓝色";
    GREEN: "green", "绿色";
    BLANK: "blank", "空白";

    OPENING:
        "This picture takes {answer} {answer|stroke|strokes}: {red} red along\u{a0}\\ and {blue} blue along\u{a0}/.",
        "这幅画需要 {answer} 笔：{red} 笔红色沿 \\ 方向，{blue} 笔蓝色沿 / 方向。";
    OPENING_QUESTION:
        "A stroke is an unbroken line of any length: red along\u{a0}\\ or blue along\u{a0}/ (both make green). How few paint this picture?",
        "一笔是一条不间断的斜线，长短随意：红色沿 \\，蓝色沿 /，两色重叠就是绿色。最少几笔能画出这幅画？";
    NOTHING_DRAWN:
        "Nothing is painted on this board, so it takes no strokes.",
        "这个棋盘上什么都没画，一笔也不需要。";

    SPLIT:
        "Green is just red and blue in one cell, so the picture slides apart into two sheets: {green|its one green cell|each of its # green cells} leaves an R on one and a B on the other.",
        "绿色只是同一格里的红加蓝，所以这幅画可以拆成两张：{green} 个绿格在一张上是 R，在另一张上是 B。";
    SPLIT_WITHOUT_GREEN:
        "No stroke has two colours, so the picture slides apart into a red sheet and a blue one.",
        "一笔只有一种颜色，所以这幅画可以拆成一张红的和一张蓝的。";
    SHEETS:
        "A stroke changes only its own sheet, so we count them apart: {red} unbroken {red|run|runs} of red, and {blue} of blue.",
        "每一笔只影响自己那一张，所以可以分开数：红色有 {red} 段，蓝色有 {blue} 段。";
    SHEETS_UNCOUNTED:
        "A stroke changes only its own sheet, so we can count them apart: each unbroken run, such as the marked one, takes one stroke.",
        "每一笔只影响自己那一张，所以可以分开数：每一段不间断的颜色（比如标出的这一段）要画一笔。";
    FIRST_SCAN:
        "A program reads row by row, and rubs out each run so as to count it once: stroke 1 is {length} {length|cell|cells} of {colour} from {cell}.",
        "程序逐行扫描，每数一段就把它擦掉，免得重复：第 1 笔是从{cell}起的 {length} 格{colour}。";
    SCAN:
        "The scan meets {colour} at {cell}, and rubs out {length|that one cell|# cells of it down the diagonal}: stroke {stroke}.",
        "扫描到{cell}的{colour}，沿对角线向下擦掉 {length} 格：这是第 {stroke} 笔。";
    SCAN_GREEN:
        "Stroke {stroke} is {length} {length|cell|cells} of {colour} from {cell}. Rubbing {colour} out of a green cell leaves {other}.",
        "第 {stroke} 笔是从{cell}起的 {length} 格{colour}。绿格擦掉{colour}之后剩下{other}。";
    STROKE:
        "Stroke {stroke}: {colour}, {length} {length|cell|cells} from {cell}.",
        "第 {stroke} 笔：{colour}，从{cell}起画 {length} 格。";
    STROKE_CROSSING:
        "Stroke {stroke}: {colour}, {length} {length|cell|cells} from {cell}, turning {crossings} {crossings|cell|cells} green.",
        "第 {stroke} 笔：{colour}，从{cell}起画 {length} 格，其中 {crossings} 格变成绿色。";
    RED_PROOF:
        "Why not fewer? Before each run’s upper end is a gap or the border (×), which no red stroke may cross. So {red} upper {red|end needs|ends need} {red} red {red|stroke|strokes}.",
        "为什么不能更少？每一段的上端点前面都是缺口或边界（×），红色的笔不能跨过去，所以 {red} 个上端点要 {red} 笔红色。";
    BLUE_PROOF:
        "Blue has {blue} upper {blue|end|ends} of its own, so the picture needs {red} + {blue} = {answer}.",
        "蓝色另有 {blue} 个上端点，所以整幅画至少要 {red} + {blue} = {answer} 笔。";

    INVITATION:
        "Drag along a diagonal to paint a stroke. Can you finish the picture in {best}?",
        "沿对角线拖动来画一笔。你能用 {best} 笔画完吗？";
    OPEN_INVITATION:
        "Drag along a diagonal to paint a stroke. How few strokes finish the picture?",
        "沿对角线拖动来画一笔。最少几笔能画完？";
    HINT:
        "Hint: paint {colour} from {cell} to {end}.",
        "提示：用{colour}从{cell}画到{end}。";
    NOT_DIAGONAL:
        "Strokes run along a diagonal: \\ for red and / for blue.",
        "笔画必须沿对角线：红色沿 \\，蓝色沿 /。";
    NOT_IN_PICTURE:
        "The picture has no {colour} at {cell}.",
        "这幅画的{cell}没有{colour}。";
    PAINTED_TWICE:
        "Row {row}, column {column} has {colour} already, and no cell takes a colour twice.",
        "第 {row} 行第 {column} 列已经涂过{colour}，同一格不能涂两次同样的颜色。";
    NOT_A_STROKE:
        "Painter’s moves are strokes, such as r1,1-3,3 or b2,4.",
        "Painter 的每一步是一笔，如 r1,1-3,3 或 b2,4。";
    MARK_NOT_DIAGONAL:
        "In Painter, the two cells of a “mark” must be on one diagonal.",
        "在 Painter 里，“mark”的两个格子必须在同一条对角线上。";

    ASK_NEXT_STROKE:
        "Your guess: reading row by row, where does the next stroke begin? Tap it.",
        "猜一猜：逐行往下看，下一笔从哪一格开始？点一下它。";
    GUESSED_NEXT: "Yes: the next stroke is {colour}, from there.", "对！下一笔是{colour}，从那里开始。";
    GUESSED_LATER:
        "A stroke does begin there, but not the next one.",
        "确实有一笔从那里开始，但不是下一笔。";
    GUESSED_MIDDLE:
        "That cell is part of a run. Follow it up its diagonal.",
        "那一格在一段的中间。沿对角线往上找。";
    GUESSED_BLANK: "No stroke is left to find in that cell.", "那一格已经没有要找的笔画了。";

    KEY_LETTERS: "R: red · B: blue · G: both", "R：红 · B：蓝 · G：两色都有";
    KEY_PAINTED: "line: painted · faint letter: still to paint", "线：已画 · 浅色字母：还没画";
    KEY_COUNTED: "strokes counted so far", "已经数到的笔数";
    KEY_TOTAL: "in all", "合计";
    KEY_GAP: "× gap or border", "× 缺口或边界";
}
