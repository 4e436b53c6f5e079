command-tournament = Organiser ou suivre un tournoi
command-tournament-create = Annoncer un tournoi et ouvrir les inscriptions
command-tournament-edit = Modifier un tournoi avant son début, ou déplacer celui dont le salon a été supprimé
command-tournament-start = Lancer un tournoi maintenant
command-tournament-standings = Afficher le classement et la grille
command-tournament-export = Obtenir le classement en CSV, et la notation des parties
command-tournament-remove = Exclure quelqu'un pour de bon
command-tournament-disqualify = Retirer à quelqu'un sa place et son trophée, même après la fin
command-tournament-result = Fixer le résultat retenu pour une partie
command-tournament-cancel = Annuler un tournoi
parameter-tournament = Son nom ou son numéro. Par défaut, le dernier de ce salon
parameter-tournament-name = Son nom
parameter-format = Suisse (par défaut) : jusqu'à 256 personnes. Toutes rondes : 16
parameter-rounds = Pour un suisse. Par défaut, selon le nombre d'inscriptions
parameter-tournament-games = Parties par ronde. Avec 2, on joue les deux couleurs sur une ouverture tirée au sort
parameter-starts = Par exemple : dans 2h, samedi 18h UTC+3, ou un horodatage Discord. Sinon, lancement par commande
parameter-break = Entre les rondes : 90s, 5m, ou 0 pour aucune. 1m par défaut en cadence rapide
parameter-repeat = Annoncer le suivant à la fin de celui-ci. Il faut starts
parameter-tournament-player = La personne à exclure
parameter-tournament-game = Le numéro de la partie, au-dessus de son premier plateau
parameter-winner = Qui reçoit le point
choice-swiss = Système suisse
choice-round-robin = Toutes rondes
choice-draw = Nulle
choice-neither = Personne
choice-never = Jamais
choice-weekly = Chaque semaine
choice-monthly = Chaque mois

button-join = S'inscrire
button-ready = Je suis là
button-leave-tournament = Se retirer
button-standings = Classement
button-tie-breaks = Départage

tournament-numbered = Tournoi { $id }
tournament-round-of = Ronde { $round } sur { $rounds }
tournament-final = Classement final après la ronde { $round }
tournament-stopped = Annulé à la ronde { $round }
tournament-points-column = Pts
alt-crosstable = Classement et grille. { $progress }. { $rows }.
alt-spreadsheet = Le classement, en CSV.

