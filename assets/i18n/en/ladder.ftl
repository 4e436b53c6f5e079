## Options: at most 100 characters each.

parameter-computer-opponent = From the weakest to the strongest. Leave it out for your present one
choice-lolo = Lolo, the comet moth
choice-sahona = Sahona, the tomato frog
choice-sokatra = Sokatra, the radiated tortoise
choice-tsidy = Tsidy, the mouse lemur
choice-fody = Fody, the red weaver
choice-trandraka = Trandraka, the tenrec
choice-tanalahy = Tanalahy, the chameleon
choice-vintsy = Vintsy, the kingfisher
choice-fanihy = Fanihy, the flying fox
choice-aiay = Aiay, the aye-aye
choice-maki = Maki, the ring-tailed lemur
choice-sifaka = Sifaka, the dancing lemur
choice-voay = Voay, the crocodile
choice-ankoay = Ankoay, the fish eagle
choice-fosa = Fosa, the fossa

## Buttons: short, as up to five share a row on a phone.

button-opponents = Opponents
button-next-rung = Try { $opponent }

## The ladder

ladder-ask = Pick your opponent. A win takes you one up, and a loss one down.
ladder-present = Your present opponent is { $opponent }.
ladder-beaten = { $count ->
    [0] None beaten yet.
   *[other] Beaten, { $count } of { $all }: { $names }.
}
ladder-introduction = { $level ->
    [0] -# { $opponent } · rung { $number } of { $all }
   *[other] -# { $opponent } · rung { $number } of { $all } · level { $level }
}
ladder-first-win = 🎉 Your first win against **{ $opponent }**!
profile-computer = 🤖 Computer: { $tally }. { $beaten }

## Refusals: each names the cause and the way on.

opponent-or-level = That `opponent` does not play at that `level`. Give just one of the two.
