## Buttons: short, as up to five share a row on a phone.

button-back = Back
button-end-turn = End turn
button-approach = Approach (A): take { $count }
button-withdrawal = Withdrawal (W): take { $count }

## The move pad

pad-stone = Which stone will you move? Tap its name below.
pad-stone-capture = You must capture, and the marked stones can. Tap the name of one below.
pad-direction = Tap an arrow to move the stone on { $point }.
pad-forced = The stone on { $point } had only one capture, so the pad has made that step for you.
pad-so-far = So far { $turn }, taking { $count }.
pad-go-on = Tap an arrow to capture again, or tap **End turn**.
pad-capture = This step can capture in two ways. Which do you choose?
pad-approach = { $arrow } **{ $point }** by approach (A) { $takes }
pad-withdrawal = { $arrow } **{ $point }** by withdrawal (W) { $takes }
pad-played = You played { $turn }.
