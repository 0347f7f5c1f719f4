## Errors and notes about an input.

input-error = line { $line }, column { $column }: { $cause }
input-note = line { $line }: { $note }
# Both arguments are whole messages.
input-two-messages = { $first }; { $second }
input-use-tsu = use --rules tsu
input-use-boj = use --rules boj
input-use-batch = a second case needs --batch
input-standard = standard input
input-case-of-batch = { $source }, case { $number }

input-empty = no input
input-cannot-read = cannot read: { $error }
input-not-text = bytes that are not UTF-8 or UTF-16 text; save the file as UTF-8
input-word-too-long = over { $limit } characters without a blank
input-case-too-long = no whole case in { $limit } characters
input-read-as-title = line { $line } was read as a title

## A Puyo field as text.

input-row-width = { $cells ->
    [one] this row has 1 cell; it needs { $width }
   *[other] this row has { $cells } cells; it needs { $width }
}
input-unknown-cell = unknown cell { $cell }, so this is not a row: a cell is . or one of { $letters }
input-garbage-needs-tsu = only the tsu rules have garbage
input-mixed-case = both { $lower } and { $upper } in one field; the original program reads them as two colours
input-thirteen-rows = this field has 13 rows, which only the tsu rules allow
input-too-many-rows = this field has { $rows } rows; it needs { $height }
input-too-few-rows = { $rows ->
    [one] the field ends after 1 row; it needs { $height }
   *[other] the field ends after { $rows } rows; it needs { $height }
}
input-too-few-rows-in-batch = { $rows ->
    [one] the field ends after 1 row; it needs { $height } in a batch
   *[other] the field ends after { $rows } rows; it needs { $height } in a batch
}
input-blank-line-in-field = a blank line follows this row; the rows on both sides are read as one field
input-after-field = extra input after the field's { $rows } rows
input-after-url = extra input after the URL
input-fields-of-thirteen = these fields have 13 rows each, which only the tsu rules allow
input-fields-of-twelve = these fields have 12 rows each, as under the boj rules; the tsu rules need 13 in a batch
input-floating-in-batch = a puyo floats in this field; if that is not meant, a field here or above does not have { $height } rows, and blank lines between the fields will show which

## A Mayan case as text. n is the number of moves.

input-not-a-digit = { $item ->
    [n] unknown character { $character }: n is a number from 0 to { $max }
   *[colour] unknown character { $character }: a colour is a number from 0 to { $max }
}
input-number-too-large = { $item ->
    [n] n is above { $max }, the most that the original program can hold
   *[colour] a colour is above { $max }, the most that the original program can hold
}
input-no-closing-zero = column { $column } has no closing 0
input-remove-case-count = if line { $line } counts the cases, remove it
input-too-few-columns = the case ends after { $columns } of its { $width } columns
input-column-too-tall = column { $column } has 8 blocks or more; at most 7 fit
input-after-columns = extra input after the { $width } columns

input-lines-numbered = the lines seem to be numbered; remove their numbers
input-lines-without-n = there are five column lines and no line for n; put n on a line of its own above them
input-n-in-title = n may be in the title, and this number may be a block; put n on a line of its own
input-lines-above-n = this line stands above n, so it may be a count of cases; remove it
input-lines-beside-n = this line has two numbers above the five columns; it needs only n
input-lines-count-and-case = this number is above a line that is a whole case, so it may be a count of cases; remove it, or if it is n, move it to that line

## Share URLs of Puyo simulators.

url-unknown-site = not a URL of a known simulator: { $sites }
url-path-puyop = a puyop.com URL must continue with /s/
url-path-ishikawa = an ishikawapuyo URL must continue with /simu/pe.html, ps.html, pv.html or pn.html
url-path-nexus = a puyonexus.com URL must continue with /chainsim/ and have one chain=
url-path-inosendo = an inosendo.com URL must continue with /puyo/rensim/??
url-path-pndsng = a pndsng.com URL must continue with /puyo/index.html
url-path-pon2 = a pon2 URL must continue with /pon2/ and have one field=, such as field=0_rrrr
url-database-key = the URL holds only a key into Puyo Nexus's database, and nothing is fetched; use a URL with chain= in it, or the field as text

url-unknown-character = unknown character { $character } in the URL
url-too-many-cells = the URL's field has { $cells } cells; at most { $max } fit
url-wrong-run-total = the URL's runs do not add up to { $cells } cells
url-row-13-needs-tsu = the URL has a puyo in row 13, which only the tsu rules allow
url-garbage-needs-tsu = the URL has garbage, which only the tsu rules allow

