## Commands: at most 100 characters each.

command-hint = Get a hint against the computer
command-analyze = Find a game's turning points

## Buttons: short, as up to five share a row on a phone.

button-hint = Hint
button-analyze = Analyze
button-retry = Try again
button-graph = Graph
button-better-turn = Better turn

## In pictures: plain text, at most about 60 characters.

analysis-chart = Who was ahead
line-caption = { $count ->
    [0] Turn { $number }
   *[other] Turn { $number } takes { $count }
}
# It is the $player of each payoff. A payoff is also a sentence in messages.
line-side = { $side ->
    [white] White
   *[black] Black
}
payoff-wins-game = { $player } wins the game.
payoff-forces-win = { $player } has a forced win.
payoff-wins-stones = { $count ->
    [one] { $player } gains a stone on balance.
   *[other] { $player } gains { $count } stones on balance.
}
payoff-holds-draw = { $player } holds the draw.
payoff-avoids-defeat = { $player } avoids a forced loss.
payoff-misses-win = { $player } lets a forced win slip.
payoff-saves-stones = { $count ->
    [one] { $player } saves a stone.
   *[other] { $player } saves { $count } stones.
}
payoff-misses-stones = { $count ->
    [one] { $player } ends up a stone worse off.
   *[other] { $player } ends up { $count } stones worse off.
}
payoff-improves = { $player } keeps the best position on offer.
payoff-worsens = { $player } is left in a weaker position.
payoff-delays-defeat = { $player } should lose, but fights on.
payoff-delays-win = { $player } still wins, but more slowly.

## Descriptions of pictures, for screen readers: plain text.

alt-analysis = Graph of who was ahead after each turn. Turning points: { $count }.
alt-line = Animation of the turns that follow. { $payoff } It starts here:

## The coach, and puzzles

hint = Try { $turn } ({ $takes }). **{ $payoff }**
hint-by-eye = Try the first turn that you see here. **{ $payoff }**
hint-next-best = After the next best, { $turn }: { $payoff }
proved = Proved.
proved-after-hint = { $winner ->
    [white] Proved: after this turn, best play wins for White.
    [black] Proved: after this turn, best play wins for Black.
   *[nobody] Proved: after this turn, best play draws.
}
proved-since = { $winner ->
    [white] Proved: from turn { $turn } on, best play wins for White.
    [black] Proved: from turn { $turn } on, best play wins for Black.
   *[nobody] Proved: from turn { $turn } on, best play draws.
}
proved-lost-draw = { $side ->
    [white] Proved: at turn { $turn } White had a draw, and { $played } made it a loss.
   *[black] Proved: at turn { $turn } Black had a draw, and { $played } made it a loss.
}
analysis = { $count ->
    [0] I found no serious mistake.
    [one] The game had one turning point.
   *[other] The game had { $count } turning points.
}
analysis-accuracy = { $player }: { $percent }% accuracy
analysis-no-choice = { $player } never had a choice.
analysis-fall = **Turning point { $number } of { $count }** · turn { $turn }
    { $player }: chances fell from { $before }% to { $after }%.
analysis-no-turns = That game has no turns to analyze.
turning-point-better = **Turning point { $number }** · this was better. **{ $payoff }**
turning-point-mistake = Watch what it allows: **{ $payoff }**
retry-task = { $side ->
    [white] **Turn { $turn }** Find something better for White.
   *[black] **Turn { $turn }** Find something better for Black.
}
retry-good = ✅ That is as good as any turn here. **{ $payoff }**
retry-refuted = ❌ There is a better turn. **{ $payoff }**

## Refusals: each names the cause and the way on.

hint-needs-computer = Hints are only for games against the computer. When this game is over, `/analyze` shows what was best.
game-still-live = I do not discuss a game between people while it is being played. Ask again when it is over.
position-in-live-game = That position comes up in a game that is still being played, so I cannot discuss it. Ask again when that game is over.
turn-into-live-game = That turn leads to a position from a game that you are playing against a person, so the computer may not answer it. Play another turn, or come back when that game has moved on.
queue-full = The computer has too much to think about just now. Please try again in a minute.
analysis-outdated = That analysis no longer fits the game, as happens after a takeback. `/analyze` makes a new one.
