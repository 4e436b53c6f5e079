choice-vela = Vela

step-one-while-giving = Dans une vela, un coup ne compte qu'un pas, sans enchaînement, tant que les Noirs ont plus de cinq pions.
step-taker-must-capture = Dans une vela, les Blancs doivent prendre un pion à chaque coup, tant que les Noirs en ont plus de cinq.
step-giver-takes-nothing = Dans une vela, les Noirs ne prennent rien tant qu'ils ont plus de cinq pions. Indique le pas sans A ni W.
step-nothing-offered = Dans une vela, les Noirs doivent laisser aux Blancs un pion à prendre, et il n'y en aurait aucun.

vela-giving = { $count ->
    [one] vela : 1 pion à donner
   *[other] vela : { $count } pions à donner
}
vela-given = vela : tout est donné
end-nothing-to-give = Les Blancs gagnent : les Noirs ne peuvent rien offrir
end-nothing-to-take = Les Noirs gagnent : les Blancs n'ont rien à prendre

vela-line-giving = { $count ->
    [one] -# Vela : les Noirs ont encore 1 pion à donner, puis les règles standard s'appliquent.
   *[other] -# Vela : les Noirs ont encore { $count } pions à donner, et les Blancs en prennent un par coup.
}
vela-line-given = -# Vela : tous les pions sont donnés, et les règles standard s'appliquent.
vela-explained = -# La **Vela** est la revanche traditionnelle, où le camp qui a gagné donne des pions.
pad-must-take = Tu dois prendre un seul pion.
pad-must-give = Ton pas ne prend rien, et doit laisser aux Blancs un pion à prendre.

vela-never-rated = Une vela n'est jamais classée, car un camp y donne ses pions. Retire `rated`.
vela-not-sought = Une vela suit une partie perdue : `/seek` n'en propose donc pas. Joues-en une avec `/challenge` ou `/computer`.
vela-no-leaderboard = Une vela n'est jamais classée : elle n'a donc pas de classement.

opening-line = -# Ouverture : { $name }
profile-openings = 📖 Ouvertures, en victoires–nulles–défaites :
