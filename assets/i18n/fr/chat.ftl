### French. This translation is model-written and wants a native speaker's review.
### The English file has the limits and explains the arguments.
### The player is "tu", of no stated gender. A stone is a "pion", a turn a "coup", a step a "pas".
### The space before : ; ? ! and inside « » is a no-break one, except on buttons and in pictures.

## Commands

command-learn = Apprendre à jouer en quelques minutes
command-challenge = Défier quelqu'un, ou lancer un défi ouvert
command-computer = Jouer contre l'ordinateur
command-move = Jouer ton coup
command-board = Afficher le plateau de ce salon
command-draw = Proposer ou accepter la nulle
command-takeback = Demander à reprendre ton dernier coup
command-resign = Abandonner la partie
command-abort = Annuler une partie avant que les deux camps aient joué
command-hint = Obtenir un indice contre l'ordinateur
command-analyze = Trouver les tournants d'une partie
command-puzzle = Résoudre le problème du jour, ou un autre
command-leaderboard = Voir le classement
command-profile = Voir les cotes et les résultats de quelqu'un
command-games = Lister les parties de quelqu'un
command-replay = Revoir une partie
command-export = Télécharger la notation d'une partie
command-settings = Modifier tes paramètres
command-server = Configurer le bot pour ce serveur
command-forget-me = Effacer ce que le bot sait de toi
command-help = Lister les commandes

## Options

parameter-opponent = Ton adversaire. Sans cette option, tout le monde peut accepter
parameter-color = Ta couleur. Les Blancs commencent
parameter-variant = Le plateau et les règles
parameter-time = Une limite par coup (30s, 5m, 12h, 3d = 3 jours), ou minutes plus secondes par coup (10+5)
parameter-rated = Faire compter la partie pour le classement
parameter-position = Partir de cette position (partie non classée)
parameter-level = De 1, pour débuter, à 6
parameter-turn = Par exemple e2-e3. Sans cette option, tu joues avec les boutons
parameter-scope = Ce serveur, ou tout le monde
parameter-player = La personne à afficher. Toi par défaut
parameter-game = Le numéro de la partie. Par défaut, la dernière de ce salon
parameter-turns = Ou bien colle ici les coups d'une partie
parameter-difficulty = Sans cette option, c'est le problème du jour
parameter-answer = Ta réponse au dernier problème que tu as ouvert
parameter-theme = Les couleurs des plateaux visibles uniquement par toi
parameter-language = La langue des messages visibles uniquement par toi
parameter-flip = Tourner le plateau pour avoir ton camp en bas quand tu choisis ton coup
parameter-pings = Recevoir une notification quand c'est à toi de jouer
parameter-text-board = Ajouter une description du plateau, pour les lecteurs d'écran
parameter-challenges = Permettre aux autres de te défier
parameter-global-leaderboard = Figurer au classement mondial
parameter-allow-channel = Ajouter un salon à ceux où l'on peut lancer une partie
parameter-remove-channel = Retirer un salon de cette liste
parameter-all-channels = Vider cette liste, pour pouvoir lancer une partie partout
parameter-threads = Ouvrir un fil pour chaque partie
parameter-server-time = La cadence des parties qui n'en précisent pas, par exemple 3d ou 10+5
parameter-server-theme = Les couleurs des plateaux publics
parameter-server-language = La langue des messages publics

choice-white = Blancs
choice-black = Noirs
choice-random = Au hasard
choice-standard = Standard
choice-dimy = Dimy (5×5)
choice-simple = Simple (sans enchaînement)
choice-server = Serveur
choice-global = Mondial
choice-easy = Facile
choice-medium = Moyen
choice-hard = Difficile
choice-light = Clair
choice-dark = Sombre
choice-contrast = Contraste élevé
choice-auto = Automatique
choice-en = English
choice-fr = Français
choice-es = Español
choice-mg = Malagasy

## Buttons

