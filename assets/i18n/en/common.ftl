### Everything that the bot says, in Discord's Markdown.
### $side and $winner select by "white" or "black"; $scope by "server" or "global".
### Command and option names, such as /move and turn, are the same in every language.

## Commands: at most 100 characters each.

command-help = List the commands

## Options: at most 100 characters each.

choice-white = White
choice-black = Black
choice-random = Random
choice-standard = Standard
choice-dimy = Dimy (5×5)
choice-simple = Simple (no chains)

## Buttons: short, as up to five share a row on a phone.

button-accept = Accept
button-decline = Decline
button-take-win = Take the win
button-play-on = Play on
button-confirm = Confirm
button-cancel = Cancel
button-previous = Previous
button-next = Next

## In pictures: plain text, at most about 60 characters.

former-player = Former player
side-to-move = { $side ->
    [white] White to move
   *[black] Black to move
}
end-captured = { $winner ->
    [white] White wins: Black has no stones left
   *[black] Black wins: White has no stones left
}
end-blocked = { $winner ->
    [white] White wins: Black cannot move
   *[black] Black wins: White cannot move
}
end-resignation = { $winner ->
    [white] White wins: Black resigned
   *[black] Black wins: White resigned
}
end-timeout = { $winner ->
    [white] White wins: Black ran out of time
   *[black] Black wins: White ran out of time
}
end-forfeit = { $winner ->
    [white] White wins by forfeit
   *[black] Black wins by forfeit
}
end-won = { $winner ->
    [white] White wins
   *[black] Black wins
}
end-drawn = Draw
end-repetition = Draw: the same position three times
end-no-captures = Draw: 100 turns without a capture
end-agreement = Draw by agreement
end-aborted = Game aborted

## Descriptions of pictures, for screen readers: plain text.

alt-board = Fanorona board. { $status }.
alt-turn = Last turn { $turn }, { $takes }.
alt-stones = { $count ->
    [0] { $side }: no stones.
    [one] { $side }: 1 stone, on { $points }.
   *[other] { $side }: { $count } stones, on { $points }.
}

## Shared phrases

takes = { $count ->
    [0] no capture
   *[other] takes { $count }: { $points }
}
rated = rated
unrated = unrated
from-position = from a set position
time-per-turn = { $limit } a turn
time-increment = { $base } each, plus { $seconds } s a turn
span-days = { $count ->
    [one] 1 day
   *[other] { $count } days
}
span-hours = { $count ->
    [one] 1 hour
   *[other] { $count } hours
}
span-minutes = { $count ->
    [one] 1 minute
   *[other] { $count } minutes
}
span-seconds = { $count } seconds
# Wins, draws and losses. It must be short.
tally = { $wins }W { $draws }D { $losses }L
on = on
off = off
page = Page { $number } of { $pages }
cancelled = Cancelled. Nothing has changed.
help = **Fanorona** is the national board game of Madagascar. Start with { $play }: it all works by tapping.
help-start = Play
help-in-game = In a game
help-improve = Get better
help-club = The club
help-own = Yourself
help-staff = For organisers

## Refusals: each names the cause and the way on.

busy = I am too busy just now, so nothing has changed. Please try again in a few seconds.
fault = Something went wrong on my side, so that was not done: no turn was played and nothing is lost. Please try again in a moment.
fault-in-doubt = My database did not confirm that. If it went through, it will be shown here shortly. Check with `/board` before you try again.
unknown-command = I do not know that command. `/help` lists the ones I know.
unknown-button = I cannot make sense of that button. `/board` gives you fresh ones.
bad-argument = The option { $name } does not take that value. Pick one of those that are offered.
needs-server = That works only in a server. Here you can use `/computer`, `/puzzle` and `/learn`.
no-such-game = I know no such game here. A game can be seen from its own server, or by its players. `/games` lists yours.
help-install = To play in any DM or server, [add me to your account](<{ $link }>).
missing-argument = This command needs the option { $name }.
