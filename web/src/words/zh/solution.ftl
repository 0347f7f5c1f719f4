# A model-made translation of ../en/solution.ftl into simplified Chinese.

solution-label = 程序
solution-slot = 代码
solution-own = 我的代码
solution-example = 有 bug 的示例
solution-language = 编程语言
solution-keys = 按 Ctrl-Enter 开始对拍。先按 Esc 再按 Tab 可离开编辑器。
solution-unsaved = 此浏览器不允许页面保存代码，刷新后代码会丢失。
solution-test = 对拍
solution-either = 两种规则均可
solution-more = 更多
solution-cases = 测试点数
solution-seed = 种子
solution-seconds = 每个测试点时限（秒）
solution-usual = 默认
task-boj = 程序读入 12 行，每行 6 个字符，输出连锁数。可以使用标准输入输出或文件。
task-tsu = 程序读入 13 行，每行 6 个字符，输出连锁数和得分。可以使用标准输入输出或文件。
task-mayan = 程序读入 n 和五列方块（每列以 0 结束），按“x y g”输出 n 步移动，无解则输出 -1。可以使用标准输入输出或文件。
editor-loading = 正在加载编辑器…
editor-label = 源代码
editor-placeholder = 把你的程序粘贴到这里。
editor-find = 查找
editor-replace-with = 替换为
editor-next = 下一个
editor-previous = 上一个
editor-all = 全部
editor-match-case = 区分大小写
editor-regexp = 正则表达式
editor-by-word = 全字匹配
editor-replace = 替换
editor-replace-all = 全部替换
editor-close = 关闭
editor-go-to-line = 跳转到行
editor-go = 跳转

example-puyo = 一份含有常见错误的 BOJ 11559 程序。
example-mayan = 一份含有常见错误的 Mayan 游戏程序。
example-help =
    先对拍，再试着改正它。
    想重新开始，请删除全部内容后刷新页面。

introduction = 找出让你的程序出错的小数据
introduction-how = 你的程序会在针对常见错误生成的数据上运行。一旦出错，就把数据缩小，并把正确的过程和你的输出一起显示出来。
introduction-private = 代码只在此浏览器中运行，不会发送到任何地方。
outdated = 尚未对拍
outdated-help = 代码或设置已更改。请点击“对拍”重新测试。
outdated-report = 更改前的报告

progress-label = 进度
progress-stop = 停止
progress-testing = 正在对拍
progress-starting = 正在启动 { $language }
progress-loading = 正在加载 { $language }：{ $done } / { $total } MB
progress-compiling = 正在按 { $dialect } 编译
progress-cases = 已通过 { $passed } / { $cases } 个测试点
progress-large = { $cases } 个测试点全部通过，正在做最后的检查
progress-shrinking = 发现错误，正在缩小数据：当前大小为 { $pieces }
progress-slow = 这次运行较慢，最多等待 { $seconds } 秒。
progress-silent = 已有一段时间没有进展，服务器可能已停止响应。请继续等待，或点击“停止”后重新对拍。

report-empty = 没有可对拍的代码
report-empty-help = 请先把程序粘贴到编辑器中。
report-stopped = 已停止
report-stopped-help = 没有运行任何测试点。
report-compile-error = 编译错误
report-compiler = 编译器信息
report-no-verdict = 无法判定
report-not-loaded = { $language } 运行环境加载失败。请检查网络连接后重试。
report-unsupported = 程序用到了 { $name }，而浏览器中的 { $language } 不支持它。
report-fault = 浏览器未能完成这次对拍。
report-error = 浏览器信息
report-use-command = 这并不说明程序是对是错。你可以用 chainfall 命令在自己的电脑上对拍。
report-other-language = 这似乎是 { $language } 代码
report-other-language-help = 演练场只能运行 Python、C++ 和 JavaScript。{ $language } 程序可以用 chainfall 命令在自己的电脑上对拍：
report-command = 命令
report-open-case = 编辑并演示这组数据
report-in-browser = 浏览器中的不同之处
report-raise-limit = 这里的超时不代表评测结果。如果设备较慢，请在“更多”中调大每个测试点的时限。
caveat-cpp = 这里用 Clang 和 libc++ 编译 C++，而不是 GCC。部分 GCC 扩展不可用，long 为 32 位，数组越界的表现也可能不同。chainfall 命令使用你自己的 GCC。
caveat-javascript = 这里的 JavaScript 在浏览器的引擎上运行，Node 的模块是模拟实现的。
caveat-python = 这里的 Python 以 WebAssembly 运行，比评测机上的慢。
cpp-renamed = 这里的 C++ 标准库也定义了 { $names }，所以你的同名标识符已被改名。如果评测机的标准库也有这些名字，就会编译错误。

crash-abort = 因 abort 而终止
crash-exception = 抛出了异常
crash-trap = 有未定义行为，例如数组越界、除以零或缺少 return
crash-full-heap = 耗尽了浏览器的内存
