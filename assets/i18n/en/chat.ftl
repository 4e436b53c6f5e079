### Everything that the bot says, in Discord's Markdown.
### $side and $winner select by "white" or "black"; $scope by "server" or "global".
### Command and option names, such as /move and turn, are the same in every language.

## Commands: at most 100 characters each, and /help shows them all in one message.

command-learn = Learn to play in a few minutes
command-challenge = Challenge a friend, or anyone here
command-computer = Play against the computer
command-move = Play your turn
command-board = Show this channel's board
command-draw = Offer a draw, or accept one
command-takeback = Ask to take back your last turn
command-resign = Give up the game
command-abort = Call off a game before both have moved
command-hint = Get a hint against the computer
command-analyze = Find a game's turning points
command-puzzle = Solve the puzzle of the day, or another
command-leaderboard = See who is best
command-profile = See a player's ratings and results
command-games = List a player's games
command-replay = Watch a game again
command-export = Download a game's record
command-settings = Change your own settings
command-server = Set the bot up for this server
command-forget-me = Erase what the bot knows about you
command-help = List the commands

## Options: at most 100 characters each.

parameter-opponent = Who to play. Leave it out to let anyone accept
parameter-color = Your colour. White moves first
parameter-variant = The board and rules
parameter-time = A limit per turn (30s, 5m, 12h, 3d), or minutes plus seconds a turn (10+5)
parameter-rated = Whether the game counts for the leaderboard
parameter-position = Start from this position (unrated)
parameter-level = From 1, for beginners, to 6
parameter-turn = Such as e2-e3. Leave it out to tap instead
parameter-scope = This server, or everyone
parameter-player = Whose to show. Yours by default
parameter-game = The game's number. This channel's latest by default
parameter-turns = Paste a game's turns instead
parameter-difficulty = Leave it out for the puzzle of the day
parameter-answer = Type your answer to the puzzle you last opened
parameter-theme = The colours of the boards that only you see
parameter-language = The language of the messages that only you see
parameter-flip = Turn the pad's board so that your side is at the bottom
parameter-pings = Notify you when it is your turn
parameter-text-board = Add the board in words, for screen readers
parameter-challenges = Let others challenge you
parameter-global-leaderboard = Appear on the global leaderboard
parameter-allow-channel = Add a channel to those where games may start
parameter-remove-channel = Take a channel off that list
parameter-all-channels = Empty that list, so that games may start anywhere
parameter-threads = Give every game a thread of its own
parameter-server-time = The time for games that name none, such as 3d or 10+5
parameter-server-theme = The colours of public boards
parameter-server-language = The language of public messages

choice-white = White
choice-black = Black
choice-random = Random
choice-standard = Standard
choice-dimy = Dimy (5×5)
choice-simple = Simple (no chains)
choice-server = Server
choice-global = Global
choice-easy = Easy
choice-medium = Medium
choice-hard = Hard
choice-light = Light
choice-dark = Dark
choice-contrast = High contrast
choice-auto = Automatic
choice-en = English
choice-fr = Français
choice-es = Español
choice-mg = Malagasy

## Buttons: short, as up to five share a row on a phone.

button-accept = Accept
button-decline = Decline
button-withdraw = Withdraw
button-learn = How to play
button-move = Move
button-hint = Hint
button-back = Back
button-end-turn = End turn
button-approach = Approach (A): take { $count }
button-withdrawal = Withdrawal (W): take { $count }
button-confirm = Confirm
button-cancel = Cancel
button-rematch = Rematch
button-replay = Replay
button-analyze = Analyze
button-step-through = Step through
button-first = First
button-previous = Previous
button-next = Next
button-last = Last
button-games = Games
button-solution = Show solution
button-skip = Skip lesson
button-next-lesson = Next lesson
button-play-computer = Play the computer
button-try-puzzle = Try a puzzle

## In pictures: plain text, at most about 60 characters.

