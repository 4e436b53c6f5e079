## Commands: at most 100 characters each, and /help shows them all in one message.

command-puzzle = Solve the puzzle of the day, or another

## Options: at most 100 characters each.

parameter-difficulty = Leave it out for the puzzle of the day
parameter-answer = Type your answer to the puzzle you last opened
choice-easy = Easy
choice-medium = Medium
choice-hard = Hard

## Buttons: short, as up to five share a row on a phone.

button-solution = Show solution

## The coach, and puzzles

puzzle-daily = **Puzzle of the day**
puzzle-task = { $side ->
    [white] Puzzle { $id } ({ $difficulty }): find White's best turn. The largest capture is not always the best.
   *[black] Puzzle { $id } ({ $difficulty }): find Black's best turn. The largest capture is not always the best.
}
puzzle-solved = ✅ { $turn } is the best turn!
puzzle-wrong = ❌ There is a better turn than { $turn }. Try again.
puzzle-solution = The best turn is { $turn }.
puzzle-progress = 🧩 Solved at the first try: { $solved } · streak { $streak }, best { $best }
puzzle-another = Another one?

## Refusals: each names the cause and the way on.

no-open-puzzle = You have no puzzle open. Get one with `/puzzle`.
