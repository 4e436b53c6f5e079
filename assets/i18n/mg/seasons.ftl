parameter-period = Hatramin'izay araka ny naoty, volana araka ny isa, na ireo tompondaka
parameter-news-channel = Toerana andefasana ny ankamantatra anio sy ny tompondakan'ny volana
choice-all = Hatrizay
choice-month = Ity volana ity
choice-last-month = Ny volana lasa
choice-champions = Tompondaka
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
season-scoring = -# Isa 1 ny fandresena isaina, ary ½ ny sahala, hatramin'ny { $most } isaky ny mpifanandrina. Manaraka ny ora UTC ny volana.
season-empty = Tsy nisy lalao isaina vita tamin'io volana io.
season-champions = 🏆 **Ireo tompondaka tamin'ny { $month }**
champions-title = 🏆 **Tompondaka** · { $pool }
champions-none = Izay manana isa betsaka indrindra amin'ny faran'ny volana no tompondaka. Mbola tsy misy.

news-need-bot = Tsy mpikambana amin'ity server ity aho, ka tsy afaka mandefa hafatra ho ahy. Ampidiro ho bot aloha aho.
