## Refusals: each names the cause and the way on.

bad-time = I cannot read { $typed } as a time. Give a limit per turn from 10 seconds to 14 days, such as `30s`, `5m`, `12h` or `3d`. Or give minutes for the game plus seconds a turn, such as `10+5`.
time-ambiguous = { $typed } can be read in more than one way. Write one limit per turn with its unit, such as `90s`, `10m` or `3d`. Or write minutes for the game plus seconds a turn, such as `10+5` or `10+0`.
time-out-of-range = { $typed } is too short or too long. A time goes from 10 seconds to 14 days, and at most 1 hour is added a turn.

## What is wrong with a turn

turn-examples = You could play { $turns }, or choose **Move**.
turn-empty = You typed no turn.
turn-no-opening-here = That is an opening. Its name stands only for White's first turn, from the start of the 9×5 board.
turn-garbled = That is not a turn. Name the stone's point, and then each point that it goes to.
turn-blocked = The stone on { $point } has nowhere to go.
turn-ambiguous = It could be any of { $turns }. Add A for approach or W for withdrawal.
step-off-board = { $point } is off the board.
step-no-stone = There is no stone on { $point }.
step-opponents-stone = The stone on { $point } is your opponent's.
step-occupied = { $point } is occupied. A stone moves only to an empty point.
step-not-adjacent = A stone moves one point at a time, and { $to } is not next to { $from }.
step-weak-point = { $point } is a weak point: no diagonal line runs through it.
step-no-approach = The step to { $point } takes nothing by approach.
step-no-withdrawal = The step to { $point } takes nothing by withdrawal.
step-must-capture = Capturing is compulsory: you have a capture, so you must make one.
step-same-direction = The step to { $point } goes in the same direction twice running, which a chain may not.
step-revisited = The stone has already stood on { $point } this turn, and may not go back.
step-after-paika = Only a capture can be continued. A step that takes nothing ends the turn.
step-chain-must-capture = A chain goes on only by capturing, and the step to { $point } takes nothing.
step-one-only = In the simple variant a turn is one step.

## What is wrong with a position or a record

position-example = The start is written { $position }.
position-ranks = A position has 5 ranks with / between them, and this has { $found }.
position-width = Rank { $rank } has { $found } points, and this variant's board has { $expected }.
position-character = { $character } means nothing in a position. Use W, B, and digits or dots for empty points.
position-side = A position ends with the side to move: w or b.
position-too-many = A side has at most { $most } stones.
position-empty = That position has no stones.
record-unreadable = I cannot read that ({ $place }). { $cause }
record-game = game { $number }
record-turn = turn { $number }
record-no-game = I found no game in that. Paste turns such as `1. e2-e3A f4-e5W-e4A`.
record-not-text = That is not UTF-8 text. Save the file as UTF-8, and try again.
record-several = That is { $count } games. Please paste one at a time.
record-too-large = That is too long. A game may have up to { $turns } turns.
record-tag = A tag is written `[Name "value"]`, and stands once in a game.
record-comment = It is unclear where this comment ends. Write comments between curly brackets.
record-turn-number = This number is out of order. A turn may be missing or repeated.
record-game-over = The game was already over by then.
record-result = This result is unknown, or does not fit the rest of the game.
record-variant = The variants are standard, dimy, simple and vela.
