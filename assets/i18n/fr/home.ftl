command-play = Commence ici : tes coups à jouer, une partie, les leçons et le problème
button-play = Commencer
button-friend = Un proche
button-computer = Ordinateur
button-anyone = N'importe qui
button-lessons = Apprendre
button-puzzle = Problème
button-open-challenge = Qui veut, ici
button-profile = Profil
home = { $count ->
    [0] **Fanorona** · Contre qui veux-tu jouer ?
    [one] **Fanorona** · C'est à toi dans 1 partie.
   *[other] **Fanorona** · C'est à toi dans { $count } parties.
}
home-turn = ⏳ { $opponent } · ton temps expire { $deadline }
home-streak-at-stake = { $count ->
    [one] 🔥 Ta série est de **1** jour. Résous le problème du jour pour la garder.
   *[other] 🔥 Ta série est de **{ $count }** jours. Résous le problème du jour pour la garder.
}
home-friend = Qui défies-tu ?
    -# Pour choisir la cadence, ta couleur ou la variante, utilise { $challenge }.
home-pick = Choisis une personne
home-friend-in-dm = Personne d'autre ne peut voir un défi ici. Ouvre `/play` là où se trouve cette personne, ou laisse-moi te trouver un adversaire.
home-challenged = Ton défi suit ci-dessous.
home-anyone = Je te cherche un adversaire sur tous les serveurs, pour une partie classée. À quelle cadence ?
hello = Bonjour ! Je fais jouer au **Fanorona**, le jeu national de Madagascar. Il s'apprend en quelques minutes.
    { $play } mène à tout.
    -# Avec { $server }, qui gère ce serveur choisit où et dans quelle langue je joue.
