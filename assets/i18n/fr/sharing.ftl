button-share = Partager
shared = C'est publié ci-dessous.
shared-solved = 🧩 { $player } l'a résolu du premier coup. Et toi ?
shared-missed = 🧩 { $player } l'a manqué au premier essai. Feras-tu mieux ?
shared-game = { $player } partage une partie.
shared-from-elsewhere = Cette partie a été jouée ailleurs, et ne peut être partagée que là-bas.
shared-read-only = Cela publierait dans ce salon, où tu peux seulement lire.
