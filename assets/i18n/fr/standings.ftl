command-leaderboard = Voir le classement
command-profile = Voir les cotes et les résultats de quelqu'un
command-games = Lister les parties de quelqu'un

parameter-scope = Ce serveur, ou tout le monde
parameter-player = La personne à afficher. Toi par défaut
choice-server = Serveur
choice-global = Mondial

button-games = Parties
button-live-games = Parties en cours
button-hide-me = Me masquer

pool = { $scope ->
    [server] Ce serveur, { $variant }
   *[global] Mondial, { $variant }
}
leaderboard-line = Pas encore { $games } parties contre { $opponents } personnes
leaderboard-more-opponents = { $count ->
    [one] +1 personne
   *[other] +{ $count } personnes
}
leaderboard-more-games = { $count ->
    [one] +1 partie
   *[other] +{ $count } parties
}

alt-ratings = Courbe d'une cote passée de { $first } à { $last }. Parties : { $games }.
alt-leaderboard = Classement. { $rows }

leaderboard-title = { $scope ->
    [server] 🏆 **Classement du serveur** · { $variant }
   *[global] 🏆 **Classement mondial** · { $variant }
}
leaderboard-own = { $player }, tu es au rang { $rank } ({ $rating }).
leaderboard-way-to-go = { $player }, ce classement demande { $needed } adversaires différents. Il t'en manque { $count }.
leaderboard-own-needs = Pour passer au-dessus de la ligne : { $needs }.
leaderboard-unlisted = { $player }, tu ne figures pas dans ce classement.
leaderboard-unrated = { $player }, joue une partie classée avec `/challenge` pour entrer au classement.
leaderboard-empty = Personne n'a encore terminé de partie classée. Ouvre le bal avec `/challenge`.
now-listed = 🌍 { $player }, tu as affronté { $count } personnes et tu entres au classement mondial. Il montre ton nom et ta cote sur tous les serveurs.
profile-title = Profil de { $player }
button-details = Détails
profile-unrated = Pas encore de partie classée.
profile-rating = 🏆 { $pool } : **{ $rating }** · { $rank } · { $tally }
profile-rank = rang { $rank }
profile-unlisted = hors classement
profile-way-to-go = { $met } adversaires sur { $needed } pour un rang
profile-color = { $ball } Avec les { $side } : { $tally }
profile-streak = 🔥 Victoires d'affilée : { $streak }, record { $best }
profile-against-you = ⚔️ Contre toi : { $tally }
games-title = Parties de { $player }
games-line = { $id } { $ball } { $opponent } · { $status }
games-your-turn = à toi de jouer
games-their-turn = à ton adversaire
games-won = victoire
games-drawn = nulle
games-lost = défaite
games-aborted = annulée
games-void = invalidée
games-none = Aucune partie à afficher ici pour l'instant.
games-footer = -# Donne le numéro d'une partie à `/replay`, `/analyze` ou `/export`.
games-damaged = ⚠️ abîmée
games-private = privée
games-placeless = pas de salon ici ; `/board` la ramène
profile-visible = -# Ces résultats ne comptent que les parties que tu peux voir : celles de ce serveur, et celles contre toi.
