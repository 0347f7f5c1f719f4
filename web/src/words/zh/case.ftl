# A model-made translation of ../en/case.ftl into simplified Chinese.

page-title = chainfall 演练场
page-views = 任务
page-view-case = 演示数据
page-view-solution = 对拍程序
page-rules = 题目与规则
page-rules-boj = Puyo：BOJ 11559
page-rules-tsu = Puyo：Tsu 规则，计分
page-rules-original = Mayan：original 规则
page-rules-statement = Mayan：题面规则
page-translation = 界面语言
page-sources = Puyo 是 BOJ 11559。Mayan 出自 NOIP 2011，即洛谷 P1312。
page-model-made = 中文和韩文由 AI 模型翻译。
page-licences = 许可证
page-loading = 正在加载引擎…
page-not-loaded = 演练场加载失败。请检查网络连接，然后刷新页面。（{ $cause }）