tournament-poster = 🏆 { $name } · tournoi { $id }
tournament-rounds = { $count ->
    [one] 1 ronde
   *[other] { $count } rondes
}
tournament-two-games = deux parties par ronde, sur une ouverture tirée au sort
tournament-breaks = pauses de { $length }
tournament-starts = Il commence { $when }, le { $date }.
tournament-starts-on-command = Il commencera quand l'organisation utilisera `/tournament start`.
starts-suggestion = { $weekday ->
    [1] lundi
    [2] mardi
    [3] mercredi
    [4] jeudi
    [5] vendredi
    [6] samedi
   *[7] dimanche
}, dans { $wait }
tournament-late-entries = Il est en cours. Tu peux encore t'inscrire, sans points pour les rondes manquées.
tournament-under-way = Il est en cours.
tournament-is-over = Il est terminé.
tournament-no-channel = Son salon a été supprimé. Pendant une semaine, l'organisation peut le déplacer avec `/tournament edit` dans un autre salon.
tournament-field = Inscriptions : { $count } (il en faut de { $fewest } à { $most })
tournament-too-many-rounds = ⚠️ { $rounds } rondes demandent { $needed } personnes. À moins, il finira plus tôt.
tournament-more = et { $count } de plus
tournament-how = -# Je te préviens quand ta partie s'ouvre. Si tu en manques une, tu ne joues plus jusqu'à ta réinscription.
tournament-how-ready = -# Peu avant le début, je demande qui est là. Les autres ne jouent pas avant d'arriver.
tournament-heading = 🏆 { $name } · { $progress }
tournament-break = ☕ { $name } · La ronde { $round } commence { $when }.
tournament-check-in = 🏆 { $name } commence { $when }. Appuie sur **{ $button }** pour jouer, sinon tu restes hors du tournoi jusque-là.
tournament-bye = { $player } a l'exemption, qui compte comme une victoire.
tournament-bye-ready = -# Elle compte après une partie jouée, ou un appui sur **{ $button }**.
tournament-rest = { $player } se repose pendant cette ronde.
an-organiser = L'organisation
tournament-player-removed = { $organiser } a exclu { $player } de { $name }.
tournament-player-disqualified = { $organiser } a disqualifié { $player } de { $name }.
tournament-corrected = { $organiser } a fixé la partie { $id } de { $name }, { $white } contre { $black }, à **{ $score }**.
tournament-edited = { $organiser } a modifié { $name }.
tournament-finished = { $name } est terminé. Bravo !
tournament-points = Points : **{ $points }**
tournament-cut-pairing = Il s'arrête après la ronde { $round } sur { $rounds } : une de plus aurait répété une rencontre, ou donné trop tôt une seconde exemption.
tournament-cut-players = Il s'arrête après la ronde { $round } sur { $rounds } : il restait moins de deux personnes.
tournament-tie-breaks = { $format ->
    [swiss] Départage au Buchholz (BH : la somme des points de tes adversaires), puis au Sonneborn-Berger (SB : les points de chaque adversaire, multipliés par ton score face à lui). Une ronde non jouée compte comme jouée contre ton propre total.
   *[other] Départage au Sonneborn-Berger (SB : la somme des points de chaque adversaire, multipliés par ton score face à lui).
}
tournament-direct-encounter = { $format ->
    [swiss] Ce total est plafonné à celui de l'adversaire prévu, ou sinon à la moitié des rondes. Viennent enfin les parties entre ex æquo.
   *[other] Viennent enfin les parties entre ex æquo.
}
tournament-mark-away = absence
tournament-mark-removed = exclusion
tournament-mark-disqualified = disqualification
tournament-cancelled = { $name } est annulé.
tournament-cancelled-by = { $name } est annulé. { $organiser } l'a décidé.
tournament-too-few-joined = { $name } est annulé : il y avait moins de { $fewest } inscriptions à l'heure du début.
tournament-too-few-came = { $name } est annulé : moins de deux personnes étaient là à l'heure du début.
tournament-stops-repeating = Il ne sera pas reconduit : personne n'a joué les { $count } derniers.
tournament-never-started = { $name } est annulé : personne ne l'a lancé en 90 jours.
tournament-channel-deleted = { $name } est annulé : son salon a été supprimé.
tournament-paused-permission = Les parties sont en pause : il me manque une permission dans le salon du tournoi. L'organisation peut m'accorder **{ $view }** et **{ $permission }** dans ses paramètres.
tournament-paused-too-many = Les parties sont en pause : ce serveur a autant de fils actifs que Discord le permet. L'organisation peut en fermer d'anciens.
tournament-paused-limit = Certaines parties doivent attendre : Discord ne me laisse ouvrir qu'un nombre limité de fils à la fois.
tournament-paused-outage = Les parties sont en pause : Discord n'arrive pas à ouvrir leurs fils.
tournament-paused-other = Les parties sont en pause : Discord refuse leurs fils. L'organisation peut vérifier si AutoMod ou un autre bot les bloque, ou utiliser `/tournament cancel`.
tournament-paused-meanwhile = -# Attendre ne coûte ni temps ni forfait. Les parties s'ouvrent seules, au plus une minute après le retour à la normale.
tournament-paused-until = -# Attendre ne coûte ni temps ni forfait. Les prochaines s'ouvrent { $when }.
tournament-own-game = { $player }, ta partie se joue dans { $thread }.

