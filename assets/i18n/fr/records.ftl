command-replay = Revoir une partie
command-export = Télécharger la notation d'une partie

parameter-game = Le numéro de la partie. Par défaut, la dernière de ce salon
parameter-turns = Ou bien colle ici les coups d'une partie

button-replay = Revoir
button-step-through = Coup par coup
button-first = Début
button-last = Fin

alt-replay = Animation d'une partie de Fanorona. Coups : { $turns }.
alt-record = Notation de la partie

replay-title = ⚪ { $white } contre ⚫ { $black } · coups : { $turns }
replay-pasted = -# Partie collée par { $player }. Ce n'est pas une partie enregistrée.
replay-turn = Coup { $number } sur { $turns }
exported = Voici la notation. Pour revoir la partie, colle-la dans l'option `turns` de `/replay` ou de `/analyze`.

paste-expired = Je ne garde une partie collée qu'un jour, et je n'ai plus celle-ci. Colle-la de nouveau.
game-or-turns = Indique `game` ou `turns`, mais pas les deux.
