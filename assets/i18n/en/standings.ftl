## Commands: at most 100 characters each.

command-leaderboard = See who is best
command-profile = See a player's ratings and results
command-games = List a player's games

## Options: at most 100 characters each.

parameter-scope = This server, or everyone
parameter-player = Whose to show. Yours by default
choice-server = Server
choice-global = Global

## Buttons: short, as up to five share a row on a phone.

button-games = Games
button-live-games = Live games
button-hide-me = Hide me

## In pictures: plain text, at most about 60 characters.

pool = { $scope ->
    [server] This server, { $variant }
   *[global] Global, { $variant }
}
leaderboard-line = Still short of { $games } games against { $opponents } people
leaderboard-more-opponents = { $count ->
    [one] +1 person
   *[other] +{ $count } people
}
leaderboard-more-games = { $count ->
    [one] +1 game
   *[other] +{ $count } games
}

## Descriptions of pictures, for screen readers: plain text.

alt-ratings = Chart of a rating that went from { $first } to { $last }. Games: { $games }.
alt-leaderboard = Leaderboard. { $rows }

## Leaderboards, profiles and replays

leaderboard-title = { $scope ->
    [server] 🏆 **This server's leaderboard** · { $variant }
   *[global] 🏆 **Global leaderboard** · { $variant }
}
leaderboard-own = { $player }, your rank is { $rank } ({ $rating }).
leaderboard-way-to-go = { $player }, this board lists those who have played { $needed } different people. You need { $count } more.
leaderboard-own-needs = To rise above the line: { $needs }.
leaderboard-unlisted = { $player }, you are not listed here.
leaderboard-unrated = { $player }, play a rated game with `/challenge` to join.
leaderboard-empty = Nobody has finished a rated game yet. Be the first, with `/challenge`.
now-listed = 🌍 { $player }, you have played { $count } different people, and are now on the global leaderboard. It shows your name and rating on every server.
profile-title = Profile of { $player }
button-details = Details
profile-unrated = No rated games yet.
profile-rating = 🏆 { $pool }: **{ $rating }** · { $rank } · { $tally }
profile-rank = rank { $rank }
profile-unlisted = not listed
profile-way-to-go = { $met } of { $needed } opponents for a rank
profile-color = { $ball } As { $side }: { $tally }
profile-streak = 🔥 Wins in a row: { $streak }, best { $best }
profile-against-you = ⚔️ Against you: { $tally }
games-title = Games of { $player }
games-line = { $id } { $ball } { $opponent } · { $status }
games-your-turn = your turn
games-their-turn = their turn
games-won = won
games-drawn = drawn
games-lost = lost
games-aborted = aborted
games-void = void
games-none = There are none to show here yet.
games-footer = -# Give a game's number to `/replay`, `/analyze` or `/export`.
games-damaged = ⚠️ damaged
games-private = private
games-placeless = no channel here; `/board` brings it back
profile-visible = -# These results count only the games that you can see: this server's, and those against you.