button-accept = Accepter
button-decline = Refuser
button-withdraw = Retirer
button-learn = Comment jouer
button-move = Jouer
button-hint = Indice
button-back = Retour
button-end-turn = Finir le coup
button-approach = Percussion (A) : prendre { $count }
button-withdrawal = Aspiration (W) : prendre { $count }
button-confirm = Confirmer
# Not "Annuler", which is also the word for aborting a game.
button-cancel = Ne rien faire
button-rematch = Revanche
button-replay = Revoir
button-analyze = Analyser
button-step-through = Coup par coup
button-first = Début
button-previous = Précédent
button-next = Suivant
button-last = Fin
button-games = Parties
button-solution = Voir la solution
button-skip = Passer la leçon
button-next-lesson = Leçon suivante
button-play-computer = Jouer contre l'ordinateur
button-try-puzzle = Tenter un problème

## In pictures

computer-name = Ordinateur { $level }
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
end-won = { $winner ->
    [white] Les Blancs gagnent
   *[black] Les Noirs gagnent
}
end-drawn = Partie nulle
end-repetition = Partie nulle : trois fois la même position
end-no-captures = Partie nulle : 100 coups sans prise
end-agreement = Partie nulle d'un commun accord
end-aborted = Partie annulée
analysis-chart = Qui avait l'avantage
pool = { $scope ->
    [server] Ce serveur, { $variant }
   *[global] Mondial, { $variant }
}

## Descriptions of pictures

alt-board = Plateau de Fanorona. { $status }.
alt-turn = Dernier coup { $turn }, { $takes }.
alt-stones = { $count ->
    [0] { $side } : aucun pion.
    [one] { $side } : 1 pion, en { $points }.
   *[other] { $side } : { $count } pions, en { $points }.
}
alt-replay = Animation d'une partie de Fanorona. Coups : { $turns }.
alt-analysis = Graphique de l'avantage après chaque coup. Tournants : { $count }.
alt-ratings = Courbe d'une cote passée de { $first } à { $last }. Parties : { $games }.
alt-record = Notation de la partie

## Shared phrases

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
help = Le **Fanorona** est le jeu de plateau national de Madagascar. Pour gagner, prends tous les pions adverses.
    Commence par `/challenge` ou `/computer`, puis appuie sur **Jouer** sous le plateau.

## Discord's own names for permissions

permission-view-channel = Voir le salon
permission-send-messages = Envoyer des messages
permission-attach-files = Joindre des fichiers
permission-read-history = Voir les anciens messages
permission-create-threads = Créer des fils publics
permission-send-in-threads = Envoyer des messages dans les fils

## Challenges

challenge-direct = { $opponent }, { $player } te défie au Fanorona !
challenge-open = { $player } propose une partie de Fanorona. Tout le monde peut accepter !
challenge-rematch = { $opponent }, { $player } te propose une revanche !
challenge-details = { $side ->
    [white] { $player } a les Blancs. Le défi expire { $expiry }.
    [black] { $player } a les Noirs. Le défi expire { $expiry }.
   *[random] Les couleurs sont tirées au sort. Le défi expire { $expiry }.
}
challenge-accepted = { $player } a accepté le défi.
challenge-declined = { $player } a refusé le défi de { $challenger }.
challenge-withdrawn = { $player } a retiré son défi.
game-in-thread = La partie se joue dans { $thread }.
thread-name = Fanorona : { $white } – { $black }
thread-because-busy = Une partie est déjà en cours dans ce salon : il faut donc un fil pour la tienne.
thread-because-always = Sur ce serveur, chaque partie se joue dans un fil.
thread-forbidden = { $reason } Pour cela, j'ai besoin ici de ces permissions : { $permissions }. Demande à l'équipe de modération de me les accorder, ou essaie un autre salon.
thread-failed = { $reason } Je n'ai pas pu en ouvrir un. Réessaie dans un instant, ou dans un autre salon.
busy-thread = Une partie est déjà en cours dans ce fil, et un fil ne peut pas en contenir un autre. Lance la tienne dans le salon principal, ou attends la fin de celle-ci.
busy-threadless = Une partie est déjà en cours ici, et ce salon ne peut pas accueillir de fil pour une autre. Lance la tienne quand elle sera terminée.
busy-own = Tu as déjà une partie ici. Termine-la, ou abandonne avec `/resign`, avant d'en lancer une autre.
permissions-missing = Il me manque des permissions dans ce salon : { $permissions }. Tu peux jouer, mais je risque de ne pas pouvoir envoyer de rappels ni annoncer la fin du temps. L'équipe de modération peut me les accorder dans les paramètres du salon.

