parameter-period = Depuis toujours par cote, ou un mois par points
parameter-news-channel = Où publier le problème du jour et les champions du mois
choice-all = Depuis toujours
choice-month = Ce mois-ci
choice-last-month = Le mois dernier
button-solve = Résoudre
button-stop-news = Arrêter les annonces

season-month = { $month ->
    [1] janvier
    [2] février
    [3] mars
    [4] avril
    [5] mai
    [6] juin
    [7] juillet
    [8] août
    [9] septembre
    [10] octobre
    [11] novembre
   *[12] décembre
} { $year }
season-points = { $halves ->
    [1] { $points } pt
    [2] { $points } pt
   *[other] { $points } pts
}
season-scoring = -# Une victoire classée vaut 1 point et une nulle ½. Les mois suivent le temps UTC.
season-held-back = -# † Tous ces points ne comptent pas pour le rang : 10 au plus par adversaire, et 2½ contre ceux qui ne jouent avec personne d'autre.
leaderboard-held-back = -# † Cette cote repose sur un seul adversaire, ou sur des gens qui ne jouent avec personne d'autre. Elle comptera pleinement après des parties contre d'autres.
season-empty = Aucune partie classée ne s'est terminée ce mois-là.
season-champions = 🏆 **Les champions du mois : { $month }**

season-gone = Je ne garde que ce mois-ci et le précédent. Essaie `/leaderboard period:month`.
news-need-bot = Je ne suis pas membre de ce serveur, donc je ne pourrais pas y publier de moi-même. Ajoute-moi d'abord comme bot.
