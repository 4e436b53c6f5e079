opening-made-for = The opening { $turn } is made for { $player }.
parameter-games = A series of this many games. 10 is the traditional match, with each opening twice
button-vela = Vela
button-leave-series = Leave the series
challenge-vela = { $opponent }, { $player } proposes a vela. The loser plays White, and is given one stone each turn until Black has five left.
series-of = A series of { $games } games, with the colours alternating.
series-traditional = The traditional match: ten games, in which each of the five openings is made once for each player.

## $score reads like "Ann 1½ – ½ Bo".

running-score = Score: { $score }
series-game = Game { $number } of { $games }: { $score }
series-so-far = After { $played } of { $games } games: { $score }
series-left = The series ends after { $played } of { $games } games: { $score }
series-won = 🏅 { $player } wins the series: { $score }
series-drawn = The series is drawn: { $score }
series-ended = The series has ended.
series-goes-on = The next game begins.
series-you-are-ready = You are ready. If your opponent takes over { $limit }, I will ask you again.
series-ready = { $player } is ready for the next game. { $opponent }, press **{ $button }** to begin.
series-waits = -# The next game waits for **{ $button }** from both, for up to { $limit }.
leave-series-question = Leave the series? The games that are finished stand, and the rest are called off.
series-of-velas = A series cannot be played as velas. Leave out `games` or `variant`.
series-not-waiting = That series is not waiting any more: it has gone on, or ended. `/games` shows your games.
series-against-computer = The computer plays one game at a time, and **Rematch** keeps the score. Leave out `games`.
