command-explore = Manokatra laka fandinihana

parameter-explore-position = Miainga amin'ity toe-dalao ity
parameter-explore-game = Ny laharan'ny lalao vita, na lalao miadana hoeritreretina
parameter-explore-turns = Apetaho ny hetsika. Raha misy lalao, ny laharan'ny hetsika hanombohana, toy ny 12 na 12...

button-explore = Dinihina
button-forward = Mandroso
button-best-turn = Tsara indrindra
button-all-turns = Hetsika rehetra
button-main-line = Lalana fototra
button-flip = Ahodina ny laka
button-set-up = Alahatra
button-copy = Adika ny toe-dalao
button-post = Alefa ny sary
button-challenge = Mihantsy
button-play-as = { $side ->
    [white] Mitondra ny Fotsy
   *[black] Mitondra ny Mainty
}
button-rank = Andalana { $number }
button-clear-board = Foanana ny laka
button-full-board = Toerana fiandohana
button-done = Vita

explore-win = { $length ->
    [0] fandresena azo antoka
   *[other] mandresy afaka { $length }
}
explore-draw = sahala
explore-loss = { $length ->
    [0] tsy maintsy resy
   *[other] resy afaka { $length }
}
explore-percent = { $percent }%
explore-chances = Vintana: Fotsy { $white }%, Mainty { $black }%.
explore-drawn = Ady sahala raha samy milalao tsara.
explore-won = { $side ->
    [white] Ny Fotsy
   *[black] Ny Mainty
} { $length ->
    [0] no manana fandresena azo antoka.
    [1] no mandresy avy hatrany.
   *[other] no mandresy afaka hetsika { $length }, isaina ny an'ny roa tonta.
}

explore-title = **Laka fandinihana** · ianao no mampihetsika ny roa tonta
explore-title-silent = **Laka fieritreretana** · ianao no mampihetsika ny roa tonta
    -# Tsy tafiditra amin'ny lalao ny eto, ary tsy manome hevitra aho raha mbola mandeha izy.
alt-lettered = Voasoritra eo amin'ny laka: { $turns }.
explore-title-line = **Laka fandinihana** · { $turns }
explore-title-branch = **Laka fandinihana**, eo amin'ny sampana · { $turns }
explore-best = { $side ->
    [white] **Tsara indrindra ho an'ny Fotsy**
   *[black] **Tsara indrindra ho an'ny Mainty**
}
explore-candidate = { $count ->
    [0] { $turn } **{ $worth }**
   *[other] { $turn } **{ $worth }**, avy eo { $sequel }
}
explore-tables = **Vokatra azo antoka**
explore-book = **Boky:** { $turns }
explore-in-book = boky
explore-played = **Natao tamin'ny lalao { $games }**
explore-results = { $games }× · Fotsy { $white }%, sahala { $draws }%, Mainty { $black }%
explore-ways-on = { $count ->
    [0] Ny **Mandroso** dia manao { $turn }.
   *[other] Ny **Mandroso** dia manao { $turn }. Efa nandramana teto koa: { $others }.
}
explore-all-turns = { $side ->
    [white] **Ny hetsika rehetra azon'ny Fotsy atao** ({ $count })
   *[black] **Ny hetsika rehetra azon'ny Mainty atao** ({ $count })
}
explore-turn = { $count ->
    [0] { $turn }
   *[other] { $turn } mihinana { $count }
}
explore-takes = { $count ->
    [0] tsy mihinana
   *[other] mihinana { $count }
}
explore-menu = { $branches ->
    [0] Raha hanomboka sampana ianao, miverena ary manaova hetsika hafa.
   *[other] Mitondra any amin'ireo sampanao farany ny bokotra misy laharana.
}
explore-set-up = **Mandahatra toe-dalao** · andalana { $rank }
explore-set-up-how = Isaky ny tsindriana ny teboka: foana, fotsy, avy eo mainty.
explore-posted = Mizara toe-dalao i { $player } · { $variant }
explore-ask-opponent = { $side ->
    [white] Ianao no mitondra ny **Fotsy** manomboka eto, amin'ny lalao manokana. Fidio ny mpifanandrina aminao.
   *[black] Ianao no mitondra ny **Mainty** manomboka eto, amin'ny lalao manokana. Fidio ny mpifanandrina aminao.
}
explore-ask-side = Fidio ny lokonao, dia handefa fihantsiana tsy isaina miainga amin'ity toe-dalao ity aho, azon'izay rehetra eto ekena.
    Raha olona iray no hohantsiana, ampiasao ity baiko ity ary tonony izy:
    { $command }

explore-needs-stones = Tsy maintsy samy manana vato ny roa tonta, ary tsy maintsy afa-mihetsika izay tokony handeha.
explore-game-or-position = Manana ny fiandohany sy ny karazany ny lalao iray, ka omeo ny `game` tsy misy `position` na `variant`.
explore-two-starts = Tsy mitovy amin'ny `position` na ny `variant` ny fiandohana lazain'ny marika napetaka. Esory ny safidy, na ny marika.
explore-no-such-turn = Raha misy `game`, ny `turns` dia laharan'ny iray amin'ny hetsiny, manomboka amin'ny { $first } ka hatramin'ny { $last }
explore-expired = Herinandro no itehirizako ny laka fandinihanao 20 farany, ary tsy anisan'ireo io. Manokatra vaovao ny `/explore`.
explore-full = Tsy mahazaka hetsika intsony ity laka ity. Manokatra vaovao avy amin'ity toe-dalao ity ny **Hafa**, **Alahatra** ary **Vita**.
