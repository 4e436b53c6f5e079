parameter-period = All time by rating, or a month by points
parameter-news-channel = Where to post the puzzle of the day and each month's champions
choice-all = All time
choice-month = This month
choice-last-month = Last month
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
season-scoring = -# A rated win is 1 point and a draw ½. Months follow UTC.
season-held-back = -# † Not all of these points count for the rank: at most 10 from one opponent, and 2½ from people who play nobody else.
leaderboard-held-back = -# † This rating rests on one opponent, or on people who play nobody else. It counts in full after games with others.
season-empty = No rated game has ended in that month.
season-champions = 🏆 **The champions of { $month }**

season-gone = I keep only this month and the last. Try `/leaderboard period:month`.
news-need-bot = I am not a member of this server, so I could not post there by myself. Add me as a bot first.
