## Commands: at most 100 characters each.

command-learn = Learn to play in a few minutes

## Buttons: short, as up to five share a row on a phone.

button-learn = How to play
button-skip = Skip lesson
button-next-lesson = Next lesson
button-contents = Contents
button-rules = Rules card
button-play-computer = Play the computer
button-try-puzzle = Try a puzzle

## Lessons

lesson = **Lesson { $number } of { $lessons }**
    { $text }
lesson-lines = You play White. A stone moves along a line to the next empty point. Diagonal lines meet only at the **strong points**, such as e3. From the other points a stone can only go straight.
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
lesson-compulsory = If you can capture, you **must**. Here one stone can, so the other may not move.
lesson-compulsory-task = Find the only turn that is allowed.
lesson-compulsory-wrong = Look for a stone that can approach g2.
lesson-compulsory-done = In a game, the pad offers only the stones that can capture.
lesson-chains = After a capture, the same stone may capture again, or stop. A **chain** has two limits: never the same direction twice running, and never back to a point where the stone has stood this turn.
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
lesson-tempo = Nobody may pass. If every step that your opponent has is a bad one, a quiet paika wins: you have the **tempo**.
lesson-tempo-task = Make the paika after which Black has no safe step.
lesson-tempo-wrong = Black would still have a safe step, and draw. Go to c3, which watches a5, b4 and a3.
lesson-tempo-done = Black must go to a5, b4 or a3, and you capture on each.
lesson-strong = A stone on a **strong point** has more ways to strike and to flee. On a weak point at the edge, it is soon hunted down.
lesson-strong-task = You have one stone against two. Find the only step that holds the draw.
lesson-strong-wrong = Black would win from there. Go to b2, a strong point where Black cannot capture you.
lesson-strong-done = From b2 your stone has lines in every direction, and two stones cannot trap it.
lesson-less = The largest capture is not always the best. Before you count what you take, look at **what can take you** afterwards.
lesson-less-task = Make the capture that keeps your stone alive.
lesson-less-wrong = Black would step from d5 to d4 and take your last stone. Step to d3 by withdrawal instead.
lesson-less-done = You took one stone and not two, but it was the dangerous one. The game is a draw.
lesson-stop = You must begin a capture, but you need not go on with it. **Stop a chain** when its next step would leave your stone badly placed.
lesson-stop-task = Find the turn that wins.
lesson-stop-wrong = Black would strike back and win. Withdraw from e2 to f2, and choose **End turn**.
lesson-stop-done = Whichever capture Black makes now, you strike back and win. One more step would have lost.
lesson-sacrifice = Your opponent must capture too, even when it hurts. With two stones against one, **give one up** to pull the enemy where you want it.
lesson-sacrifice-task = Your stone on a4 is lost. Make Black pay for it.
lesson-sacrifice-wrong = Black would take a stone and get away with a draw. Black must land on c4, so wait for that on e4.
lesson-sacrifice-done = Black must withdraw to c4, taking a4. Then you step to d4 and take the last stone.
lesson-taking = By tradition a lost game is followed by a **vela**, in which the winner plays Black and gives stones away. Each turn White must take just **one stone**, the nearest of a line, with no chain. Once Black is down to five, the standard rules apply.
lesson-taking-task = Take the last stone on offer, and leave Black no capture.
lesson-taking-wrong = Black now has five stones and may strike: b4 to c4 would take you. Withdraw to e3 instead.
lesson-taking-done = Only c3 went, not the whole line. The giving is over, and your stone is safe.
lesson-giving = Now you are Black, the **giver**. While you have more than five stones you take nothing, and each step must leave White a capture. If no step does, you lose. But White has to take, so your gifts can pull White where you like.
lesson-giving-task = Give your last stone so that you can strike back at once.
lesson-giving-wrong = White would take that stone and be out of your reach. Offer e4 on e3, and keep f3 behind it.
lesson-giving-done = White must step to d3. You then have five stones, and f3 to e3 wins. Try a whole one with `/computer variant:vela`.
lessons-finished = That is all of the rules. Now play your first game!
lessons-all-done = That was the last lesson. Now try it all in a game!

## The contents, and the rules card

lessons-of-rules = **The rules**
lessons-of-strategy = **Strategy**
lesson-lines-title = Lines and points
lesson-approach-title = Approach
lesson-withdrawal-title = Withdrawal
lesson-whole-line-title = The whole line
lesson-choice-title = Two ways to capture
lesson-compulsory-title = You must capture
lesson-chains-title = Chains
lesson-paika-title = The paika
lesson-winning-title = Winning
lesson-tempo-title = Having to move
lesson-strong-title = Strong points
lesson-less-title = Taking less
lesson-stop-title = Stopping a chain
lesson-sacrifice-title = A sacrifice
lessons-of-vela = **The vela**
lesson-taking-title = Taking stones
lesson-giving-title = Giving stones
rules-card = **Fanorona on one page**
    - A stone steps along a line to the next empty point. White begins.
    - Step straight towards an enemy stone (**approach**) or away from one (**withdrawal**) to take it and the line behind it. If a step does both, choose.
    - If you can capture, you **must**.
    - That stone may then capture again, but not twice in the same direction, nor back to a point of this turn.
    - You **win** when your opponent has no stones, or cannot move.
    - A third repetition, or 100 turns without a capture, is a **draw**.
