command-puzzle = Mamaha ny ankamantatra anio, na ny hafa

parameter-difficulty = Aza fenoina raha ny ankamantatra anio no tianao
parameter-answer = Ny valinteninao amin'ny ankamantatra nosokafanao farany
choice-easy = Mora
choice-medium = Antonony
choice-hard = Sarotra

button-solution = Asehoy ny valiny

puzzle-daily = **Ankamantatra anio**
puzzle-task = { $side ->
    [white] Ankamantatra { $id } ({ $difficulty }): tadiavo ny hetsika tsara indrindra ho an'ny Fotsy. Tsy voatery ho izay mihinana betsaka no tsara indrindra.
   *[black] Ankamantatra { $id } ({ $difficulty }): tadiavo ny hetsika tsara indrindra ho an'ny Mainty. Tsy voatery ho izay mihinana betsaka no tsara indrindra.
}
puzzle-solved = ✅ { $turn } no hetsika tsara indrindra!
puzzle-wrong = ❌ Misy hetsika tsara kokoa noho ny { $turn }. Andramo indray.
puzzle-solution = { $turn } no hetsika tsara indrindra.
puzzle-progress = 🧩 Voavaha tamin'ny andrana voalohany: { $solved } · misesy { $streak }, ambony indrindra { $best }
puzzle-another = Iray hafa indray ve?

no-open-puzzle = Tsy manana ankamantatra misokatra ianao. Makà iray amin'ny `/puzzle`.
