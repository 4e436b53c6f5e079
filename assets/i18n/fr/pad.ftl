# Not the traditional "percussion" and "aspiration": in a turn, A is the approach.
button-back = Retour
button-end-turn = Finir le coup
button-approach = Approche (A) : prendre { $count }
button-withdrawal = Retrait (W) : prendre { $count }

pad-stone = Quel pion déplaces-tu ?
pad-direction = Où va le pion en { $point } ?
pad-forced = Le pion en { $point } n'avait qu'une prise possible : ce pas a été fait pour toi.
pad-so-far = Jusqu'ici { $turn }, { $takes }.
pad-go-on = Prends encore, ou choisis **Finir le coup**.
pad-capture = Ce pas peut prendre de deux façons. Laquelle choisis-tu ?
pad-approach = { $arrow } **{ $point }** par approche (A) { $takes }
pad-withdrawal = { $arrow } **{ $point }** par retrait (W) { $takes }
pad-played = Tu as joué { $turn }.
button-turn = { $steps } · prend { $count }
pad-must-capture = La prise est obligatoire.
pad-turn = Choisis ton coup : il est joué aussitôt.
pad-turn-or-stone = Choisis un coup, qui est joué aussitôt, ou un autre pion pour voir ses coups.
strong-points = Points forts, où passent les diagonales : { $points }.