## Matches

game-heading =
    Partie { $id } : ⚪ { $white } contre ⚫ { $black }
    { $terms }
played = { $count ->
    [0] { $player } a joué { $turn }.
    [one] { $player } a joué { $turn } et pris 1 pion.
   *[other] { $player } a joué { $turn } et pris { $count } pions.
}
to-move = { $player }, à toi de jouer. Ton temps expire { $deadline }.
computer-thinking = { $player } réfléchit…
computer-queued = L'ordinateur a beaucoup de parties en ce moment. Ton coup est enregistré, sa réponse va suivre.
reminder = { $player }, c'est toujours à toi de jouer. Ton temps expire { $deadline }.
taken-back = Le coup a été repris.
not-rated = Cette partie n'a modifié aucune cote.
draw-offered = { $opponent }, { $player } propose la nulle.
draw-accepted = { $player } a accepté la nulle.
draw-declined = { $player } a refusé la nulle.
computer-declines-draw = L'ordinateur préfère continuer.
takeback-asked = { $opponent }, { $player } demande à reprendre son dernier coup.
takeback-accepted = { $player } a accepté la reprise du coup.
takeback-declined = { $player } a refusé la reprise du coup.
resign-question = Abandonner et laisser la victoire à { $opponent } ?
resigned = Tu as abandonné.
abort-question = Annuler la partie entre { $white } et { $black } ? Personne ne gagne, et aucune cote ne change.
aborted-by-player = { $player } a annulé la partie.
aborted-by-moderator = La modération a mis fin à cette partie.
aborted-on-time = Le temps a expiré avant que les deux camps aient joué.
aborted = Tu as annulé la partie.

## The move pad

pad-stone = Appuie sur le bouton du pion à déplacer.
pad-stone-capture = La prise est obligatoire. Seuls les pions marqués peuvent prendre : appuie sur le bouton de l'un d'eux.
pad-direction = Appuie sur une flèche pour déplacer le pion en { $point }.
pad-forced = Le pion en { $point } n'avait qu'une prise possible : ce pas a été fait pour toi.
pad-so-far = Jusqu'ici { $turn }, { $count ->
    [0] sans prise.
    [one] 1 pion pris.
   *[other] { $count } pions pris.
}
pad-go-on = Appuie sur une flèche pour prendre encore, ou sur **Finir le coup**.
pad-capture = Ce pas peut prendre de deux façons. Laquelle choisis-tu ?
pad-approach = { $arrow } **{ $point }** par percussion (A) { $takes }
pad-withdrawal = { $arrow } **{ $point }** par aspiration (W) { $takes }
pad-played = Tu as joué { $turn }.

## Lessons

lesson = **Leçon { $number } sur { $lessons }**
    { $text }
