command-replay = Mijery lalao indray
command-export = Maka ny firaketana ny lalao iray

parameter-game = Ny laharan'ny lalao. Ny farany tamin'ity fantsona ity raha tsy fenoina
parameter-turns = Na apetaho eto ny hetsika rehetra tamin'ny lalao iray

button-replay = Jerena indray
button-step-through = Tsirairay
button-first = Voalohany
button-last = Farany

alt-replay = Sary mihetsika mampiseho lalao Fanorona. Isan'ny hetsika: { $turns }.
alt-record = Firaketana ny lalao

replay-title = ⚪ { $white } sy ⚫ { $black } · hetsika: { $turns }
replay-pasted = -# Lalao napetak'i { $player }. Tsy anisan'ny lalao voatahiry.
replay-turn = Hetsika { $number } amin'ny { $turns }
exported = Ity ny firaketana. Raha te hijery ny lalao indray ianao, apetaho ao amin'ny safidy `turns` an'ny `/replay` na `/analyze` izy.

paste-expired = Iray andro ihany no itehirizako ny lalao napetaka, ka efa tsy eo intsony io. Apetaho indray azafady.
game-or-turns = Ny `game` na ny `turns` no omeo, fa tsy izy roa miaraka.
