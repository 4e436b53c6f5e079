console-welcome =
    Fanorona en tu terminal. Escribe los comandos como en Discord:
      /learn                 las reglas, en unas lecciones breves
      /computer level:1      jugar contra la máquina
      /challenge NOMBRE      jugar contra alguien en este teclado
      e2-e3                  hacer una jugada
      /press TEXTO           presionar un [botón]
      /as NOMBRE             cambiar quién escribe
      /help, /quit
console-usage = Ese comando se escribe { $usage }
console-no-button = No hay ningún botón "{ $label }". Escribe /press y uno de los textos que aparecen arriba entre corchetes.
console-hand-over = Para seguir como { $name }, escribe /as { $name }
console-saved = Se guardó { $path }
console-not-saved = No se pudo guardar { $path }: { $error }
console-in = en { $span }
