# The frame of the page, and the view in which a case is played.

## The frame.

page-title = chainfall playground
page-views = Task
page-view-case = Play a case
page-view-solution = Test a solution
page-rules = Puzzle and rules
page-rules-boj = Puyo: BOJ 11559
page-rules-tsu = Puyo: Tsu, with score
page-rules-original = Mayan: original rules
page-rules-statement = Mayan: statement's rules
page-translation = Translation
page-sources = Puyo is BOJ 11559. Mayan is from NOIP 2011, and is Luogu P1312.
page-model-made = The Korean and Chinese translations are model-made.
page-licences = Licences
page-loading = Loading the engine…
page-not-loaded = The playground could not be loaded. Check the connection, and reload the page. ({ $cause })
