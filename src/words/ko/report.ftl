# This is a model-made translation of the English catalogue.

verdict-passed = 통과
verdict-interrupted = 중단됨
verdict-wrong = 틀렸습니다
verdict-flooded = 틀렸습니다: 출력이 너무 많아 프로그램을 중단했습니다
verdict-exited = 런타임 에러: 프로그램의 종료 코드가 { $code }입니다
verdict-killed = 런타임 에러: 프로그램이 { $signal } 때문에 종료됩니다
verdict-panicked = 런타임 에러: 프로그램에서 패닉이 발생합니다
verdict-crashed = 런타임 에러: { $how }
verdict-timeout = 시간 초과: 프로그램이 { $seconds }초 안에 끝나지 않았습니다
verdict-too-slow = 대회 기준 시간 초과
verdict-out-of-memory = 메모리 초과: { $mib } MiB 넘게 사용합니다
verdict-flaky = 결과 불안정: 같은 입력으로 두 번 실행한 결과가 다릅니다
verdict-ignores-input = 입력 무시: 출력이 항상 같습니다
verdict-extra-output = 정답 앞뒤에 불필요한 출력
verdict-compile-error = 컴파일 에러
verdict-not-graded = 채점하지 않음
verdict-stack-limit = 판정 불가: 이 환경보다 더 큰 스택이 필요합니다
verdict-only-slow = 판정 불가: 이 환경에서는 { $seconds }초보다 오래 걸립니다
verdict-leaked-state = 초기화 누락: 케이스 { $earlier }개를 먼저 실행하면 실패하는 케이스가 있습니다
verdict-missing-flush = flush 누락: 입력이 열려 있는 동안 답이 나오지 않습니다
verdict-stray-line = 불필요한 줄: 한 케이스에 두 줄 이상 출력했습니다
verdict-single-case = 한 케이스만 처리: 프로그램이 답 하나를 내고 종료합니다

no-failure = 케이스 { $cases }개에서 반례를 찾지 못했습니다({ $settings }).
no-failure-so-far = 중단되었습니다. 케이스 { $cases }개에서 반례를 찾지 못했습니다({ $settings }).
no-failure-short = 케이스 { $cases }개에서 반례 없음
rules = { $name } 규칙
either-rules = 두 규칙 중 어느 쪽이든
colours = { $colours }색
seed = 시드 { $seed }
slowest = 가장 느린 케이스: { $seconds }초.
slowest-of-limit = 가장 느린 케이스: CPU 시간 { $seconds }초. 제한은 { $limit }초입니다.
peak-memory = 최대 메모리: { $mib } MiB.
peak-memory-of-limit = 최대 메모리: { $mib } MiB. 제한은 { $limit } MiB입니다.
by-family = 유형별:
by-links = 연쇄 수별:
by-turns = 턴 수별:
by-moves-solved = 해가 있는 케이스, n별:
by-moves-unsolved = 해가 없는 케이스, n별:

