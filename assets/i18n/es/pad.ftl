button-back = Atrás
button-end-turn = Terminar turno
button-approach = Acercamiento (A): captura { $count }
button-withdrawal = Retirada (W): captura { $count }

pad-stone = Toca el botón de la ficha que quieres mover.
pad-stone-capture = Debes capturar, y las fichas marcadas pueden hacerlo. Toca el botón de una de ellas.
pad-direction = Toca una flecha para mover la ficha de { $point }.
pad-forced = La ficha de { $point } solo tenía una captura, así que ese paso ya está dado.
pad-so-far = Hasta ahora { $turn }, { $count ->
    [0] sin capturas.
    [one] con 1 ficha capturada.
   *[other] con { $count } fichas capturadas.
}
pad-go-on = Toca una flecha para seguir capturando, o toca **Terminar turno**.
pad-capture = Este paso puede capturar de dos maneras. ¿Cuál eliges?
pad-approach = { $arrow } **{ $point }** por acercamiento (A) { $takes }
pad-withdrawal = { $arrow } **{ $point }** por retirada (W) { $takes }
pad-played = Jugaste { $turn }.