computer-name = Computer { $level }
former-player = Former player
side-to-move = { $side ->
    [white] White to move
   *[black] Black to move
}
end-captured = { $winner ->
    [white] White wins: Black has no stones left
   *[black] Black wins: White has no stones left
}
end-blocked = { $winner ->
    [white] White wins: Black cannot move
   *[black] Black wins: White cannot move
}
end-resignation = { $winner ->
    [white] White wins: Black resigned
   *[black] Black wins: White resigned
}
end-timeout = { $winner ->
    [white] White wins: Black ran out of time
   *[black] Black wins: White ran out of time
}
end-won = { $winner ->
    [white] White wins
   *[black] Black wins
}
end-drawn = Draw
end-repetition = Draw: the same position three times
end-no-captures = Draw: 100 turns without a capture
end-agreement = Draw by agreement
end-aborted = Game aborted
analysis-chart = Who was ahead
pool = { $scope ->
    [server] This server, { $variant }
   *[global] Global, { $variant }
}

## Descriptions of pictures, for screen readers: plain text.

alt-board = Fanorona board. { $status }.
alt-turn = Last turn { $turn }, { $takes }.
alt-stones = { $count ->
    [0] { $side }: no stones.
    [one] { $side }: 1 stone, on { $points }.
   *[other] { $side }: { $count } stones, on { $points }.
}
alt-replay = Animation of a game of Fanorona. Turns: { $turns }.
alt-analysis = Graph of who was ahead after each turn. Turning points: { $count }.
alt-ratings = Chart of a rating that went from { $first } to { $last }. Games: { $games }.
alt-record = Game record

## Shared phrases

takes = { $count ->
    [0] no capture
   *[other] takes { $count }: { $points }
}
rated = rated
unrated = unrated
from-position = from a set position
time-per-turn = { $limit } a turn
time-increment = { $base } each, plus { $seconds } s a turn
span-days = { $count ->
    [one] 1 day
   *[other] { $count } days
}
span-hours = { $count ->
    [one] 1 hour
   *[other] { $count } hours
}
span-minutes = { $count ->
    [one] 1 minute
   *[other] { $count } minutes
}
span-seconds = { $count } seconds
# Wins, draws and losses. It must be short.
tally = { $wins }W { $draws }D { $losses }L
on = on
off = off
page = Page { $number } of { $pages }
cancelled = Cancelled. Nothing has changed.
help = **Fanorona** is the national board game of Madagascar. Take all of your opponent's stones to win.
    Start with `/challenge` or `/computer`, then tap **Move** under the board.

## Discord's own names for permissions

permission-view-channel = View Channel
permission-send-messages = Send Messages
permission-attach-files = Attach Files
permission-read-history = Read Message History
permission-create-threads = Create Public Threads
permission-send-in-threads = Send Messages in Threads

## Challenges. $expiry, $deadline and $when read like "in 3 days".

challenge-direct = { $opponent }, { $player } challenges you to a game of Fanorona!
challenge-open = { $player } would like a game of Fanorona. Anyone may accept!
challenge-rematch = { $opponent }, { $player } asks for a rematch!
challenge-details = { $side ->
    [white] { $player } plays White. The challenge expires { $expiry }.
    [black] { $player } plays Black. The challenge expires { $expiry }.
   *[random] Colours are drawn by lot. The challenge expires { $expiry }.
}
challenge-accepted = { $player } accepted the challenge.
challenge-declined = { $player } declined { $challenger }'s challenge.
challenge-withdrawn = { $player } withdrew the challenge.
game-in-thread = The game is in { $thread }.
# Plain text. With two names of 32 characters it must stay within 100.
thread-name = Fanorona: { $white } – { $black }
thread-because-busy = A game is already running in this channel, so yours needs a thread.
thread-because-always = This server plays every game in a thread.
thread-forbidden = { $reason } For that I need { $permissions } here. Ask a moderator to allow it, or try another channel.
thread-failed = { $reason } I could not open one. Try again in a moment, or in another channel.
busy-thread = A game is already running in this thread, and a thread cannot hold another. Start yours in the main channel, or wait for this one to end.
busy-threadless = A game is already running here, and this channel cannot hold a thread for another. Start yours when it has ended.
busy-own = You already have a game here. Finish it, or end it with `/resign`, before you start another.
permissions-missing = I lack { $permissions } in this channel. You can play, but I may not be able to post reminders or say when time runs out. A moderator can allow it in the channel's settings.

