parameter-computer-opponent = Ny malemy indrindra ka hatramin'ny matanjaka indrindra. Raha foana: ilay ankehitriny
choice-lolo = Lolo
choice-sahona = Sahona
choice-sokatra = Sokatra
choice-tsidy = Tsidy
choice-fody = Fody
choice-trandraka = Trandraka
choice-tanalahy = Tanalahy
choice-vintsy = Vintsy
choice-fanihy = Fanihy
choice-aiay = Aiay
choice-maki = Maki
choice-sifaka = Sifaka
choice-voay = Voay
choice-ankoay = Ankoay
choice-fosa = Fosa

button-opponents = Mpifanandrina
button-next-rung = Andramo i { $opponent }

ladder-ask = Fidio ny mpifanandrina aminao. Miakatra iray raha mandresy, midina iray raha resy.
ladder-present = { $opponent } no mpifanandrina aminao ankehitriny.
ladder-beaten = { $count ->
    [0] Mbola tsy nisy resy.
   *[other] Resy, { $count } amin'ny { $all }: { $names }.
}
ladder-introduction = { $level ->
    [0] -# { $opponent } · laharana { $number } amin'ny { $all }
   *[other] -# { $opponent } · laharana { $number } amin'ny { $all } · ambaratonga { $level }
}
ladder-first-win = 🎉 Fandresenao voalohany an'i **{ $opponent }**!
profile-computer = 🤖 Solosaina: { $tally }. { $beaten }

opponent-or-level = Tsy milalao amin'io `level` io io `opponent` io. Iray ihany amin'ireo no omeo.
