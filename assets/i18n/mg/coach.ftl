command-hint = Mangataka torohevitra rehefa milalao amin'ny solosaina
command-analyze = Mitady ireo fotoana nampivadika ny lalao

button-hint = Torohevitra
button-analyze = Fakafakaina

analysis-chart = Iza no nitarika

alt-analysis = Kisary mampiseho izay nitarika taorian'ny hetsika tsirairay. Fotoana nampivadika ny lalao: { $count }.

hint = Andramo ny { $turn } ({ $takes }).
analysis = { $count ->
    [0] ⚪ { $white } sy ⚫ { $black }: tsy nahita fahadisoana lehibe aho.
   *[other] ⚪ { $white } sy ⚫ { $black }: nisy fotoana { $count } nampivadika ny lalao.
}
analysis-no-turns = Tsy misy hetsika hofakafakaina amin'io lalao io.
turning-point = **Fivadihana { $number }**, tamin'ny hetsika faha-{ $turn }
    { $player }: { $played }. Tsara kokoa ny { $better }, izay aseho eto.

hint-needs-computer = Ho an'ny lalao amin'ny solosaina ihany ny torohevitra. Rehefa vita ity lalao ity, ny `/analyze` no hampiseho izay tsara indrindra.
game-still-live = Tsy maneho hevitra momba ny lalaon'olona mbola mandeha aho. Manontania indray rehefa vita izy.
position-in-live-game = Hita amin'ny lalao mbola mandeha io toe-dalao io, ka tsy afaka maneho hevitra momba azy aho. Manontania indray rehefa vita io lalao io.
turn-into-live-game = Mitondra amin'ny toe-dalao hita amin'ny lalao ifanaovanao amin'olona io hetsika io, ka tsy mahazo mamaly azy ny solosaina. Manaova hetsika hafa, na miverena rehefa nandroso io lalao io.
queue-full = Be loatra ny eritreretin'ny solosaina izao. Andramo indray afaka iray minitra azafady.