url-half-pair = the URL ends in the middle of a pair
url-invalid-pair = the URL's pair { $pair } has an invalid colour or position
url-pair-out-of-order = the URL's pair { $pair } is placed, but an earlier one is not
url-pair-does-not-fit = the URL's pair { $pair } does not fit: its column is full
url-pairs-and-floating-puyos = the URL places pairs among floating puyos, where simulators differ
url-pon2-placed-steps = the URL holds placed steps, which chainfall does not play in pon2's form; use the field's ishikawapuyo URL

url-special-cell = the URL holds a hard puyo, iron or a wall (cell { $number }), which chainfall does not model
url-hard-puyo = the URL holds a hard puyo, which chainfall does not model
url-point-puyo = the URL holds a point puyo, which chainfall does not model
url-sun-puyo = the URL holds a sun puyo, which chainfall does not model
url-iron-puyo = the URL holds an iron puyo, which chainfall does not model
url-block = the URL holds a block, which chainfall does not model
url-garbage-drop = the URL holds a garbage drop, so it can be read only as a game
url-garbage-drop-first = the URL holds a garbage drop before its first pair
url-pon2-garbage-drop = the URL holds a garbage drop, which is not read in pon2's form
url-not-a-game = the URL is not a game: { $cause }
url-field-rotation = the URL holds a turn of the field, which chainfall does not model
url-other-rule = the URL holds a rule other than Tsu, such as Spinner or Water, which chainfall does not model
url-field-size = { $key ->
    [w] the URL holds a field of width { $size }, which chainfall does not model
    [h] the URL holds a field of height { $size }, which chainfall does not model
   *[hr] the URL holds a field of hidden height { $size }, which chainfall does not model
}

url-ambiguous-rows = the URL's ~ field is read with a short last row; one encoder means a short first row
url-floating-puyos-fall = the URL's floating puyos fall first, as they do on Puyo Nexus
url-floating-puyos-stay = the URL's floating puyos stay where they are until the first pop
url-unplaced-pairs = { $pairs ->
    [one] the URL has 1 pair not placed, and so not played
   *[other] the URL has { $pairs } pairs not placed, and so not played
}
# $list has one url-chain for each chain, with commas between them.
url-several-chains = the URL's pairs set off { $count } chains ({ $list }); this is the last
url-chain = { $links ->
    [one] 1 link at pair { $pair }
   *[other] { $links } links at pair { $pair }
}

## Traces as JSON.

# $cause is a whole message: one of the board- messages, or an error of the JSON library.
json-invalid = { $cause }
json-other-version = format version { $version }; this chainfall reads { $supported }
json-other-puzzle = the trace is of another puzzle: { $puzzle } under { $rules }
json-not-a-field = { $rows } is not a field of { $height } rows
json-score-mismatch = a link has a score under tsu, and only there
json-not-a-move = { $x } { $y } { $g } is not a move
json-cell-off-board = the cell [{ $x },{ $y }] is off the board

## Building or changing a board through the library.

board-no-such-cell = there is no cell ({ $x }, { $y })
board-garbage-needs-tsu = garbage needs the tsu rules
board-pivot-column-full = the pivot's column is full
board-colour-out-of-range = colour { $colour } is not from 1 to { $max }
board-column-too-tall = a column has { $blocks } blocks; at most { $max } fit
board-too-many-moves = n is { $moves }, above { $max }
board-move-without-block = `{ $played }` is not a move: no block is there
board-move-equal-colours = `{ $played }` is not a move: the original rules never swap equal colours
board-move-left-into-block = `{ $played }` is not a move: the original rules move left only into an empty cell

## Games.

game-floating-puyo = a puyo floats, but a game starts on a settled field
game-too-many-turns = a game has at most { $most } turns
game-wrong-word = expected { $wanted }, but found { $found }
game-ends-early = expected { $wanted }, but the input ends
game-wanted-row = row { $row } of 13, with six cells from . R G B P Y O
game-wanted-count = the number of turns, from 0 to { $most }
game-wanted-pair = the two colours of turn { $turn }, such as RG
game-wanted-column = the column of turn { $turn }, from 0 to 5
game-wanted-side = the side of turn { $turn }: up, right, down or left, with the partner inside the field
game-wanted-garbage = the garbage of turn { $turn } on column { $column }, from 0 to 255
game-extra-text = extra input after the last turn; check the number of turns
game-turn-after-death = turn { $turn } ({ $placed }) comes after the player has died
game-turn-out-of-reach = turn { $turn } ({ $placed }) has a placement that no player can reach
json-unknown-value = the trace has the unknown value { $value }
