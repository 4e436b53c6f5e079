## Commands and options: at most 100 characters each.

command-tournament = Hold a tournament, or follow one
command-tournament-create = Post a tournament for people to join
command-tournament-edit = Change a tournament before it starts, or move one whose channel was deleted
command-tournament-start = Start a tournament now
command-tournament-standings = Show the standings and the crosstable
command-tournament-export = Get the standings as CSV, and the games as records
command-tournament-remove = Remove a player for good
command-tournament-disqualify = Take a player's place and trophy, even after the end
command-tournament-result = Set what a game counts as
command-tournament-cancel = Call a tournament off
parameter-tournament = Its name or number. Leave it out for this channel's latest
parameter-tournament-name = What it is called
parameter-format = Swiss (the default) takes up to 256 players, and a round robin 16
parameter-rounds = For a Swiss. Leave it out to suit the number of players
parameter-tournament-games = Games a round. With 2, a pair plays both colours from one opening drawn by lot
parameter-starts = Such as: in 2h, saturday 18:00 UTC+3, or a Discord timestamp. Leave it out to start by command
parameter-break = Between rounds, such as 90s or 5m, or 0 for none. Fast games have 1m by default
parameter-repeat = Post the next one when this ends. It needs starts
parameter-tournament-player = Who is to leave
parameter-tournament-game = The game's number, as above its first board
parameter-winner = Who gets the point
choice-swiss = Swiss
choice-round-robin = Round robin
choice-draw = Draw
choice-neither = Neither
choice-never = Never
choice-weekly = Weekly
choice-monthly = Monthly

## Buttons

button-join = Join
button-ready = Ready
button-leave-tournament = Withdraw
button-standings = Standings
button-tie-breaks = Tie-breaks

## In pictures: plain text.

tournament-numbered = Tournament { $id }
tournament-round-of = Round { $round } of { $rounds }
tournament-final = Final standings after round { $round }
tournament-stopped = Cancelled in round { $round }
tournament-points-column = Pts
alt-crosstable = Standings and crosstable. { $progress }. { $rows }.
alt-spreadsheet = The standings, as CSV.

## In the channel. $name is the tournament's. $points reads like "2½", and $score like "1–0".

