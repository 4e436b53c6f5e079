command-replay = Mijery lalao indray
command-export = Maka ny firaketana ny lalao iray

parameter-game = Ny laharan'ny lalao. Ny farany tamin'ity fantsona ity raha tsy fenoina
parameter-turns = Na apetaho eto ny hetsika rehetra tamin'ny lalao iray

button-replay = Jerena indray
button-step-through = Tsirairay
button-first = Voalohany
button-last = Farany

alt-replay = Sary mihetsika mampiseho lalao Fanorona.
alt-record = Firaketana ny lalao

replay-title = { $last ->
    [none] ⚪ { $white } sy ⚫ { $black }
   *[other] ⚪ { $white } sy ⚫ { $black } · hatramin'ny hetsika { $last }
}
replay-pasted = -# Lalao napetak'i { $player }. Tsy anisan'ny lalao voatahiry.
record-left-out = -# Tsy noraisiko ny { $title }. Atao anaty marika ny anarana sy ny vokatra, toy ny `[White "Lanto"]`.
replay-start = Ny fiandohan'ny lalao.
replay-turn = Hetsika **{ $number }** amin'ny { $last }
replay-better = **Fivadihana { $number }**: tsara kokoa ny { $turn } ({ $takes }). Ny “?” eo amin'ny sary no manondro ilay natao.
exported = Ity ny firaketana. Raha te hijery ny lalao indray ianao, apetaho ao amin'ny safidy `turns` an'ny `/replay` na `/analyze` izy.

paste-expired = Iray andro ihany no itehirizako ny lalao napetaka, ka efa tsy eo intsony io. Apetaho indray azafady.
game-or-turns = Ny `game` na ny `turns` no omeo, fa tsy izy roa miaraka.