lesson-lines = Tu as les Blancs. Un pion suit une ligne jusqu'au point voisin, s'il est libre. Les diagonales ne passent que par les **points forts**, marqués ici. Depuis les autres points, un pion ne va qu'à l'horizontale ou à la verticale.
lesson-lines-task = Déplace un pion en diagonale.
lesson-lines-wrong = Ce pas n'était pas en diagonale. Choisis le pion en e3, qui est sur un point fort, et suis une diagonale.
lesson-lines-done = Jusqu'à huit lignes partent d'un point fort, et seulement quatre d'un point faible.
lesson-approach = Tu prends par **percussion** quand tu avances droit vers un pion adverse et que tu t'arrêtes juste devant lui. Tu ne sautes jamais par-dessus, et tu ne prends pas sa place.
lesson-approach-task = Prends le pion en e3.
lesson-approach-wrong = Ce pas n'allait pas droit vers e3. Va de c3 à d3.
lesson-approach-done = Tu as percuté le pion, et il a disparu.
lesson-withdrawal = Tu prends aussi par **aspiration** : pars d'un point voisin d'un pion adverse, et éloigne-toi de lui en ligne droite.
lesson-withdrawal-task = Prends le pion en d3.
lesson-withdrawal-wrong = Ce pas ne s'éloignait pas de d3 en ligne droite. Va de e3 à f3.
lesson-withdrawal-done = Un pas en arrière est aussi redoutable qu'un pas en avant.
lesson-whole-line = Une prise emporte **toute la ligne** de pions adverses derrière le premier, jusqu'à un point vide ou à l'un de tes pions.
lesson-whole-line-task = Prends trois pions en un seul pas.
lesson-whole-line-wrong = Tu n'en as pas pris trois. Percute la ligne qui commence en d3.
lesson-whole-line-done = Trois d'un coup ! Le point vide en g3 a sauvé le pion en h3.
lesson-choice = Parfois, un même pas est à la fois une percussion et une aspiration. Tu ne peux pas faire les deux : il faut **choisir**.
lesson-choice-task = Va en e3, et choisis la plus grosse prise.
lesson-choice-wrong = La plus grosse prise, ce sont les deux pions derrière toi. Va en e3 et choisis l'aspiration.
lesson-choice-done = L'aspiration en a pris deux, là où la percussion n'en aurait pris qu'un.
lesson-compulsory = Si tu peux prendre, tu **dois** le faire. Essaie de déplacer le pion en b3, pour voir.
lesson-compulsory-task = Trouve le seul coup permis.
lesson-compulsory-wrong = Cherche un pion qui peut percuter g2.
lesson-compulsory-done = Dans une vraie partie, les boutons ne proposent que les pions qui peuvent prendre.
lesson-chains = Après une prise, le même pion peut prendre encore, ou s'arrêter. Un **enchaînement** a deux limites : jamais deux fois de suite dans la même direction, et jamais de retour sur un point que le pion a occupé pendant ce coup. Essaie les flèches grises pour le vérifier.
lesson-chains-task = Prends trois pions en un seul coup.
lesson-chains-wrong = L'enchaînement pouvait aller plus loin. Va à droite en d3, monte en d4, puis va à droite en e4.
lesson-chains-done = Trois pas, trois prises. La plupart des parties se décident sur de longs enchaînements.
lesson-paika = Quand tu ne peux pas prendre, tu fais un simple pas, appelé **paika**. Attention : il peut offrir une prise à ton adversaire.
lesson-paika-task = Joue un paika qui ne laisse aucune prise aux Noirs.
lesson-paika-wrong = Les Noirs iraient en f3 et prendraient ton pion par percussion. Garde tes distances.
lesson-paika-done = Te voilà à l'abri. En fin de partie, chaque camp attend que l'autre s'approche trop.
lesson-winning = Tu **gagnes** quand ton adversaire n'a plus de pions ou ne peut plus bouger. La partie est nulle dans trois cas : d'un commun accord, quand une position apparaît pour la troisième fois, ou après 100 coups sans prise.
lesson-winning-task = Gagne la partie en un coup.
lesson-winning-wrong = Il reste un pion aux Noirs. Recule en e3 pour prendre par aspiration, puis descends en e2.
lesson-winning-done = Tu as gagné !
lessons-finished = Tu connais toutes les règles. Joue ta première partie avec `/computer level:1`, ou défie quelqu'un avec `/challenge`.

## The coach, and puzzles

hint = Essaie { $turn } ({ $takes }).
analysis = { $count ->
    [0] ⚪ { $white } contre ⚫ { $black } : je n'ai trouvé aucune erreur grave.
    [one] ⚪ { $white } contre ⚫ { $black } : la partie a connu un tournant.
   *[other] ⚪ { $white } contre ⚫ { $black } : la partie a connu { $count } tournants.
}
analysis-no-turns = Cette partie n'a aucun coup à analyser.
turning-point = **Tournant { $number }**, au coup { $turn }
    { $player } : { $played }. Il valait mieux jouer { $better }, montré ici.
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

## Leaderboards, profiles and replays

