## The verdicts.

verdict-passed = Passed
verdict-interrupted = Interrupted
verdict-wrong = Wrong answer
verdict-flooded = Wrong answer: the program was stopped for printing too much
verdict-exited = Crash: the program exits with code { $code }
verdict-killed = Crash: the program is ended by { $signal }
verdict-panicked = Crash: the program panics
# $how is the text of a library user's own runner.
verdict-crashed = Crash: the program { $how }
verdict-timeout = Time-out: the program did not finish within { $seconds } s
verdict-too-slow = Too slow for the contest
verdict-out-of-memory = Out of memory: more than { $mib } MiB in use
verdict-flaky = Flaky: two runs on the same input had different results
verdict-ignores-input = Ignores its input: the output never changes
verdict-extra-output = Extra output around the right answer
verdict-compile-error = Compile error
verdict-not-graded = Not graded
verdict-stack-limit = No verdict: the program needs a larger stack than it has here
verdict-only-slow = No verdict: the program needs more than { $seconds } s here
verdict-leaked-state = { $earlier ->
    [one] Leaked state: a case fails after 1 earlier case
   *[other] Leaked state: a case fails after { $earlier } earlier cases
}
verdict-missing-flush = Missing flush: the answer does not come while the input is open
verdict-stray-line = Stray line: a case got more than one line of output
verdict-single-case = Single case: the program exits after one answer

## A pass. $settings is a list such as "puyo, boj rules, seed 1".

no-failure = { $cases ->
    [one] No failure in 1 case ({ $settings }).
   *[other] No failure in { $cases } cases ({ $settings }).
}
no-failure-so-far = { $cases ->
    [one] Interrupted. No failure in 1 case ({ $settings }).
   *[other] Interrupted. No failure in { $cases } cases ({ $settings }).
}
no-failure-short = { $cases ->
    [one] No failure in 1 case
   *[other] No failure in { $cases } cases
}
rules = { $name } rules
either-rules = either set of rules
colours = { $colours ->
    [one] 1 colour
   *[other] { $colours } colours
}
seed = seed { $seed }
slowest = Slowest case: { $seconds } s.
slowest-of-limit = Slowest case: { $seconds } s of CPU time. The limit is { $limit } s.
peak-memory = Peak memory: { $mib } MiB.
peak-memory-of-limit = Peak memory: { $mib } MiB. The limit is { $limit } MiB.
by-family = By family:
by-links = By links:
by-turns = By turns:
by-moves-solved = Cases with a solution, by n:
by-moves-unsolved = Cases with no solution, by n:

## The cause of a failure, and help.

