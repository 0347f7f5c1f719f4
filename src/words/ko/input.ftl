# This is a model-made translation of the English catalogue.

input-error = { $line }번째 줄, { $column }번째 글자: { $cause }
input-note = { $line }번째 줄: { $note }
input-two-messages = { $first }. { $second }
input-use-tsu = --rules tsu 옵션을 쓰세요
input-use-boj = --rules boj 옵션을 쓰세요
input-use-batch = 케이스가 둘 이상이면 --batch 옵션이 필요합니다
input-standard = 표준 입력
input-case-of-batch = { $source }, 케이스 { $number }

input-empty = 입력이 없습니다
input-cannot-read = 읽을 수 없습니다: { $error }
input-not-text = UTF-8이나 UTF-16 텍스트가 아닌 바이트가 있습니다. 파일을 UTF-8로 저장하세요
input-word-too-long = 공백 없이 { $limit }자를 넘습니다
input-case-too-long = { $limit }자 안에 완전한 케이스가 없습니다
input-read-as-title = { $line }번째 줄은 제목으로 읽었습니다

input-row-width = 이 행은 { $cells }칸입니다. { $width }칸이어야 합니다
input-unknown-cell = 알 수 없는 칸({ $cell })이 있어 행이 아닙니다. 칸은 . 또는 { $letters } 중 하나입니다
input-garbage-needs-tsu = 방해뿌요는 tsu 규칙에만 있습니다
input-mixed-case = 한 필드에 { $lower }, { $upper } 둘 다 있습니다. 원본 프로그램은 이를 서로 다른 색으로 읽습니다
input-thirteen-rows = 이 필드는 13행인데, 이는 tsu 규칙에서만 허용됩니다
input-too-many-rows = 이 필드는 { $rows }행입니다. { $height }행이어야 합니다
input-too-few-rows = 필드가 { $rows }행 만에 끝납니다. { $height }행이어야 합니다
input-too-few-rows-in-batch = 필드가 { $rows }행 만에 끝납니다. 일괄 입력에서는 { $height }행이어야 합니다
input-blank-line-in-field = 이 행 다음에 빈 줄이 있습니다. 그 위아래의 행을 한 필드로 읽습니다
input-after-field = 필드의 { $rows }개 행 뒤에 입력이 더 있습니다
input-after-url = URL 뒤에 입력이 더 있습니다
input-fields-of-thirteen = 이 필드들은 13행씩인데, 이는 tsu 규칙에서만 허용됩니다
input-fields-of-twelve = 이 필드들은 boj 규칙처럼 12행씩입니다. tsu 규칙의 일괄 입력에서는 13행이어야 합니다
input-floating-in-batch = 이 필드에 떠 있는 뿌요가 있습니다. 의도한 것이 아니라면 이 필드나 앞의 필드가 { $height }행이 아닙니다. 필드 사이에 빈 줄을 넣으면 어느 것인지 알 수 있습니다

input-not-a-digit = { $item ->
    [n] 알 수 없는 문자 { $character }: n은 0부터 { $max }까지의 수입니다
   *[colour] 알 수 없는 문자 { $character }: 색은 0부터 { $max }까지의 수입니다
}
input-number-too-large = { $item ->
    [n] n이 원본 프로그램이 담을 수 있는 최댓값 { $max }보다 큽니다
   *[colour] 색 번호가 원본 프로그램이 담을 수 있는 최댓값 { $max }보다 큽니다
}
input-no-closing-zero = { $column }번 열의 끝에 0이 없습니다
input-remove-case-count = { $line }번째 줄이 케이스 개수라면 지우세요
input-too-few-columns = 케이스가 { $width }개 열 중 { $columns }개 만에 끝납니다
input-column-too-tall = { $column }번 열에 블록이 8개 이상 있습니다. 최대 7개까지 들어갑니다
input-after-columns = { $width }개 열 뒤에 입력이 더 있습니다

