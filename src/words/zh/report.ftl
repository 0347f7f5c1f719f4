# A model-made translation of ../en/report.ftl into simplified Chinese.

verdict-passed = 通过
verdict-interrupted = 已中断
verdict-wrong = 答案错误
verdict-flooded = 答案错误：程序因输出过多被终止
verdict-exited = 运行错误：程序的退出码为 { $code }
verdict-killed = 运行错误：程序被 { $signal } 终止
verdict-panicked = 运行错误：程序发生 panic
verdict-crashed = 运行错误：程序{ $how }
verdict-timeout = 超时：程序未在 { $seconds } 秒内结束
verdict-too-slow = 太慢，比赛中会超时
verdict-out-of-memory = 内存超限：使用了超过 { $mib } MiB
verdict-flaky = 结果不稳定：同一输入的两次运行结果不同
verdict-ignores-input = 忽略了输入：输出始终不变
verdict-extra-output = 正确答案前后有多余输出
verdict-compile-error = 编译错误
verdict-not-graded = 未评测
verdict-stack-limit = 无法判定：程序需要的栈空间比这里提供的大
verdict-only-slow = 无法判定：程序在这里需要超过 { $seconds } 秒
verdict-leaked-state = 状态残留：先运行 { $earlier } 个测试点后，有一个测试点出错
verdict-missing-flush = 未刷新缓冲区：输入未关闭时收不到答案
verdict-stray-line = 多余的行：一个测试点的输出超过一行
verdict-single-case = 只处理一组数据：程序输出一个答案后就退出了

no-failure = { $cases } 个测试点均未出错（{ $settings }）。
no-failure-so-far = 已中断。{ $cases } 个测试点均未出错（{ $settings }）。
no-failure-short = { $cases } 个测试点均未出错
rules = { $name } 规则
either-rules = 两种规则均可
colours = { $colours } 种颜色
seed = 种子 { $seed }
slowest = 最慢的测试点：{ $seconds } 秒。
slowest-of-limit = 最慢的测试点：CPU 时间 { $seconds } 秒。时间限制为 { $limit } 秒。
peak-memory = 内存峰值：{ $mib } MiB。
peak-memory-of-limit = 内存峰值：{ $mib } MiB。内存限制为 { $limit } MiB。
by-family = 按数据类别：
by-links = 按连锁数：
by-turns = 按回合数：
by-moves-solved = 有解的测试点，按 n：
by-moves-unsolved = 无解的测试点，按 n：

help = 提示：{ $help }
why-leaked-state = 换一个新进程就能答对这个测试点。
help-leaked-state = 检查是否有变量或数组在各组数据之间没有重置。
why-missing-flush = 只有缓冲区写满或输入结束时，才会输出正确答案。
help-missing-flush = 每个答案后都要换行并刷新缓冲区。不要等读完全部输入。
why-stray-line = 每个测试点必须恰好输出一行，其中包含完整的答案。
why-single-case = 常驻程序必须一直读入数据，直到输入结束。
help-flaky = 检查是否读取了未初始化的内存，或者用到了时间或随机数。
why-stack-limit = 评测机的栈空间更大，所以这个程序可能是对的。
help-stack-limit = 如果递归不应该深达几百层，请检查是否有无限递归。chainfall 命令会用与评测机一样大的栈来测试。
why-only-slow = 它通过另一个测试点也用了 { $seconds } 秒，所以可能只是慢。程序在这里比在评测机上运行得慢。
on-empty-board = 即使棋盘是空的也会这样。
same-output = 许多测试点的答案各不相同，你的输出却都一样。
why-exit-code = 你的答案正确，但评测机不接受 0 以外的退出码。
help-exit-code = 让程序以退出码 0 结束。在 C 和 C++ 中，请声明 int main，并在其中 return 0。
too-slow-finished = 你在这个测试点上用了 { $seconds } 秒 CPU 时间，而时间限制为 { $limit } 秒。
too-slow-stopped = 你在这个测试点上运行 { $seconds } 秒后仍没有答案，而时间限制为 { $limit } 秒。
port-time = 在本机上，普通的正确解法在这个测试点上需要 { $seconds } 秒。
mixes-readings = 这里的规则有两种理解。你在这个测试点上按一种理解，在其他测试点上却按另一种。
why-extra-output = 你输出了正确答案，但评测机不接受其余的内容。
help-extra-output = 删掉其余的内容，或把它输出到标准错误。
also-extra-text = 你还在答案前后输出了其他内容，评测机不会接受。
why-other-rules = 这是 { $rules } 规则下的答案。
fails-on-blanks = 去掉输入的行末空格后，同一测试点就能通过。有一个官方测试点带有这样的空格，所以请按任意空白字符分割输入。
help-compare-steps = 在 --compare 中加上 steps，可以看到是哪一连锁不同。
not-text = （panic 的消息不是文本）

