choice-vela = Vela

step-one-while-giving = Amin'ny vela, dingana iray ihany ny hetsika, tsy misy tohy, raha mbola mihoatra ny dimy ny vaton'ny Mainty.
step-taker-must-capture = Amin'ny vela, tsy maintsy mihinana vato iray isaky ny hetsika ny Fotsy, raha mbola mihoatra ny dimy ny vaton'ny Mainty.
step-giver-takes-nothing = Amin'ny vela, tsy mihinana ny Mainty raha mbola mihoatra ny dimy ny vatony. Soraty tsy misy A na W ny dingana.
step-nothing-offered = Amin'ny vela, tsy maintsy mamela vato hohanin'ny Fotsy ny Mainty, nefa tsy hisy raha izany no atao.

vela-giving = vela: vato { $count } sisa homena
vela-given = vela: voaome avokoa
end-nothing-to-give = Ny Fotsy no nandresy: tsy afa-manome ny Mainty
end-nothing-to-take = Ny Mainty no nandresy: tsy misy hohanin'ny Fotsy

vela-line-giving = -# Vela: vato { $count } sisa homen'ny Mainty, ary iray isaky ny hetsika no hanin'ny Fotsy.
vela-line-given = -# Vela: voaome avokoa ny vato, ka ny fitsipika mahazatra no arahina.
vela-explained = -# Ny **Vela** dia valin'ady nentim-paharazana, ka ilay nandresy no manome vato.
pad-must-take = Tsy maintsy mihinana vato iray ianao.
pad-must-give = Tsy mihinana ny dinganao, ary tsy maintsy mamela vato hohanin'ny Fotsy.

vela-never-rated = Tsy isaina mihitsy ny vela, satria manome ny vatony ny andaniny. Esory ny `rated`.
vela-not-sought = Manaraka lalao resy ny vela, ka tsy atolotry ny `/seek`. Milalaova vela amin'ny `/challenge` na `/computer`.
vela-no-leaderboard = Tsy isaina mihitsy ny vela, ka tsy misy filaharana.

opening-line = -# Fanokafana: { $name }
profile-openings = 📖 Fanokafana (fandresena–ady sahala–faharesena):
