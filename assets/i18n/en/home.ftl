command-play = Start here: your turns, a new game, the lessons and the puzzle
button-play = Play
button-friend = Friend
button-computer = Computer
button-anyone = Anyone
button-lessons = Learn
button-puzzle = Puzzle
button-open-challenge = Whoever is here
button-profile = Profile
home = { $count ->
    [0] **Fanorona** · Whom would you like to play?
    [one] **Fanorona** · It is your turn in 1 game.
   *[other] **Fanorona** · It is your turn in { $count } games.
}
home-turn = ⏳ { $opponent } · time runs out { $deadline }
home-streak-at-stake = { $count ->
    [one] 🔥 Your streak is **1** day. Solve today's puzzle to keep it.
   *[other] 🔥 Your streak is **{ $count }** days. Solve today's puzzle to keep it.
}
home-friend = Whom do you challenge?
    -# To choose the time, your colour or the variant, use { $challenge }.
home-pick = Pick a person
home-friend-in-dm = Nobody else can see a challenge here. Open `/play` where your friend is, or let me find you an opponent.
home-challenged = Your challenge follows below.
home-anyone = I will find you an opponent on any server, for a rated game. How fast shall it be?
hello = Hello! I host **Fanorona**, the national board game of Madagascar. It takes a few minutes to learn.
    { $play } leads to everything.
    -# With { $server }, those who manage this server choose where and in which language I play.
