# A model-made translation of ../en/input.ftl into simplified Chinese.

input-error = 第 { $line } 行，第 { $column } 个字符：{ $cause }
input-note = 第 { $line } 行：{ $note }
input-two-messages = { $first }；{ $second }
input-use-tsu = 请使用 --rules tsu
input-use-boj = 请使用 --rules boj
input-use-batch = 多组数据需要 --batch
input-standard = 标准输入
input-case-of-batch = { $source }，第 { $number } 组数据

input-empty = 没有输入
input-cannot-read = 无法读取：{ $error }
input-not-text = 含有不属于 UTF-8 或 UTF-16 文本的字节；请将文件保存为 UTF-8
input-word-too-long = 连续超过 { $limit } 个字符没有空白
input-case-too-long = { $limit } 个字符内没有一组完整的数据
input-read-as-title = 第 { $line } 行被当作标题

input-row-width = 这一行有 { $cells } 格，应为 { $width } 格
input-unknown-cell = 无法识别格子 { $cell }，所以这不是棋盘的一行：格子只能是 . 或 { $letters } 之一
input-garbage-needs-tsu = 只有 tsu 规则才有干扰噗哟
input-mixed-case = 同一棋盘中既有 { $lower } 又有 { $upper }；原程序会把它们当作两种颜色
input-thirteen-rows = 这个棋盘有 13 行，只有 tsu 规则允许这样
input-too-many-rows = 这个棋盘有 { $rows } 行，应为 { $height } 行
input-too-few-rows = 棋盘只有 { $rows } 行，应为 { $height } 行
input-too-few-rows-in-batch = 棋盘只有 { $rows } 行，批量输入时应为 { $height } 行
input-blank-line-in-field = 这一行后面有空行；空行前后的各行被当作同一个棋盘
input-after-field = 棋盘的 { $rows } 行之后有多余的输入
input-after-url = URL 之后有多余的输入
input-fields-of-thirteen = 这些棋盘各有 13 行，只有 tsu 规则允许这样
input-fields-of-twelve = 这些棋盘各有 12 行，与 boj 规则一致；tsu 规则在批量输入时需要 13 行
input-floating-in-batch = 这个棋盘中有噗哟悬空；如果不是有意的，说明这个或前面某个棋盘不是 { $height } 行，在棋盘之间加上空行就能看出是哪一个

input-not-a-digit = { $item ->
    [n] 无法识别字符 { $character }：n 是 0 到 { $max } 的数
   *[colour] 无法识别字符 { $character }：颜色是 0 到 { $max } 的数
}
input-number-too-large = { $item ->
    [n] n 超过了原程序能容纳的最大值 { $max }
   *[colour] 颜色超过了原程序能容纳的最大值 { $max }
}
input-no-closing-zero = 第 { $column } 列缺少结尾的 0
input-remove-case-count = 如果第 { $line } 行是数据组数，请删掉它
input-too-few-columns = 这组数据只有 { $columns } 列，应为 { $width } 列
input-column-too-tall = 第 { $column } 列有 8 个或更多方块；最多只能放 7 个
input-after-columns = { $width } 列之后有多余的输入

input-lines-numbered = 各行似乎带有行号；请删掉行号
input-lines-without-n = 有五行表示各列，但缺少 n 所在的行；请在它们上方单独用一行写 n
input-n-in-title = n 可能写在了标题里，而这个数可能是方块；请单独用一行写 n
input-lines-above-n = 这一行在 n 的上方，可能是数据组数；请删掉它
input-lines-beside-n = 五列上方的这一行有两个数；只需要 n
input-lines-count-and-case = 这个数下方的一行已是一组完整的数据，所以它可能是数据组数；请删掉它，如果它是 n，请把它移到那一行

url-unknown-site = 不是已知模拟器的 URL：{ $sites }
url-path-puyop = puyop.com 的 URL 后面必须接 /s/
url-path-ishikawa = ishikawapuyo 的 URL 后面必须接 /simu/pe.html、ps.html、pv.html 或 pn.html
url-path-nexus = puyonexus.com 的 URL 后面必须接 /chainsim/，并含有一个 chain=
url-path-inosendo = inosendo.com 的 URL 后面必须接 /puyo/rensim/??
url-path-pndsng = pndsng.com 的 URL 后面必须接 /puyo/index.html
url-path-pon2 = pon2 的 URL 后面必须接 /pon2/，并含有一个 field=，例如 field=0_rrrr
url-database-key = URL 中只有 Puyo Nexus 数据库的键，而本工具不会联网获取；请使用带 chain= 的 URL，或以文本给出棋盘

url-unknown-character = 无法识别 URL 中的字符 { $character }
url-too-many-cells = URL 中的棋盘有 { $cells } 格；最多只能有 { $max } 格
url-wrong-run-total = URL 中各段的长度之和不是 { $cells } 格
url-row-13-needs-tsu = URL 中的棋盘第 13 行有噗哟，只有 tsu 规则允许这样
url-garbage-needs-tsu = URL 中有干扰噗哟，只有 tsu 规则允许这样

