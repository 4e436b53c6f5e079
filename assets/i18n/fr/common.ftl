### French. This translation is model-written and wants a native speaker's review.
### The English file has the limits and explains the arguments.
### The player is "tu", of no stated gender. A stone is a "pion", a turn a "coup", a step a "pas".
### The space before : ; ? ! and inside « » is a no-break one, except on buttons and in pictures.

command-help = Lister les commandes

choice-white = Blancs
choice-black = Noirs
choice-random = Au hasard
choice-standard = Standard
choice-dimy = Dimy (5×5)
choice-simple = Simple (sans enchaînement)

button-accept = Accepter
button-decline = Refuser
button-take-win = Gagner ainsi
button-play-on = Continuer
button-confirm = Confirmer
# Not "Annuler", which is also the word for aborting a game.
button-cancel = Ne rien faire
button-previous = Précédent
button-next = Suivant

former-player = Profil effacé
side-to-move = { $side ->
    [white] Aux Blancs de jouer
   *[black] Aux Noirs de jouer
}
end-captured = { $winner ->
    [white] Les Blancs gagnent : les Noirs n'ont plus de pions
   *[black] Les Noirs gagnent : les Blancs n'ont plus de pions
}
end-blocked = { $winner ->
    [white] Les Blancs gagnent : les Noirs sont bloqués
   *[black] Les Noirs gagnent : les Blancs sont bloqués
}
end-resignation = { $winner ->
    [white] Les Blancs gagnent par abandon
   *[black] Les Noirs gagnent par abandon
}
end-timeout = { $winner ->
    [white] Les Blancs gagnent : temps écoulé pour les Noirs
   *[black] Les Noirs gagnent : temps écoulé pour les Blancs
}
end-forfeit = { $winner ->
    [white] Les Blancs gagnent par forfait
   *[black] Les Noirs gagnent par forfait
}
end-won = { $winner ->
    [white] Les Blancs gagnent
   *[black] Les Noirs gagnent
}
end-drawn = Partie nulle
end-repetition = Partie nulle : trois fois la même position
end-no-captures = Partie nulle : 100 coups sans prise
end-agreement = Partie nulle d'un commun accord
end-aborted = Partie annulée

alt-board = Plateau de Fanorona. { $status }.
alt-turn = Dernier coup { $turn }, { $takes }.
alt-stones = { $count ->
    [0] { $side } : aucun pion.
    [one] { $side } : 1 pion, en { $points }.
   *[other] { $side } : { $count } pions, en { $points }.
}

takes = { $count ->
    [0] sans prise
    [one] prend 1 pion : { $points }
   *[other] prend { $count } pions : { $points }
}
rated = classée
unrated = non classée
from-position = depuis une position choisie
time-per-turn = { $limit } par coup
time-increment = { $base } par camp, plus { $seconds } s par coup
span-days = { $count ->
    [one] { $count } jour
   *[other] { $count } jours
}
span-hours = { $count ->
    [one] { $count } heure
   *[other] { $count } heures
}
span-minutes = { $count ->
    [one] { $count } minute
   *[other] { $count } minutes
}
span-seconds = { $count ->
    [one] { $count } seconde
   *[other] { $count } secondes
}
# Victoires, nulles, défaites.
tally = { $wins }V { $draws }N { $losses }D
on = oui
off = non
page = Page { $number } sur { $pages }
cancelled = Entendu, rien n'a changé.
help = Le **Fanorona** est le jeu national de Madagascar. Commence par { $play } : tout se fait du doigt.
help-start = Jouer
help-in-game = En partie
help-improve = Progresser
help-club = Le club
help-own = Toi
help-staff = Organisation

busy = J'ai trop à faire en ce moment, donc rien n'a changé. Réessaie dans quelques secondes.
fault = Une erreur de mon côté a empêché cette action : aucun coup n'a été joué et rien n'est perdu. Réessaie dans un instant.
fault-in-doubt = Ma base de données n'a pas confirmé cette action. Si elle a abouti, tu le verras bientôt ici. Vérifie avec `/board` avant de réessayer.
unknown-command = Je ne connais pas cette commande. `/help` liste celles que je connais.
unknown-button = Je ne reconnais pas ce bouton. `/board` t'en donne de nouveaux.
bad-argument = L'option { $name } n'accepte pas cette valeur. Choisis l'une de celles qui sont proposées.
needs-server = Cela ne fonctionne que sur un serveur. Ici, tu peux utiliser `/computer`, `/puzzle` et `/learn`.
no-such-game = Je ne trouve pas cette partie ici. Une partie n'est visible que depuis son serveur, ou par les personnes qui l'ont jouée. `/games` liste les tiennes.
help-install = Pour jouer dans tout MP ou serveur, [ajoute-moi à ton compte](<{ $link }>).
missing-argument = Cette commande a besoin de l'option { $name }.
