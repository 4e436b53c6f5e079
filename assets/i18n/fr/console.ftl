console-welcome =
    Le Fanorona dans ton terminal. Tape les commandes comme sur Discord :
      /learn                 les règles, en quelques courtes leçons
      /computer level:1      jouer contre l'ordinateur
      /challenge NOM         jouer contre quelqu'un sur ce clavier
      e2-e3                  jouer un coup
      /press LIBELLÉ         appuyer sur un [bouton]
      /as NOM                changer la personne qui tape
      /help, /quit
console-usage = Cette commande s'écrit { $usage }
console-no-button = Il n'y a pas de bouton « { $label } ». Tape /press suivi d'un libellé affiché entre crochets plus haut.
console-hand-over = Pour continuer en tant que { $name }, tape /as { $name }
console-saved = Fichier enregistré : { $path }
console-not-saved = Impossible d'enregistrer { $path } : { $error }
console-in = dans { $span }
