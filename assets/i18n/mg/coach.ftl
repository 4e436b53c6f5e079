command-hint = Mangataka torohevitra rehefa milalao amin'ny solosaina
command-analyze = Mitady ireo fotoana nampivadika ny lalao

button-hint = Torohevitra
button-analyze = Fakafakaina
button-retry = Andramana indray
button-graph = Kisary
button-better-turn = Hetsika tsara kokoa

analysis-chart = Iza no nitarika
line-caption = { $count ->
    [0] Hetsika { $number }
   *[other] Hetsika { $number } mihinana { $count }
}
line-side = { $side ->
    [white] ny Fotsy
   *[black] ny Mainty
}
payoff-wins-game = Mandresy { $player }.
payoff-forces-win = Manana fandresena azo antoka { $player }.
payoff-wins-stones = Mahazo tombony vato { $count } { $player }.
payoff-holds-draw = Mahazo ady sahala { $player }.
payoff-avoids-defeat = Afa-mandositra faharesena { $player }.
payoff-misses-win = Very fandresena azo antoka { $player }.
payoff-saves-stones = Mahavonjy vato { $count } { $player }.
payoff-misses-stones = Maty antoka vato { $count } { $player }.
payoff-improves = Tsara toerana araka izay azo atao { $player }.
payoff-worsens = Ratsy toerana kokoa { $player }.
payoff-delays-defeat = Tokony ho resy { $player }, nefa mbola miady.
payoff-delays-win = Mbola mandresy { $player }, saingy ela kokoa.

alt-analysis = Kisary mampiseho izay nitarika taorian'ny hetsika tsirairay. Fotoana nampivadika ny lalao: { $count }.
alt-line = Sary mihetsika mampiseho ny hetsika manaraka. { $payoff } Eto no manomboka:

hint = Andramo ny { $turn } ({ $takes }). **{ $payoff }**
hint-by-eye = Andramo ny hetsika voalohany hitanao eto. **{ $payoff }**
hint-next-best = Aorian'ny safidy faharoa, { $turn }: { $payoff }
proved = Voaporofo.
proved-after-hint = { $winner ->
    [white] Voaporofo: aorian'ity hetsika ity, ny Fotsy no mandresy raha milalao tsara.
    [black] Voaporofo: aorian'ity hetsika ity, ny Mainty no mandresy raha milalao tsara.
   *[nobody] Voaporofo: aorian'ity hetsika ity, ady sahala raha samy milalao tsara.
}
proved-since = { $winner ->
    [white] Voaporofo: nanomboka tamin'ny hetsika { $turn } dia ny Fotsy no mandresy raha milalao tsara.
    [black] Voaporofo: nanomboka tamin'ny hetsika { $turn } dia ny Mainty no mandresy raha milalao tsara.
   *[nobody] Voaporofo: nanomboka tamin'ny hetsika { $turn } dia ady sahala raha samy milalao tsara.
}
proved-lost-draw = { $side ->
    [white] Voaporofo: mbola nahazo ady sahala ny Fotsy tamin'ny hetsika { $turn } fa ny { $played } no nahatonga azy ho resy.
   *[black] Voaporofo: mbola nahazo ady sahala ny Mainty tamin'ny hetsika { $turn } fa ny { $played } no nahatonga azy ho resy.
}
analysis = { $count ->
    [0] Tsy nahita hadisoana lehibe aho.
   *[other] Nisy fivadihana { $count } tamin'ny lalao.
}
analysis-accuracy = { $player }: fahamarinana { $percent }%
analysis-no-choice = Tsy nanan-tsafidy mihitsy i { $player }.
analysis-fall = **Fivadihana { $number } amin'ny { $count }** · hetsika { $turn }
    { $player }: nidina avy amin'ny { $before }% ho { $after }% ny vintany.
analysis-no-turns = Tsy misy hetsika hofakafakaina amin'io lalao io.
turning-point-better = **Fivadihana { $number }** · ity no tsara kokoa. **{ $payoff }**
turning-point-mistake = Jereo ny vokany: **{ $payoff }**
retry-task = { $side ->
    [white] **Hetsika { $turn }** Mitadiava tsara kokoa ho an'ny Fotsy.
   *[black] **Hetsika { $turn }** Mitadiava tsara kokoa ho an'ny Mainty.
}
retry-good = ✅ Anisan'ny tsara indrindra eto izany. **{ $payoff }**
retry-refuted = ❌ Misy hetsika tsara kokoa. **{ $payoff }**

hint-needs-computer = Ho an'ny lalao amin'ny solosaina ihany ny torohevitra. Rehefa vita ity lalao ity, ny `/analyze` no hampiseho izay tsara indrindra.
game-still-live = Tsy maneho hevitra momba ny lalaon'olona mbola mandeha aho. Manontania indray rehefa vita izy.
position-in-live-game = Hita amin'ny lalao mbola mandeha io toe-dalao io, ka tsy afaka maneho hevitra momba azy aho. Manontania indray rehefa vita io lalao io.
turn-into-live-game = Mitondra amin'ny toe-dalao hita amin'ny lalao ifanaovanao amin'olona io hetsika io, ka tsy mahazo mamaly azy ny solosaina. Manaova hetsika hafa, na miverena rehefa nandroso io lalao io.
queue-full = Be loatra ny eritreretin'ny solosaina izao. Andramo indray afaka iray minitra azafady.
analysis-outdated = Tsy mifanaraka amin'ny lalao intsony io famakafakana io, ohatra rehefa nisy hetsika naverina. Manao vaovao ny `/analyze`.
