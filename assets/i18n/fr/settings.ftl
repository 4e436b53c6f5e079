command-settings = Modifier tes paramètres
command-server = Configurer le bot pour ce serveur
command-forget-me = Effacer ce que le bot sait de toi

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
choice-light = Clair
choice-dark = Sombre
choice-contrast = Contraste élevé
choice-auto = Automatique
choice-en = English
choice-fr = Français
choice-es = Español
choice-mg = Malagasy

settings = **Tes paramètres** · choisis-en un à modifier
setting-theme = Couleurs
setting-language = Langue
setting-flip = Ton camp en bas
setting-pings = Notifications
setting-text-board = Plateau décrit en mots
setting-challenges = Recevoir des défis
setting-global-leaderboard = Au classement mondial
setting-dm = Parties lentes par MP
setting-forced-turns = Jouer tes coups forcés
setting-is = { $title } : { $value }
server-settings = **Paramètres de ce serveur**
    `allow-channel` On peut lancer une partie dans : { $channels }
    `threads` Un fil pour chaque partie : **{ $threads }**
    `time` Cadence par défaut : **{ $time }**
    `theme` Couleurs du plateau : **{ $theme }**
    `language` Langue : **{ $language }**
    `keep-boards` Garder les plateaux précédents : **{ $boards }**
    `strangers` Parties avec d'autres serveurs : **{ $strangers }**
    `news-channel` Champions et problème du jour : { $news }
    -# Pour en modifier un, choisis-le parmi les options de `/server`.
every-channel = **tous les salons**
forget-question = Effacer ton nom, tes cotes, tes paramètres, tes problèmes résolus et tes parties contre l'ordinateur, sur tous les serveurs ? Tu abandonnes tes parties en cours. Tes adversaires gardent leurs parties, sans ton nom. C'est irréversible.
forgotten = C'est fait. Je ne sais plus qui tu es. Si tu rejoues, tu repars de zéro.
button-privacy = Confidentialité
privacy-stored = Je conserve ton identifiant et tes noms Discord, tes parties, tes cotes, tes paramètres et ta progression dans les problèmes et les leçons. Je ne peux pas lire tes messages.
privacy-erase = `/forget-me` les efface. Tes adversaires gardent leurs parties, sans ton nom, et les exclusions restent.
privacy-policy = [Politique de confidentialité](<{ $link }>)
privacy-contact = Une question, un souci ? Écris sur Discord à { $account }, qui gère ce bot.

managers-only = Ce bouton demande la permission **Gérer le serveur**. Si ce serveur t'autorise `/server`, relance la commande.
too-many-channels = La liste est limitée à { $most } salons. Retires-en un d'abord, ou autorise-les tous avec `all-channels`.
parameter-dm = T'avertir par MP de tes coups à jouer et des résultats des parties lentes
parameter-forced-turns = Jouer pour toi quand un seul coup est permis
parameter-keep-boards = Laisser dans le salon les plateaux précédents d'une partie
parameter-strangers = Laisser les membres jouer contre des personnes d'autres serveurs
settings-hidden = La personne qui gère ce bot te tient hors du classement mondial.