## Matches

game-heading =
    Game { $id }: ⚪ { $white } against ⚫ { $black }
    { $terms }
played = { $count ->
    [0] { $player } played { $turn }.
    [one] { $player } played { $turn } and took 1 stone.
   *[other] { $player } played { $turn } and took { $count } stones.
}
to-move = { $player }, your turn. Time runs out { $deadline }.
computer-thinking = { $player } is thinking…
computer-queued = The computer has many games just now. Your turn is saved, and its reply will follow.
reminder = { $player }, it is still your turn. Time runs out { $deadline }.
taken-back = The turn was taken back.
not-rated = This game did not change any rating.
draw-offered = { $opponent }, { $player } offers a draw.
draw-accepted = { $player } accepted the draw.
draw-declined = { $player } declined the draw.
computer-declines-draw = The computer would like to play on.
takeback-asked = { $opponent }, { $player } asks to take back their last turn.
takeback-accepted = { $player } allowed the takeback.
takeback-declined = { $player } declined the takeback.
resign-question = Resign, and let { $opponent } win?
resigned = You resigned.
abort-question = Abort the game between { $white } and { $black }? Nobody wins, and no rating changes.
aborted-by-player = { $player } called the game off.
aborted-by-moderator = A moderator ended this game.
aborted-on-time = Time ran out before both sides had moved.
aborted = You aborted the game.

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

## The coach, and puzzles

hint = Try { $turn } ({ $takes }).
analysis = { $count ->
    [0] ⚪ { $white } against ⚫ { $black }: I found no serious mistake.
    [one] ⚪ { $white } against ⚫ { $black }: the game had one turning point.
   *[other] ⚪ { $white } against ⚫ { $black }: the game had { $count } turning points.
}
analysis-no-turns = That game has no turns to analyze.
turning-point = **Turning point { $number }**, at turn { $turn }
    { $player } played { $played }. Better was { $better }, shown here.
puzzle-daily = **Puzzle of the day**
puzzle-task = { $side ->
    [white] Puzzle { $id } ({ $difficulty }): find White's best turn. The largest capture is not always the best.
   *[black] Puzzle { $id } ({ $difficulty }): find Black's best turn. The largest capture is not always the best.
}
puzzle-solved = ✅ { $turn } is the best turn!
puzzle-wrong = ❌ There is a better turn than { $turn }. Try again.
puzzle-solution = The best turn is { $turn }.
puzzle-progress = 🧩 Solved at the first try: { $solved } · streak { $streak }, best { $best }
puzzle-another = Another one?

## Leaderboards, profiles and replays

leaderboard-title = { $scope ->
    [server] 🏆 **This server's leaderboard** · { $variant }
   *[global] 🏆 **Global leaderboard** · { $variant }
}
leaderboard-own = { $player }, your rank is { $rank }, with { $rating }.
leaderboard-unlisted = { $player }, you are not listed here.
leaderboard-unrated = { $player }, play a rated game with `/challenge` to join.
leaderboard-empty = Nobody has finished a rated game yet. Be the first, with `/challenge`.
leaderboard-provisional = { $scope ->
    [server] -# ? marks fewer than five games.
   *[global] -# ? marks fewer than five games, or fewer than three opponents.
}
profile-title = Profile of { $player }
profile-unrated = No rated games yet.
profile-rating = 🏆 { $pool }: **{ $rating }** · { $rank } · { $tally }
profile-rank = rank { $rank }
profile-unlisted = not listed
profile-color = { $ball } As { $side }: { $tally }
profile-streak = 🔥 Wins in a row: { $streak }, best { $best }
profile-level = 🤖 Against level { $level }: { $tally }
profile-against-you = ⚔️ Against you: { $tally }
games-title = Games of { $player }
# Ten of these share one message.
games-line = { $id } { $ball } against { $opponent } · { $status }
games-your-turn = your turn
games-their-turn = their turn
games-won = won
games-drawn = drawn
games-lost = lost
games-aborted = aborted
games-none = There are none to show here yet.
games-footer = -# Give a game's number to `/replay`, `/analyze` or `/export`.
replay-title = ⚪ { $white } against ⚫ { $black } · turns: { $turns }
replay-pasted = -# Pasted by { $player }. It is not one of the bot's stored games.
replay-turn = Turn { $number } of { $turns }
exported = Here is the record. To see it again, paste it into `/replay` or `/analyze` as `turns`.

