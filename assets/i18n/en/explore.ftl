## Commands: at most 100 characters each.

command-explore = Open an analysis board

## Options: at most 100 characters each.

parameter-explore-position = Start from this position
parameter-explore-game = The number of a finished game, or of a slow one to think on
parameter-explore-turns = Paste turns. With a game, the number of the turn to open at, such as 12 or 12...

## Buttons: short, as up to five share a row on a phone.

button-explore = Explore
button-forward = Forward
button-best-turn = Best turn
button-all-turns = All turns
button-main-line = Main line
button-flip = Turn the board
button-set-up = Set up
button-copy = Copy position
button-post = Post picture
button-challenge = Challenge
button-play-as = { $side ->
    [white] Play White
   *[black] Play Black
}
button-rank = Rank { $number }
button-clear-board = Clear board
button-full-board = Starting position
button-done = Done

## In pictures and in messages: plain text. $length counts both sides' turns, and is 0 where it is not known.

explore-win = { $length ->
    [0] forced win
   *[other] win in { $length }
}
explore-draw = draw
explore-loss = { $length ->
    [0] forced loss
   *[other] loss in { $length }
}
explore-percent = { $percent }%
explore-chances = Chances: White { $white }%, Black { $black }%.
explore-drawn = Best play draws.
explore-won = { $side ->
    [white] White
   *[black] Black
} { $length ->
    [0] has a forced win.
    [one] wins at once.
   *[other] wins in { $length } turns, counting both sides'.
}

## The analysis board

explore-title = **Analysis board** · you move both sides
explore-title-silent = **A board to think on** · you move both sides
    -# Nothing here is played in the game, and I give no opinion while it lasts.
alt-lettered = Drawn on the board: { $turns }.
explore-title-line = **Analysis board** · { $turns }
explore-title-branch = **Analysis board**, on a branch · { $turns }
explore-best = { $side ->
    [white] **Best for White**
   *[black] **Best for Black**
}
explore-candidate = { $count ->
    [0] { $turn } **{ $worth }**
   *[other] { $turn } **{ $worth }**, then { $sequel }
}
explore-tables = **Exact results**
explore-book = **Book:** { $turns }
explore-in-book = book
explore-played = { $games ->
    [one] **Played in 1 game**
   *[other] **Played in { $games } games**
}
explore-results = { $games }× · White won { $white }%, drawn { $draws }%, Black won { $black }%
explore-ways-on = { $count ->
    [0] **Forward** plays { $turn }.
   *[other] **Forward** plays { $turn }. Also tried here: { $others }.
}
explore-all-turns = { $side ->
    [white] **All of White's turns** ({ $count })
   *[black] **All of Black's turns** ({ $count })
}
explore-turn = { $count ->
    [0] { $turn }
   *[other] { $turn } takes { $count }
}
explore-takes = { $count ->
    [0] no capture
   *[other] takes { $count }
}
explore-menu = { $branches ->
    [0] To start a branch, go back and play another turn.
   *[other] The numbered buttons lead to your latest branches.
}
explore-set-up = **Set up a position** · rank { $rank }
explore-set-up-how = Each press on a point goes from empty to white to black.
explore-posted = { $player } shares a position · { $variant }
explore-ask-opponent = { $side ->
    [white] You play **White** from here, in a private game. Choose your opponent.
   *[black] You play **Black** from here, in a private game. Choose your opponent.
}
explore-ask-side = Choose your side, and I post an unrated challenge from this position, which anyone here may accept.
    To challenge one person, use this command and name them:
    { $command }

## Refusals: each names the cause and the way on.

explore-needs-stones = Each side needs a stone, and the side to move needs a turn.
explore-game-or-position = A game has its own start and variant, so give `game` without `position` or `variant`.
explore-two-starts = The pasted tags name another start than `position` or `variant` does. Leave out the options, or the tags.
explore-no-such-turn = With `game`, `turns` is the number of one of its turns, from { $first } to { $last }
explore-expired = I keep your latest 20 analysis boards for a week, and that one is not among them. `/explore` opens a new one.
explore-full = This board has no room for more turns. **More**, **Set up** and **Done** open a new one from this position.