input-lines-numbered = 줄 번호가 붙어 있는 것 같습니다. 번호를 지우세요
input-lines-without-n = 열을 적은 다섯 줄만 있고 n을 적은 줄이 없습니다. 그 위에 n을 따로 한 줄로 쓰세요
input-n-in-title = n이 제목에 들어 있고 이 수는 블록일 수 있습니다. n을 따로 한 줄로 쓰세요
input-lines-above-n = 이 줄은 n보다 위에 있어 케이스 개수일 수 있습니다. 지우세요
input-lines-beside-n = 다섯 열 위의 이 줄에 수가 두 개 있습니다. n만 있어야 합니다
input-lines-count-and-case = 이 수는 케이스 전체를 담은 줄 위에 있어 케이스 개수일 수 있습니다. 지우거나, n이라면 그 줄로 옮기세요

url-unknown-site = 지원하는 시뮬레이터의 URL이 아닙니다: { $sites }
url-path-puyop = puyop.com URL은 /s/ 경로로 이어져야 합니다
url-path-ishikawa = ishikawapuyo URL은 /simu/pe.html, ps.html, pv.html, pn.html 중 하나로 이어져야 합니다
url-path-nexus = puyonexus.com URL은 /chainsim/ 경로로 이어지고 chain= 항목이 하나 있어야 합니다
url-path-inosendo = inosendo.com URL은 /puyo/rensim/?? 경로로 이어져야 합니다
url-path-pndsng = pndsng.com URL은 /puyo/index.html 경로로 이어져야 합니다
url-path-pon2 = pon2 URL은 /pon2/ 경로로 이어지고 field= 항목이 하나 있어야 합니다(예: field=0_rrrr)
url-database-key = URL에 Puyo Nexus 데이터베이스의 키만 있으며, 데이터를 내려받지는 않습니다. chain= 항목이 있는 URL이나 텍스트로 된 필드를 쓰세요

url-unknown-character = URL에 알 수 없는 문자가 있습니다: { $character }
url-too-many-cells = URL의 필드가 { $cells }칸입니다. 최대 { $max }칸까지 들어갑니다
url-wrong-run-total = URL의 연속 구간 길이를 합한 값이 { $cells }칸이 아닙니다
url-row-13-needs-tsu = URL의 13단에 뿌요가 있는데, 이는 tsu 규칙에서만 허용됩니다
url-garbage-needs-tsu = URL에 방해뿌요가 있는데, 이는 tsu 규칙에서만 허용됩니다

url-half-pair = URL이 뿌요 쌍의 중간에서 끝납니다
url-invalid-pair = URL의 { $pair }번째 쌍은 색이나 위치가 잘못되었습니다
url-pair-out-of-order = URL의 { $pair }번째 쌍은 놓였지만 그 앞에 놓이지 않은 쌍이 있습니다
url-pair-does-not-fit = URL의 { $pair }번째 쌍을 놓을 수 없습니다: 열이 가득 찼습니다
url-pairs-and-floating-puyos = URL이 떠 있는 뿌요 사이에 쌍을 놓는데, 이때의 동작은 시뮬레이터마다 다릅니다
url-pon2-placed-steps = URL에 뿌요를 놓은 수순이 있는데, chainfall은 pon2 형식의 수순을 재생하지 않습니다. 이 필드의 ishikawapuyo URL을 쓰세요

url-special-cell = URL에 chainfall이 지원하지 않는 딱딱뿌요, 철뿌요 또는 벽이 있습니다(칸 { $number })
url-hard-puyo = URL에 chainfall이 지원하지 않는 딱딱뿌요가 있습니다
url-point-puyo = URL에 chainfall이 지원하지 않는 득점뿌요가 있습니다
url-sun-puyo = URL에 chainfall이 지원하지 않는 태양뿌요가 있습니다
url-iron-puyo = URL에 chainfall이 지원하지 않는 철뿌요가 있습니다
url-block = URL에 chainfall이 지원하지 않는 블록이 있습니다
url-garbage-drop = URL에 방해뿌요 낙하가 있어 게임으로만 읽을 수 있습니다
url-garbage-drop-first = URL의 첫 쌍 앞에 방해뿌요 낙하가 있습니다
url-pon2-garbage-drop = URL에 방해뿌요 낙하가 있는데, pon2 형식에서는 이를 읽지 않습니다
url-not-a-game = 게임 URL이 아닙니다: { $cause }
url-field-rotation = URL에 chainfall이 지원하지 않는 필드 회전이 있습니다
url-other-rule = URL에 Spinner나 Water처럼 chainfall이 지원하지 않는, Tsu 이외의 규칙이 있습니다
url-field-size = { $key ->
    [w] URL의 필드는 너비가 { $size }인데, chainfall은 이를 지원하지 않습니다
    [h] URL의 필드는 높이가 { $size }인데, chainfall은 이를 지원하지 않습니다
   *[hr] URL의 필드는 숨은 부분의 높이가 { $size }인데, chainfall은 이를 지원하지 않습니다
}

