# Not the traditional "percussion" and "aspiration": in a turn, A is the approach.
button-back = Retour
button-end-turn = Finir le coup
button-approach = Approche (A) : prendre { $count }
button-withdrawal = Retrait (W) : prendre { $count }
button-step = { $step } · prend { $count }

pad-tap-stone = Appuie sur le numéro du pion à déplacer.
pad-tap-victims = Appuie sur le numéro des pions à prendre.
pad-tap-point = Appuie sur le numéro du point où aller.
pad-tap-point-or-victims = Appuie sur le numéro d'un point où aller, ou de pions à prendre.
pad-tap-more = Prends encore, ou appuie sur **Finir le coup**.
pad-step = Quel pas fais-tu ?
pad-stone = Quel pion déplaces-tu ?
pad-direction = Où va le pion en { $point } ?
pad-so-far = Jusqu'ici { $turn }, { $takes }.
pad-go-on = Prends encore, ou choisis **Finir le coup**.
pad-capture = Ce pas peut prendre de deux façons. Laquelle choisis-tu ?
pad-played = Tu as joué { $turn }.
pad-played-by-eye = Ton coup est joué.
pad-must-capture = La prise est obligatoire.
strong-points = Points forts, où passent les diagonales : { $points }.
alt-choices = Numérotés sur le plateau : { $choices }.
