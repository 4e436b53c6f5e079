console-welcome =
    Fanorona en tu terminal. Escribe los comandos como en Discord:
      /learn                 las reglas, en unas lecciones breves
      /computer level:1      jugar contra la máquina
      /challenge NOMBRE      jugar contra alguien en este teclado
      e2-e3                  hacer una jugada
      /press TEXTO           presionar un [botón]
      /as NOMBRE             cambiar quién escribe
      undo                   deshacer tu último paso o jugada
      resign                 abandonar la partida, o dejar una lección
      help, quit
console-usage = Ese comando se escribe { $usage }
console-no-button = No hay ningún botón "{ $label }". Escribe /press y uno de los textos que aparecen arriba entre corchetes.
console-hand-over = Para seguir como { $name }, escribe /as { $name }
console-page-link = Juega en un tablero en tu navegador: { $link }
console-saved = Se guardó { $path }
console-not-saved = No se pudo guardar { $path }: { $error }
console-in = en { $span }
console-mark-moved = acaba de mover
console-mark-left = vino de aquí
console-mark-taken = capturada
console-mark-movable = puede mover
console-mark-target = puede ir aquí
console-mark-threatened = se puede capturar
console-mark-strong = punto fuerte
console-nothing-to-undo = Aquí no hay ningún paso que deshacer.
console-left-exercise = Lo has dejado a un lado. Retómalo con /learn o /puzzle.
console-not-steps = Escribe un texto entre corchetes, o el punto de la ficha y cada punto vecino de su camino, como e3-f4.
