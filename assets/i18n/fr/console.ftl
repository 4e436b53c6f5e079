console-welcome =
    Le Fanorona dans ton terminal. Tape les commandes comme sur Discord :
      /learn                 les règles, en quelques courtes leçons
      /computer level:1      jouer contre l'ordinateur
      /challenge NOM         jouer contre quelqu'un sur ce clavier
      e2-e3                  jouer un coup
      /press LIBELLÉ         appuyer sur un [bouton]
      /as NOM                changer la personne qui tape
      undo                   annuler ton dernier pas ou coup
      resign                 abandonner la partie, ou quitter une leçon
      help, quit
console-usage = Cette commande s'écrit { $usage }
console-no-button = Il n'y a pas de bouton « { $label } ». Tape /press suivi d'un libellé affiché entre crochets plus haut.
console-hand-over = Pour continuer en tant que { $name }, tape /as { $name }
console-page-link = Joue sur un plateau dans ton navigateur : { $link }
console-saved = Fichier enregistré : { $path }
console-not-saved = Impossible d'enregistrer { $path } : { $error }
console-in = dans { $span }
console-mark-moved = vient de jouer
console-mark-left = venu de là
console-mark-taken = pris
console-mark-movable = peut jouer
console-mark-target = peut aller ici
console-mark-threatened = peut être pris
console-mark-strong = point fort
console-nothing-to-undo = Il n'y a aucun pas à annuler ici.
console-left-exercise = C'est mis de côté. Reprends avec /learn ou /puzzle.
console-not-steps = Écris un libellé entre crochets, ou le point du pion puis chaque point voisin de son trajet, comme e3-f4.