url-ambiguous-rows = URL의 ~ 필드는 마지막 행이 짧은 것으로 읽습니다. 첫 행이 짧다는 뜻으로 쓰는 인코더도 하나 있습니다
url-floating-puyos-fall = URL의 떠 있는 뿌요는 Puyo Nexus에서처럼 먼저 떨어집니다
url-floating-puyos-stay = URL의 떠 있는 뿌요는 처음 터질 때까지 제자리에 있습니다
url-unplaced-pairs = URL의 쌍 { $pairs }개는 놓이지 않아 재생하지 않습니다
url-several-chains = URL의 쌍들이 연쇄를 { $count }번 일으킵니다({ $list }). 이것은 그중 마지막입니다
url-chain = { $pair }번째 쌍에서 { $links }연쇄

json-invalid = { $cause }
json-other-version = 형식 버전이 { $version }입니다. 이 chainfall이 읽는 버전은 { $supported }입니다
json-other-puzzle = 다른 퍼즐의 진행 기록입니다: { $puzzle }, { $rules } 규칙
json-not-a-field = { $height }행짜리 필드가 아닙니다: { $rows }
json-score-mismatch = 연쇄의 점수는 tsu 규칙에서는 있어야 하고 그 밖에서는 없어야 합니다
json-not-a-move = 올바른 이동이 아닙니다: { $x } { $y } { $g }
json-cell-off-board = [{ $x },{ $y }] 칸은 보드 밖에 있습니다

board-no-such-cell = ({ $x }, { $y }) 칸은 없습니다
board-garbage-needs-tsu = 방해뿌요에는 tsu 규칙이 필요합니다
board-pivot-column-full = 축뿌요의 열이 가득 찼습니다
board-colour-out-of-range = { $colour }번 색은 1부터 { $max }까지의 범위를 벗어납니다
board-column-too-tall = 한 열에 블록이 { $blocks }개 있습니다. 최대 { $max }개까지 들어갑니다
board-too-many-moves = n이 { $moves }인데, 최댓값은 { $max }입니다
board-move-without-block = `{ $played }` 이동은 할 수 없습니다: 그 자리에 블록이 없습니다
board-move-equal-colours = `{ $played }` 이동은 할 수 없습니다: original 규칙에서는 같은 색끼리 맞바꾸지 않습니다
board-move-left-into-block = `{ $played }` 이동은 할 수 없습니다: original 규칙에서는 왼쪽이 빈칸일 때만 왼쪽으로 옮깁니다

game-floating-puyo = 떠 있는 뿌요가 있습니다. 게임은 뿌요가 모두 내려앉은 필드에서 시작합니다
game-too-many-turns = 게임은 최대 { $most }턴입니다
game-wrong-word = 필요한 값: { $wanted }. 읽은 값: { $found }
game-ends-early = 입력이 일찍 끝납니다. 필요한 값: { $wanted }
game-wanted-row = 13행 중 { $row }번째 행(. R G B P Y O 중에서 여섯 칸)
game-wanted-count = 턴 수(0부터 { $most }까지)
game-wanted-pair = { $turn }턴의 두 색(예: RG)
game-wanted-column = { $turn }턴의 열(0부터 5까지)
game-wanted-side = { $turn }턴의 방향(up, right, down, left 중 하나이며 짝 뿌요가 필드 안에 있어야 함)
game-wanted-garbage = { $turn }턴에 { $column }번 열에 떨어지는 방해뿌요 수(0부터 255까지)
game-extra-text = 마지막 턴 뒤에 입력이 더 있습니다. 턴 수를 확인하세요
game-turn-after-death = { $turn }턴({ $placed })은 플레이어가 죽은 뒤의 턴입니다
game-turn-out-of-reach = { $turn }턴({ $placed })은 플레이어가 도달할 수 없는 배치입니다
json-unknown-value = 진행 기록에 알 수 없는 값이 있습니다: { $value }
