choice-vela = Vela

step-one-while-giving = En una vela, una jugada es un solo paso, sin cadena, mientras las negras tengan más de cinco fichas.
step-taker-must-capture = En una vela, las blancas deben capturar una ficha en cada turno, mientras las negras tengan más de cinco.
step-giver-takes-nothing = En una vela, las negras no capturan mientras tengan más de cinco fichas. Indica el paso sin A ni W.
step-nothing-offered = En una vela, las negras deben dejar a las blancas una ficha que capturar, y así no quedaría ninguna.

vela-giving = { $count ->
    [one] vela: 1 ficha por dar
   *[other] vela: { $count } fichas por dar
}
vela-given = vela: todo entregado
end-nothing-to-give = Ganan las blancas: las negras no pueden ofrecer nada
end-nothing-to-take = Ganan las negras: las blancas no tienen qué capturar

vela-line-giving = { $count ->
    [one] -# Vela: a las negras les queda 1 ficha por dar, y después rigen las reglas estándar.
   *[other] -# Vela: a las negras les quedan { $count } fichas por dar, y las blancas capturan una por turno.
}
vela-line-given = -# Vela: ya se dieron todas las fichas, y rigen las reglas estándar.
vela-explained = -# La **Vela** es la revancha tradicional, en la que quien ganó regala fichas.
pad-must-take = Debes capturar una sola ficha.
pad-must-give = Tu paso no captura, y debe dejar a las blancas una ficha que capturar.

vela-never-rated = Una vela nunca es puntuable, porque un bando regala sus fichas. Quita `rated`.
vela-not-sought = Una vela sigue a una partida perdida, así que `/seek` no la ofrece. Juega una con `/challenge` o `/computer`.
vela-no-leaderboard = Una vela nunca es puntuable, así que no tiene clasificación.

opening-line = -# Apertura: { $name }
profile-openings = 📖 Aperturas, en victorias–tablas–derrotas:
