command-puzzle = Mamaha ny ankamantatra anio, na ny hafa

parameter-difficulty = Aza fenoina raha ny ankamantatra anio no tianao
parameter-puzzle-theme = Ny lohahevitra. Mitovy aminy ny manaraka
parameter-answer = Ny valinteninao amin'ny ankamantatra nosokafanao farany
choice-easy = Mora
choice-medium = Antonony
choice-hard = Sarotra
choice-sacrifice = Fahafoizana vato
choice-short-chain = Fihinanana ajanona aloha
choice-quiet-trap = Fandrika mangina
choice-exact-ending = Famaranana voakajy
choice-not-largest-capture = Fihinanana kely kokoa
choice-crowded-board = Lakam-panorona feno

button-solution = Asehoy ny valiny
button-next-puzzle = Ankamantatra manaraka
button-themes = Lohahevitra
button-mixed = Mifangaro
button-daily = { $difficulty ->
    [easy] Ilay mora anio
   *[hard] Ilay sarotra anio
}

puzzle-daily = **Ankamantatra anio**
puzzle-ask-theme = Momba ny inona ireo manaraka?
puzzle-solvers = ✅ Nahavaha teto: **{ $easy }** ity, **{ $hard }** ilay sarotra
puzzle-task = { $side ->
    [white] Ankamantatra { $id } ({ $difficulty }): tadiavo ny hetsika tsara indrindra ho an'ny Fotsy.
   *[black] Ankamantatra { $id } ({ $difficulty }): tadiavo ny hetsika tsara indrindra ho an'ny Mainty.
}
puzzle-steps = Hetsika { $steps } misesy no ilaina. Efa hita: { $found }.
puzzle-so-far = 👍 Marina izany. Tohizo!
puzzle-reply = Namaly { $turn } { $player } ({ $takes }).
puzzle-solved = ✅ Izany no hetsika tsara indrindra! **{ $payoff }**
puzzle-wins-too = ✅ **Mandresy koa izany**, ka isaina ho voavaha. Ity misy fomba hafa.
puzzle-wrong = ❌ Misy hetsika tsara kokoa. **{ $why }**
puzzle-greedy = Tsy voatery ho izay mihinana betsaka no tsara indrindra.
puzzle-unrefuted = Tsy afaka mampiseho ny antony aho izao.
puzzle-solution = { $count ->
    [1] { $turns } no hetsika tsara indrindra. **{ $payoff }**
   *[other] { $turns } no hetsika tokony ho hita. **{ $payoff }**
}
puzzle-solution-by-eye = Ity ny valiny. **{ $payoff }**
puzzle-rated = Ankamantatra { $id } ({ $difficulty }), naoty { $rating }
puzzle-progress = 🧩 Voavaha tamin'ny andrana voalohany: { $solved } · misesy { $streak }, ambony indrindra { $best } · { $rating ->
    [none] mbola tsy misy naoty
   *[other] naoty **{ $rating }**
}
puzzle-not-counted = -# Ny andrana voalohany ihany no isaina.
puzzle-day-streak = 🔥 Ankamantatra anio: **{ $count }** andro misesy

no-open-puzzle = Tsy manana ankamantatra misokatra ianao. Makà iray amin'ny `/puzzle`.
