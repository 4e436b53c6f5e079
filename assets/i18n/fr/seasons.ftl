parameter-period = Tous les temps par cote, un mois par points, ou les anciens champions
parameter-news-channel = Où publier le problème du jour et les champions du mois
choice-all = Depuis toujours
choice-month = Ce mois-ci
choice-last-month = Le mois dernier
choice-champions = Champions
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
season-scoring = -# Une victoire classée vaut 1 point et une nulle ½, jusqu'à { $most } par adversaire. Mois en temps UTC.
season-empty = Aucune partie classée ne s'est terminée ce mois-là.
season-champions = 🏆 **Les champions du mois : { $month }**
champions-title = 🏆 **Champions** · { $pool }
champions-none = Qui a le plus de points à la fin d'un mois en est le champion. Il n'y en a pas encore.

news-need-bot = Je ne suis pas membre de ce serveur, donc je ne pourrais pas y publier de moi-même. Ajoute-moi d'abord comme bot.
