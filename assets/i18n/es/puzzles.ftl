command-puzzle = Resuelve el problema del día, u otro

parameter-difficulty = Omite esta opción para ver el problema del día
parameter-answer = Tu respuesta al último problema que abriste
choice-easy = Fácil
choice-medium = Intermedio
choice-hard = Difícil

button-solution = Ver solución

puzzle-daily = **Problema del día**
puzzle-task = { $side ->
    [white] Problema { $id } ({ $difficulty }): encuentra la mejor jugada de las blancas. La captura más grande no siempre es la mejor.
   *[black] Problema { $id } ({ $difficulty }): encuentra la mejor jugada de las negras. La captura más grande no siempre es la mejor.
}
puzzle-solved = ✅ ¡{ $turn } es la mejor jugada!
puzzle-wrong = ❌ Hay una jugada mejor que { $turn }. Inténtalo de nuevo.
puzzle-solution = La mejor jugada es { $turn }.
puzzle-progress = 🧩 Resueltos al primer intento: { $solved } · racha { $streak }, récord { $best }
puzzle-another = ¿Otro más?

no-open-puzzle = No tienes ningún problema abierto. Pide uno con `/puzzle`.