## Settings and privacy

settings = **Your settings**
    `theme` Board colours: **{ $theme }**
    `language` Language: **{ $language }**
    `flip` Your side at the bottom of the pad: **{ $flip }**
    `pings` Notifications: **{ $pings }**
    `text-board` The board in words: **{ $text }**
    `challenges` Others may challenge you: **{ $challenges }**
    `global-leaderboard` On the global leaderboard: **{ $global }**
    -# To change one, pick it as an option of `/settings`.
server-settings = **This server's settings**
    `allow-channel` Games may start in: { $channels }
    `threads` A thread for every game: **{ $threads }**
    `time` Default time: **{ $time }**
    `theme` Board colours: **{ $theme }**
    `language` Language: **{ $language }**
    -# To change one, pick it as an option of `/server`.
every-channel = **every channel**
forget-question = Erase your name, ratings, settings, puzzles and computer games, on every server? You resign your live games. Your opponents keep their games, without your name. This cannot be undone.
forgotten = Done. I no longer know who you are. If you play again, you start afresh.

## Refusals: each names the cause and the way on.

busy = I am too busy just now, so nothing has changed. Please try again in a few seconds.
fault = Something went wrong on my side, so that was not done: no turn was played and nothing is lost. Please try again in a moment.
fault-in-doubt = My database did not confirm that. If it went through, it will be shown here shortly. Check with `/board` before you try again.
unknown-command = I do not know that command. `/help` lists the ones I know.
unknown-button = I cannot make sense of that button. `/board` gives you fresh ones.
bad-argument = The option { $name } does not take that value. Pick one of those that are offered.
bad-time = I cannot read { $typed } as a time. Give a limit per turn from 10 seconds to 14 days, such as `30s`, `5m`, `12h` or `3d`. Or give minutes for the game plus seconds a turn, such as `10+5`.
managers-only = Only members with the **Manage Server** permission can change the server's settings.
moderators-only = This is not your game. To abort it for others you need the **Manage Messages** permission.
needs-server = That works only in a server. Here you can use `/computer`, `/puzzle` and `/learn`.
stale = The game has moved on, so nothing was done. This is how it stands now.
stale-ended = That game is over, so nothing was done.
no-match = There is no game here. Start one with `/challenge` or `/computer`.
no-match-here = There is no game in this channel. You are playing in { $channels }.
no-such-game = I know no such game here. A game can be seen from its own server, or by its players. `/games` lists yours.
not-your-match = You are not playing in this game. Start your own with `/challenge` or `/computer`.
not-your-match-here = You are not playing in this game. You are playing in { $channels }.
not-your-turn = It is not your turn. Wait for your opponent to move.
time-ran-out = Time had already run out, so the game is over.
illegal-turn = That turn is not legal here. Tap **Move** under the board to see what is.
too-late-to-abort = Both sides have moved, so it is too late to abort. You can `/resign` or offer a `/draw`.
nothing-to-take-back = You have no turn to take back.
already-offered = You have already asked in this position. You can ask again after the next turn.
offer-lapsed = That offer no longer stands: it was answered, or the game has moved on.
own-offer = That is your own offer, and your opponent must answer it. It lapses with the next turn.
channel-not-allowed = On this server, games can start only in { $channels }. Someone with Manage Server can change that with `/server`.
self-challenge = You cannot challenge yourself. For a game on your own, try `/computer`.
bot-challenge = That bot does not play Fanorona. I do: try `/computer`.
challenges-off = That player has turned challenges off. A `/challenge` without an opponent is open to anyone.
too-many-challenges = You have started a lot of games in a short time. Try again { $when }.
too-many-computer-games = You have many games against the computer already. Finish one before you start another; `/games` lists them.
challenge-expired = That challenge has expired. Make a new one with `/challenge`.
challenge-taken = That challenge has already been accepted. Make your own with `/challenge`.
challenge-closed = That challenge was declined or withdrawn. Make a new one with `/challenge`.
not-your-challenge = That challenge is someone else's. Make your own with `/challenge`.
own-challenge = That is your own challenge, so someone else must accept it. **Withdraw** takes it back.
rematch-pending = You have already asked for a rematch. Your opponent has yet to answer.
opponent-gone = Your opponent no longer plays here. Find another with `/challenge`.
position-decided = In that position the game is already over. Each side needs a stone, and the side to move needs a turn.
rated-from-position = A game from a set position cannot be rated. Leave out `rated` or `position`.
too-many-channels = At most { $most } channels can be listed. Remove one first, or allow them all with `all-channels`.
hint-needs-computer = Hints are only for games against the computer. When this game is over, `/analyze` shows what was best.
game-still-live = I do not discuss a game between people while it is being played. Ask again when it is over.
position-in-live-game = That position comes up in a game that is still being played, so I cannot discuss it. Ask again when that game is over.
turn-into-live-game = That turn leads to a position from a game that you are playing against a person, so the computer may not answer it. Play another turn, or come back when that game has moved on.
queue-full = The computer has too much to think about just now. Please try again in a minute.
paste-expired = I keep a pasted game for a day, and that one is gone. Please paste it again.
no-open-puzzle = You have no puzzle open. Get one with `/puzzle`.
game-or-turns = Give either `game` or `turns`, not both.