help = Help: { $help }
why-leaked-state = A new process answers this case correctly.
help-leaked-state = Look for a variable or a table that is not reset between cases.
why-missing-flush = The right answer comes only when a buffer is full or the input ends.
help-missing-flush = End each answer with a line feed, and flush it. Do not wait for the whole input.
why-stray-line = Each case must get exactly one line, with the whole answer.
why-single-case = A persistent program must read cases until its input ends.
help-flaky = Look for memory that is read before it is set, or for a use of the time or of random numbers.
why-stack-limit = A judge gives a program a larger stack, so this one may be right.
help-stack-limit = If the recursion should not go hundreds of calls deep, look for one that never ends. The chainfall command tests with a judge's stack.
why-only-slow = It took { $seconds } s to pass another case, so it may only be slow. Programs run more slowly here than on a judge.
on-empty-board = This happens even on an empty board.
same-output = You printed the same output for cases with many different answers.
why-exit-code = Your answer is right, but a judge rejects any exit code other than 0.
help-exit-code = End the program with exit code 0. In C and C++, declare int main, and return 0 from it.
too-slow-finished = You need { $seconds } s of CPU time for this case, and the limit is { $limit } s.
too-slow-stopped = You had no answer to this case after { $seconds } s, and the limit is { $limit } s.
port-time = A plain correct solution needs { $seconds } s for it on this machine.
mixes-readings = The rules can be understood in two ways here. You follow one way on this case, and the other way on other cases.
why-extra-output = You printed the right answer, but a judge rejects the other text.
help-extra-output = Remove the other text, or send it to standard error.
also-extra-text = You also print other text around the answer, which a judge rejects.
why-other-rules = That is the answer under the { $rules } rules.
fails-on-blanks = The same case passes without the blanks at the ends of the lines. An official test has such a blank, so split the input at any white space.
help-compare-steps = Add steps to --compare to see which link differs.
not-text = (the panic's message is not text)

too-few-links = { $links ->
    [one] You printed { $printed }, but there is 1 link.
   *[other] You printed { $printed }, but there are { $links } links.
}
too-many-links = { $links ->
    [0] You printed { $printed }, but nothing pops here.
   *[other] You printed { $printed }, but the chain ends after link { $links }.
}
right-after-first-link = Your answer is right when the input is the field after link 1. Look at how you pop that link, how the puyos fall, and what you keep from one link to the next.

solution-missed = You printed -1, but a solution exists.
not-moves = { $numbers ->
    [one] You printed 1 number, and it is not -1.
   *[other] You printed { $numbers } numbers, but each move has three.
}
wrong-move-count = { $moves ->
    [one] You printed 1 move, but n is { $n }.
   *[other] You printed { $moves } moves, but n is { $n }.
}
illegal-move = { $why ->
    [direction] Move { $step } ({ $played }) is illegal: the direction is neither 1 nor -1.
    [outside] Move { $step } ({ $played }) is illegal: it leaves the board.
    [empty] Move { $step } ({ $played }) is illegal: no block is there.
   *[equal] Move { $step } ({ $played }) is illegal: the original rules never swap two blocks of one colour.
}
solution-not-first = Your moves are a valid solution, but not the first one. Compare x, then y, and put 1 before -1.
blocks-left = { $blocks ->
    [one] There is 1 block left after the last move.
   *[other] There are { $blocks } blocks left after the last move.
}
misses-only-move = You never try the move { $played }, or you play it wrongly.
misses-first-move = Your answer is right when the input is the board after the move { $played }. So you never try that move, or you play it wrongly, or you stop the search too early.
judge-expected = The answer is { $answer }.

## The first difference.

step-wrong = { $puzzle ->
    [mayan] The board after move { $step } is wrong.
   *[puyo] The board after link { $step } is wrong.
}
step-missing = { $puzzle ->
    [mayan] The program stops before move { $step }.
   *[puyo] The program stops before link { $step }.
}
step-extra = { $puzzle ->
    [mayan] The program plays move { $step }, but there is none.
   *[puyo] The program plays link { $step }, but there is none.
}
turn-part-wrong = In turn { $turn }, your { $part } is { $actual }, but it should be { $expected }.
turn-part-missing = In turn { $turn }, your output ends before { $part }.
turn-field-wrong = In turn { $turn }, your field is wrong.
turn-placement-refused = Before turn { $turn }, your placements lack column { $x }, { $side }, which a player can reach.
turn-placement-allowed = Before turn { $turn }, your placements have column { $x }, { $side }, which is not allowed.
text-after-last-turn = Every turn is right, but more text follows the last one.
allows-row-14 = The program allows a placement whose partner lands in row 14.
refuses-row-14 = The program refuses a placement whose partner lands in row 14.
move-differs = Your move { $step } is { $actual }, but it should be { $expected }.
final-field-wrong = { $links ->
    [0] Nothing pops, but the program's field changes.
    [one] The board after link 1, the last, is wrong.
   *[other] The board after all { $links } links is wrong.
}
only-final-field-wrong = Every link is right, but the final field is not.
only-a-number-differs = The boards are right; only a number differs.
fields-unreadable = The boards in the output cannot be read. Each must be { $rows } words of { $cells } cells, top row first.
boards-unreadable = The output cannot be read. Each move must have a board of { $columns } columns, each ended by 0.
cells-differ = { $cells ->
    [one] 1 cell differs.
   *[other] { $cells } cells differ.
}
caption-expected = expected
caption-actual = actual
difference-marks = White squares mark the cells that differ.

## Warnings and notes.

warning = Warning: { $warning }
large-case-stopped =
    A contest-sized case had no answer within { $seconds } s here, so the program may be too slow. That case is:
    { $input }
restarted-when-full = { $restarts ->
    [one] The program filled its memory limit after many cases, and was started again.
   *[other] The program filled its memory limit after many cases, and was started again { $restarts } times.
}
large-case-not-judged = A contest-sized case was stopped after { $seconds } s. Programs run more slowly here than on a judge, so test the large cases with the chainfall command.
large-cases-passed = { $passed ->
    [one] It also passed 1 contest-sized case.
   *[other] It also passed { $passed } contest-sized cases.
}
passed-on-retry = { $cases ->
    [one] 1 case ran out of time, but passed when it was run again.
   *[other] { $cases } cases ran out of time, but passed when they were run again.
}
follows-rules = On { $boards } more boards, where the rule sets differ, the program follows the { $rules } rules.
follows-neither = On { $boards } more boards, the rules can be understood in two ways. The program follows neither way.
keeps-hidden-garbage = On { $boards } more boards, garbage in row 13 lies above a puyo that pops. The program keeps that garbage, as chainfall and puyoai do.
clears-hidden-garbage = On { $boards } more boards, garbage in row 13 lies above a puyo that pops. The program clears that garbage, as some simulators do; chainfall keeps it.
luogu-may-reject = The program never swaps two blocks of one colour. Luogu may reject that.
how-to-follow = { $rules ->
    [original] To follow the original rules, skip every swap of two blocks of one colour.
   *[statement] To follow the problem statement, remove the condition that skips a swap of two blocks of one colour. Such a swap changes nothing, but it is legal and uses up a move.
}
test-with-rules = Then test with --rules { $rules }.
shrinking-out-of-time = Shrinking stopped after { $seconds } s, so a smaller case may fail too.
shrinking-out-of-runs = Shrinking stopped after { $runs } runs, so a smaller case may fail too.
not-confirmed = This case is too large for chainfall's second, slower solver to check the expected answer.
answers-in-blocks = The program answers only in blocks, after it has read several cases. The test is quicker if you flush after each answer.
exits-at-end-of-input = At the end of its input, the program exits with code { $code }.
killed-at-end-of-input = At the end of its input, the program is ended by { $signal }.
stays-at-end-of-input = At the end of its input, the program does not exit.

## Files in place of the standard streams.

reads-file = The program reads { $input }.
writes-file = The program writes { $output }.
reads-and-writes-files = The program reads { $input } and writes { $output }.
# $used is one of the three sentences above.
uses-files = { $used } It was tested that way, but a judge that uses standard input and output would reject it.
help-file-options = Test it with { $options }.
help-input-file = The program never reads its standard input. If it opens a file, name that file with --input-file.
help-no-output-file = The program prints its answer, so leave out --output-file.
names-absolute-file = The program never reads its standard input. Its source has the path { $file }, which does not exist on a judge.

## A program's own boards and lines.

caption-own = Yours: { $step }
caption-right = By the rules
step-input = the input
step-pop = pop { $link }
step-fall = fall { $link }
step-move = move { $number }, { $played }
one-line = line { $line }
several-lines = lines { $first } to { $last }
popped-too-few = { $puyos ->
    [one] After { $lines }, { $gone } of link { $link }'s puyos are gone, but the marked one should have popped with them.
   *[other] After { $lines }, { $gone } of link { $link }'s puyos are gone, but the { $puyos } marked ones should have popped with them.
}
popped-too-many = { $puyos ->
    [one] After { $lines }, the puyo of the marked cell is gone, but link { $link } does not pop it.
   *[other] After { $lines }, the puyos of the { $puyos } marked cells are gone, but link { $link } does not pop them.
}
popped-after-the-end = { $puyos ->
    [one] After { $lines }, the puyo of the marked cell is gone, but nothing can pop on that board.
   *[other] After { $lines }, the puyos of the { $puyos } marked cells are gone, but nothing can pop on that board.
}
still-floats = { $puyos ->
    [one] After { $lines }, in link { $link }, the marked puyo still floats.
   *[other] After { $lines }, in link { $link }, the { $puyos } marked puyos still float.
}
nothing-falls = { $puyos ->
    [one] Link { $link } pops rightly in { $lines }, but the marked puyo does not fall after that.
   *[other] Link { $link } pops rightly in { $lines }, but the { $puyos } marked puyos do not fall after that.
}
fall-changes-puyos = After { $lines }, the fall of link { $link } has lost, added or swapped puyos.
board-beyond-repair = After { $lines }, your board lacks a puyo that should still be there after link { $link }.
link-left-unfinished = Your board changes for the last time in { $lines }, and link { $link } is not complete then.
stops-early = { $links ->
    [0] Your program ends with its board unchanged, but the { $puyos } marked puyos can pop.
   *[other] Your board is right up to link { $links }. Your program then ends, but the { $puyos } marked puyos can still pop.
}
only-the-count-is-wrong = Your program goes through the right boards, so the counting is at fault: it prints { $printed } and not { $links }.
links-may-run-together = Your program goes through the right boards, but it prints { $printed } and not { $links }. Either the counting is at fault, or one round of it plays several links.
stopped-in-loop = the program was in this loop when it was stopped
recursion-here = the stack was full of calls from this line
died-here = the program died here
called-from-here = called from here
sanitizer-may-be-unrelated = The sanitizers name a line below. It may have nothing to do with this failure.
sanitizer-warning = The answers are right, but at { $place } the sanitizers find { $what }, so another compiler may give others: { $text }

## Titles and labels.

title-why = Why
title-help = Help
title-warnings = Warnings
title-notes = Notes
title-result = Result
title-coverage = What was covered
title-compiler = Compiler
title-lines = In your source
title-own-play = Your program's play
title-sanitizer = Under the sanitizers
title-difference = First difference
title-input = Input
title-expected = Expected
title-actual = Actual
title-other-run = Output of another run
title-stderr = Standard error
title-earlier-cases = Earlier cases
title-trace = Trace
title-correct-play = The correct play, not your program's
title-simulator = In a simulator
title-commands = To reproduce
title-powershell = To reproduce, in PowerShell
open-in-simulator = Open the input in a simulator:
fact-program = Program
fact-test = Test
fact-case = Case
fact-family = Family
box-lines = { $lines } lines
box-copy = Copy
nothing = (nothing)
times = ({ $times } times)
more-cases = (and { $more } more)
case-failed = Case { $case } failed ({ $settings }, family { $family }).
shrunk = { $puzzle ->
    [mayan] Shrunk from { $before } blocks to { $after }.
   *[puyo] Shrunk from { $before } puyos to { $after }.
}
misreading-name = The name of this misreading is "{ $name }".
saved-case-failed = The case that failed first is { $path }.
saved = Saved as { $path }.
page-saved = The page is { $path }.
column-file = file
column-verdict = verdict
column-cases = cases
column-warnings = warnings
column-why = why
class-passed = { $passed } of { $all } passed.
class-passed-with-pages = { $passed } of { $all } passed. The pages are in { $folder }.

## Building a source.

progress-building = building { $file }
progress-shrinking = shrinking to size { $pieces }
no-main-method = { $file }: no class has a main method
compiler-failed = The compiler failed, and gave no message.
compiler-timeout = The compiler was stopped after { $seconds } s.
compiler-out-of-memory = The compiler was stopped for using more than { $mib } MiB.
compiler-flooded = The compiler was stopped for writing too much.
no-sanitizers = Not run: this compiler cannot build it with the sanitizers.

## Why there is no verdict. These are error messages, so they start in lower case.

unknown-part = { $puzzle } under the { $rules } rules has no { $part }, only { $known }
repeated-part = { $part } is named twice
colours-out-of-range = { $puzzle } has 1 to { $most } colours, not { $count }
unknown-family = { $puzzle } has no family "{ $family }"; it has:{ $list }
family-rules-differ = the rule sets differ on the cases of { $family }
family-needs-colours = the cases of { $family } need more colours
engines-disagree =
    chainfall's own engines disagree; please report this case:
    { $case }
no-threads = cannot start { $threads } threads
no-private-folder = cannot make a private folder: { $error }
cannot-write-input = cannot write the program's input: { $error }
cannot-start = cannot start "{ $program }": { $error }
cannot-start-source = cannot start "{ $program }": { $error }; to test a source file, do not put -- before it
cannot-read-source = cannot read { $file }: { $error }
cannot-copy-source = cannot copy { $file }: { $error }
source-not-a-file = { $file } is not a regular file
source-too-large = { $file } is too large: a source may have at most { $mib } MiB
unknown-language = { $file } is in no known language; the extensions are { $extensions }
tool-missing = { $file } is { $language }, which needs { $tool } on the PATH
source-is-link = { $file } is a link, which could lead to a file that is not the student's
source-is-shared = { $file } is used by several submissions; put each student's files in a folder of their own
needs-other-file = { $file } uses { $other }, which was not handed in with it or may be another student's; give each student's files in a folder of their own
machine-fault = this machine cannot build and run even a trivial { $language } program: { $cause }
no-room = the temporary folder { $folder } has no room: { $error }
folder-is-readable = { $folder } lies in { $open }, which every submission may read; grade in another folder
no-sandbox = cannot confine the submissions to a sandbox: { $error }; with --no-sandbox they run with all your rights, so use that only in a container, a virtual machine or a spare account
switch-needs-game = --reach and --row-14 are only for game
switch-needs-garbage = --hidden-garbage and --no-garbage are only for game, and for puyo with --rules tsu
switch-needs-boards = hidden garbage changes only the boards of a chain, so --hidden-garbage needs field or steps in --compare
family-not-allowed = the family { $family } has no case that the switches allow
