command-learn = Apprendre à jouer en quelques minutes

button-learn = Comment jouer
button-skip = Passer la leçon
button-next-lesson = Leçon suivante
button-contents = Sommaire
button-rules = Fiche des règles
button-play-computer = Jouer contre l'ordinateur
button-try-puzzle = Tenter un problème

lesson = **Leçon { $number } sur { $lessons }**
    { $text }
lesson-lines = Tu as les Blancs. Un pion suit une ligne jusqu'au point voisin, s'il est libre. Les diagonales ne passent que par les **points forts**, comme e3. Depuis les autres points, un pion ne va qu'à l'horizontale ou à la verticale.
lesson-lines-task = Déplace un pion en diagonale.
lesson-lines-wrong = Ce pas n'était pas en diagonale. Choisis le pion en e3, qui est sur un point fort, et suis une diagonale.
lesson-lines-done = Jusqu'à huit lignes partent d'un point fort, et seulement quatre d'un point faible.
lesson-approach = Tu prends par **approche** quand tu avances droit vers un pion adverse et que tu t'arrêtes juste devant lui. Tu ne sautes jamais par-dessus, et tu ne prends pas sa place.
lesson-approach-task = Prends le pion en e3.
lesson-approach-wrong = Ce pas n'allait pas droit vers e3. Va de c3 à d3.
lesson-approach-done = Ton pion s'est approché du sien, qui a disparu.
lesson-withdrawal = Tu prends aussi par **retrait** : pars d'un point voisin d'un pion adverse, et éloigne-toi de lui en ligne droite.
lesson-withdrawal-task = Prends le pion en d3.
lesson-withdrawal-wrong = Ce pas ne s'éloignait pas de d3 en ligne droite. Va de e3 à f3.
lesson-withdrawal-done = Un pas en arrière est aussi redoutable qu'un pas en avant.
lesson-whole-line = Une prise emporte **toute la ligne** de pions adverses derrière le premier, jusqu'à un point vide ou à l'un de tes pions.
lesson-whole-line-task = Prends trois pions en un seul pas.
lesson-whole-line-wrong = Tu n'en as pas pris trois. Approche-toi de la ligne qui commence en d3.
lesson-whole-line-done = Trois d'un coup ! Le point vide en g3 a sauvé le pion en h3.
lesson-choice = Parfois, un même pas est à la fois une approche et un retrait. Tu ne peux pas faire les deux : il faut **choisir**.
lesson-choice-task = Va en e3, et choisis la plus grosse prise.
lesson-choice-wrong = La plus grosse prise, ce sont les deux pions derrière toi. Va en e3 et choisis le retrait.
lesson-choice-done = Le retrait en a pris deux, là où l'approche n'en aurait pris qu'un.
lesson-compulsory = Si tu peux prendre, tu **dois** le faire. Ici un pion le peut, donc l'autre ne doit pas bouger.
lesson-compulsory-task = Trouve le seul coup permis.
lesson-compulsory-wrong = Cherche un pion qui peut s'approcher de g2.
lesson-compulsory-done = Dans une vraie partie, les boutons ne proposent que les pions qui peuvent prendre.
lesson-chains = Après une prise, le même pion peut prendre encore, ou s'arrêter. Un **enchaînement** a deux limites : jamais deux fois de suite dans la même direction, et jamais de retour sur un point que le pion a occupé pendant ce coup.
lesson-chains-task = Prends trois pions en un seul coup.
lesson-chains-wrong = L'enchaînement pouvait aller plus loin. Va à droite en d3, monte en d4, puis va à droite en e4.
lesson-chains-done = Trois pas, trois prises. La plupart des parties se décident sur de longs enchaînements.
lesson-paika = Quand tu ne peux pas prendre, tu fais un simple pas, appelé **paika**. Attention : il peut offrir une prise à ton adversaire.
lesson-paika-task = Joue un paika qui ne laisse aucune prise aux Noirs.
lesson-paika-wrong = Les Noirs iraient en f3 et prendraient ton pion par approche. Garde tes distances.
lesson-paika-done = Te voilà à l'abri. En fin de partie, chaque camp attend que l'autre s'approche trop.
lesson-winning = Tu **gagnes** quand ton adversaire n'a plus de pions ou ne peut plus bouger. La partie est nulle dans trois cas : d'un commun accord, quand une position apparaît pour la troisième fois, ou après 100 coups sans prise.
lesson-winning-task = Gagne la partie en un coup.
lesson-winning-wrong = Il reste un pion aux Noirs. Recule en e3 pour prendre par retrait, puis descends en e2.
lesson-winning-done = Tu as gagné !
lesson-tempo = Personne ne peut passer son tour. Si tous les pas de ton adversaire sont mauvais, un simple paika gagne : tu as le **tempo**.
lesson-tempo-task = Joue le paika qui ne laisse aucun pas sûr aux Noirs.
lesson-tempo-wrong = Les Noirs auraient encore un pas sûr, et feraient nulle. Va en c3, qui surveille a5, b4 et a3.
lesson-tempo-done = Les Noirs doivent aller en a5, b4 ou a3, et tu prends dans chaque cas.
lesson-strong = Sur un **point fort**, un pion a plus de façons de frapper et de fuir. Sur un point faible du bord, il est vite traqué.
lesson-strong-task = Tu as un pion contre deux. Trouve le seul pas qui tient la nulle.
lesson-strong-wrong = De là, les Noirs gagneraient. Va en b2, un point fort où ils ne peuvent pas te prendre.
lesson-strong-done = De b2, ton pion a des lignes dans toutes les directions, et deux pions ne peuvent pas le piéger.
lesson-less = La plus grosse prise n'est pas toujours la meilleure. Avant de compter ce que tu prends, regarde **ce qui peut te prendre** ensuite.
lesson-less-task = Fais la prise qui garde ton pion en vie.
lesson-less-wrong = Les Noirs iraient de d5 en d4 et prendraient ton dernier pion. Va plutôt en d3 par retrait.
lesson-less-done = Tu as pris un pion et non deux, mais c'était le plus dangereux. La partie est nulle.
lesson-stop = Tu dois commencer une prise, mais rien ne t'oblige à continuer. **Arrête l'enchaînement** si le pas suivant laisse ton pion mal placé.
lesson-stop-task = Trouve le coup qui gagne.
lesson-stop-wrong = Les Noirs riposteraient et gagneraient. Va de e2 en f2 par retrait, puis choisis **Finir le coup**.
lesson-stop-done = Quelle que soit la prise des Noirs, tu ripostes et tu gagnes. Un pas de plus aurait perdu.
lesson-sacrifice = Ton adversaire aussi doit prendre, même à ses dépens. À deux pions contre un, **donnes-en un** pour attirer l'autre où tu veux.
lesson-sacrifice-task = Ton pion en a4 est perdu. Fais-le payer aux Noirs.
lesson-sacrifice-wrong = Les Noirs prendraient un pion et s'en tireraient avec la nulle. Ils doivent arriver en c4 : attends-les en e4.
lesson-sacrifice-done = Les Noirs doivent se retirer en c4 en prenant a4. Tu vas alors en d4 et tu prends leur dernier pion.
lesson-taking = Par tradition, une partie perdue est suivie d'une **vela**, où le vainqueur joue les Noirs et donne ses pions. À chaque coup, les Blancs doivent prendre **un seul pion**, le plus proche d'une ligne, sans enchaîner. Quand les Noirs n'en ont plus que cinq, les règles standard s'appliquent.
lesson-taking-task = Prends le dernier pion offert, sans laisser de prise aux Noirs.
lesson-taking-wrong = Les Noirs n'ont plus que cinq pions et peuvent frapper : de b4 en c4, ils te prendraient. Va plutôt en e3 par retrait.
lesson-taking-done = Seul c3 est parti, pas toute la ligne. Tout est donné, et ton pion est à l'abri.
lesson-giving = Tu joues maintenant les Noirs, qui **donnent**. Tant que tu as plus de cinq pions, tu ne prends rien, et chaque pas doit laisser une prise aux Blancs. Si aucun ne le fait, tu perds. Mais les Blancs sont obligés de prendre : tes cadeaux les attirent où tu veux.
lesson-giving-task = Donne ton dernier pion de façon à riposter aussitôt.
lesson-giving-wrong = Les Blancs prendraient ce pion et seraient hors d'atteinte. Offre e4 en e3, et garde f3 derrière lui.
lesson-giving-done = Les Blancs doivent aller en d3. Il te reste alors cinq pions, et f3 en e3 gagne. Joue une vela entière avec `/computer variant:vela`.
lessons-finished = Tu connais toutes les règles. Joue maintenant ta première partie !
lessons-all-done = C'était la dernière leçon. Essaie tout cela en partie !

