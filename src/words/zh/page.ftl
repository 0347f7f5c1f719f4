# A model-made translation of ../en/page.ftl into simplified Chinese.

page-language = zh-Hans
page-footer = 由 chainfall 生成。中文由 AI 模型翻译。
page-board-description = 从上到下各行：{ $rows }

page-unfinished = 本页的结尾仍在加载，或者没有写出。
page-incomplete = 本页不完整
page-incomplete-cause = 只显示了 { $cases } 组数据。其余输入缺失，因为运行停在了这里：
page-stops-here = 本页到此为止，但输入尚未结束。
page-see-why = 查看原因
page-picture-incomplete = 不完整：前 { $cases } 组数据之后的输入未显示

page-index = 目录
page-index-label = 数据
page-index-heading = { $cases } 组数据
page-index-heading-incomplete = { $cases } 组数据，不完整
page-index-entry = 第 { $number } 组

page-slider = 步骤
page-back = 上一步
page-play = 播放
page-pause = 暂停
page-next = 下一步
page-copied = 已复制
page-clipboard-blocked = 无法访问剪贴板

page-space-bar = 空格
page-shortcut-play = 播放
page-shortcut-step = 单步
page-shortcut-jump = 跳转

page-link-with-garbage = 连锁 { $link }：消除 { $puyos } 个，干扰 { $garbage } 个，得分 { $points }，总分 { $total }
page-block-swaps = { $side ->
    [left] x { $x }、y { $y } 处的方块与左边的方块交换。
   *[right] x { $x }、y { $y } 处的方块与右边的方块交换。
}
page-block-slides = { $side ->
    [left] x { $x }、y { $y } 处的方块向左移动。
   *[right] x { $x }、y { $y } 处的方块向右移动。
}
page-score = { $sum ->
    [0] 10 × { $puyos } 个噗哟 ×（连锁加成 { $power } + 颜色加成 { $colours } + 连通块加成 { $groups }，按 1 计）= { $points }
   *[other] 10 × { $puyos } 个噗哟 ×（连锁加成 { $power } + 颜色加成 { $colours } + 连通块加成 { $groups }）= { $points }
}

page-no-solution = 无解
page-no-solution-reason = 无法恰好用这么多步清空棋盘，所以答案是 -1。
page-no-pop = 没有消除
page-no-pop-reason = 没有四个同色噗哟相连。
page-no-visible-pop-reason = 第 1 到 12 行中没有四个同色噗哟相连。
page-empty = 没有可播放的内容
page-empty-reason = 棋盘是空的。

page-term-move = x y g
page-legend-move = 一步移动。第 x 列、第 y 行的方块（从左下角起，均从 0 开始编号）在 g 为 1 时向右移，为 -1 时向左移。
page-term-burst = 爆开
page-legend-block-burst = 所有方块落定后被消除的方块。
page-legend-puyo-burst = 在这一连锁中消除的噗哟。
page-term-garbage = O
page-legend-garbage = 干扰噗哟。相邻的噗哟消除时它也被消除（显示为断开的圆环），不计分。
page-term-hidden-row = 第 13 行
page-legend-hidden-row = 隐藏行，堆到这么高时以阴影显示。这里的噗哟在掉落前不能消除，也不计入连通块。

trace-title = { $puzzle ->
    [game] 对局，{ $rules } 规则
   *[other] { $puzzle }，{ $rules } 规则
}
trace-start = 开始
trace-end = 结束
trace-link = 连锁 { $link }：消除 { $puyos }
trace-scored-link = 连锁 { $link }：消除 { $puyos }，得分 { $points }，总分 { $total }
trace-links = { $links } 连锁
trace-links-and-score = { $links } 连锁，得分 { $total }
trace-move = 第 { $number } 步：{ $played }
trace-clear = 第 { $number } 步，连锁 { $link }：消除 { $blocks }
trace-solved = { $moves } 步通关
trace-no-solution = { $moves } 步无解
trace-turn = 回合 { $number }：{ $placed }
trace-sends = 送出 { $sent }
trace-all-clear = 送出 { $sent }，全消
trace-garbage = 干扰：{ $count }
trace-dead = 死亡
trace-impossible = 下一回合无法进行
trace-turns = { $turns } 回合，得分 { $score }，送出 { $sent }
