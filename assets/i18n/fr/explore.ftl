command-explore = Ouvrir un plateau d'analyse

parameter-explore-position = Partir de cette position
parameter-explore-game = Le numéro d'une partie terminée, ou d'une partie lente pour y réfléchir
parameter-explore-turns = Colle des coups. Avec une partie, le numéro du coup où l'ouvrir, comme 12 ou 12...

button-explore = Explorer
button-forward = Avancer
button-best-turn = Meilleur coup
button-all-turns = Tous les coups
button-main-line = Ligne principale
button-flip = Tourner le plateau
button-set-up = Composer
button-copy = Copier la position
button-post = Publier l'image
button-challenge = Défier
button-play-as = { $side ->
    [white] Prendre les Blancs
   *[black] Prendre les Noirs
}
button-rank = Rangée { $number }
button-clear-board = Vider le plateau
button-full-board = Position de départ
button-done = Terminé

explore-win = { $length ->
    [0] gain forcé
   *[other] gain en { $length }
}
explore-draw = nulle
explore-loss = { $length ->
    [0] défaite forcée
   *[other] défaite en { $length }
}
explore-percent = { $percent } %
explore-chances = Chances : Blancs { $white } %, Noirs { $black } %.
explore-drawn = Bien jouée, la partie est nulle.
explore-won = { $side ->
    [white] Les Blancs
   *[black] Les Noirs
} { $length ->
    [0] ont un gain forcé.
    [one] gagnent aussitôt.
   *[other] gagnent en { $length } coups, ceux des deux camps compris.
}

explore-title = **Plateau d'analyse** · tu joues les deux camps
explore-title-silent = **Plateau de réflexion** · tu joues les deux camps
    -# Rien ici ne compte dans la partie, et je ne donne aucun avis tant qu'elle dure.
alt-lettered = Tracés sur le plateau : { $turns }.
explore-title-line = **Plateau d'analyse** · { $turns }
explore-title-branch = **Plateau d'analyse**, dans une branche · { $turns }
explore-best = { $side ->
    [white] **Meilleurs coups des Blancs**
   *[black] **Meilleurs coups des Noirs**
}
explore-candidate = { $count ->
    [0] { $turn } **{ $worth }**
   *[other] { $turn } **{ $worth }**, puis { $sequel }
}
explore-tables = **Résultats exacts**
explore-book = **Théorie :** { $turns }
explore-in-book = théorie
explore-played = { $games ->
    [one] **Joué dans 1 partie**
   *[other] **Joué dans { $games } parties**
}
explore-results = { $games }× · Blancs { $white } %, nulles { $draws } %, Noirs { $black } %
explore-ways-on = { $count ->
    [0] **Avancer** joue { $turn }.
   *[other] **Avancer** joue { $turn }. Déjà essayé ici : { $others }.
}
explore-all-turns = { $side ->
    [white] **Tous les coups des Blancs** ({ $count })
   *[black] **Tous les coups des Noirs** ({ $count })
}
explore-turn = { $count ->
    [0] { $turn }
   *[other] { $turn } prend { $count }
}
explore-takes = { $count ->
    [0] sans prise
   *[other] prend { $count }
}
explore-menu = { $branches ->
    [0] Pour ouvrir une branche, reviens en arrière et joue un autre coup.
   *[other] Les boutons numérotés mènent à tes dernières branches.
}
explore-set-up = **Composer une position** · rangée { $rank }
explore-set-up-how = Chaque appui sur un point passe de vide à blanc, puis à noir.
explore-posted = { $player } partage une position · { $variant }
explore-ask-opponent = { $side ->
    [white] Tu joues les **Blancs** à partir d'ici, en privé. Choisis ton adversaire.
   *[black] Tu joues les **Noirs** à partir d'ici, en privé. Choisis ton adversaire.
}
explore-ask-side = Choisis ton camp, et je publie un défi non classé depuis cette position, que chacun ici peut accepter.
    Pour défier une seule personne, utilise cette commande en la nommant :
    { $command }

explore-needs-stones = Il faut un pion à chaque camp, et un coup possible à celui qui doit jouer.
explore-game-or-position = Une partie a son propre départ et sa variante : indique `game` sans `position` ni `variant`.
explore-two-starts = Les balises collées donnent un autre départ que `position` ou `variant`. Retire les options, ou les balises.
explore-no-such-turn = Avec `game`, `turns` est le numéro d'un de ses coups, de { $first } à { $last }
explore-expired = Je garde tes 20 derniers plateaux d'analyse pendant une semaine, et celui-ci n'en fait pas partie. `/explore` en ouvre un nouveau.
explore-full = Ce plateau n'a plus de place pour d'autres coups. **Plus**, **Composer** puis **Terminé** en ouvrent un nouveau depuis cette position.
