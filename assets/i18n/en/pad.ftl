## Buttons: short, as up to five share a row on a phone.

button-back = Back
button-end-turn = End turn
button-approach = Approach (A): take { $count }
button-withdrawal = Withdrawal (W): take { $count }
button-step = { $step } · takes { $count }

## The move pad

pad-tap-stone = Tap the number of the stone to move.
pad-tap-victims = Tap the number of the stones to take.
pad-tap-point = Tap the number of the point to go to.
pad-tap-point-or-victims = Tap the number of a point to go to, or of stones to take.
pad-tap-more = Take more stones, or tap **End turn**.
pad-step = Which step will you make?
pad-stone = Which stone will you move?
pad-direction = Where does the stone on { $point } go?
pad-so-far = So far { $turn }, { $takes }.
pad-go-on = Capture again, or choose **End turn**.
pad-capture = This step can capture in two ways. Which do you choose?
pad-played = You played { $turn }.
pad-played-by-eye = Your turn is played.
pad-must-capture = You must capture.
strong-points = Strong points, which have diagonal lines: { $points }.
alt-choices = Numbered on the board: { $choices }.
