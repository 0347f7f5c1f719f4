# The view in which a solution is tested.

## The editor and its settings.

solution-label = The solution
solution-slot = Code
solution-own = My code
solution-example = Example with a bug
solution-language = Language
solution-keys = Ctrl-Enter tests. Esc and then Tab leaves the editor.
solution-unsaved = This browser does not let the page store your code, so a reload loses it.
solution-test = Test
solution-either = Accept either rule set
solution-more = More
solution-cases = Cases
solution-seed = Seed
solution-seconds = Seconds per case
solution-usual = default
task-boj = It reads 12 rows of 6 characters, and prints the number of links. It may use standard input and output, or files.
task-tsu = It reads 13 rows of 6 characters, and prints the number of links and the score. It may use standard input and output, or files.
task-mayan = It reads n and five columns, each ended by 0, and prints n moves as “x y g”, or -1. It may use standard input and output, or files.
editor-loading = Loading the editor…
editor-label = Source code
editor-placeholder = Paste your solution here.
editor-find = Find
editor-replace-with = Replace
editor-next = next
editor-previous = previous
editor-all = all
editor-match-case = match case
editor-regexp = regexp
editor-by-word = by word
editor-replace = replace
editor-replace-all = replace all
editor-close = close
editor-go-to-line = Go to line
editor-go = go

## The comment at the top of each example.

example-puyo = A solution to BOJ 11559 with a common mistake.
example-mayan = A solution to Mayan with a common mistake.
example-help =
    Test it, and then try to fix it.
    To start again, delete it all and reload.

## Before a test, and after a change.

introduction = Find a small input on which your solution is wrong
introduction-how = Your program runs on generated cases that aim at the usual mistakes. If one fails, it is shrunk, and you see the right play beside your answer.
introduction-private = The code runs in this browser, and is sent nowhere.
outdated = Not tested yet
outdated-help = The code or a setting has changed. Press Test to try it.
outdated-report = The report from before the change

## During a test. $language is a programming language.

progress-label = Progress
progress-stop = Stop
progress-testing = Testing
progress-starting = Starting { $language }
progress-loading = Loading { $language }: { $done } of { $total } MB
progress-compiling = Compiling as { $dialect }
progress-cases = Cases passed: { $passed } of { $cases }
progress-large = Cases passed: all { $cases }. Making the last checks
progress-shrinking = Found a failure. Shrinking it: the size is now { $pieces }
progress-slow = This run is slow, and has up to { $seconds } s.
progress-silent = Nothing has happened for a while, and the server may have stopped answering. Wait, or press Stop and test again.

## After a test.

report-empty = Nothing to test
report-empty-help = Paste a solution into the editor first.
report-stopped = Stopped
report-stopped-help = No case was run.
report-compile-error = Compile error
report-compiler = The compiler's message
report-no-verdict = No verdict
report-not-loaded = { $language } could not be loaded. Check the connection, and try again.
report-unsupported = The program uses { $name }, which the browser's { $language } does not have.
report-fault = The browser could not finish the test.
report-error = The browser's message
report-use-command = This says nothing about whether the program is right. The chainfall command can test it on your machine.
report-other-language = This looks like { $language }
report-other-language-help = The playground runs Python, C++ and JavaScript. The chainfall command can test { $language } on your machine:
report-command = The command
report-open-case = Edit and play this input
report-in-browser = In the browser
report-raise-limit = A program that times out here may still pass on a judge. On a slow device, raise “Seconds per case” under “More”.
caveat-cpp = C++ is built here by Clang with libc++, not by GCC. Some of GCC's extensions are missing, a long has 32 bits, and an index out of bounds may act differently. The chainfall command uses your own GCC.
caveat-javascript = JavaScript runs here on the browser's engine, with a stand-in for Node's modules.
caveat-python = Python runs here as WebAssembly, so it is slower than on a judge.
cpp-renamed = The C++ library here also defines { $names }, so these names were changed in your code. If a judge's library defines them too, your code will not build there.

## Each of these is $how in the library's verdict-crashed.

crash-abort = aborts
crash-exception = throws an exception
crash-trap = has undefined behaviour, such as a bad index, a division by zero or a missing return
crash-full-heap = uses up the browser's memory
