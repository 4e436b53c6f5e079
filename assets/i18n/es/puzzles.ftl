command-puzzle = Resuelve el problema del día, u otro

parameter-difficulty = Omite esta opción para ver el problema del día
parameter-puzzle-theme = Su tema. El siguiente problema lo mantiene
parameter-answer = Tu respuesta al último problema que abriste
choice-easy = Fácil
choice-medium = Intermedio
choice-hard = Difícil
choice-sacrifice = Un sacrificio
choice-short-chain = Una cadena cortada a tiempo
choice-quiet-trap = Una trampa sin captura
choice-exact-ending = Un final exacto
choice-not-largest-capture = Una captura menor
choice-crowded-board = Un tablero lleno

button-solution = Ver solución
button-next-puzzle = Siguiente problema
button-themes = Temas
button-mixed = Variados
button-daily = { $difficulty ->
    [easy] El fácil de hoy
   *[hard] El difícil de hoy
}

puzzle-daily = **Problema del día**
puzzle-ask-theme = ¿De qué tratarán tus próximos problemas?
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