help = 도움말: { $help }
why-leaked-state = 새 프로세스에서는 이 케이스를 맞힙니다.
help-leaked-state = 케이스 사이에 초기화하지 않는 변수나 테이블을 찾아보세요.
why-missing-flush = 버퍼가 가득 차거나 입력이 끝나야 정답이 나옵니다.
help-missing-flush = 답마다 줄바꿈으로 끝내고 flush하세요. 입력 전체를 기다리지 마세요.
why-stray-line = 케이스마다 답 전체를 정확히 한 줄로 출력해야 합니다.
why-single-case = 계속 실행되는 프로그램은 입력이 끝날 때까지 케이스를 읽어야 합니다.
help-flaky = 값을 넣기 전에 읽는 메모리나, 시간 또는 난수를 쓰는 곳을 찾아보세요.
why-stack-limit = 채점 서버의 스택은 더 크므로, 맞는 프로그램일 수도 있습니다.
help-stack-limit = 재귀가 수백 단계까지 깊어질 이유가 없다면 끝나지 않는 재귀를 찾아보세요. chainfall 명령은 채점 서버와 같은 크기의 스택으로 테스트합니다.
why-only-slow = 다른 케이스를 통과하는 데에도 { $seconds }초가 걸렸으므로, 느린 것뿐일 수 있습니다. 이 환경에서는 채점 서버보다 느리게 실행됩니다.
on-empty-board = 아무것도 없는 빈 보드에서도 이렇게 됩니다.
same-output = 답이 제각각인 여러 케이스에 똑같은 내용을 출력했습니다.
why-exit-code = 답은 맞지만, 채점기는 종료 코드가 0이 아니면 인정하지 않습니다.
help-exit-code = 종료 코드 0으로 프로그램을 끝내세요. C와 C++에서는 int main으로 선언하고 0을 반환하세요.
too-slow-finished = 이 케이스에 CPU 시간 { $seconds }초가 걸리는데, 제한은 { $limit }초입니다.
too-slow-stopped = 이 케이스에서 { $seconds }초가 지나도 답이 없었는데, 제한은 { $limit }초입니다.
port-time = 평범한 정답 코드는 이 컴퓨터에서 이 케이스에 { $seconds }초가 걸립니다.
mixes-readings = 여기서는 규칙을 두 가지로 해석할 수 있습니다. 이 케이스에서는 한쪽 해석을, 다른 케이스에서는 다른 쪽 해석을 따르고 있습니다.
why-extra-output = 정답은 출력했지만, 그 밖의 출력 때문에 채점기가 인정하지 않습니다.
help-extra-output = 그 밖의 출력을 지우거나 표준 에러로 보내세요.
also-extra-text = 답 앞뒤에 다른 내용도 출력하는데, 채점기는 이를 인정하지 않습니다.
why-other-rules = 출력한 값은 { $rules } 규칙에서의 답입니다.
fails-on-blanks = 입력에서 줄 끝의 공백을 없애면 같은 케이스를 통과합니다. 공식 테스트 중 하나에도 이런 공백이 있으니, 입력을 모든 공백 문자 기준으로 나누세요.
help-compare-steps = 몇 번째 연쇄가 다른지 보려면 --compare에 steps를 추가하세요.
not-text = (패닉 메시지가 텍스트가 아님)

too-few-links = 출력은 { $printed }인데, 실제로는 { $links }연쇄입니다.
too-many-links = { $links ->
    [0] 출력은 { $printed }인데, 여기서는 아무것도 터지지 않습니다.
   *[other] 출력은 { $printed }인데, 실제로는 { $links }연쇄에서 끝납니다.
}
right-after-first-link = 1연쇄 뒤의 필드를 입력으로 주면 답이 맞습니다. 첫 연쇄에서 뿌요를 터뜨리는 방식, 뿌요가 떨어지는 방식, 다음 연쇄로 넘기는 값을 살펴보세요.

solution-missed = -1을 출력했지만 해가 있습니다.
not-moves = 수를 { $numbers }개 출력했지만, 답은 -1이거나 이동마다 수 3개여야 합니다.
wrong-move-count = 이동을 { $moves }개 출력했지만 n은 { $n }입니다.
illegal-move = { $why ->
    [direction] { $step }번째 이동({ $played })은 규칙에 어긋납니다: 방향이 1도 -1도 아닙니다.
    [outside] { $step }번째 이동({ $played })은 규칙에 어긋납니다: 보드를 벗어납니다.
    [empty] { $step }번째 이동({ $played })은 규칙에 어긋납니다: 그 자리에 블록이 없습니다.
   *[equal] { $step }번째 이동({ $played })은 규칙에 어긋납니다: original 규칙에서는 같은 색 블록끼리 맞바꾸지 않습니다.
}
solution-not-first = 출력한 이동은 올바른 해이지만 사전순으로 가장 앞서는 해가 아닙니다. x, y 순으로 비교하고, 1을 -1보다 앞에 두세요.
blocks-left = 마지막 이동 뒤에 블록이 { $blocks }개 남습니다.
misses-only-move = { $played } 이동을 시도하지 않거나 잘못 처리합니다.
misses-first-move = { $played } 이동 뒤의 보드를 입력으로 주면 답이 맞습니다. 따라서 그 이동을 시도하지 않거나, 잘못 처리하거나, 탐색을 너무 일찍 멈추고 있습니다.
judge-expected = 정답은 { $answer }입니다.

