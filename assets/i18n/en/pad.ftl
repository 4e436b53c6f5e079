## Buttons: short, as up to five share a row on a phone.

button-back = Back
button-end-turn = End turn
button-approach = Approach (A): take { $count }
button-withdrawal = Withdrawal (W): take { $count }

## The move pad

pad-stone = Which stone will you move?
pad-direction = Where does the stone on { $point } go?
pad-forced = The stone on { $point } had only one capture, so the pad has made that step for you.
pad-so-far = So far { $turn }, { $takes }.
pad-go-on = Capture again, or choose **End turn**.
pad-capture = This step can capture in two ways. Which do you choose?
pad-approach = { $arrow } **{ $point }** by approach (A) { $takes }
pad-withdrawal = { $arrow } **{ $point }** by withdrawal (W) { $takes }
pad-played = You played { $turn }.
button-turn = { $steps } · takes { $count }
pad-must-capture = You must capture.
pad-turn = Choose your turn: it is played at once.
pad-turn-or-stone = Choose a turn, which is played at once, or another stone to see its turns.
strong-points = Strong points, which have diagonal lines: { $points }.
