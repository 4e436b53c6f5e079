## Commands: at most 100 characters each, and /help shows them all in one message.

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

alt-replay = Animation of a game of Fanorona. Turns: { $turns }.
alt-record = Game record

## Leaderboards, profiles and replays

replay-title = ⚪ { $white } against ⚫ { $black } · turns: { $turns }
replay-pasted = -# Pasted by { $player }. It is not one of the bot's stored games.
replay-turn = Turn { $number } of { $turns }
exported = Here is the record. To see it again, paste it into `/replay` or `/analyze` as `turns`.

## Refusals: each names the cause and the way on.

paste-expired = I keep a pasted game for a day, and that one is gone. Please paste it again.
game-or-turns = Give either `game` or `turns`, not both.