step-wrong = { $puzzle ->
    [mayan] { $step }번째 이동 뒤의 보드가 틀렸습니다.
   *[puyo] { $step }연쇄 뒤의 필드가 틀렸습니다.
}
step-missing = { $puzzle ->
    [mayan] 프로그램이 { $step }번째 이동 전에 멈춥니다.
   *[puyo] 프로그램이 { $step }연쇄 전에 멈춥니다.
}
step-extra = { $puzzle ->
    [mayan] 프로그램이 실제로는 없는 { $step }번째 이동을 진행합니다.
   *[puyo] 프로그램이 실제로는 없는 { $step }번째 연쇄를 진행합니다.
}
turn-part-wrong = { $turn }턴의 { $part } 값이 { $actual }인데, 올바른 값은 { $expected }입니다.
turn-part-missing = { $turn }턴에서 출력이 { $part } 앞에서 끝납니다.
turn-field-wrong = { $turn }턴의 필드가 틀렸습니다.
turn-placement-refused = { $turn }턴 전의 배치 목록에 플레이어가 도달할 수 있는 배치({ $x }번 열, { $side })가 빠져 있습니다.
turn-placement-allowed = { $turn }턴 전의 배치 목록에 허용되지 않는 배치({ $x }번 열, { $side })가 있습니다.
text-after-last-turn = 모든 턴이 맞지만, 마지막 턴 뒤에 출력이 더 있습니다.
allows-row-14 = 프로그램이 짝 뿌요가 14단에 놓이는 배치를 허용합니다.
refuses-row-14 = 프로그램이 짝 뿌요가 14단에 놓이는 배치를 거부합니다.
move-differs = { $step }번째 이동이 { $actual }인데, 올바른 이동은 { $expected }입니다.
final-field-wrong = { $links ->
    [0] 아무것도 터지지 않는데 프로그램의 필드가 바뀝니다.
   *[other] { $links }연쇄가 모두 끝난 뒤의 필드가 틀렸습니다.
}
only-final-field-wrong = 연쇄는 모두 맞지만 최종 필드가 틀렸습니다.
only-a-number-differs = 보드는 맞고 수 하나만 다릅니다.
fields-unreadable = 출력의 필드를 읽을 수 없습니다. 각 필드는 맨 위 행부터 { $cells }칸짜리 문자열 { $rows }개여야 합니다.
boards-unreadable = 출력을 읽을 수 없습니다. 이동마다 { $columns }개 열로 된 보드가 있어야 하고, 각 열은 0으로 끝나야 합니다.
cells-differ = { $cells }칸이 다릅니다.
caption-expected = 정답
caption-actual = 내 출력
difference-marks = 흰 네모는 서로 다른 칸을 나타냅니다.

warning = 경고: { $warning }
large-case-stopped =
    대회 규모의 케이스에서 { $seconds }초 안에 답이 나오지 않아, 프로그램이 너무 느릴 수 있습니다. 해당 케이스:
    { $input }
