command-challenge = Défier quelqu'un, ou lancer un défi ouvert
command-computer = Jouer contre l'ordinateur

parameter-opponent = Ton adversaire. Sans cette option, tout le monde peut accepter
parameter-color = Ta couleur. Les Blancs commencent
parameter-variant = Le plateau et les règles
parameter-time = Une limite par coup (30s, 5m, 12h, 3d = 3 jours), ou minutes plus secondes par coup (10+5)
parameter-rated = Faire compter la partie pour le classement
parameter-position = Partir de cette position (partie non classée)
parameter-level = De 1, pour débuter, à 6

button-withdraw = Retirer
button-rematch = Revanche

permission-view-channel = Voir le salon
permission-send-messages = Envoyer des messages
permission-attach-files = Joindre des fichiers
permission-read-history = Voir les anciens messages
permission-create-threads = Créer des fils publics
permission-send-in-threads = Envoyer des messages dans les fils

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
thread-needs-bot = { $reason } Je ne peux pas en ouvrir, car ce serveur n'a ajouté que mes commandes.
thread-failed = { $reason } Je n'ai pas pu en ouvrir un. Réessaie dans un instant, ou dans un autre salon.
thread-limited = { $reason } Discord limite le nombre de fils que j'ouvre. Réessaie { $when }, ou dans un salon libre.
thread-too-many = { $reason } Ce serveur a autant de fils actifs que Discord le permet. Demande à l'équipe de modération d'en fermer d'anciens.
busy-thread = Une partie est déjà en cours dans ce fil, et un fil ne peut pas en contenir un autre. Lance la tienne dans le salon principal, ou attends la fin de celle-ci.
busy-threadless = Une partie est déjà en cours ici, et ce salon ne peut pas accueillir de fil pour une autre. Lance la tienne quand elle sera terminée.
busy-own = Tu as déjà une partie ici. Termine-la, ou abandonne dans **Plus**, avant d'en lancer une autre.
permissions-missing = Il me manque des permissions dans ce salon : { $permissions }. Tu peux jouer, mais je risque de ne pas pouvoir envoyer de rappels ni annoncer la fin du temps. L'équipe de modération peut me les accorder dans les paramètres du salon.
bot-absent = Ce serveur n'a ajouté que mes commandes. Tu peux jouer, mais pour que je publie de moi-même, quelqu'un qui peut **Gérer le serveur** doit m'ajouter.
invite-link = [Ajoute-moi à ce serveur](<{ $link }>)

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
own-challenge = C'est ton propre défi : quelqu'un d'autre doit l'accepter. Pour l'annuler, appuie sur **{ $button }**.
rematch-pending = Tu as déjà proposé une revanche. Ton adversaire n'a pas encore répondu.
opponent-gone = Ton adversaire ne joue plus ici. Trouve quelqu'un d'autre avec `/challenge`.
position-decided = Dans cette position, la partie est déjà finie. Il faut un pion à chaque camp, et un coup possible à celui qui doit jouer.
rated-from-position = Une partie qui part d'une position choisie ne peut pas être classée. Retire `rated` ou `position`.
parameter-private = Jouer dans un seul message, visible de toi uniquement
permission-external-apps = Utiliser des applications externes
challenge-in-dm = Personne d'autre ne peut voir un défi ici. `/seek` te trouve un adversaire sur n'importe quel serveur.
answers-are-private = Ce serveur ne montre mes réponses qu'à toi, car il te manque **Utiliser des applications externes** : personne ne pourrait accepter. Lance ton défi en MP, ou joue ici avec `/computer`.
in-fast-game-you = Tu joues déjà une partie rapide. Termine-la avant d'en lancer une autre ; `/games` la montre.
in-fast-game-other = Ton adversaire joue une autre partie rapide. Réessaie quand elle sera finie.
event-waits-for-player = { $player }, ta partie de { $name } attend la fin de ton autre partie rapide. Tu as { $limit }, sinon tu perds par forfait et ne rejoues qu'après **{ $button }**.
event-waits-for-channel = { $name } est en pause, car ce serveur n'autorise plus les parties ici. Le tournoi reprend dès que `/server allow-channel` désigne ce salon.
