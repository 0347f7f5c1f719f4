## Pictures and pages of a trace.

# The language of this catalogue, as HTML's lang attribute names it.
page-language = en
page-footer = Made by chainfall
page-board-description = Rows from the top: { $rows }

## A page or a picture that lacks part of its input.

page-unfinished = The end of this page is still loading, or was never written.
page-incomplete = This page is incomplete
page-incomplete-cause = { $cases ->
    [one] It shows only 1 case. The rest of the input is missing, because the run stopped here:
   *[other] It shows only { $cases } cases. The rest of the input is missing, because the run stopped here:
}
page-stops-here = The page stops here, before the end of the input.
page-see-why = See why
page-picture-incomplete = { $cases ->
    [one] Incomplete: the input after 1 case is not shown
   *[other] Incomplete: the input after { $cases } cases is not shown
}

## The index of a page with two or more cases.

page-index = Index
page-index-label = Cases
page-index-heading = { $cases ->
    [one] 1 case
   *[other] { $cases } cases
}
page-index-heading-incomplete = { $cases } cases, incomplete
page-index-entry = Case { $number }

## Controls.

page-slider = Step
page-back = Back
page-play = Play
page-pause = Pause
page-next = Next
page-copied = Copied
page-clipboard-blocked = Clipboard blocked

# The name of the space bar, and then what each group of keys does.
page-space-bar = Space
page-shortcut-play = play
page-shortcut-step = step
page-shortcut-jump = jump

## One step of a trace.

page-link-with-garbage = link { $link }: { $puyos } pop, { $garbage } garbage, score { $points }, total { $total }
page-block-swaps = { $side ->
    [left] The block at x { $x }, y { $y } swaps with the one on its left.
   *[right] The block at x { $x }, y { $y } swaps with the one on its right.
}
page-block-slides = { $side ->
    [left] The block at x { $x }, y { $y } slides left.
   *[right] The block at x { $x }, y { $y } slides right.
}
# $sum is the sum of the three bonuses.
page-score = { $sum ->
    [0] 10 × { $puyos } puyos × (chain power { $power } + colour bonus { $colours } + group bonus { $groups }, raised to 1) = { $points }
   *[other] 10 × { $puyos } puyos × (chain power { $power } + colour bonus { $colours } + group bonus { $groups }) = { $points }
}

## A trace with no steps: a verdict, and its reason.

page-no-solution = No solution
page-no-solution-reason = No sequence of exactly that many moves empties this board, so the answer is -1.
page-no-pop = Nothing pops
page-no-pop-reason = No four puyos of one colour are joined.
page-no-visible-pop-reason = No four puyos of one colour are joined in rows 1 to 12.
page-empty = Nothing to play
page-empty-reason = The board is empty.

## The legend: a term, and its meaning.

page-term-move = x y g
page-legend-move = A move. The block in column x and row y, both from 0 at the bottom left, goes right if g is 1 and left if g is -1.
page-term-burst = Burst
page-legend-block-burst = A block that clears, once every block has landed.
page-legend-puyo-burst = A puyo that pops in this link.
page-term-garbage = O
page-legend-garbage = Garbage. A pop beside it clears it (a broken ring), and it scores nothing.
page-term-hidden-row = Row 13
page-legend-hidden-row = The hidden row, shaded when the stack is that high. A puyo there cannot pop or join a group until it falls.

## The captions of a trace. The English ones are a part of the text trace, whose format must not change.

trace-title = { $puzzle }, { $rules } rules
trace-start = start
trace-end = end
trace-link = link { $link }: { $puyos } pop
trace-scored-link = link { $link }: { $puyos } pop, score { $points }, total { $total }
trace-links = { $links ->
    [one] 1 link
   *[other] { $links } links
}
trace-links-and-score = { $links ->
    [one] 1 link, score { $total }
   *[other] { $links } links, score { $total }
}
trace-move = move { $number }: { $played }
trace-clear = move { $number }, link { $link }: { $blocks } clear
trace-solved = { $moves ->
    [one] solved in 1 move
   *[other] solved in { $moves } moves
}
trace-no-solution = { $moves ->
    [one] no solution in 1 move
   *[other] no solution in { $moves } moves
}
trace-turn = turn { $number }: { $placed }
trace-sends = sends { $sent }
trace-all-clear = sends { $sent }, all clear
trace-garbage = garbage: { $count }
trace-dead = dead
trace-impossible = the next turn is impossible
trace-turns = { $turns ->
    [one] 1 turn, score { $score }, sends { $sent }
   *[other] { $turns } turns, score { $score }, sends { $sent }
}