tournament-game = 🏆 { $name } · ronde { $round }
tournament-leg = 🏆 { $name } · ronde { $round }, partie { $leg } sur 2
tournament-first-turn = -# Chaque camp a { $limit } pour son premier coup. Dépasser ce délai, ou annuler la partie, c'est la perdre par forfait.
tournament-no-show = { $player } n'a pas joué à temps, perd par forfait, et reste hors du tournoi jusqu'à appuyer sur **{ $button }**.
tournament-claim = { $player }, le point est à toi si tu es là : appuie sur **{ $button }** sous { $limit }.
tournament-called-off = { $player } a annulé la partie, et la perd donc par forfait.
tournament-thread = { $name } · table { $board }

tournament-joined = Tu participes à { $name }. Je te préviens quand ta première partie s'ouvre.
tournament-claimed = Tu es là : le point est à toi.
tournament-ready = Ta présence à { $name } est notée. Je te préviens quand ta prochaine partie s'ouvre.
tournament-joined-early = Tu participes à { $name }. Peu avant le début, je te demanderai si tu es là.
tournament-joined-late = Tu participes à { $name }, et je te préviens s'il y a une autre ronde. Les rondes manquées ne rapportent rien.
tournament-joined-unpinged = Tu participes à { $name }. Tes notifications sont coupées : guette chaque ronde dans ce salon, **{ $button }** mène à ta partie.
tournament-withdrawn = Tu ne participes plus à { $name }.
tournament-withdrawn-late = Tu ne participes plus à { $name }. Une partie commencée continue, et tu gardes tes points. **{ $button }** te fait revenir.
tournament-started = { $name } commence. Inscriptions : { $players }. Rondes : { $rounds }.
tournament-remove-question = Exclure { $player } de { $name } ? Cette personne perdra sa ronde en cours par forfait, et ne pourra plus s'inscrire.
tournament-remove-done = { $player } ne fait plus partie du tournoi.
tournament-moved = { $name } continue dans ce salon.
tournament-edit-done = { $name } est modifié, et son annonce aussi.
tournament-result-question = Compter la partie { $id }, { $white } contre { $black }, pour **{ $score }** ?
tournament-result-aborts = ⚠️ Elle est en cours, et sera interrompue.
tournament-disqualify-question = Disqualifier { $player } de { $name } ? Cette personne perd sa place et son éventuel trophée, et les autres remontent. C'est définitif.
tournament-result-done = La partie { $id } compte désormais **{ $score }** dans le tournoi. Les cotes ne changent pas.
tournament-cancel-question = Annuler { $name } ? Il n'y aura plus de ronde, et pas de trophée. Les parties où les deux camps ont joué continuent.
tournament-cancel-repeats = Il ne sera pas reconduit. Pour en sauter un, repousse son début avec `/tournament edit`.
tournament-act-logged = -# Ce sera fait en ton nom, et inscrit au journal de modération.
tournament-exported = Le classement de { $name }, pour un tableur.
tournament-exported-games = La notation de ses parties terminées : { $count }.
trophy = { $medal } { $place ->
    [1] Victoire à { $name }
    [2] Deuxième place à { $name }
   *[3] Troisième place à { $name }
}
trophy-of-month = 🏆 Titre du mois : **{ $month }** · { $variant }
trophies-earlier = Trophées plus anciens : { $counts }