restarted-when-full = 프로그램이 많은 케이스를 처리한 뒤 메모리 제한에 도달해 { $restarts }번 다시 시작했습니다.
large-case-not-judged = 대회 규모의 케이스 하나를 { $seconds }초 뒤에 중단했습니다. 이 환경에서는 채점 서버보다 느리게 실행되므로, 큰 케이스는 chainfall 명령으로 테스트하세요.
large-cases-passed = 대회 규모의 케이스 { $passed }개도 통과했습니다.
passed-on-retry = 케이스 { $cases }개는 시간 초과였지만 다시 실행하자 통과했습니다.
follows-rules = 규칙에 따라 답이 갈리는 추가 보드 { $boards }개에서 프로그램은 { $rules } 규칙을 따릅니다.
follows-neither = 추가 보드 { $boards }개에서는 규칙을 두 가지로 해석할 수 있습니다. 프로그램은 어느 쪽도 따르지 않습니다.
keeps-hidden-garbage = 추가 필드 { $boards }개에서는 터지는 뿌요 위의 13단에 방해뿌요가 있습니다. 프로그램은 chainfall, puyoai와 같이 그 방해뿌요를 남깁니다.
clears-hidden-garbage = 추가 필드 { $boards }개에서는 터지는 뿌요 위의 13단에 방해뿌요가 있습니다. 프로그램은 일부 시뮬레이터처럼 그 방해뿌요를 지우지만, chainfall은 남깁니다.
luogu-may-reject = 프로그램이 같은 색 블록끼리는 맞바꾸지 않습니다. Luogu에서는 오답이 될 수 있습니다.
how-to-follow = { $rules ->
    [original] original 규칙을 따르려면 같은 색 블록끼리의 교환을 모두 건너뛰세요.
   *[statement] 문제 지문을 따르려면 같은 색 블록끼리의 교환을 건너뛰는 조건을 지우세요. 이런 교환은 아무것도 바꾸지 않지만, 허용되며 이동 한 번을 씁니다.
}
test-with-rules = 그런 다음 --rules { $rules } 옵션으로 테스트하세요.
shrinking-out-of-time = 반례 줄이기를 { $seconds }초 뒤에 멈췄으므로 더 작은 반례가 있을 수 있습니다.
shrinking-out-of-runs = 반례 줄이기를 { $runs }번 실행한 뒤에 멈췄으므로 더 작은 반례가 있을 수 있습니다.
not-confirmed = 이 케이스는 너무 커서 chainfall의 더 느린 두 번째 풀이로 정답을 검증할 수 없습니다.
answers-in-blocks = 프로그램이 케이스를 여러 개 읽은 뒤에야 답을 몰아서 냅니다. 답마다 flush하면 테스트가 더 빨라집니다.
exits-at-end-of-input = 입력이 끝나면 프로그램이 종료하며, 종료 코드는 { $code }입니다.
killed-at-end-of-input = 입력이 끝나면 프로그램이 { $signal } 때문에 종료됩니다.
stays-at-end-of-input = 입력이 끝나도 프로그램이 종료하지 않습니다.

reads-file = 프로그램이 { $input } 파일을 읽습니다.
writes-file = 프로그램이 { $output } 파일에 씁니다.
reads-and-writes-files = 프로그램이 { $input } 파일을 읽고 { $output } 파일에 씁니다.
uses-files = { $used } 그 방식대로 테스트했지만, 표준 입출력을 쓰는 채점기에서는 인정되지 않습니다.
help-file-options = { $options } 옵션으로 테스트하세요.
help-input-file = 프로그램이 표준 입력을 전혀 읽지 않습니다. 파일을 연다면 --input-file 옵션으로 그 파일을 지정하세요.
help-no-output-file = 프로그램이 답을 표준 출력에 쓰므로 --output-file 옵션을 빼세요.
names-absolute-file = 프로그램이 표준 입력을 전혀 읽지 않습니다. 소스에 있는 { $file } 경로는 채점 서버에 없습니다.

