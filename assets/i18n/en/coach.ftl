## Commands: at most 100 characters each, and /help shows them all in one message.

command-hint = Get a hint against the computer
command-analyze = Find a game's turning points

## Buttons: short, as up to five share a row on a phone.

button-hint = Hint
button-analyze = Analyze

## In pictures: plain text, at most about 60 characters.

analysis-chart = Who was ahead

## Descriptions of pictures, for screen readers: plain text.

alt-analysis = Graph of who was ahead after each turn. Turning points: { $count }.

## The coach, and puzzles

hint = Try { $turn } ({ $takes }).
analysis = { $count ->
    [0] ⚪ { $white } against ⚫ { $black }: I found no serious mistake.
    [one] ⚪ { $white } against ⚫ { $black }: the game had one turning point.
   *[other] ⚪ { $white } against ⚫ { $black }: the game had { $count } turning points.
}
analysis-no-turns = That game has no turns to analyze.
turning-point = **Turning point { $number }**, at turn { $turn }
    { $player } played { $played }. Better was { $better }, shown here.

## Refusals: each names the cause and the way on.

hint-needs-computer = Hints are only for games against the computer. When this game is over, `/analyze` shows what was best.
game-still-live = I do not discuss a game between people while it is being played. Ask again when it is over.
position-in-live-game = That position comes up in a game that is still being played, so I cannot discuss it. Ask again when that game is over.
turn-into-live-game = That turn leads to a position from a game that you are playing against a person, so the computer may not answer it. Play another turn, or come back when that game has moved on.
queue-full = The computer has too much to think about just now. Please try again in a minute.
