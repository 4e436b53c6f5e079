command-puzzle = Resuelve el problema del día, u otro

parameter-difficulty = Omite esta opción para ver el problema del día
parameter-answer = Tu respuesta al último problema que abriste
choice-easy = Fácil
choice-medium = Intermedio
choice-hard = Difícil

button-solution = Ver solución
button-next-puzzle = Siguiente problema
button-daily = { $difficulty ->
    [easy] El fácil de hoy
   *[hard] El difícil de hoy
}

puzzle-daily = **Problema del día**
puzzle-solvers = ✅ Lo resolvieron aquí: **{ $easy }** este, **{ $hard }** el difícil
puzzle-task = { $side ->
    [white] Problema { $id } ({ $difficulty }): encuentra la mejor jugada de las blancas.
   *[black] Problema { $id } ({ $difficulty }): encuentra la mejor jugada de las negras.
}
puzzle-steps = Hacen falta { $steps } jugadas seguidas. Encontradas: { $found }.
puzzle-so-far = 👍 Correcto. ¡Sigue!
puzzle-reply = { $player } respondieron { $turn } ({ $takes }).
puzzle-solved = ✅ ¡Esa es la mejor jugada! **{ $payoff }**
puzzle-wins-too = ✅ **Eso también gana**, y cuenta como resuelto. Aquí tienes otra forma.
puzzle-wrong = ❌ Hay una jugada mejor. **{ $why }**
puzzle-greedy = La captura más grande no siempre es la mejor.
puzzle-unrefuted = Ahora mismo no puedo mostrar por qué.
puzzle-solution = { $count ->
    [1] La mejor jugada es { $turns }. **{ $payoff }**
   *[other] Las jugadas que había que encontrar son { $turns }. **{ $payoff }**
}
puzzle-solution-by-eye = Esta es la solución. **{ $payoff }**
puzzle-rated = Problema { $id } ({ $difficulty }), de { $rating } puntos
puzzle-theme-sacrifice = un sacrificio
puzzle-theme-short-chain = una cadena cortada a tiempo
puzzle-theme-quiet-trap = una trampa sin captura
puzzle-theme-exact-ending = un final exacto
puzzle-theme-smaller-capture = una captura menor
puzzle-progress = 🧩 Resueltos al primer intento: { $solved } · racha { $streak }, récord { $best } · { $rating ->
    [none] aún sin puntuación
   *[other] puntuación **{ $rating }**
}
puzzle-not-counted = -# Solo cuenta tu primer intento en cada problema.
puzzle-day-streak = { $count ->
    [one] 🔥 Racha del problema del día: **1** día
   *[other] 🔥 Racha del problema del día: **{ $count }** días
}

no-open-puzzle = No tienes ningún problema abierto. Pide uno con `/puzzle`.