caption-own = 내 코드: { $step }
caption-right = 규칙대로
step-input = 입력
step-pop = 터짐 { $link }
step-fall = 낙하 { $link }
step-move = 이동 { $number }, { $played }
one-line = { $line }번째 줄
several-lines = { $first }~{ $last }번째 줄
popped-too-few = { $lines } 실행 후 { $link }번째 연쇄에서 터질 뿌요 중 { $gone }개가 사라졌지만, 표시된 { $puyos }개도 함께 터져야 합니다.
popped-too-many = { $lines } 실행 후 표시된 { $puyos }칸의 뿌요가 사라졌지만, { $link }연쇄에서 터지는 뿌요가 아닙니다.
popped-after-the-end = { $lines } 실행 후 표시된 { $puyos }칸의 뿌요가 사라졌지만, 그 필드에서는 아무것도 터질 수 없습니다.
still-floats = { $link }연쇄에서 { $lines } 실행 후에도 표시된 뿌요 { $puyos }개가 떠 있습니다.
nothing-falls = { $link }번째 연쇄는 { $lines }에서 올바르게 터지지만, 그 뒤에 표시된 뿌요 { $puyos }개가 떨어지지 않습니다.
fall-changes-puyos = { $lines } 실행 후 { $link }연쇄의 낙하에서 뿌요가 없어지거나, 늘어나거나, 뒤바뀌었습니다.
board-beyond-repair = { $lines } 실행 후, { $link }연쇄 뒤에도 남아 있어야 할 뿌요가 필드에 없습니다.
link-left-unfinished = 필드가 { $lines }에서 마지막으로 바뀌는데, 그때 { $link }번째 연쇄가 아직 끝나지 않았습니다.
stops-early = { $links ->
    [0] 프로그램이 필드를 바꾸지 않고 끝나지만, 표시된 뿌요 { $puyos }개가 터질 수 있습니다.
   *[other] { $links }연쇄까지는 필드가 맞습니다. 프로그램은 거기서 끝나지만, 표시된 뿌요 { $puyos }개가 아직 터질 수 있습니다.
}
only-the-count-is-wrong = 프로그램이 거치는 필드는 모두 맞으므로 세는 부분이 틀렸습니다: 출력은 { $printed }, 정답은 { $links }입니다.
links-may-run-together = 프로그램이 거치는 필드는 모두 맞지만 출력은 { $printed }, 정답은 { $links }입니다. 세는 부분이 틀렸거나, 반복 한 번에 여러 연쇄를 진행하고 있습니다.
stopped-in-loop = 중단될 때 프로그램이 이 반복문 안에 있었습니다
recursion-here = 이 줄의 호출로 스택이 가득 찼습니다
died-here = 프로그램이 여기서 죽었습니다
called-from-here = 여기서 호출했습니다
sanitizer-may-be-unrelated = 새니타이저가 아래의 줄을 지목합니다. 이번 실패와는 무관할 수도 있습니다.
sanitizer-warning = 답은 맞지만 새니타이저가 { $place }에서 문제({ $what })를 찾았으므로, 다른 컴파일러에서는 답이 달라질 수 있습니다: { $text }

title-why = 원인
title-help = 도움말
title-warnings = 경고
title-notes = 참고
title-result = 결과
title-coverage = 테스트한 범위
title-compiler = 컴파일러
title-lines = 소스에서의 위치
title-own-play = 내 프로그램의 진행
title-sanitizer = 새니타이저 실행 결과
title-difference = 처음 달라지는 곳
title-input = 입력
title-expected = 정답
title-actual = 내 출력
title-other-run = 다른 실행의 출력
title-stderr = 표준 에러
title-earlier-cases = 앞선 케이스
title-trace = 진행 기록
title-correct-play = 올바른 진행(내 프로그램의 진행이 아님)
title-simulator = 시뮬레이터에서 보기
title-commands = 재현 방법
title-powershell = PowerShell에서 재현하는 방법
open-in-simulator = 시뮬레이터에서 입력 열기:
fact-program = 프로그램
fact-test = 테스트
fact-case = 케이스
fact-family = 유형
box-lines = { $lines }줄
box-copy = 복사
nothing = (없음)
times = ({ $times }번)
more-cases = (외 { $more }개)
case-failed = { $case }번 케이스에서 실패했습니다({ $settings }, 유형 { $family }).
shrunk = { $puzzle ->
    [mayan] 블록 { $before }개에서 { $after }개로 줄였습니다.
   *[puyo] 뿌요 { $before }개에서 { $after }개로 줄였습니다.
}
misreading-name = 이 실수의 영문 이름: "{ $name }"
saved-case-failed = 처음 실패한 케이스는 { $path }입니다.
saved = { $path }에 저장했습니다.
page-saved = 페이지는 { $path }에 있습니다.
column-file = 파일
column-verdict = 결과
column-cases = 개수
column-warnings = 경고
column-why = 원인
class-passed = { $all }개 중 { $passed }개가 통과했습니다.
class-passed-with-pages = { $all }개 중 { $passed }개가 통과했습니다. 페이지는 { $folder }에 있습니다.

