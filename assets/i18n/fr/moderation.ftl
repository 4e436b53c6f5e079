command-moderate = Modérer les parties
command-moderate-games = Lister les parties en cours sur ce serveur
command-moderate-forfeit = Terminer une partie en cours par la défaite d'un joueur
command-moderate-void = Annuler une partie et son effet sur les cotes de ce serveur
command-moderate-void-all = Invalider toutes les parties de quelqu'un sur ce serveur
command-moderate-ban = Exclure quelqu'un des parties et des classements de ce serveur
command-moderate-unban = Lever une exclusion
command-moderate-bans = Voir qui est exclu, et pourquoi
command-moderate-log = Voir qui a fait quoi, et pourquoi
parameter-ruled-game = Le numéro de la partie, comme dans /moderate games ou /games
parameter-loser = Qui perd
parameter-member = Le membre concerné
parameter-reason = Le motif. Les modérateurs le liront dans le journal

forfeit-question = Terminer la partie { $id }, { $white } contre { $black }, par la défaite de { $player } ? Cela compte comme un abandon.
forfeit-done = La partie { $id } est perdue par forfait.
forfeited-by-moderator = Un modérateur a déclaré { $player } forfait.
void-question = Invalider la partie { $id }, { $white } contre { $black } ? Sur ce serveur, ce sera comme si elle n'avait pas eu lieu, et les deux camps seront prévenus. Les cotes mondiales ne changent pas.
void-done = La partie { $id } est annulée sur ce serveur. Si beaucoup de parties l'ont suivie, le calcul des cotes peut prendre quelques minutes.
void-all-question = Invalider toutes les parties de { $player } contre des personnes sur ce serveur ? Il y en a { $count }. Celles en cours sont interrompues, et chaque adversaire est prévenu. Les cotes mondiales ne changent pas. C'est définitif.
void-all-own = Les parties contre toi restent, sauf si quelqu'un d'autre les invalide : { $count }.
void-all-done = Ses parties sont invalidées sur ce serveur. Si elles sont nombreuses, cela et le calcul des cotes peuvent prendre quelques minutes.
voided = 🚫 La partie { $id }, { $white } contre { $black }, a été invalidée. Elle ne compte plus pour les cotes, les points ni les profils.
voided-on-server = 🚫 La partie { $id }, { $white } contre { $black }, a été invalidée. Elle ne compte plus pour les cotes, les points ni les profils de son serveur.
all-voided = 🚫 La modération a invalidé les parties de { $player } sur ce serveur, dont celles contre { $opponent }. Elles ne comptent plus ici pour les cotes, les points ni les profils.
game-void = 🚫 Cette partie est invalidée.
ban-done = { $player } ne peut plus lancer de partie sur ce serveur, et sort de ses classements et de ses tournois. `/moderate unban` lève cette exclusion.
ban-games-go-on = Ses parties en cours continuent, sauf forfait ou annulation de ta part : { $games }.
unban-done = { $player } peut rejouer ici, et revient dans les classements.
live-games-title = **Parties en cours sur ce serveur**
live-games-none = Aucune partie n'est en cours sur ce serveur.
log-title = **Journal de modération**, du plus récent au plus ancien
log-empty = Le journal de modération est vide.
bans-title = { $count ->
    [0] Personne n'est exclu ici.
   *[other] **Exclusions en cours : { $count }**
}
log-entry = { $act ->
    [abort] { $moderator } a interrompu la partie { $id }.
    [void] { $moderator } a annulé la partie { $id }.
    [forfeit] { $moderator } a déclaré { $player } forfait dans la partie { $id }.
    [void-all] { $moderator } a invalidé toutes les parties de { $player }.
    [result] { $moderator } a fixé la partie { $id } de { $name } à { $score }.
    [remove] { $moderator } a retiré { $player } de { $name }.
    [disqualify] { $moderator } a disqualifié { $player } de { $name }.
    [edit] { $moderator } a modifié { $name }.
    [cancel] { $moderator } a annulé { $name }.
    [ban] { $moderator } a exclu { $player }.
   *[unban] { $moderator } a levé l'exclusion de { $player }.
}

banned-you = Un modérateur t'a exclu des parties de ce serveur. Demande-lui pourquoi. Tu peux toujours jouer ailleurs, ou en privé avec `/computer private:True`.
banned-other = { $player } ne peut pas jouer sur ce serveur. Défie quelqu'un d'autre.
already-banned = Cette personne est déjà exclue ici.
not-banned = Cette personne n'est pas exclue ici.
needs-moderator = Ce bouton demande la permission **Gérer les messages**. Si ce serveur t'autorise `/moderate`, relance la commande.
ruling-on-oneself = Tu ne peux statuer ni sur toi-même ni sur ta propre partie. Demande à un autre modérateur.
not-this-servers-game = Un des camps joue cette partie depuis ailleurs : ce n'est pas à ce serveur de statuer.
not-in-that-game = Cette personne ne joue pas dans cette partie. `/moderate games` indique qui y joue.
too-late-to-forfeit = Cette partie est terminée. `/moderate void` peut encore la retirer des cotes.
nothing-to-void = Cette partie n'a pas de résultat à invalider : elle a été interrompue, ou est déjà invalidée.
no-games-to-void = Cette personne n'a sur ce serveur aucune partie contre quelqu'un qui compte encore.
reason-too-long = Un motif tient en { $most } caractères au plus, donc rien n'a été fait.
ruling-lapsed = C'est déjà fait, ou cela a trop attendu. `/moderate log` montre ce qui a été fait.