too-few-links = 你输出了 { $printed }，但实际有 { $links } 连锁。
too-many-links = { $links ->
    [0] 你输出了 { $printed }，但这里不会发生消除。
   *[other] 你输出了 { $printed }，但第 { $links } 连锁之后就结束了。
}
right-after-first-link = 以第 1 连锁之后的棋盘作为输入时，你的答案是对的。请检查这一连锁如何消除、噗哟如何掉落，以及前后连锁之间保留了哪些状态。

solution-missed = 你输出了 -1，但实际有解。
not-moves = 你输出了 { $numbers } 个数，但答案应为 -1 或每步三个数。
wrong-move-count = 你输出了 { $moves } 步，但 n 是 { $n }。
illegal-move = { $why ->
    [direction] 第 { $step } 步（{ $played }）不合法：方向既不是 1 也不是 -1。
    [outside] 第 { $step } 步（{ $played }）不合法：超出了棋盘。
    [empty] 第 { $step } 步（{ $played }）不合法：那里没有方块。
   *[equal] 第 { $step } 步（{ $played }）不合法：original 规则不交换两个同色方块。
}
solution-not-first = 你的移动是一组可行解，但不是字典序最小的。先比较 x，再比较 y，且 1 优先于 -1。
blocks-left = 最后一步之后还剩 { $blocks } 个方块。
misses-only-move = 你没有尝试 { $played } 这一步，或者把它模拟错了。
misses-first-move = 以走完 { $played } 这一步之后的棋盘作为输入时，你的答案是对的。所以你没有尝试这一步，或者把它模拟错了，或者过早结束了搜索。
judge-expected = 答案是 { $answer }。

step-wrong = { $puzzle ->
    [mayan] 第 { $step } 步后棋盘有误。
   *[puyo] 连锁 { $step } 后棋盘有误。
}
step-missing = { $puzzle ->
    [mayan] 程序停在第 { $step } 步前。
   *[puyo] 程序停在连锁 { $step } 前。
}
step-extra = { $puzzle ->
    [mayan] 程序多出了第 { $step } 步。
   *[puyo] 程序多出了连锁 { $step }。
}
turn-part-wrong = 第 { $turn } 回合，你的 { $part } 是 { $actual }，应为 { $expected }。
turn-part-missing = 第 { $turn } 回合，你的输出在 { $part } 之前就结束了。
turn-field-wrong = 第 { $turn } 回合，你的棋盘有误。
turn-placement-refused = 第 { $turn } 回合之前，你列出的落点漏掉了一个玩家可以到达的落点（第 { $x } 列，方向 { $side }）。
turn-placement-allowed = 第 { $turn } 回合之前，你列出了一个不允许的落点（第 { $x } 列，方向 { $side }）。
text-after-last-turn = 每个回合都正确，但最后一回合之后还有多余的内容。
allows-row-14 = 程序允许副噗哟落在第 14 行的放法。
refuses-row-14 = 程序不允许副噗哟落在第 14 行的放法。
move-differs = 你的第 { $step } 步是 { $actual }，应为 { $expected }。
final-field-wrong = { $links ->
    [0] 没有发生消除，但程序的棋盘变了。
   *[other] { $links } 连锁全部结束后的棋盘有误。
}
only-final-field-wrong = 每一连锁都正确，但最终的棋盘有误。
only-a-number-differs = 棋盘都正确，只有一个数不同。
fields-unreadable = 无法读取输出中的棋盘。每个棋盘应为 { $rows } 个字符串，每个 { $cells } 格，从最上面一行开始。
boards-unreadable = 无法读取输出。每一步都应带有一个 { $columns } 列的棋盘，每列以 0 结尾。
cells-differ = 有 { $cells } 格不同。
caption-expected = 预期
caption-actual = 实际
difference-marks = 白色方框标出了不同的格子。

warning = 警告：{ $warning }
large-case-stopped =
    一个比赛规模的测试点在本机上 { $seconds } 秒内没有得出答案，程序可能太慢。该测试点是：
    { $input }