tournament-poster = 🏆 { $name } · tournament { $id }
tournament-rounds = { $count ->
    [one] 1 round
   *[other] { $count } rounds
}
tournament-two-games = two games a round, from one opening drawn by lot
tournament-breaks = breaks of { $length }
tournament-starts = It starts { $when }, on { $date }.
tournament-starts-on-command = It starts when an organiser uses `/tournament start`.
# Follows a date that is suggested for `starts`: plain text.
starts-suggestion = { $weekday ->
    [1] Monday
    [2] Tuesday
    [3] Wednesday
    [4] Thursday
    [5] Friday
    [6] Saturday
   *[7] Sunday
}, in { $wait }
tournament-late-entries = It is under way. You can still join, with no points for the rounds that you missed.
tournament-under-way = It is under way.
tournament-is-over = It is over.
tournament-no-channel = Its channel was deleted. Within a week, an organiser can move it with `/tournament edit` in another channel.
tournament-field = Players: { $count } (it takes { $fewest } to { $most })
tournament-too-many-rounds = ⚠️ { $rounds } rounds need { $needed } players. With fewer, it ends sooner.
tournament-more = and { $count } more
tournament-how = -# I ping you when your game opens. Miss a game, and you are left out until you join again.
tournament-how-ready = -# Shortly before the start I ask who is ready. The others are left out until they come.
tournament-heading = 🏆 { $name } · { $progress }
tournament-break = ☕ { $name } · Round { $round } begins { $when }.
tournament-check-in = 🏆 { $name } starts { $when }. Press **{ $button }** to play, or you are left out until you do.
tournament-bye = { $player } has the bye, which scores as a win.
tournament-bye-ready = -# It counts once they play a game, or press **{ $button }**.
tournament-rest = { $player } rests this round.
an-organiser = An organiser
tournament-player-removed = { $organiser } has removed { $player } from { $name }.
tournament-player-disqualified = { $organiser } has disqualified { $player } from { $name }.
tournament-corrected = { $organiser } has set game { $id } of { $name }, { $white } against { $black }, to **{ $score }**.
tournament-edited = { $organiser } has changed { $name }.
tournament-finished = { $name } is over. Well played!
tournament-points = Points: **{ $points }**
tournament-cut-pairing = It ended after round { $round } of { $rounds }: any further round would have repeated a pair, or given a second bye too soon.
tournament-cut-players = It ended after round { $round } of { $rounds }: fewer than two players were left.
tournament-tie-breaks = { $format ->
    [swiss] Ties go by Buchholz (BH: the sum of your opponents' points), then Sonneborn-Berger (SB: each opponent's points, times what you scored against them). A round that you did not play counts as one against your own score.
   *[other] Ties go by Sonneborn-Berger (SB: the sum of each opponent's points, times what you scored against them).
}
tournament-direct-encounter = { $format ->
    [swiss] That score is capped at that of the opponent you were to meet, or else at half the rounds. Last come the games between those who are still tied.
   *[other] Last come the games between those who are still tied.
}
tournament-mark-away = away
tournament-mark-removed = removed
tournament-mark-disqualified = disqualified
tournament-cancelled = { $name } is cancelled.
tournament-cancelled-by = { $name } is cancelled. { $organiser } called it off.
tournament-too-few-joined = { $name } is cancelled, as fewer than { $fewest } players had joined by its start.
tournament-too-few-came = { $name } is cancelled, as fewer than two players were ready at its start.
tournament-stops-repeating = It will not repeat, as nobody has played in the last { $count }.
tournament-never-started = { $name } is cancelled, as nobody started it in 90 days.
tournament-channel-deleted = { $name } is cancelled, as its channel was deleted.
tournament-paused-permission = Games are paused, as I lack a permission in the tournament's channel. An organiser can allow me **{ $view }** and **{ $permission }** in its settings.
tournament-paused-too-many = Games are paused, as this server has all the active threads that Discord allows. An organiser can close some old ones.
tournament-paused-limit = Some games have to wait, as Discord lets me open only so many threads at a time.
tournament-paused-outage = Games are paused, as Discord is failing to open their threads.
tournament-paused-other = Games are paused, as Discord refuses their threads. An organiser can check whether AutoMod or another bot blocks them, or use `/tournament cancel`.
tournament-paused-meanwhile = -# Nobody loses time or forfeits by waiting. The games open by themselves within a minute of it working again.
tournament-paused-until = -# Nobody loses time or forfeits by waiting. The next ones open { $when }.
tournament-own-game = { $player }, your game is in { $thread }.

## In a game's thread

tournament-game = 🏆 { $name } · round { $round }
tournament-leg = 🏆 { $name } · round { $round }, game { $leg } of 2
tournament-first-turn = -# Each of you has { $limit } for your first turn. Missing that, or calling the game off, forfeits it.
tournament-no-show = { $player } did not turn up. They forfeit this game, and are left out of the tournament until they press **{ $button }**.
tournament-claim = { $player }, the point is yours if you are here: press **{ $button }** within { $limit }.
tournament-called-off = { $player } called the game off, and so forfeits it.
# The thread's name: plain text, and at most 40 characters besides $name.
tournament-thread = { $name } · board { $board }

## In private

tournament-joined = You are in { $name }. I will ping you when your first game opens.
tournament-claimed = You have turned up, so the point is yours.
tournament-ready = You are ready for { $name }. I will ping you when your next game opens.
tournament-joined-early = You are in { $name }. Shortly before the start I will ask whether you are ready.
tournament-joined-late = You are in { $name }, and I will ping you if another round is played. Rounds that you missed score nothing.
tournament-joined-unpinged = You are in { $name }. Your pings are off, so watch this channel for each round: **{ $button }** leads to your game.
tournament-withdrawn = You have withdrawn from { $name }.
tournament-withdrawn-late = You have withdrawn from { $name }. A game that has begun goes on, and your points stay. **{ $button }** brings you back.
tournament-started = { $name } is starting. Players: { $players }. Rounds: { $rounds }.
tournament-remove-question = Remove { $player } from { $name }? They forfeit their present round, and cannot join again.
tournament-remove-done = { $player } is out of the tournament.
tournament-moved = { $name } goes on in this channel.
tournament-edit-done = { $name } is changed, and so is its poster.
tournament-result-question = Count game { $id }, { $white } against { $black }, as **{ $score }**?
tournament-result-aborts = ⚠️ It is still being played, and will be aborted.
tournament-disqualify-question = Disqualify { $player } from { $name }? They lose their place and any trophy, and the others move up. This cannot be undone.
tournament-result-done = Game { $id } now counts as **{ $score }** in the tournament. Ratings stay as they are.
tournament-cancel-question = Cancel { $name }? There will be no more rounds and no trophies. Games in which both have moved go on.
tournament-cancel-repeats = It will not repeat. To skip one, give it a later start with `/tournament edit`.
tournament-act-logged = -# This is done in your name, and enters the moderators' log.
tournament-exported = The standings of { $name }, for a spreadsheet.
tournament-exported-games = Its finished games, as records: { $count }.
trophy = { $medal } { $place ->
    [1] Winner of { $name }
    [2] Second in { $name }
   *[3] Third in { $name }
}
trophy-of-month = 🏆 Champion of **{ $month }** · { $variant }
trophies-earlier = Earlier trophies: { $counts }

## Refusals: each names the cause and the way on.

organisers-only = To organise a tournament you need the **Manage Events** or **Manage Messages** permission.
tournament-bot-absent = I am not a member of this server, so I could not post the rounds by myself. Someone with Manage Server can add me as a bot.
tournament-forbidden = A tournament runs by itself, with a thread for each game. For that I need { $permissions } here. Allow it in the channel's settings, or try another channel.
tournament-in-thread = Each game of a tournament gets a thread, and a thread cannot hold another. Create it in a text channel.
tournament-threadless = Each game of a tournament gets a thread, and I cannot open those in this kind of channel. Create it in an ordinary text channel.
tournament-too-many = This server has { $most } tournaments that are not over. Let one end, or use `/tournament cancel`.
tournament-bad-name = A tournament's name takes 1 to { $most } characters.
tournament-rounds-follow = A round robin has as many rounds as it takes for everyone to meet. Leave out `rounds`, or choose Swiss.
tournament-none-here = This channel has had no tournament. Name another channel's with the option `tournament`, or use `/tournament create`.
tournament-not-found = I know no such tournament on this server. The option `tournament` suggests those that there are.
tournament-over = That tournament is over. `/tournament standings` shows how it ended.
tournament-already-started = That tournament has already started. `/tournament standings` shows how far it has come.
tournament-too-few = A tournament needs at least { $fewest } players, and this one has { $count }. Wait for more to join.
tournament-too-few-ready = Fewer than two players have said that they are ready. Give them a moment.
tournament-full = That tournament is full, with { $most } players.
tournament-closed = It is too late to join: a round robin closes when it starts, and a Swiss when its last round does.
tournament-already-in = You are already in that tournament. I will ping you when your game opens.
tournament-barred = An organiser removed you from that tournament, so you cannot join it again.
tournament-not-in = You are not playing in that tournament, so there is nothing to withdraw from.
tournament-no-such-entrant = That person is not in this tournament. `/tournament standings` lists who is.
tournament-no-such-game = That is not the number of a tournament game on this server. A game's number stands above its first board, and in `/games`.
tournament-own-favour = That would decide a game of your own, or decide it in your favour. Ask another organiser.
tournament-bad-break = I cannot take { $typed } as a break. Give a length with its unit, such as `90s` or `5m`, up to { $most }, or `0` for none.
tournament-repeat-needs-start = A tournament that repeats needs a time. Give `starts` too, such as `saturday 18:00 Paris`.
tournament-nothing-to-edit = That changes nothing. Give the options that are to change, such as `starts` or `time`.
tournament-own-place = That could raise your own place in this tournament. Ask another organiser.
starts-unreadable = I cannot read { $typed } as a time. Try `in 2h`, `2027-03-06 18:00 UTC+3`, `saturday 6pm Paris` or a Discord timestamp.
starts-no-zone = I find no time zone that I know in { $typed }. Put one after the time, as in `18:00 UTC+3` or `18:00 Europe/Paris`, or say how long it is until then: `in 2h`.
starts-unexplained = In { $typed } I cannot place { $word }. Give only a day, a time and a zone, as in `saturday 18:30 Paris`.
starts-nothing-fits = No day and time fits all of { $typed }. Check the date, or give it just once, as in `6 March 18:00 UTC+3`.
starts-ambiguous = { $typed } can be read in more than one way. Give one of these:
starts-past = { $typed } is not in the future. Give a later time, or leave out `starts` and use `/tournament start`.
starts-too-far = { $typed } is more than a year away. Give an earlier time.
