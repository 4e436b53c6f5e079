## Commands: at most 100 characters each.

command-move = Play your turn
command-board = Show this channel's board
command-draw = Offer a draw, or accept one
command-takeback = Ask to take back your last turn
command-resign = Give up the game
command-abort = Call off a game before both have moved

## Options: at most 100 characters each.

parameter-turn = Such as e2-e3. Leave it out to choose on the pad

## Buttons: short, as up to five share a row on a phone.

button-move = Move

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
shown-again = I could not answer you just now, so your clock stood still.
place-lost = { $player }'s channel is gone. Their clock waits until they are back, for a day at most.
unseen-turn =
    It is your turn in game { $id }, against { $opponent }. I could not show you its board, so your clock has waited.
    Now it runs again, and time runs out { $deadline }.
taken-back = The turn was taken back.
verdict = { $cause ->
    [forfeit] 🏆 { $winner } wins: { $loser } forfeits.
    [nothing-to-give] 🏆 { $winner } wins: { $loser } cannot offer a stone.
    [nothing-to-take] 🏆 { $winner } wins: { $loser } has nothing to take.
    [blocked] 🏆 { $winner } wins: { $loser } cannot move.
    [resignation] 🏆 { $winner } wins: { $loser } resigned.
    [timeout] 🏆 { $winner } wins: { $loser } ran out of time.
   *[captured] 🏆 { $winner } wins: { $loser } has no stones left.
}
not-rated = This game did not change any rating.
draw-offered = { $opponent }, { $player } offers a draw.
draw-accepted = { $player } accepted the draw.
draw-declined = { $player } declined the draw.
computer-declines-draw = The computer would like to play on.
resignation-offered = 🏳️ { $opponent }, { $player } sees no way out, and offers to resign.
resignation-accepted = { $player } took the win.
resignation-declined = { $player } plays on to the end.
takeback-asked = { $opponent }, { $player } asks to take back their last turn.
takeback-accepted = { $player } allowed the takeback.
takeback-declined = { $player } declined the takeback.
resign-question = Resign, and let { $opponent } win?
resigned = You resigned.
abort-question = Abort the game between { $white } and { $black }? Nobody wins, and no rating changes.
aborted-by-player = { $player } called the game off.
aborted-by-moderator = A moderator ended this game.
aborted-on-time = Time ran out before both sides had moved.
aborted-no-thread = Discord refused me a thread for this game, so it is called off. That is nobody's fault. Try again in a free channel.
aborted = You aborted the game.

## Refusals: each names the cause and the way on.

moderators-only = This is not your game. To abort it for others you need the **Manage Messages** permission.
stale = The game has moved on, so nothing was done. This is how it stands now.
stale-ended = That game is over, so nothing was done.
no-match = There is no game here. Start one with `/challenge` or `/computer`.
no-match-here = There is no game in this channel. You are playing in { $channels }.
several-games = You have several games here, and I cannot tell which you mean. Use the buttons under its board, or open it from `/games`.
not-your-match = You are not playing in this game. Start your own with `/challenge` or `/computer`.
not-your-match-here = You are not playing in this game. You are playing in { $channels }.
not-your-turn = It is not your turn. Wait for your opponent to move.
time-ran-out = Time had already run out, so the game is over.
illegal-turn = That turn is not legal here. `/move` without a turn shows what is.
too-late-to-abort = Both sides have moved, so it is too late to abort. Under **More** you can resign or offer a draw.
nothing-to-take-back = You have no turn to take back.
already-offered = You have already asked in this position. You can ask again after the next turn.
offer-lapsed = That offer no longer stands: it was answered, or the game has moved on.
own-offer = That is your own offer, and your opponent must answer it. It lapses when they move.
to-move-elsewhere = { $player } is to move. Their time runs out { $deadline }.
button-more = More
button-open-game = { $opponent } ({ $id })
button-next-game = Next game
button-resign = Resign
button-draw = Draw
button-takeback = Takeback
button-call-off = Call off
menu = Game { $id }, against { $opponent }. What would you like to do?
offer-sent = I have asked your opponent.
offer-under-more = Answer under **More**.
offer-granted = Agreed.
game-damaged = ⚠️ Game { $id } is damaged in my database, and I can show only its start.
damaged-way-on = It cannot go on. Either player can call it off, unrated, under **More**, and a moderator with `/abort`.
answers-only-note = -# Here I can only answer: I cannot remind you, and I tell of a fallen flag at the next tap.
dm-your-turn = It is your turn in game { $id }, against { $opponent }. Time runs out { $deadline }.
dm-reminder = It is still your turn in game { $id }, against { $opponent }. Time runs out { $deadline }.
dm-result = Game { $id }, against { $opponent }, is over. { $result }
dm-footer = -# `/settings` stops these messages.
others-waiting = { $count ->
    [0] Nobody else is waiting for your turn.
    [one] It is your turn in 1 more game.
   *[other] It is your turn in { $count } more games.
}
dm-closed = I could not send you a DM, so I switched `dm` off. Allow DMs from me, and then use `/settings dm:True`.
