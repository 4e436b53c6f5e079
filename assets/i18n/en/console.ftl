## The console: plain text.

console-welcome =
    Fanorona in your terminal. Type commands as you would in Discord:
      /learn                 the rules, in a few short lessons
      /computer level:1      play the computer
      /challenge NAME        play someone at this keyboard
      e2-e3                  play a turn
      /press LABEL           press a [button], or just type its label
      /as NAME               change who is typing
      /help, /quit
console-usage = That command is written { $usage }
console-no-button = There is no button "{ $label }". Type /press and a label that stands in square brackets above.
console-hand-over = To go on as { $name }, type /as { $name }
console-saved = Saved { $path }
console-not-saved = Could not save { $path }: { $error }
console-in = in { $span }