restarted-when-full = 程序在运行许多测试点后达到了内存限制，被重启了 { $restarts } 次。
large-case-not-judged = 一个比赛规模的测试点在 { $seconds } 秒后被终止。程序在这里比在评测机上运行得慢，请用 chainfall 命令测试大数据。
large-cases-passed = 程序还通过了 { $passed } 个比赛规模的测试点。
passed-on-retry = 有 { $cases } 个测试点超时，但重新运行后通过了。
follows-rules = 在另外 { $boards } 个两种规则结果不同的棋盘上，程序遵循 { $rules } 规则。
follows-neither = 在另外 { $boards } 个棋盘上，规则有两种理解。程序与两种都不符。
keeps-hidden-garbage = 在另外 { $boards } 个棋盘上，第 13 行的干扰噗哟位于被消除的噗哟上方。程序保留了它，与 chainfall 和 puyoai 一致。
clears-hidden-garbage = 在另外 { $boards } 个棋盘上，第 13 行的干扰噗哟位于被消除的噗哟上方。程序消除了它，与某些模拟器一致；chainfall 则会保留。
luogu-may-reject = 程序从不交换两个同色方块。这在洛谷上可能无法通过。
how-to-follow = { $rules ->
    [original] 要遵循 original 规则，请跳过所有同色方块之间的交换。
   *[statement] 要遵循题面，请删掉跳过同色方块交换的判断。这种交换不改变棋盘，但它是合法的，并且会用掉一步。
}
test-with-rules = 然后用 --rules { $rules } 对拍。
shrinking-out-of-time = 缩小数据在 { $seconds } 秒后停止，所以可能还有更小的出错数据。
shrinking-out-of-runs = 缩小数据在运行 { $runs } 次后停止，所以可能还有更小的出错数据。
not-confirmed = 这个测试点太大，chainfall 的另一个较慢的求解器无法核对预期答案。
answers-in-blocks = 程序要读入多组数据后才成批输出答案。每个答案后都刷新缓冲区，对拍会更快。
exits-at-end-of-input = 输入结束时，程序以退出码 { $code } 退出。
killed-at-end-of-input = 输入结束时，程序被 { $signal } 终止。
stays-at-end-of-input = 输入结束时，程序没有退出。

reads-file = 程序读取 { $input }。
writes-file = 程序写入 { $output }。
reads-and-writes-files = 程序读取 { $input } 并写入 { $output }。
uses-files = { $used }本次已按这种方式测试，但在使用标准输入输出的评测机上无法通过。
help-file-options = 请加上 { $options } 来测试。
help-input-file = 程序从不读取标准输入。如果它要打开文件，请用 --input-file 指定该文件。
help-no-output-file = 程序直接输出了答案，所以请去掉 --output-file。
names-absolute-file = 程序从不读取标准输入。源代码中有路径 { $file }，它在评测机上不存在。

caption-own = 你的：{ $step }
caption-right = 按规则
step-input = 输入
step-pop = 消除 { $link }
step-fall = 掉落 { $link }
step-move = 第 { $number } 步，{ $played }
one-line = 第 { $line } 行
several-lines = 第 { $first } 到 { $last } 行
popped-too-few = 执行{ $lines }后，第 { $link } 连锁的噗哟消除了 { $gone } 个，但标出的 { $puyos } 个也应一起消除。
popped-too-many = 执行{ $lines }后，标出的 { $puyos } 格中的噗哟消失了，但第 { $link } 连锁不应消除这些格子。
popped-after-the-end = 执行{ $lines }后，标出的 { $puyos } 格中的噗哟消失了，但那个棋盘上没有可以消除的噗哟。
still-floats = 执行{ $lines }后，在第 { $link } 连锁中，标出的 { $puyos } 个噗哟仍然悬空。
nothing-falls = 第 { $link } 连锁在代码{ $lines }正确消除，但标出的 { $puyos } 个噗哟随后没有掉落。
fall-changes-puyos = 执行{ $lines }后，第 { $link } 连锁的掉落过程丢失、多出或调换了噗哟。
board-beyond-repair = 执行{ $lines }后，你的棋盘少了一个在第 { $link } 连锁之后本应还在的噗哟。
link-left-unfinished = 你的棋盘最后一次改变是在代码{ $lines }，此时第 { $link } 连锁还没有完成。
stops-early = { $links ->
    [0] 你的程序结束时棋盘没有变化，但标出的 { $puyos } 个噗哟可以消除。
   *[other] 直到第 { $links } 连锁，你的棋盘都正确。随后程序就结束了，但标出的 { $puyos } 个噗哟还可以消除。
}
only-the-count-is-wrong = 你的程序每一步的棋盘都正确，所以错在计数：它输出了 { $printed } 而不是 { $links }。
links-may-run-together = 你的程序每一步的棋盘都正确，但输出了 { $printed } 而不是 { $links }。要么计数有误，要么在一轮中处理了多个连锁。
stopped-in-loop = 程序被终止时正在这个循环中
recursion-here = 栈被这一行的调用占满了
died-here = 程序在这里崩溃
called-from-here = 从这里调用
sanitizer-may-be-unrelated = Sanitizer 在下面指出了一行代码。它可能与这次出错无关。
sanitizer-warning = 答案正确，但 Sanitizer 在 { $place } 发现了 { $what }，所以换一个编译器可能得到不同的答案：{ $text }

