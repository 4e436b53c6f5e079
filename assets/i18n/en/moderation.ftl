command-moderate = Moderate games here
command-moderate-games = List this server's live games
command-moderate-forfeit = End a live game as a loss for one player
command-moderate-void = Undo a game, and its effect on this server's ratings
command-moderate-void-all = Undo all of a player's games on this server
command-moderate-ban = Keep someone from this server's games and leaderboards
command-moderate-unban = Lift a ban
command-moderate-bans = List who is banned, and why
command-moderate-log = Read who did what, and why
parameter-ruled-game = The game's number, as in /moderate games or /games
parameter-loser = Who loses
parameter-member = The member
parameter-reason = Why. Moderators can read it in the log

forfeit-question = End game { $id }, { $white } against { $black }, as a loss for { $player }? It counts as a resignation.
forfeit-done = Game { $id } is forfeited.
forfeited-by-moderator = A moderator has ruled that { $player } forfeits this game.
void-question = Void game { $id }, { $white } against { $black }? On this server it will be as if it had never been played, and both players are told. Global ratings stay.
void-done = Game { $id } is void on this server. If many games followed it, the ratings take a few minutes to catch up.
void-all-question = Void all games of { $player } against people on this server? There are { $count }. Live ones are aborted, and each opponent is told. Global ratings stay. This cannot be undone.
void-all-own = Games against you stay, unless another moderator voids them: { $count }.
void-all-done = Their games are void on this server. If they were many, that and the ratings take a few minutes to catch up.
voided = 🚫 Game { $id }, { $white } against { $black }, has been ruled void. It no longer counts for ratings, points or profiles.
voided-on-server = 🚫 Game { $id }, { $white } against { $black }, has been ruled void. It no longer counts for ratings, points or profiles on its server.
all-voided = 🚫 A moderator has ruled the games of { $player } on this server void, and so those against { $opponent }. They no longer count for ratings, points or profiles here.
game-void = 🚫 This game is void.
ban-done = { $player } can start no game on this server, and is off its leaderboards and out of its tournaments. `/moderate unban` lifts this.
ban-games-go-on = Their live games go on, unless you forfeit or void them: { $games }.
unban-done = { $player } may play here again, and is back on the leaderboards.
live-games-title = **Live games on this server**
live-games-none = No game is being played on this server.
log-title = **Moderators' log**, newest first
log-empty = The moderators' log is empty.
bans-title = { $count ->
    [0] Nobody is banned here.
   *[other] **Banned here: { $count }**
}
log-entry = { $act ->
    [abort] { $moderator } aborted game { $id }.
    [void] { $moderator } voided game { $id }.
    [forfeit] { $moderator } ruled that { $player } forfeits game { $id }.
    [void-all] { $moderator } voided all games of { $player }.
    [result] { $moderator } set game { $id } of { $name } to { $score }.
    [remove] { $moderator } removed { $player } from { $name }.
    [disqualify] { $moderator } disqualified { $player } from { $name }.
    [edit] { $moderator } edited { $name }.
    [cancel] { $moderator } cancelled { $name }.
    [ban] { $moderator } banned { $player }.
   *[unban] { $moderator } lifted the ban on { $player }.
}

banned-you = A moderator has banned you from this server's games. Ask them about it. You can still play elsewhere, or in private with `/computer private:True`.
banned-other = { $player } may not play on this server. Challenge someone else.
already-banned = That person is already banned here.
not-banned = That person is not banned here.
needs-moderator = This button needs the **Manage Messages** permission. If this server lets you use `/moderate`, run it again.
ruling-on-oneself = You cannot rule on yourself or on a game of your own. Ask another moderator.
not-this-servers-game = One side plays that game from elsewhere, so it is not for this server to rule on.
not-in-that-game = That person does not play in that game. `/moderate games` lists who does.
too-late-to-forfeit = That game is over. `/moderate void` can still take it out of the ratings.
nothing-to-void = That game has no result to void: it was aborted, or is void already.
no-games-to-void = That person has no game against people on this server that still counts.
reason-too-long = A reason takes at most { $most } characters, so nothing was done.
ruling-lapsed = That was already carried out, or has waited too long. `/moderate log` shows what was done.
