## Commands: at most 100 characters each, and /help shows them all in one message.

command-learn = Learn to play in a few minutes

## Buttons: short, as up to five share a row on a phone.

button-learn = How to play
button-skip = Skip lesson
button-next-lesson = Next lesson
button-play-computer = Play the computer
button-try-puzzle = Try a puzzle

## Lessons

lesson = **Lesson { $number } of { $lessons }**
    { $text }
lesson-lines = You play White. A stone moves along a line to the next empty point. Diagonal lines meet only at the **strong points**, marked here. From the other points a stone can only go straight.
lesson-lines-task = Move a stone diagonally.
lesson-lines-wrong = That step went straight. Take the stone on e3, which stands on a strong point, and go along a diagonal.
lesson-lines-done = A strong point has up to eight lines, and a weak one only four.
lesson-approach = You capture by **approach** when you step straight towards an enemy stone and stop next to it. You never jump over it or land on it.
lesson-approach-task = Capture the stone on e3.
lesson-approach-wrong = That step did not head straight for e3. Go from c3 to d3.
lesson-approach-done = You stepped up to the stone, and it is gone.
lesson-withdrawal = You also capture by **withdrawal**: stand next to an enemy stone, and step straight away from it.
lesson-withdrawal-task = Capture the stone on d3.
lesson-withdrawal-wrong = That step did not lead straight away from d3. Go from e3 to f3.
lesson-withdrawal-done = Stepping back is as dangerous as stepping forward.
lesson-whole-line = A capture takes the **whole line** of enemy stones behind the first one, as far as a gap or a stone of your own.
lesson-whole-line-task = Capture three stones with one step.
lesson-whole-line-wrong = That did not take three. Approach the row that begins on d3.
lesson-whole-line-done = Three at once! The gap on g3 saved the stone on h3.
lesson-choice = Sometimes one step is both an approach and a withdrawal. You cannot have both, so you **choose**.
lesson-choice-task = Step to e3, and choose the larger capture.
lesson-choice-wrong = The larger capture is the two stones behind you. Step to e3 and choose withdrawal.
lesson-choice-done = Withdrawal took two, where approach would have taken one.
lesson-compulsory = If you can capture, you **must**. Try to move the stone on b3, and see.
lesson-compulsory-task = Find the only turn that is allowed.
lesson-compulsory-wrong = Look for a stone that can approach g2.
lesson-compulsory-done = In a game, the pad offers only the stones that can capture.
lesson-chains = After a capture, the same stone may capture again, or stop. A **chain** has two limits: never the same direction twice running, and never back to a point where the stone has stood this turn. Try the grey arrows to see them.
lesson-chains-task = Capture three stones in one turn.
lesson-chains-wrong = The chain could have gone further. Go right to d3, up to d4, and right to e4.
lesson-chains-done = Three steps, three captures. Long chains decide most games.
lesson-paika = When you cannot capture, you make one plain step, called a **paika**. Take care: it may hand your opponent a capture.
lesson-paika-task = Make a paika that does not let Black capture you.
lesson-paika-wrong = Black would answer by stepping to f3 and taking you by approach. Keep your distance.
lesson-paika-done = Safe. In the endgame, each side waits for the other to come too close.
lesson-winning = You **win** when your opponent has no stones, or cannot move. A game is drawn by agreement, when a position stands for the third time, or after 100 turns without a capture.
lesson-winning-task = Win the game in this turn.
lesson-winning-wrong = Black still has a stone. Withdraw to e3, and then go on down to e2.
lesson-winning-done = You won!
lessons-finished = That is all of the rules. Play your first game with `/computer level:1`, or `/challenge` a friend.
