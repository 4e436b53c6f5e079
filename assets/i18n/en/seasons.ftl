parameter-period = All time by rating, a month by points, or past champions
parameter-news-channel = Where to post the puzzle of the day and each month's champions
choice-all = All time
choice-month = This month
choice-last-month = Last month
choice-champions = Champions
button-solve = Solve it
button-stop-news = Stop the news

season-month = { $month ->
    [1] January
    [2] February
    [3] March
    [4] April
    [5] May
    [6] June
    [7] July
    [8] August
    [9] September
    [10] October
    [11] November
   *[12] December
} { $year }
season-points = { $halves ->
    [1] { $points } pt
    [2] { $points } pt
   *[other] { $points } pts
}
season-scoring = -# A rated win is 1 point and a draw ½, up to { $most } from one opponent. Months follow UTC.
season-empty = No rated game has ended in that month.
season-champions = 🏆 **The champions of { $month }**
champions-title = 🏆 **Champions** · { $pool }
champions-none = Whoever has the most points at the end of a month is its champion. There is none yet.

news-need-bot = I am not a member of this server, so I could not post there by myself. Add me as a bot first.