url-half-pair = URL 在一对噗哟的中间就结束了
url-invalid-pair = URL 中第 { $pair } 对噗哟的颜色或位置无效
url-pair-out-of-order = URL 中第 { $pair } 对噗哟已放置，但前面有一对未放置
url-pair-does-not-fit = URL 中第 { $pair } 对噗哟放不下：所在的列已满
url-pairs-and-floating-puyos = URL 在有噗哟悬空时放置成对的噗哟，各模拟器对此处理不同
url-pon2-placed-steps = URL 含有已放置的步骤，chainfall 不模拟 pon2 格式的这类步骤；请使用该棋盘的 ishikawapuyo URL

url-special-cell = URL 含有硬噗哟、铁块或墙（格子 { $number }），chainfall 不支持
url-hard-puyo = URL 含有硬噗哟，chainfall 不支持
url-point-puyo = URL 含有得分噗哟，chainfall 不支持
url-sun-puyo = URL 含有太阳噗哟，chainfall 不支持
url-iron-puyo = URL 含有铁噗哟，chainfall 不支持
url-block = URL 含有障碍方块，chainfall 不支持
url-garbage-drop = URL 含有干扰噗哟的掉落，所以只能作为对局读取
url-garbage-drop-first = URL 在第一对噗哟之前就有干扰噗哟掉落
url-pon2-garbage-drop = URL 含有干扰噗哟的掉落，pon2 格式下不支持读取
url-not-a-game = URL 不是对局：{ $cause }
url-field-rotation = URL 含有棋盘的旋转，chainfall 不支持
url-other-rule = URL 使用了 Tsu 以外的规则（如 Spinner 或 Water），chainfall 不支持
url-field-size = { $key ->
    [w] URL 中的棋盘宽度为 { $size }，chainfall 不支持
    [h] URL 中的棋盘高度为 { $size }，chainfall 不支持
   *[hr] URL 中的棋盘隐藏高度为 { $size }，chainfall 不支持
}

url-ambiguous-rows = URL 中的 ~ 棋盘按最后一行不满来读取；但有一种编码器指的是第一行不满
url-floating-puyos-fall = URL 中悬空的噗哟会先掉落，与 Puyo Nexus 一致
url-floating-puyos-stay = URL 中悬空的噗哟在第一次消除前留在原位
url-unplaced-pairs = URL 中有 { $pairs } 对噗哟未放置，因此不参与模拟
url-several-chains = URL 中的各对噗哟共触发了 { $count } 次连锁（{ $list }）；这是最后一次
url-chain = 第 { $pair } 对触发 { $links } 连锁

json-invalid = { $cause }
json-other-version = 格式版本为 { $version }；此 chainfall 读取的版本是 { $supported }
json-other-puzzle = 这份过程记录属于另一道题：{ $rules } 规则下的 { $puzzle }
json-not-a-field = { $rows } 不是 { $height } 行的棋盘
json-score-mismatch = 连锁在 tsu 规则下必须有得分，在其他规则下不能有
json-not-a-move = { $x } { $y } { $g } 不是合法的移动
json-cell-off-board = 格子 [{ $x },{ $y }] 在棋盘之外

board-no-such-cell = 不存在格子 ({ $x }, { $y })
board-garbage-needs-tsu = 干扰噗哟需要 tsu 规则
board-pivot-column-full = 轴心噗哟所在的列已满
board-colour-out-of-range = 颜色 { $colour } 不在 1 到 { $max } 之间
board-column-too-tall = 有一列有 { $blocks } 个方块；最多只能放 { $max } 个
board-too-many-moves = n 为 { $moves }，超过了 { $max }
board-move-without-block = `{ $played }` 不是合法的移动：那里没有方块
board-move-equal-colours = `{ $played }` 不是合法的移动：original 规则不交换同色方块
board-move-left-into-block = `{ $played }` 不是合法的移动：original 规则只允许向左移入空位

game-floating-puyo = 有噗哟悬空，但对局开始时所有噗哟都必须已落定
game-too-many-turns = 一局最多 { $most } 回合
game-wrong-word = 此处应为{ $wanted }，却读到 { $found }
game-ends-early = 此处应为{ $wanted }，但输入已结束
game-wanted-row = 13 行中的第 { $row } 行（六格，取自 . R G B P Y O）
game-wanted-count = 回合数（0 到 { $most }）
game-wanted-pair = 第 { $turn } 回合的两种颜色（如 RG）
game-wanted-column = 第 { $turn } 回合的列（0 到 5）
game-wanted-side = 第 { $turn } 回合的方向（up、right、down 或 left，且副噗哟须在棋盘内）
game-wanted-garbage = 第 { $turn } 回合第 { $column } 列的干扰噗哟数（0 到 255）
game-extra-text = 最后一回合之后有多余的输入；请检查回合数
game-turn-after-death = 第 { $turn } 回合（{ $placed }）出现在玩家死亡之后
game-turn-out-of-reach = 第 { $turn } 回合（{ $placed }）的落点是玩家无法到达的
json-unknown-value = 过程记录中有未知的值 { $value }
