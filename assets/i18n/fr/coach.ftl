command-hint = Obtenir un indice contre l'ordinateur
command-analyze = Trouver les tournants d'une partie

button-hint = Indice
button-analyze = Analyser

analysis-chart = Qui avait l'avantage

alt-analysis = Graphique de l'avantage après chaque coup. Tournants : { $count }.

hint = Essaie { $turn } ({ $takes }).
analysis = { $count ->
    [0] ⚪ { $white } contre ⚫ { $black } : je n'ai trouvé aucune erreur grave.
    [one] ⚪ { $white } contre ⚫ { $black } : la partie a connu un tournant.
   *[other] ⚪ { $white } contre ⚫ { $black } : la partie a connu { $count } tournants.
}
analysis-no-turns = Cette partie n'a aucun coup à analyser.
turning-point = **Tournant { $number }**, au coup { $turn }
    { $player } : { $played }. Il valait mieux jouer { $better }, montré ici.

hint-needs-computer = Les indices sont réservés aux parties contre l'ordinateur. Une fois celle-ci terminée, `/analyze` te montrera les meilleurs coups.
game-still-live = Je ne commente pas une partie entre deux personnes tant qu'elle est en cours. Redemande quand elle sera terminée.
position-in-live-game = Cette position apparaît dans une partie en cours, donc je ne peux pas la commenter. Redemande quand cette partie sera terminée.
turn-into-live-game = Ce coup mène à une position d'une partie que tu joues contre quelqu'un, donc l'ordinateur ne peut pas y répondre. Joue un autre coup, ou reviens quand cette partie aura avancé.
queue-full = L'ordinateur a trop de calculs en cours. Réessaie dans une minute.