leaderboard-title = { $scope ->
    [server] 🏆 **Classement du serveur** · { $variant }
   *[global] 🏆 **Classement mondial** · { $variant }
}
leaderboard-own = { $player }, tu es au rang { $rank }, avec une cote de { $rating }.
leaderboard-unlisted = { $player }, tu ne figures pas dans ce classement.
leaderboard-unrated = { $player }, joue une partie classée avec `/challenge` pour entrer au classement.
leaderboard-empty = Personne n'a encore terminé de partie classée. Ouvre le bal avec `/challenge`.
leaderboard-provisional = { $scope ->
    [server] -# ? signale moins de cinq parties.
   *[global] -# ? signale moins de cinq parties, ou moins de trois adversaires.
}
profile-title = Profil de { $player }
profile-unrated = Pas encore de partie classée.
profile-rating = 🏆 { $pool } : **{ $rating }** · { $rank } · { $tally }
profile-rank = rang { $rank }
profile-unlisted = hors classement
profile-color = { $ball } Avec les { $side } : { $tally }
profile-streak = 🔥 Victoires d'affilée : { $streak }, record { $best }
profile-level = 🤖 Contre le niveau { $level } : { $tally }
profile-against-you = ⚔️ Contre toi : { $tally }
games-title = Parties de { $player }
games-line = { $id } { $ball } contre { $opponent } · { $status }
games-your-turn = à toi de jouer
games-their-turn = à ton adversaire
games-won = victoire
games-drawn = nulle
games-lost = défaite
games-aborted = annulée
games-none = Aucune partie à afficher ici pour l'instant.
games-footer = -# Donne le numéro d'une partie à `/replay`, `/analyze` ou `/export`.
replay-title = ⚪ { $white } contre ⚫ { $black } · coups : { $turns }
replay-pasted = -# Partie collée par { $player }. Ce n'est pas une partie enregistrée.
replay-turn = Coup { $number } sur { $turns }
exported = Voici la notation. Pour revoir la partie, colle-la dans l'option `turns` de `/replay` ou de `/analyze`.

## Settings and privacy

settings = **Tes paramètres**
    `theme` Couleurs du plateau : **{ $theme }**
    `language` Langue : **{ $language }**
    `flip` Ton camp en bas quand tu choisis ton coup : **{ $flip }**
    `pings` Notifications : **{ $pings }**
    `text-board` Description du plateau : **{ $text }**
    `challenges` Les autres peuvent te défier : **{ $challenges }**
    `global-leaderboard` Figurer au classement mondial : **{ $global }**
    -# Pour en modifier un, choisis-le parmi les options de `/settings`.
server-settings = **Paramètres de ce serveur**
    `allow-channel` On peut lancer une partie dans : { $channels }
    `threads` Un fil pour chaque partie : **{ $threads }**
    `time` Cadence par défaut : **{ $time }**
    `theme` Couleurs du plateau : **{ $theme }**
    `language` Langue : **{ $language }**
    -# Pour en modifier un, choisis-le parmi les options de `/server`.
every-channel = **tous les salons**
forget-question = Effacer ton nom, tes cotes, tes paramètres, tes problèmes résolus et tes parties contre l'ordinateur, sur tous les serveurs ? Tu abandonnes tes parties en cours. Tes adversaires gardent leurs parties, sans ton nom. C'est irréversible.
forgotten = C'est fait. Je ne sais plus qui tu es. Si tu rejoues, tu repars de zéro.

## Refusals