lessons-of-rules = **Les règles**
lessons-of-strategy = **La stratégie**
lesson-lines-title = Lignes et points
lesson-approach-title = L'approche
lesson-withdrawal-title = Le retrait
lesson-whole-line-title = Toute la ligne
lesson-choice-title = Deux façons de prendre
lesson-compulsory-title = La prise obligatoire
lesson-chains-title = Les enchaînements
lesson-paika-title = Le paika
lesson-winning-title = Gagner
lesson-tempo-title = Devoir jouer
lesson-strong-title = Les points forts
lesson-less-title = Prendre moins
lesson-stop-title = Arrêter un enchaînement
lesson-sacrifice-title = Un sacrifice
lessons-of-vela = **La vela**
lesson-taking-title = Prendre les pions
lesson-giving-title = Donner ses pions
rules-card = **Le Fanorona en une page**
    - Un pion suit une ligne jusqu'au point libre voisin. Les Blancs commencent.
    - Va droit vers un pion adverse (**approche**) ou éloigne-t'en (**retrait**) pour le prendre avec sa ligne. Si les deux valent, choisis.
    - Si tu peux prendre, tu le **dois**.
    - Ce pion peut reprendre, mais ni deux fois dans le même sens, ni en repassant par un point de ce coup.
    - Tu **gagnes** si l'adversaire n'a plus de pions ou ne peut plus jouer.
    - Trois fois la même position, ou 100 coups sans prise : **nulle**.
