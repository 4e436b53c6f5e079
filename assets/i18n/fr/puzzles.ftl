command-puzzle = Résoudre le problème du jour, ou un autre

parameter-difficulty = Sans cette option, c'est le problème du jour
parameter-puzzle-theme = Son thème. Le problème suivant le garde
parameter-answer = Ta réponse au dernier problème que tu as ouvert
choice-easy = Facile
choice-medium = Moyen
choice-hard = Difficile
choice-sacrifice = Un sacrifice
choice-short-chain = Un enchaînement écourté
choice-quiet-trap = Un piège sans prise
choice-exact-ending = Une finale exacte
choice-not-largest-capture = Une prise plus petite
choice-crowded-board = Un plateau chargé

button-solution = Voir la solution
button-next-puzzle = Problème suivant
button-themes = Thèmes
button-mixed = Variés
button-daily = { $difficulty ->
    [easy] Le facile du jour
   *[hard] Le difficile du jour
}

puzzle-daily = **Problème du jour**
puzzle-ask-theme = Sur quoi porteront tes prochains problèmes ?
puzzle-solvers = ✅ Réussites ici : **{ $easy }** pour celui-ci, **{ $hard }** pour le difficile
puzzle-task = { $side ->
    [white] Problème { $id } ({ $difficulty }) : trouve le meilleur coup des Blancs.
   *[black] Problème { $id } ({ $difficulty }) : trouve le meilleur coup des Noirs.
}
puzzle-steps = Il faut { $steps } coups de suite. Déjà trouvés : { $found }.
puzzle-so-far = 👍 C'est le bon coup. Continue !
puzzle-reply = { $player } ont répondu { $turn } ({ $takes }).
puzzle-solved = ✅ C'est le meilleur coup ! **{ $payoff }**
puzzle-wins-too = ✅ **Cela gagne aussi**, et compte comme résolu. Voici une autre façon.
puzzle-wrong = ❌ Il y a mieux. **{ $why }**
puzzle-greedy = La plus grosse prise n'est pas toujours la meilleure.
puzzle-unrefuted = Je ne peux pas montrer pourquoi pour le moment.
puzzle-solution = { $count ->
    [1] Le meilleur coup est { $turns }. **{ $payoff }**
   *[other] Les coups à trouver sont { $turns }. **{ $payoff }**
}
puzzle-solution-by-eye = Voici la solution. **{ $payoff }**
puzzle-rated = Problème { $id } ({ $difficulty }), coté { $rating }
puzzle-progress = 🧩 Résolus du premier coup : { $solved } · série { $streak }, record { $best } · { $rating ->
    [none] pas encore de cote
   *[other] cote **{ $rating }**
}
puzzle-not-counted = -# Seul ton premier essai compte.
puzzle-day-streak = { $count ->
    [one] 🔥 Problème du jour : **1** jour de suite
   *[other] 🔥 Problème du jour : **{ $count }** jours de suite
}

no-open-puzzle = Tu n'as ouvert aucun problème. Demandes-en un avec `/puzzle`.