organisers-only = Pour organiser un tournoi, il te faut la permission **Gérer les événements** ou **Gérer les messages**.
tournament-bot-absent = Je ne suis pas membre de ce serveur, donc je ne pourrais pas annoncer les rondes de moi-même. Qui peut gérer le serveur peut m'y ajouter comme bot.
tournament-forbidden = Un tournoi se déroule tout seul, avec un fil par partie. Pour cela, j'ai besoin ici de ces permissions : { $permissions }. Accorde-les dans les paramètres du salon, ou essaie un autre salon.
tournament-in-thread = Chaque partie d'un tournoi a son fil, et un fil ne peut pas en contenir un autre. Crée-le dans un salon textuel.
tournament-threadless = Chaque partie d'un tournoi a son fil, et je ne peux pas en ouvrir dans ce type de salon. Crée-le dans un salon textuel ordinaire.
tournament-too-many = Ce serveur a déjà { $most } tournois non terminés. Attends la fin de l'un d'eux, ou utilise `/tournament cancel`.
tournament-bad-name = Le nom d'un tournoi compte de 1 à { $most } caractères.
tournament-rounds-follow = Un toutes rondes dure jusqu'à ce que tout le monde se soit rencontré. Retire `rounds`, ou choisis le système suisse.
tournament-none-here = Ce salon n'a pas eu de tournoi. Désigne celui d'un autre salon avec l'option `tournament`, ou utilise `/tournament create`.
tournament-not-found = Je ne connais pas ce tournoi sur ce serveur. L'option `tournament` propose ceux qui existent.
tournament-over = Ce tournoi est terminé. `/tournament standings` en montre l'issue.
tournament-already-started = Ce tournoi a déjà commencé. `/tournament standings` montre où il en est.
tournament-too-few = Un tournoi demande au moins { $fewest } inscriptions, et celui-ci en a { $count }. Attends qu'il y en ait plus.
tournament-too-few-ready = Moins de deux personnes ont confirmé leur présence. Laisse-leur un moment.
tournament-full = Ce tournoi est complet, avec { $most } personnes.
tournament-closed = Il est trop tard pour s'inscrire : un toutes rondes ferme à son début, et un suisse au début de sa dernière ronde.
tournament-already-in = Tu participes déjà à ce tournoi. Je te préviens quand ta partie s'ouvre.
tournament-barred = L'organisation a prononcé ton exclusion de ce tournoi : tu ne peux plus t'y inscrire.
tournament-not-in = Tu ne joues pas dans ce tournoi : tu n'as donc pas à t'en retirer.
tournament-no-such-entrant = Cette personne n'est pas dans ce tournoi. `/tournament standings` en donne la liste.
tournament-no-such-game = Ce n'est pas le numéro d'une partie de tournoi de ce serveur. Le numéro d'une partie figure au-dessus de son premier plateau, et dans `/games`.
tournament-own-favour = Cela trancherait une de tes parties, ou la trancherait en ta faveur. Demande à quelqu'un d'autre de l'organisation.
tournament-bad-break = Je ne peux pas prendre { $typed } comme pause. Donne une durée avec son unité, comme `90s` ou `5m`, jusqu'à { $most }, ou `0` pour aucune.
tournament-repeat-needs-start = Un tournoi qui se répète a besoin d'une heure. Donne aussi `starts`, par exemple `samedi 18:00 Paris`.
tournament-nothing-to-edit = Cela ne change rien. Donne les options à modifier, comme `starts` ou `time`.
tournament-own-place = Cela pourrait améliorer ta propre place dans ce tournoi. Demande à quelqu'un d'autre de l'organisation.
starts-unreadable = Je ne sais pas lire { $typed } comme une heure. Essaie `dans 2h`, `2027-03-06 18:00 UTC+3`, `samedi 18h Paris` ou un horodatage Discord.
starts-no-zone = Je ne trouve aucun fuseau horaire connu dans { $typed }. Mets-en un après l'heure, comme `18h UTC+3` ou `18h Europe/Paris`, ou donne un délai : `dans 2h`.
starts-unexplained = Dans { $typed }, je ne sais que faire de { $word }. Donne seulement un jour, une heure et un fuseau, comme `samedi 18h30 Paris`.
starts-nothing-fits = Aucun moment ne correspond en tout à { $typed }. Vérifie la date, ou ne la donne qu'une fois, comme `6 mars 18h UTC+3`.
starts-ambiguous = { $typed } peut se lire de plusieurs façons. Choisis parmi celles-ci :
starts-past = { $typed } n'est pas dans le futur. Donne une heure plus tardive, ou retire `starts` et utilise `/tournament start`.
starts-too-far = { $typed } est dans plus d'un an. Donne une date plus proche.
