## Commands: at most 100 characters each.

command-replay = Watch a game again
command-export = Download a game's record

## Options: at most 100 characters each.

parameter-game = The game's number. This channel's latest by default
parameter-turns = Paste a game's turns instead

## Buttons: short, as up to five share a row on a phone.

button-replay = Replay
button-step-through = Step through
button-first = First
button-last = Last

## Descriptions of pictures, for screen readers: plain text.

alt-replay = Animation of a game of Fanorona.
alt-record = Game record

## Leaderboards, profiles and replays

replay-title = { $last ->
    [none] ⚪ { $white } against ⚫ { $black }
   *[other] ⚪ { $white } against ⚫ { $black } · up to turn { $last }
}
replay-pasted = -# Pasted by { $player }. It is not one of the bot's stored games.
record-left-out = -# I left out { $title }. Names and results go in tags, such as `[White "Lanto"]`.
replay-start = The start of the game.
replay-turn = Turn **{ $number }** of { $last }
replay-better = **Turning point { $number }**: better was { $turn } ({ $takes }). On the board, “?” marks the turn played.
exported = Here is the record. To see it again, paste it into `/replay` or `/analyze` as `turns`.

## Refusals: each names the cause and the way on.

paste-expired = I keep a pasted game for a day, and that one is gone. Please paste it again.
game-or-turns = Give either `game` or `turns`, not both.
