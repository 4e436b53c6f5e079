command-play = Eto no manomboka: ny anjaranao, lalao vaovao, ny lesona sy ny ankamantatra
button-play = Hilalao
button-friend = Namana
button-computer = Solosaina
button-anyone = Na iza na iza
button-lessons = Hianatra
button-puzzle = Ankamantatra
button-open-challenge = Izay eto
button-profile = Mombamomba
home = { $count ->
    [0] **Fanorona** · Iza no tianao hifanandrinana?
   *[other] **Fanorona** · Anjaranao amin'ny lalao { $count }.
}
home-turn = ⏳ { $opponent } · tapitra { $deadline } ny fotoanao
home-streak-at-stake = 🔥 **{ $count }** andro misesy ianao. Vahao ny ankamantatra anio mba hitohizany.
home-friend = Iza no hantsinao?
    -# Raha hifidy ny fotoana, ny lokonao na ny karazana, ampiasao ny { $challenge }.
home-pick = Misafidiana olona
home-friend-in-dm = Tsy misy olon-kafa mahita fihantsiana eto. Sokafy any amin'ny misy ny namanao ny `/play`, na avelao aho hitady mpifanandrina ho anao.
home-challenged = Eo ambany ny fihantsianao.
home-anyone = Hitady mpifanandrina ho anao amin'ny server rehetra aho, ho amin'ny lalao misy naoty. Hoatrinona ny fotoana?
hello = Manao ahoana! Mampilalao **Fanorona** aho, ilay lalaom-pirenena malagasy. Minitra vitsy dia hay izy.
    Ny { $play } no mitondra any amin'ny rehetra.
    -# Amin'ny { $server } no ifidianan'ny mpitantana ny toerana sy ny fiteny ilalaovako.
