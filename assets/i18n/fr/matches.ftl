command-move = Jouer ton coup
command-board = Afficher le plateau de ce salon
command-draw = Proposer ou accepter la nulle
command-takeback = Demander à reprendre ton dernier coup
command-resign = Abandonner la partie
command-abort = Annuler une partie avant que les deux camps aient joué

parameter-turn = Par exemple e2-e3. Sans cette option, tu joues avec les boutons

button-move = Jouer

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
shown-again = Je n'ai pas pu te répondre à l'instant, alors ta pendule s'est arrêtée.
place-lost = Le salon de { $player } a disparu. Sa pendule attend son retour, un jour au plus.
unseen-turn =
    C'est à toi dans la partie { $id }, contre { $opponent }. Je n'ai pas pu te montrer le plateau, alors ta pendule a attendu.
    Elle repart, et ton temps expire { $deadline }.
taken-back = Le coup a été repris.
verdict = { $cause ->
    [forfeit] 🏆 { $winner } gagne par forfait de { $loser }.
    [nothing-to-give] 🏆 { $winner } gagne : { $loser } ne peut rien offrir.
    [nothing-to-take] 🏆 { $winner } gagne : { $loser } n'a rien à prendre.
    [blocked] 🏆 { $winner } gagne : { $loser } ne peut plus jouer.
    [resignation] 🏆 { $winner } gagne : { $loser } a abandonné.
    [timeout] 🏆 { $winner } gagne : { $loser } n'a plus de temps.
   *[captured] 🏆 { $winner } gagne : { $loser } n'a plus de pions.
}
not-rated = Cette partie n'a modifié aucune cote.
draw-offered = { $opponent }, { $player } propose la nulle.
draw-accepted = { $player } a accepté la nulle.
draw-declined = { $player } a refusé la nulle.
computer-declines-draw = L'ordinateur préfère continuer.
resignation-offered = 🏳️ { $opponent }, { $player } ne voit plus d'issue, et propose d'abandonner.
resignation-accepted = { $player } a pris la victoire.
resignation-declined = { $player } joue jusqu'au bout.
takeback-asked = { $opponent }, { $player } demande à reprendre son dernier coup.
takeback-accepted = { $player } a accepté la reprise du coup.
takeback-declined = { $player } a refusé la reprise du coup.
resign-question = Abandonner et laisser la victoire à { $opponent } ?
resigned = Tu as abandonné.
abort-question = Annuler la partie entre { $white } et { $black } ? Personne ne gagne, et aucune cote ne change.
aborted-by-player = { $player } a annulé la partie.
aborted-by-moderator = La modération a mis fin à cette partie.
aborted-on-time = Le temps a expiré avant que les deux camps aient joué.
aborted-no-thread = Discord m'a refusé un fil pour cette partie : elle est annulée, et ce n'est la faute de personne. Réessaie dans un salon libre.
aborted = Tu as annulé la partie.

moderators-only = Ce n'est pas ta partie. Pour annuler celle des autres, il te faut la permission **Gérer les messages**.
stale = La partie a avancé entre-temps, donc rien n'a été fait. Voici où elle en est.
stale-ended = Cette partie est terminée, donc rien n'a été fait.
no-match = Il n'y a pas de partie ici. Lances-en une avec `/challenge` ou `/computer`.
no-match-here = Il n'y a pas de partie dans ce salon. Tu joues dans { $channels }.
several-games = Tu as plusieurs parties ici, et je ne sais pas de laquelle il s'agit. Utilise les boutons sous son plateau, ou ouvre-la avec `/games`.
not-your-match = Tu ne joues pas dans cette partie. Lance la tienne avec `/challenge` ou `/computer`.
not-your-match-here = Tu ne joues pas dans cette partie. Tu joues dans { $channels }.
not-your-turn = Ce n'est pas à toi de jouer. Attends le coup de ton adversaire.
time-ran-out = Le temps était déjà écoulé : la partie est terminée.
illegal-turn = Ce coup n'est pas permis ici. `/move` sans coup montre ceux qui le sont.
too-late-to-abort = Les deux camps ont joué : il est trop tard pour annuler. Dans **Plus**, tu peux abandonner ou proposer la nulle.
nothing-to-take-back = Tu n'as aucun coup à reprendre.
already-offered = Tu l'as déjà demandé dans cette position. Tu pourras le redemander après le prochain coup.
offer-lapsed = Cette proposition ne tient plus : elle a reçu une réponse, ou la partie a avancé.
own-offer = C'est ta propre proposition : à ton adversaire d'y répondre. Elle expire à son prochain coup.
to-move-elsewhere = C'est à { $player } de jouer. Son temps expire { $deadline }.
button-more = Plus
button-open-game = { $opponent } ({ $id })
button-next-game = Partie suivante
button-resign = Abandonner
button-draw = Nulle
button-takeback = Reprendre
button-call-off = Annuler la partie
menu = Partie { $id }, contre { $opponent }. Que veux-tu faire ?
offer-sent = J'ai posé la question à ton adversaire.
offer-under-more = Réponds dans **Plus**.
offer-granted = C'est d'accord.
game-damaged = ⚠️ La partie { $id } est abîmée dans ma base de données : je ne peux en montrer que le début.
damaged-way-on = Elle ne peut pas continuer. Chaque camp peut l'annuler dans **Plus**, et la modération avec `/abort`, sans effet sur les cotes.
answers-only-note = -# Ici je ne peux que répondre : pas de rappel, et je signale un temps écoulé au prochain appui.
dm-your-turn = C'est à toi de jouer dans la partie { $id }, contre { $opponent }. Ton temps expire { $deadline }.
dm-reminder = C'est toujours à toi de jouer dans la partie { $id }, contre { $opponent }. Ton temps expire { $deadline }.
dm-result = La partie { $id }, contre { $opponent }, est terminée. { $result }
dm-footer = -# `/settings` arrête ces messages.
others-waiting = { $count ->
    [0] Personne d'autre n'attend ton coup.
    [one] C'est à toi dans 1 autre partie.
   *[other] C'est à toi dans { $count } autres parties.
}
dm-closed = Je n'ai pas pu t'envoyer de MP, donc j'ai désactivé `dm`. Autorise mes MP, puis utilise `/settings dm:True`.
