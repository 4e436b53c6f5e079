## Commands: at most 100 characters each.

command-puzzle = Solve the puzzle of the day, or another

## Options: at most 100 characters each.

parameter-difficulty = Leave it out for the puzzle of the day
parameter-answer = Type your answer to the puzzle you last opened
choice-easy = Easy
choice-medium = Medium
choice-hard = Hard

## Buttons: short, as up to five share a row on a phone.

button-solution = Show solution
button-next-puzzle = Next puzzle
button-daily = { $difficulty ->
    [easy] Today's easy one
   *[hard] Today's hard one
}

## The coach, and puzzles

puzzle-daily = **Puzzle of the day**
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
puzzle-theme-sacrifice = a sacrifice
puzzle-theme-short-chain = stopping a chain early
puzzle-theme-quiet-trap = a quiet trap
puzzle-theme-exact-ending = an exact ending
puzzle-theme-smaller-capture = a smaller capture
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
