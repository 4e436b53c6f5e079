command-hint = Obtenir un indice contre l'ordinateur
command-analyze = Trouver les tournants d'une partie

button-hint = Indice
button-analyze = Analyser
button-retry = Réessayer
button-graph = Graphique
button-better-turn = Meilleur coup

analysis-chart = Qui avait l'avantage
line-caption = { $count ->
    [0] Coup { $number }
   *[other] Le coup { $number } prend { $count }
}
line-side = { $side ->
    [white] Les Blancs
   *[black] Les Noirs
}
payoff-wins-game = { $player } gagnent la partie.
payoff-forces-win = { $player } ont un gain forcé.
payoff-wins-stones = { $count ->
    [one] { $player } gagnent un pion au total.
   *[other] { $player } gagnent { $count } pions au total.
}
payoff-holds-draw = { $player } tiennent la nulle.
payoff-avoids-defeat = { $player } évitent une défaite forcée.
payoff-misses-win = { $player } laissent filer un gain forcé.
payoff-saves-stones = { $count ->
    [one] { $player } sauvent un pion.
   *[other] { $player } sauvent { $count } pions.
}
payoff-misses-stones = { $count ->
    [one] { $player } y laissent un pion d'écart.
   *[other] { $player } y laissent { $count } pions d'écart.
}
payoff-improves = { $player } sont placés au mieux.
payoff-worsens = { $player } se retrouvent moins bien placés.
payoff-delays-defeat = { $player } devraient perdre, mais résistent.
payoff-delays-win = { $player } gagnent encore, mais moins vite.

alt-analysis = Graphique de l'avantage après chaque coup. Tournants : { $count }.
alt-line = Animation des coups qui suivent. { $payoff } Elle commence ici :

hint = Essaie { $turn } ({ $takes }). **{ $payoff }**
hint-by-eye = Essaie le premier coup que tu vois ici. **{ $payoff }**
hint-next-best = Après le deuxième choix, { $turn } : { $payoff }
proved = C'est prouvé.
proved-after-hint = { $winner ->
    [white] C'est prouvé : après ce coup, les Blancs gagnent en jouant bien.
    [black] C'est prouvé : après ce coup, les Noirs gagnent en jouant bien.
   *[nobody] C'est prouvé : après ce coup, la partie bien jouée est nulle.
}
proved-since = { $winner ->
    [white] C'est prouvé : dès le coup { $turn } les Blancs gagnent en jouant bien.
    [black] C'est prouvé : dès le coup { $turn } les Noirs gagnent en jouant bien.
   *[nobody] C'est prouvé : dès le coup { $turn } la partie bien jouée est nulle.
}
proved-lost-draw = { $side ->
    [white] C'est prouvé : au coup { $turn } les Blancs tenaient la nulle, et { $played } en a fait une défaite.
   *[black] C'est prouvé : au coup { $turn } les Noirs tenaient la nulle, et { $played } en a fait une défaite.
}
analysis = { $count ->
    [0] Je n'ai trouvé aucune erreur grave.
    [one] La partie a eu un tournant.
   *[other] La partie a eu { $count } tournants.
}
analysis-accuracy = { $player } : { $percent } % de précision
analysis-no-choice = { $player } n'a jamais eu le choix.
analysis-fall = **Tournant { $number } sur { $count }** · coup { $turn }
    { $player } : chances tombées de { $before } % à { $after } %.
analysis-no-turns = Cette partie n'a aucun coup à analyser.
turning-point-better = **Tournant { $number }** · ceci valait mieux. **{ $payoff }**
turning-point-mistake = Regarde ce que ce coup permet : **{ $payoff }**
retry-task = { $side ->
    [white] **Coup { $turn }** Trouve mieux pour les Blancs.
   *[black] **Coup { $turn }** Trouve mieux pour les Noirs.
}
retry-good = ✅ Il n'y a guère mieux ici. **{ $payoff }**
retry-refuted = ❌ Il y a mieux. **{ $payoff }**

hint-needs-computer = Les indices sont réservés aux parties contre l'ordinateur. Une fois celle-ci terminée, `/analyze` te montrera les meilleurs coups.
game-still-live = Je ne commente pas une partie entre deux personnes tant qu'elle est en cours. Redemande quand elle sera terminée.
position-in-live-game = Cette position apparaît dans une partie en cours, donc je ne peux pas la commenter. Redemande quand cette partie sera terminée.
turn-into-live-game = Ce coup mène à une position d'une partie que tu joues contre quelqu'un, donc l'ordinateur ne peut pas y répondre. Joue un autre coup, ou reviens quand cette partie aura avancé.
queue-full = L'ordinateur a trop de calculs en cours. Réessaie dans une minute.
analysis-outdated = Cette analyse ne correspond plus à la partie, par exemple après un coup repris. `/analyze` en fait une nouvelle.
