command-moderate = Moderate games here
command-moderate-games = List this server's live games
command-moderate-forfeit = End a live game as a loss for one player
command-moderate-void = Undo a game, and its effect on this server's ratings
command-moderate-ban = Keep someone from this server's games and leaderboards
command-moderate-unban = Lift a ban
command-moderate-log = Read who did what, and why
parameter-ruled-game = The game's number, as in /moderate games or /games
parameter-loser = Who loses
parameter-member = The member
parameter-reason = Why. Moderators can read it in the log

forfeit-question = End game { $id }, { $white } against { $black }, as a loss for { $player }? It counts as a resignation.
forfeit-done = Game { $id } is forfeited.
forfeited-by-moderator = A moderator has ruled that { $player } forfeits this game.
void-question = Void game { $id }, { $white } against { $black }? This server's ratings are then worked out as if it had never been played. Global ratings stay.
void-done = Game { $id } is void on this server. If many games followed it, the ratings take a few minutes to catch up.
ban-done = { $player } can start no game on this server, and is off its leaderboards and out of its tournaments. `/moderate unban` lifts this.
ban-games-go-on = Their live games go on, unless you forfeit or void them: { $games }.
unban-done = { $player } may play here again, and is back on the leaderboards.
live-games-title = **Live games on this server**
live-games-none = No game is being played on this server.
log-title = **Moderators' log**, newest first
log-empty = The moderators' log is empty.
log-entry = { $act ->
    [abort] { $moderator } aborted game { $id }.
    [void] { $moderator } voided game { $id }.
    [forfeit] { $moderator } ruled that { $player } forfeits game { $id }.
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
nothing-to-void = That game does not count in this server's ratings: it was unrated or aborted, or is void already.
reason-too-long = A reason takes at most { $most } characters, so nothing was done.
ruling-lapsed = That was already carried out, or has waited too long. `/moderate log` shows what was done.
