# Not the traditional "percussion" and "aspiration": in a turn, A is the approach.
button-back = Retour
button-end-turn = Finir le coup
button-approach = Approche (A) : prendre { $count }
button-withdrawal = Retrait (W) : prendre { $count }

pad-stone = Appuie sur le bouton du pion à déplacer.
pad-stone-capture = La prise est obligatoire. Seuls les pions marqués peuvent prendre : appuie sur le bouton de l'un d'eux.
pad-direction = Appuie sur une flèche pour déplacer le pion en { $point }.
pad-forced = Le pion en { $point } n'avait qu'une prise possible : ce pas a été fait pour toi.
pad-so-far = Jusqu'ici { $turn }, { $count ->
    [0] sans prise.
    [one] 1 pion pris.
   *[other] { $count } pions pris.
}
pad-go-on = Appuie sur une flèche pour prendre encore, ou sur **Finir le coup**.
pad-capture = Ce pas peut prendre de deux façons. Laquelle choisis-tu ?
pad-approach = { $arrow } **{ $point }** par approche (A) { $takes }
pad-withdrawal = { $arrow } **{ $point }** par retrait (W) { $takes }
pad-played = Tu as joué { $turn }.