busy = J'ai trop à faire en ce moment, donc rien n'a changé. Réessaie dans quelques secondes.
fault = Une erreur de mon côté a empêché cette action : aucun coup n'a été joué et rien n'est perdu. Réessaie dans un instant.
fault-in-doubt = Ma base de données n'a pas confirmé cette action. Si elle a abouti, tu le verras bientôt ici. Vérifie avec `/board` avant de réessayer.
unknown-command = Je ne connais pas cette commande. `/help` liste celles que je connais.
unknown-button = Je ne reconnais pas ce bouton. `/board` t'en donne de nouveaux.
bad-argument = L'option { $name } n'accepte pas cette valeur. Choisis l'une de celles qui sont proposées.
bad-time = Je ne comprends pas la cadence { $typed }. Indique une limite par coup, de 10 secondes à 14 jours, comme `30s`, `5m`, `12h` ou `3d` (3 jours). Ou bien des minutes pour la partie plus des secondes par coup, comme `10+5`.
managers-only = Il faut la permission **Gérer le serveur** pour modifier les paramètres du serveur.
moderators-only = Ce n'est pas ta partie. Pour annuler celle des autres, il te faut la permission **Gérer les messages**.
needs-server = Cela ne fonctionne que sur un serveur. Ici, tu peux utiliser `/computer`, `/puzzle` et `/learn`.
stale = La partie a avancé entre-temps, donc rien n'a été fait. Voici où elle en est.
stale-ended = Cette partie est terminée, donc rien n'a été fait.
no-match = Il n'y a pas de partie ici. Lances-en une avec `/challenge` ou `/computer`.
no-match-here = Il n'y a pas de partie dans ce salon. Tu joues dans { $channels }.
no-such-game = Je ne trouve pas cette partie ici. Une partie n'est visible que depuis son serveur, ou par les personnes qui l'ont jouée. `/games` liste les tiennes.
not-your-match = Tu ne joues pas dans cette partie. Lance la tienne avec `/challenge` ou `/computer`.
not-your-match-here = Tu ne joues pas dans cette partie. Tu joues dans { $channels }.
not-your-turn = Ce n'est pas à toi de jouer. Attends le coup de ton adversaire.
time-ran-out = Le temps était déjà écoulé : la partie est terminée.
illegal-turn = Ce coup n'est pas permis ici. Appuie sur **Jouer** sous le plateau pour voir les coups possibles.
too-late-to-abort = Les deux camps ont joué : il est trop tard pour annuler. Tu peux abandonner avec `/resign` ou proposer la nulle avec `/draw`.
nothing-to-take-back = Tu n'as aucun coup à reprendre.
already-offered = Tu l'as déjà demandé dans cette position. Tu pourras le redemander après le prochain coup.
offer-lapsed = Cette proposition ne tient plus : elle a reçu une réponse, ou la partie a avancé.
own-offer = C'est ta propre proposition : à ton adversaire d'y répondre. Elle expire au prochain coup.
channel-not-allowed = Sur ce serveur, on ne peut lancer une partie que dans { $channels }. Qui peut gérer le serveur peut changer cela avec `/server`.
self-challenge = Tu ne peux pas te défier toi-même. Pour jouer en solo, essaie `/computer`.
bot-challenge = Ce bot ne joue pas au Fanorona. Moi, si : essaie `/computer`.
challenges-off = Cette personne a désactivé les défis. Un `/challenge` sans adversaire est ouvert à tout le monde.
too-many-challenges = Tu as lancé beaucoup de parties en peu de temps. Réessaie { $when }.
too-many-computer-games = Tu as déjà beaucoup de parties contre l'ordinateur. Termines-en une avant d'en commencer une autre. `/games` en donne la liste.
challenge-expired = Ce défi a expiré. Lances-en un autre avec `/challenge`.
challenge-taken = Ce défi a déjà été accepté. Lance le tien avec `/challenge`.
challenge-closed = Ce défi a été refusé ou retiré. Lances-en un autre avec `/challenge`.
not-your-challenge = Ce défi concerne quelqu'un d'autre. Lance le tien avec `/challenge`.
own-challenge = C'est ton propre défi : quelqu'un d'autre doit l'accepter. Pour l'annuler, appuie sur **Retirer**.
rematch-pending = Tu as déjà proposé une revanche. Ton adversaire n'a pas encore répondu.
opponent-gone = Ton adversaire ne joue plus ici. Trouve quelqu'un d'autre avec `/challenge`.
position-decided = Dans cette position, la partie est déjà finie. Il faut un pion à chaque camp, et un coup possible à celui qui doit jouer.
rated-from-position = Une partie qui part d'une position choisie ne peut pas être classée. Retire `rated` ou `position`.
too-many-channels = La liste est limitée à { $most } salons. Retires-en un d'abord, ou autorise-les tous avec `all-channels`.
hint-needs-computer = Les indices sont réservés aux parties contre l'ordinateur. Une fois celle-ci terminée, `/analyze` te montrera les meilleurs coups.
game-still-live = Je ne commente pas une partie entre deux personnes tant qu'elle est en cours. Redemande quand elle sera terminée.
position-in-live-game = Cette position apparaît dans une partie en cours, donc je ne peux pas la commenter. Redemande quand cette partie sera terminée.
turn-into-live-game = Ce coup mène à une position d'une partie que tu joues contre quelqu'un, donc l'ordinateur ne peut pas y répondre. Joue un autre coup, ou reviens quand cette partie aura avancé.
queue-full = L'ordinateur a trop de calculs en cours. Réessaie dans une minute.
paste-expired = Je ne garde une partie collée qu'un jour, et je n'ai plus celle-ci. Colle-la de nouveau.
no-open-puzzle = Tu n'as ouvert aucun problème. Demandes-en un avec `/puzzle`.
game-or-turns = Indique `game` ou `turns`, mais pas les deux.