title-why = 原因
title-help = 提示
title-warnings = 警告
title-notes = 说明
title-result = 结果
title-coverage = 覆盖范围
title-compiler = 编译器
title-lines = 源代码中的位置
title-own-play = 你的程序的模拟过程
title-sanitizer = Sanitizer 检查结果
title-difference = 第一处不同
title-input = 输入
title-expected = 预期输出
title-actual = 实际输出
title-other-run = 另一次运行的输出
title-stderr = 标准错误
title-earlier-cases = 之前的测试点
title-trace = 过程记录
title-correct-play = 正确的过程（并非你的程序的过程）
title-simulator = 在模拟器中查看
title-commands = 复现方法
title-powershell = 复现方法（PowerShell）
open-in-simulator = 在模拟器中打开该输入：
fact-program = 程序
fact-test = 测试
fact-case = 测试点
fact-family = 数据类别
box-lines = { $lines } 行
box-copy = 复制
nothing = （空）
times = （{ $times } 次）
more-cases = （另有 { $more } 个）
case-failed = 测试点 { $case } 未通过（{ $settings }，数据类别 { $family }）。
shrunk = { $puzzle ->
    [mayan] 已从 { $before } 个方块缩小到 { $after } 个。
   *[puyo] 已从 { $before } 个噗哟缩小到 { $after } 个。
}
misreading-name = 这种错误的英文名称："{ $name }"。
saved-case-failed = 最先出错的测试点是 { $path }。
saved = 已保存为 { $path }。
page-saved = 页面位于 { $path }。
column-file = 文件
column-verdict = 结果
column-cases = 组数
column-warnings = 警告
column-why = 原因
class-passed = { $all } 份中有 { $passed } 份通过。
class-passed-with-pages = { $all } 份中有 { $passed } 份通过。页面位于 { $folder }。

progress-building = 正在编译 { $file }
progress-shrinking = 正在缩小到规模 { $pieces }
no-main-method = { $file }：没有任何类含有 main 方法
compiler-failed = 编译失败，且编译器没有给出任何信息。
compiler-timeout = 编译器运行 { $seconds } 秒后被终止。
compiler-out-of-memory = 编译器因使用超过 { $mib } MiB 内存被终止。
compiler-flooded = 编译器因输出过多被终止。
no-sanitizers = 未运行：此编译器无法在启用 Sanitizer 时编译该程序。

unknown-part = { $rules } 规则下的 { $puzzle } 没有 { $part }，只有 { $known }
repeated-part = { $part } 被指定了两次
colours-out-of-range = { $puzzle } 的颜色数为 1 到 { $most }，不能是 { $count }
unknown-family = { $puzzle } 没有数据类别“{ $family }”；现有类别：{ $list }
family-rules-differ = 两种规则在 { $family } 的测试点上结果不同
family-needs-colours = { $family } 的测试点需要更多颜色
engines-disagree =
    chainfall 自己的引擎结果不一致；请反馈这组数据：
    { $case }
no-threads = 无法启动 { $threads } 个线程
no-private-folder = 无法创建私有文件夹：{ $error }
cannot-write-input = 无法写入程序的输入：{ $error }
cannot-start = 无法启动“{ $program }”：{ $error }
cannot-start-source = 无法启动“{ $program }”：{ $error }；要测试源文件，请不要在它前面加 --
cannot-read-source = 无法读取 { $file }：{ $error }
cannot-copy-source = 无法复制 { $file }：{ $error }
source-not-a-file = { $file } 不是普通文件
source-too-large = { $file } 太大：源文件最大为 { $mib } MiB
unknown-language = 无法识别 { $file } 的语言；支持的扩展名有 { $extensions }
tool-missing = { $file } 是 { $language } 程序，需要 PATH 中有 { $tool }
source-is-link = { $file } 是链接，可能指向不属于该学生的文件
source-is-shared = { $file } 被多份提交使用；请把每个学生的文件放在各自的文件夹中
needs-other-file = { $file } 用到了 { $other }，但后者没有一起提交，或可能属于其他学生；请把每个学生的文件放在各自的文件夹中
machine-fault = 本机连最简单的 { $language } 程序也无法编译运行：{ $cause }
no-room = 临时文件夹 { $folder } 空间不足：{ $error }
folder-is-readable = { $folder } 位于 { $open } 之中，每份提交都能读取那里；请换一个文件夹评测
no-sandbox = 无法把提交限制在沙箱中：{ $error }；加上 --no-sandbox 后它们将以你的全部权限运行，所以只应在容器、虚拟机或备用账户中这样做
switch-needs-game = --reach 和 --row-14 只适用于 game
switch-needs-garbage = --hidden-garbage 和 --no-garbage 只适用于 game，以及带 --rules tsu 的 puyo
switch-needs-boards = 隐藏行的干扰噗哟只影响连锁中的棋盘，所以 --hidden-garbage 要求 --compare 中有 field 或 steps
family-not-allowed = 数据类别 { $family } 中没有这些选项所允许的测试点
