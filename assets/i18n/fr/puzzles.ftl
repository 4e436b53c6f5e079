command-puzzle = Résoudre le problème du jour, ou un autre

parameter-difficulty = Sans cette option, c'est le problème du jour
parameter-answer = Ta réponse au dernier problème que tu as ouvert
choice-easy = Facile
choice-medium = Moyen
choice-hard = Difficile

button-solution = Voir la solution

puzzle-daily = **Problème du jour**
puzzle-task = { $side ->
    [white] Problème { $id } ({ $difficulty }) : trouve le meilleur coup des Blancs. La plus grosse prise n'est pas toujours la meilleure.
   *[black] Problème { $id } ({ $difficulty }) : trouve le meilleur coup des Noirs. La plus grosse prise n'est pas toujours la meilleure.
}
puzzle-solved = ✅ { $turn } est le meilleur coup !
puzzle-wrong = ❌ Il y a mieux que { $turn }. Réessaie.
puzzle-solution = Le meilleur coup est { $turn }.
puzzle-progress = 🧩 Résolus du premier coup : { $solved } · série { $streak }, record { $best }
puzzle-another = Encore un ?

no-open-puzzle = Tu n'as ouvert aucun problème. Demandes-en un avec `/puzzle`.
