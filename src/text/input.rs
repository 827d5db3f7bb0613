//! Why a text was refused.

phrases! {
    LOCATED:
        "Line {line}, column {column}: {problem}",
        "第 {line} 行第 {column} 列：{problem}";
    NOT_TEXT:
        "this file is not text. Save a spreadsheet as CSV, and other text as UTF-8. A picture cannot be read.",
        "这个文件不是文本。电子表格请另存为 CSV，其他文本请存为 UTF-8；图片无法读取。";
    NO_BOARD:
        "there is no board here. A board looks like XOX/OXO/XOX (Flood) or R.B/.G./B.R (Painter).",
        "没有找到棋盘。棋盘形如 XOX/OXO/XOX（Flood）或 R.B/.G./B.R（Painter）。";
    NOT_ONE_BOARD:
        "there are {found} boards here, and this takes exactly one.",
        "这里有 {found} 个棋盘，但只能有一个。";
    TEXT_TOO_LARGE:
        "the text is longer than the limit of {limit} MiB.",
        "文本超过了 {limit} MiB 的上限。";
    TOO_LARGE:
        "a board of {size} is too large. The limit is {limit} cells (4096×4096).",
        "{size} 的棋盘太大了，上限是 {limit} 格（4096×4096）。";
    NO_ROWS:
        "this size is empty. A board has at least one row and one column.",
        "这个尺寸是空的。棋盘至少要有一行一列。";
    BAD_SIZE_LINE:
        "this is not a size. Write rows and columns on one line, such as “3 5” (Painter may give rows alone), with any case count on a line above.",
        "这不是有效的尺寸。请把行数和列数写在同一行，如“3 5”（Painter 可以只写行数）；数据组数单独写在上一行。";
    WRONG_COUNT:
        "the count promises {promised} {promised|case|cases}, but there {found|is|are} {found}.",
        "开头写的是 {promised} 组数据，实际有 {found} 组。";
    CUT_OFF:
        "the input for this board ends after {found} of the {promised} {promised|row|rows} promised.",
        "这个棋盘应有 {promised} 行，但输入在 {found} 行之后就结束了。";
    EXTRA_ROW:
        "this row is one too many: the size line promised {promised} {promised|row|rows}.",
        "多出了一行：尺寸行写的是 {promised} 行。";
    ROW_UNLIKE_SIZE:
        "this row has {found} {found|cell|cells}, and the size line promised {expected}.",
        "这一行有 {found} 格，而尺寸行写的是 {expected} 格。";
    ROW_UNLIKE_FIRST:
        "this row has {found} {found|cell|cells}, and the first row has {expected}. All rows must be the same length.",
        "这一行有 {found} 格，而第一行有 {expected} 格。每行的长度必须相同。";
    ROW_UNLIKE_NEXT:
        "this row has {found} {found|cell|cells}, and the next rows have {expected}. All rows must be the same length.",
        "这一行有 {found} 格，而后面的行有 {expected} 格。每行的长度必须相同。";
    NOT_IN_FLOOD:
        "{found} is not a cell. Flood uses X and O.",
        "{found}不是有效的格子。Flood 只用 X 和 O。";
    NOT_IN_PAINTER:
        "{found} is not a cell. Painter uses R, B, G and “.”.",
        "{found}不是有效的格子。Painter 只用 R、B、G 和“.”。";
    NOT_IN_EITHER:
        "{found} is not a cell. Flood uses X and O, and Painter uses R, B, G and “.”.",
        "{found}不是有效的格子。Flood 只用 X 和 O，Painter 只用 R、B、G 和“.”。";
    ZERO_FOR_O:
        "found the digit “0”, where the letter “O” was probably meant.",
        "这里是数字“0”，应该是字母“O”吧？";
    LOOKALIKE:
        "found {found}, where “{meant}” was probably meant.",
        "这里是{found}，应该是“{meant}”吧？";
    PAINTER_IN_FLOOD:
        "“{found}” is one of Painter’s letters, in a Flood board. Flood uses X and O.",
        "Flood 棋盘里出现了 Painter 的字母“{found}”。Flood 只用 X 和 O。";
    FLOOD_IN_PAINTER:
        "“{found}” is one of Flood’s letters, in a Painter board. Painter uses R, B, G and “.”.",
        "Painter 棋盘里出现了 Flood 的字母“{found}”。Painter 只用 R、B、G 和“.”。";
    MAY_BE_ROW:
        "{flaw} This line may be a row, so mend it or remove it.",
        "{flaw}这一行可能是棋盘的一行，请改正或删掉它。";
    RUN_TOGETHER:
        "numbers and letters run together here. Sizes and rows each need a line of their own.",
        "数字和字母连在了一起。尺寸和每一行格子都应各占一行。";
    EMPTY_FIELD:
        "there is an empty field here. Every cell needs a letter, and “.” marks an unpainted one.",
        "这里有一个空字段。每一格都要有字母，未涂色的格子用“.”表示。";
    SPACE_FOR_DOT:
        "this space seems to stand for a cell. “.” marks an unpainted cell, and a space does not.",
        "这个空格似乎代表一个格子。未涂色的格子要用“.”表示，不能用空格。";
    ELLIPSIS:
        "these dots are not quoted or spaced as the other cells are, so they may stand for something left out. Give the whole board, and write unpainted cells in the same way as the rest.",
        "这些点的引号或间隔与其他格子不同，可能是省略号。请给出完整的棋盘，未涂色的格子也要和其他格子写法一致。";
    LOOSE_NUMBER:
        "this line may be a case count or a size. If so, leave only its numbers, directly above the board. If not, remove it.",
        "这一行可能是数据组数或尺寸。如果是，请只保留数字，并紧接着写棋盘；如果不是，请删掉它。";
    STRAY_NUMBER:
        "a number follows a board that has no size line. Give every board a size line, or remove the number.",
        "没有尺寸行的棋盘后面出现了数字。请给每个棋盘加上尺寸行，或删掉这个数字。";
    ONE_BOARD_OR_TWO:
        "this blank line or bracket may separate two boards. Remove it, or settle it with a size line above each board.",
        "这个空行或括号可能分隔了两个棋盘。请删掉它，或在每个棋盘上方加上尺寸行。";
    SECOND_INPUT:
        "another board starts here, after other text. Give one input at a time, with only sizes between its boards.",
        "其他文字之后又出现了一个棋盘。请一次只给一份输入，棋盘之间只放尺寸行。";
    TWO_READINGS:
        "this line can be read in two ways. Put each size and each row on a line of its own.",
        "这一行有两种读法。请让尺寸和每一行格子各占一行。";
}
