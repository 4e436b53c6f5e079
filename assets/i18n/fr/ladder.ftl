parameter-computer-opponent = Du plus faible au plus fort. Sans ce choix, ton adversaire actuel
choice-lolo = Lolo, le papillon comète
choice-sahona = Sahona, la grenouille tomate
choice-sokatra = Sokatra, la tortue rayonnée
choice-tsidy = Tsidy, le microcèbe
choice-fody = Fody, le foudi rouge
choice-trandraka = Trandraka, le tenrec
choice-tanalahy = Tanalahy, le caméléon
choice-vintsy = Vintsy, le martin-pêcheur
choice-fanihy = Fanihy, la roussette
choice-aiay = Aiay, l'aye-aye
choice-maki = Maki, le lémur catta
choice-sifaka = Sifaka, le propithèque
choice-voay = Voay, le crocodile
choice-ankoay = Ankoay, le pygargue
choice-fosa = Fosa, le fossa

button-opponents = Adversaires
button-next-rung = Essayer { $opponent }

ladder-ask = Choisis ton adversaire. Une victoire te fait monter d'un cran, une défaite descendre.
ladder-present = Ton adversaire actuel est { $opponent }.
ladder-beaten = { $count ->
    [0] Aucun battu.
   *[other] Battus, { $count } sur { $all } : { $names }.
}
ladder-introduction = { $level ->
    [0] -# { $opponent } · échelon { $number } sur { $all }
   *[other] -# { $opponent } · échelon { $number } sur { $all } · niveau { $level }
}
ladder-first-win = 🎉 Ta première victoire contre **{ $opponent }** !
profile-computer = 🤖 Ordinateur : { $tally }. { $beaten }

opponent-or-level = Cet `opponent` ne joue pas à ce `level`. Ne donne que l'un des deux.
