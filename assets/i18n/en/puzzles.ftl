## Commands: at most 100 characters each.

command-puzzle = Solve the puzzle of the day, or another

## Options: at most 100 characters each.

parameter-difficulty = Leave it out for the puzzle of the day
parameter-puzzle-theme = What it is about. Next puzzle keeps to it
parameter-answer = Type your answer to the puzzle you last opened
choice-easy = Easy
choice-medium = Medium
choice-hard = Hard
choice-sacrifice = A sacrifice
choice-short-chain = Stopping a chain early
choice-quiet-trap = A quiet trap
choice-exact-ending = An exact ending
choice-not-largest-capture = A smaller capture
choice-crowded-board = A crowded board

## Buttons: short, as up to five share a row on a phone.

button-solution = Show solution
button-next-puzzle = Next puzzle
button-themes = Themes
button-mixed = Mixed
button-daily = { $difficulty ->
    [easy] Today's easy one
   *[hard] Today's hard one
}

## The coach, and puzzles

puzzle-daily = **Puzzle of the day**
puzzle-ask-theme = What shall your next puzzles be about?
puzzle-solvers = ✅ Solvers here: **{ $easy }** of this one, **{ $hard }** of the hard one
puzzle-task = { $side ->
    [white] Puzzle { $id } ({ $difficulty }): find White's best turn.
   *[black] Puzzle { $id } ({ $difficulty }): find Black's best turn.
}
puzzle-steps = It takes { $steps } turns in a row. Found so far: { $found }.
puzzle-so-far = 👍 That is right. Keep going!
puzzle-reply = { $player } answered { $turn } ({ $takes }).
puzzle-solved = ✅ That is the best turn! **{ $payoff }**
puzzle-wins-too = ✅ **That wins too**, and counts as solved. Here is another way.
puzzle-wrong = ❌ There is a better turn. **{ $why }**
puzzle-greedy = The largest capture is not always the best.
puzzle-unrefuted = I cannot show why just now.
puzzle-solution = { $count ->
    [1] The best turn is { $turns }. **{ $payoff }**
   *[other] The turns to find are { $turns }. **{ $payoff }**
}
puzzle-solution-by-eye = This is the solution. **{ $payoff }**
puzzle-rated = Puzzle { $id } ({ $difficulty }), rated { $rating }
puzzle-progress = 🧩 Solved at the first try: { $solved } · streak { $streak }, best { $best } · { $rating ->
    [none] no puzzle rating yet
   *[other] puzzle rating **{ $rating }**
}
puzzle-not-counted = -# Only your first try at a puzzle counts.
puzzle-day-streak = { $count ->
    [one] 🔥 Daily puzzle streak: **1** day
   *[other] 🔥 Daily puzzle streak: **{ $count }** days
}

## Refusals: each names the cause and the way on.

no-open-puzzle = You have no puzzle open. Get one with `/puzzle`.