## What is wrong with a turn

turn-examples = Tu peux jouer par exemple { $turns }, ou appuyer sur **Jouer**.
turn-empty = Tu n'as saisi aucun coup.
turn-garbled = Ce n'est pas un coup. Indique le point de départ du pion, puis chaque point où il va.
turn-blocked = Le pion en { $point } ne peut aller nulle part.
turn-ambiguous = Plusieurs coups correspondent : { $turns }. Ajoute A pour la percussion ou W pour l'aspiration.
step-off-board = { $point } est hors du plateau.
step-no-stone = Il n'y a pas de pion en { $point }.
step-opponents-stone = Le pion en { $point } est à ton adversaire.
step-occupied = Le point { $point } est occupé. Un pion ne va que sur un point libre.
step-not-adjacent = Un pion avance d'un point à la fois, et { $to } n'est pas voisin de { $from }.
step-weak-point = { $point } est un point faible : aucune diagonale n'y passe.
step-no-approach = Le pas vers { $point } ne prend rien par percussion.
step-no-withdrawal = Le pas vers { $point } ne prend rien par aspiration.
step-must-capture = La prise est obligatoire : tu peux prendre, donc tu dois le faire.
step-same-direction = Le pas vers { $point } va dans la même direction que le précédent, ce qui est interdit dans un enchaînement.
step-revisited = Le pion a déjà occupé { $point } pendant ce coup, et ne peut pas y revenir.
step-after-paika = On ne peut continuer qu'après une prise. Un pas qui ne prend rien termine le coup.
step-chain-must-capture = Un enchaînement ne continue qu'en prenant, et le pas vers { $point } ne prend rien.
step-one-only = Dans la variante simple, un coup ne compte qu'un pas.

## What is wrong with a position or a record

position-example = La position de départ s'écrit { $position }.
position-ranks = Une position a 5 rangées séparées par des /, et celle-ci en a { $found }.
position-width = Le plateau de cette variante a { $expected } points par rangée, et la rangée { $rank } en a { $found }.
position-character = { $character } ne veut rien dire dans une position. Utilise W (Blancs), B (Noirs), et des chiffres ou le signe « . » pour les points vides.
position-side = Une position se termine par le camp qui doit jouer : w (Blancs) ou b (Noirs).
position-too-many = Un camp a au plus { $most } pions.
position-empty = Cette position n'a aucun pion.
record-unreadable = Je n'arrive pas à lire ce texte ({ $place }). { $cause }
record-game = partie { $number }
record-turn = coup { $number }
record-no-game = Je n'y ai trouvé aucune partie. Colle des coups comme `1. e2-e3A f4-e5W-e4A`.
record-several = Il y a là { $count } parties. Colle-les une par une.
record-too-large = C'est trop long. Une partie peut compter jusqu'à { $turns } coups.
record-tag = Une balise s'écrit `[Nom "valeur"]`, et ne figure qu'une fois par partie.
record-comment = On ne sait pas où finit ce commentaire. Écris les commentaires entre accolades.
record-turn-number = Ce numéro n'est pas dans l'ordre. Il y a peut-être un coup manquant ou répété.
record-game-over = La partie était déjà terminée à ce moment-là.
record-result = Ce résultat est inconnu, ou ne correspond pas au reste de la partie.
record-variant = Les variantes sont standard, dimy et simple.

## The console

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
