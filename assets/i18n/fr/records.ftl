command-replay = Revoir une partie
command-export = Télécharger la notation d'une partie

parameter-game = Le numéro de la partie. Par défaut, la dernière de ce salon
parameter-turns = Ou bien colle ici les coups d'une partie

button-replay = Revoir
button-step-through = Coup par coup
button-first = Début
button-last = Fin

alt-replay = Animation d'une partie de Fanorona.
alt-record = Notation de la partie

replay-title = { $last ->
    [none] ⚪ { $white } contre ⚫ { $black }
   *[other] ⚪ { $white } contre ⚫ { $black } · jusqu'au coup { $last }
}
replay-pasted = -# Partie collée par { $player }. Ce n'est pas une partie enregistrée.
record-left-out = -# J'ai ignoré { $title }. Les noms et le résultat vont dans des balises, comme `[White "Lanto"]`.
replay-start = Le début de la partie.
replay-turn = Coup **{ $number }** sur { $last }
replay-better = **Tournant { $number }** : il valait mieux jouer { $turn } ({ $takes }). Sur le plateau, le point d'interrogation marque le coup joué.
exported = Voici la notation. Pour revoir la partie, colle-la dans l'option `turns` de `/replay` ou de `/analyze`.

paste-expired = Je ne garde une partie collée qu'un jour, et je n'ai plus celle-ci. Colle-la de nouveau.
game-or-turns = Indique `game` ou `turns`, mais pas les deux.
