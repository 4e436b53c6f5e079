## The console: plain text.

console-welcome =
    Fanorona in your terminal. Type commands as you would in Discord:
      /learn                 the rules, in a few short lessons
      /computer level:1      play the computer
      /challenge NAME        play someone at this keyboard
      e2-e3                  play a turn
      /press LABEL           press a [button], or just type its label
      /as NAME               change who is typing
      undo                   take back your last step or turn
      resign                 give up the game, or leave a lesson
      help, quit
console-usage = That command is written { $usage }
console-no-button = There is no button "{ $label }". Type /press and a label that stands in square brackets above.
console-hand-over = To go on as { $name }, type /as { $name }
console-page-link = Play on a board in your browser: { $link }
console-saved = Saved { $path }
console-not-saved = Could not save { $path }: { $error }
console-in = in { $span }
console-mark-moved = just moved
console-mark-left = came from
console-mark-taken = taken
console-mark-movable = can move
console-mark-target = can go here
console-mark-threatened = can be taken
console-mark-strong = strong point
console-nothing-to-undo = There is no step to undo here.
console-left-exercise = You have put that aside. /learn and /puzzle take it up again.
console-not-steps = Type a label in square brackets, or the stone's point and each next point on its way, such as e3-f4.