## What is wrong with a turn

turn-examples = You could play { $turns }, or tap **Move**.
turn-empty = You typed no turn.
turn-garbled = That is not a turn. Name the stone's point, and then each point that it goes to.
turn-blocked = The stone on { $point } has nowhere to go.
turn-ambiguous = It could be any of { $turns }. Add A for approach or W for withdrawal.
step-off-board = { $point } is off the board.
step-no-stone = There is no stone on { $point }.
step-opponents-stone = The stone on { $point } is your opponent's.
step-occupied = { $point } is occupied. A stone moves only to an empty point.
step-not-adjacent = A stone moves one point at a time, and { $to } is not next to { $from }.
step-weak-point = { $point } is a weak point: no diagonal line runs through it.
step-no-approach = The step to { $point } takes nothing by approach.
step-no-withdrawal = The step to { $point } takes nothing by withdrawal.
step-must-capture = Capturing is compulsory: you have a capture, so you must make one.
step-same-direction = The step to { $point } goes in the same direction twice running, which a chain may not.
step-revisited = The stone has already stood on { $point } this turn, and may not go back.
step-after-paika = Only a capture can be continued. A step that takes nothing ends the turn.
step-chain-must-capture = A chain goes on only by capturing, and the step to { $point } takes nothing.
step-one-only = In the simple variant a turn is one step.

## What is wrong with a position or a record

position-example = The start is written { $position }.
position-ranks = A position has 5 ranks with / between them, and this has { $found }.
position-width = Rank { $rank } has { $found } points, and this variant's board has { $expected }.
position-character = { $character } means nothing in a position. Use W, B, and digits or dots for empty points.
position-side = A position ends with the side to move: w or b.
position-too-many = A side has at most { $most } stones.
position-empty = That position has no stones.
record-unreadable = I cannot read that ({ $place }). { $cause }
record-game = game { $number }
record-turn = turn { $number }
record-no-game = I found no game in that. Paste turns such as `1. e2-e3A f4-e5W-e4A`.
record-several = That is { $count } games. Please paste one at a time.
record-too-large = That is too long. A game may have up to { $turns } turns.
record-tag = A tag is written `[Name "value"]`, and stands once in a game.
record-comment = It is unclear where this comment ends. Write comments between curly brackets.
record-turn-number = This number is out of order. A turn may be missing or repeated.
record-game-over = The game was already over by then.
record-result = This result is unknown, or does not fit the rest of the game.
record-variant = The variants are standard, dimy and simple.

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
