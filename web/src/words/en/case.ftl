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
page-not-loaded = The playground could not be loaded. Check the connection, and reload the page.
page-silent = Loading is taking long, and the server may have stopped answering. Wait, or reload the page.

## Examples.

case-examples = Examples
case-paste-anywhere = Or paste a case or a link anywhere on the page.
case-example-three-links = Three links
case-example-eleven-links = Eleven links
case-example-longest-chain = The longest chain
case-example-stairs = Stairs, with score
case-example-garbage = Garbage
case-example-game = A game
case-example-three-moves = Three moves
case-example-cascade = One long cascade
case-example-five-moves = Five moves
case-example-rules-differ = The rule sets differ
case-example-long-search = A long search

## The board.

case-drawing = The case
case-mode = Mode
case-mode-draw = Draw
case-mode-hand = Play by hand
case-board = Board
case-palette = Colour
case-moves = Moves
case-undo = Undo
case-clear = Clear
case-paste = Paste
case-only-field = Show only the field of its last chain
case-cell = x { $x }, y { $y }: { $piece }
case-empty = empty
case-eraser = eraser
case-red = red
case-green = green
case-blue = blue
case-purple = purple
case-yellow = yellow
case-garbage = garbage
case-colour = colour { $colour }
case-help-draw = Press or drag to draw, and again to erase.
case-help-puyo-keys = With the keys: Tab to the board, then arrows, a colour's letter, and Delete.
case-help-mayan-keys = With the keys: Tab to the board, then arrows, a digit, and Delete.
case-help-hand = Drag a block sideways, or press it and then its neighbour.
case-help-hand-keys = With the keys: Shift and ← or →.
case-help-game = This input is a whole game. Edit its text, or press Clear to draw a field.

## Playing by hand.

case-hand-moves = Your moves
case-hand-restart = Restart
case-hand-moves-left = { $moves ->
    [one] 1 move left.
   *[other] { $moves } moves left.
}
case-hand-blocks-left = { $blocks ->
    [one] 1 block left.
   *[other] { $blocks } blocks left.
}
case-hand-won = { $moves ->
    [one] Cleared in exactly 1 move!
   *[other] Cleared in exactly { $moves } moves!
}
case-hand-early = { $moves ->
    [one] Cleared too early: it must take 1 move.
   *[other] Cleared too early: it must take { $moves } moves.
}
case-hand-lost = { $blocks ->
    [one] Out of moves, with 1 block left.
   *[other] Out of moves, with { $blocks } blocks left.
}

## The answer.

case-heading-links = Links
case-heading-links-and-score = Links, score
case-heading-game-score = The game's score
case-heading-moves = Answer
case-no-moves = No move is needed, so the answer is empty.
case-answer-hidden = Hidden while you play.
case-show-answer = Show the answer
case-watch = Watch
case-open-in-simulator = Open this field in a simulator
case-searching = Searching…
case-search-time = { $seconds } s
case-search-stop = Stop
case-search-stopped = Stopped.
case-search-again = Search again
case-search-failed = The search could not finish. ({ $cause })
case-refused-puyo = These Puyo rules cannot read the input
case-refused-mayan = The input is not a Mayan case

## The input.

case-input = Input
case-accepted = Paste the contest's input, a Tsu game, or a link from this page, Puyo Nexus, puyop, IPS or pon2.
case-paste-blocked = The browser does not let the page read the clipboard. Paste into this box.
case-copy-link = Copy link
case-copied = Copied
case-copy-refused = Correct the input first
case-copy-blocked = Copy it from the address bar
