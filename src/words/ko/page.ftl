# This is a model-made translation of the English catalogue.

page-language = ko
page-footer = chainfall로 만들었습니다. 한국어는 AI 모델이 번역했습니다.
page-board-description = 맨 위 행부터: { $rows }

page-unfinished = 이 페이지의 끝부분은 아직 불러오는 중이거나 작성되지 않았습니다.
page-incomplete = 이 페이지는 불완전합니다
page-incomplete-cause = 케이스 { $cases }개만 보여 줍니다. 실행이 여기서 멈춰 나머지 입력은 빠져 있습니다:
page-stops-here = 입력이 끝나기 전에 페이지가 여기서 끝납니다.
page-see-why = 이유 보기
page-picture-incomplete = 불완전: 케이스 { $cases }개 이후의 입력은 표시되지 않음

page-index = 목차
page-index-label = 케이스
page-index-heading = 케이스 { $cases }개
page-index-heading-incomplete = 케이스 { $cases }개, 불완전
page-index-entry = 케이스 { $number }

page-slider = 단계
page-back = 이전
page-play = 재생
page-pause = 일시 정지
page-next = 다음
page-copied = 복사됨
page-clipboard-blocked = 클립보드 차단됨

page-space-bar = 스페이스
page-shortcut-play = 재생
page-shortcut-step = 한 단계
page-shortcut-jump = 건너뛰기

page-link-with-garbage = { $link }연쇄: { $puyos }개 터짐, 방해뿌요 { $garbage }개, { $points }점, 합계 { $total }
page-block-swaps = { $side ->
    [left] x { $x }, y { $y }의 블록을 왼쪽 블록과 맞바꿉니다.
   *[right] x { $x }, y { $y }의 블록을 오른쪽 블록과 맞바꿉니다.
}
page-block-slides = { $side ->
    [left] x { $x }, y { $y }의 블록을 왼쪽으로 옮깁니다.
   *[right] x { $x }, y { $y }의 블록을 오른쪽으로 옮깁니다.
}
page-score = { $sum ->
    [0] 10 × 뿌요 { $puyos }개 × (연쇄 보너스 { $power } + 색 보너스 { $colours } + 연결 보너스 { $groups }, 합이 0이면 1) = { $points }
   *[other] 10 × 뿌요 { $puyos }개 × (연쇄 보너스 { $power } + 색 보너스 { $colours } + 연결 보너스 { $groups }) = { $points }
}

page-no-solution = 해 없음
page-no-solution-reason = 정확히 그 횟수만큼 이동해 보드를 비우는 방법이 없으므로 답은 -1입니다.
page-no-pop = 터지는 뿌요 없음
page-no-pop-reason = 같은 색 뿌요가 4개 이어진 곳이 없습니다.
page-no-visible-pop-reason = 1단부터 12단까지에 같은 색 뿌요가 4개 이어진 곳이 없습니다.
page-empty = 재생할 내용 없음
page-empty-reason = 보드가 비어 있습니다.

page-term-move = x y g
page-legend-move = 이동 한 번. x열 y행(둘 다 왼쪽 아래에서 0부터)의 블록이 g가 1이면 오른쪽으로, -1이면 왼쪽으로 갑니다.
page-term-burst = 터짐 표시
page-legend-block-burst = 모든 블록이 내려앉은 뒤 지워지는 블록.
page-legend-puyo-burst = 이번 연쇄에서 터지는 뿌요.
page-term-garbage = O
page-legend-garbage = 방해뿌요. 옆의 뿌요가 터지면 사라지며(끊어진 고리), 점수는 없습니다.
page-term-hidden-row = 13단
page-legend-hidden-row = 숨은 단으로, 이 높이까지 쌓이면 음영으로 표시합니다. 여기 있는 뿌요는 떨어지기 전에는 터지지도, 그룹에 이어지지도 않습니다.

trace-title = { $puzzle ->
    [game] 게임, { $rules } 규칙
   *[other] { $puzzle }, { $rules } 규칙
}
trace-start = 시작
trace-end = 끝
trace-link = { $link }연쇄: { $puyos }개 터짐
trace-scored-link = { $link }연쇄: { $puyos }개 터짐, { $points }점, 합계 { $total }
trace-links = { $links }연쇄
trace-links-and-score = { $links }연쇄, { $total }점
trace-move = 이동 { $number }: { $played }
trace-clear = 이동 { $number }, { $link }연쇄: { $blocks }개 제거
trace-solved = { $moves }번 이동으로 해결
trace-no-solution = { $moves }번 이동: 해 없음
trace-turn = { $number }턴: { $placed }
trace-sends = 공격 { $sent }개
trace-all-clear = 공격 { $sent }개, 싹쓸이
trace-garbage = 방해뿌요: { $count }
trace-dead = 사망
trace-impossible = 다음 턴 불가능
trace-turns = { $turns }턴, { $score }점, 공격 { $sent }개
