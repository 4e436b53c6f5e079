parameter-period = Hatrizay araka ny naoty, na volana iray araka ny isa
parameter-news-channel = Toerana andefasana ny ankamantatra anio sy ny tompondakan'ny volana
choice-all = Hatrizay
choice-month = Ity volana ity
choice-last-month = Ny volana lasa
button-solve = Vahao
button-stop-news = Atsaharo ny vaovao

season-month = { $month ->
    [1] Janoary
    [2] Febroary
    [3] Martsa
    [4] Aprily
    [5] Mey
    [6] Jona
    [7] Jolay
    [8] Aogositra
    [9] Septambra
    [10] Oktobra
    [11] Novambra
   *[12] Desambra
} { $year }
season-points = { $halves ->
   *[other] isa { $points }
}
season-scoring = -# Isa 1 ny fandresena isaina, ary ½ ny sahala. Manaraka ny ora UTC ny volana.
season-held-back = -# † Tsy isaina amin'ny laharana daholo ireo: 10 farafahabetsany isaky ny mpifanandrina, ary 2½ amin'ireo tsy milalao amin'olon-kafa.
leaderboard-held-back = -# † Miankina amin'ny mpifanandrina iray, na amin'ireo tsy milalao amin'olon-kafa, io naoty io. Isaina feno izy rehefa milalao amin'ny hafa.
season-empty = Tsy nisy lalao isaina vita tamin'io volana io.
season-champions = 🏆 **Ireo tompondaka tamin'ny { $month }**

season-gone = Ity volana ity sy ny teo aloha ihany no tehiriziko. Andramo ny `/leaderboard period:month`.
news-need-bot = Tsy mpikambana amin'ity server ity aho, ka tsy afaka mandefa hafatra ho ahy. Ampidiro ho bot aloha aho.