progress-building = { $file } 빌드 중
progress-shrinking = 크기 { $pieces }까지 줄이는 중
no-main-method = { $file }: main 메서드가 있는 클래스가 없습니다
compiler-failed = 컴파일러가 아무 메시지 없이 실패했습니다.
compiler-timeout = { $seconds }초가 지나 컴파일러를 중단했습니다.
compiler-out-of-memory = 메모리를 { $mib } MiB 넘게 사용해 컴파일러를 중단했습니다.
compiler-flooded = 출력이 너무 많아 컴파일러를 중단했습니다.
no-sanitizers = 실행하지 않음: 이 컴파일러로는 새니타이저를 켜고 빌드할 수 없습니다.

unknown-part = { $rules } 규칙의 { $puzzle }에는 { $part } 항목이 없습니다. 있는 항목: { $known }
repeated-part = { $part } 항목을 두 번 지정했습니다
colours-out-of-range = { $puzzle }의 색은 1~{ $most }가지이며 { $count }가지일 수 없습니다
unknown-family = { $puzzle }에는 "{ $family }" 유형이 없습니다. 있는 유형:{ $list }
family-rules-differ = { $family } 유형의 케이스는 규칙에 따라 답이 다릅니다
family-needs-colours = { $family } 유형의 케이스에는 색이 더 필요합니다
engines-disagree =
    chainfall의 엔진끼리 결과가 다릅니다. 이 케이스를 제보해 주세요:
    { $case }
no-threads = 스레드 { $threads }개를 시작할 수 없습니다
no-private-folder = 전용 폴더를 만들 수 없습니다: { $error }
cannot-write-input = 프로그램의 입력을 쓸 수 없습니다: { $error }
cannot-start = "{ $program }" 프로그램을 시작할 수 없습니다: { $error }
cannot-start-source = "{ $program }" 프로그램을 시작할 수 없습니다: { $error }. 소스 파일을 테스트하려면 그 앞에 -- 기호를 쓰지 마세요
cannot-read-source = { $file } 파일을 읽을 수 없습니다: { $error }
cannot-copy-source = { $file } 파일을 복사할 수 없습니다: { $error }
source-not-a-file = { $file }: 일반 파일이 아닙니다
source-too-large = { $file } 파일이 너무 큽니다: 소스는 최대 { $mib } MiB입니다
unknown-language = { $file } 파일의 언어를 알 수 없습니다. 지원하는 확장자: { $extensions }
tool-missing = { $file } 파일은 { $language } 소스이므로 PATH에 { $tool } 명령이 있어야 합니다
source-is-link = { $file } 파일은 링크여서 학생의 것이 아닌 파일을 가리킬 수 있습니다
source-is-shared = { $file } 파일을 여러 제출물이 사용합니다. 학생마다 별도의 폴더에 파일을 넣으세요
needs-other-file = { $file } 파일이 사용하는 { $other } 파일은 함께 제출되지 않았거나 다른 학생의 것일 수 있습니다. 학생마다 별도의 폴더에 파일을 넣으세요
machine-fault = 이 컴퓨터에서는 아주 간단한 { $language } 프로그램도 빌드하고 실행할 수 없습니다: { $cause }
no-room = 임시 폴더 { $folder }에 공간이 없습니다: { $error }
folder-is-readable = { $folder } 폴더는 모든 제출물이 읽을 수 있는 { $open } 안에 있습니다. 다른 폴더에서 채점하세요
no-sandbox = 제출물을 샌드박스에 격리할 수 없습니다: { $error }. --no-sandbox 옵션을 쓰면 제출물이 사용자의 모든 권한으로 실행되므로 컨테이너, 가상 머신, 여분의 계정에서만 쓰세요
switch-needs-game = --reach, --row-14 옵션은 game에서만 쓸 수 있습니다
switch-needs-garbage = --hidden-garbage, --no-garbage 옵션은 game과, --rules tsu 옵션을 준 puyo에서만 쓸 수 있습니다
switch-needs-boards = 숨은 방해뿌요는 연쇄의 필드만 바꾸므로, --hidden-garbage 옵션을 쓰려면 --compare에 field 또는 steps가 있어야 합니다
family-not-allowed = { $family } 유형에는 지정한 옵션이 허용하는 케이스가 없습니다
