button-share = Share
shared = It is posted below.
shared-solved = 🧩 { $player } solved this at the first try. Can you?
shared-missed = 🧩 { $player } missed this at the first try. Can you do better?
shared-game = { $player } shares a game.
shared-from-elsewhere = That game was played elsewhere, and can be shared only there.
shared-read-only = That would post in this channel, and you can only read it.
