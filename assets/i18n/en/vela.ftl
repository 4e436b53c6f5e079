choice-vela = Vela

## What is wrong with a turn while stones are being given

step-one-while-giving = In a vela a turn is one step, with no chain, until Black is down to five stones.
step-taker-must-capture = In a vela White must take one stone each turn, until Black is down to five.
step-giver-takes-nothing = In a vela Black takes nothing until only five black stones are left. Name the step without A or W.
step-nothing-offered = In a vela Black must leave White a stone to take, and that would leave none.

## In pictures: plain text, at most about 60 characters.

vela-giving = { $count ->
    [one] vela: 1 stone to give
   *[other] vela: { $count } stones to give
}
vela-given = vela: all stones given
end-nothing-to-give = White wins: Black cannot offer a stone
end-nothing-to-take = Black wins: White has nothing to take

## On boards and the pad

vela-line-giving = { $count ->
    [one] -# Vela: Black has 1 more stone to give, and then the standard rules apply.
   *[other] -# Vela: Black has { $count } more stones to give, and White takes one each turn.
}
vela-line-given = -# Vela: all stones are given, and the standard rules apply.
vela-explained = -# **Vela** is the traditional return game, in which the winner gives stones away.
pad-must-take = You must take one stone.
pad-must-give = Your step takes nothing, and must leave White a stone to take.

## Refusals

vela-never-rated = A vela is never rated, as one side gives its stones away. Leave out `rated`.
vela-not-sought = A vela follows a lost game, so `/seek` does not offer it. Play one with `/challenge` or `/computer`.
vela-no-leaderboard = A vela is never rated, so it has no leaderboard.

## Openings

opening-line = -# Opening: { $name }
profile-openings = 📖 Openings, as wins–draws–losses:
