command-learn = Aprende a jugar en unos minutos

button-learn = Cómo jugar
button-skip = Saltar lección
button-next-lesson = Siguiente lección
button-contents = Índice
button-rules = Resumen de reglas
button-play-computer = Jugar contra la máquina
button-try-puzzle = Probar un problema

lesson = **Lección { $number } de { $lessons }**
    { $text }
lesson-lines = Juegas con blancas. Una ficha se mueve por una línea hasta el punto vecino, si está libre. Las diagonales solo pasan por los **puntos fuertes**, como e3. Desde los demás puntos, una ficha solo se mueve en horizontal o en vertical.
lesson-lines-task = Mueve una ficha en diagonal.
lesson-lines-wrong = Ese paso no fue en diagonal. Elige la ficha de e3, que está en un punto fuerte, y sigue una diagonal.
lesson-lines-done = De un punto fuerte salen hasta ocho líneas, y de uno débil, solo cuatro.
lesson-approach = Capturas por **acercamiento** cuando avanzas en línea recta hacia una ficha rival y te detienes junto a ella. Nunca saltas por encima ni ocupas su lugar.
lesson-approach-task = Captura la ficha de e3.
lesson-approach-wrong = Ese paso no iba directo hacia e3. Ve de c3 a d3.
lesson-approach-done = Te acercaste a la ficha, y ya no está.
lesson-withdrawal = También capturas por **retirada**: cuando estés junto a una ficha rival, aléjate de ella en línea recta.
lesson-withdrawal-task = Captura la ficha de d3.
lesson-withdrawal-wrong = Ese paso no se alejaba de d3 en línea recta. Ve de e3 a f3.
lesson-withdrawal-done = Un paso atrás es tan temible como un paso adelante.
lesson-whole-line = Una captura se lleva **toda la línea** de fichas rivales que hay detrás de la primera, hasta un hueco o una ficha tuya.
lesson-whole-line-task = Captura tres fichas con un solo paso.
lesson-whole-line-wrong = Así no capturas tres. Acércate a la fila que empieza en d3.
lesson-whole-line-done = ¡Tres de una vez! El hueco de g3 salvó la ficha de h3.
lesson-choice = A veces, un mismo paso es acercamiento y retirada a la vez. No valen las dos capturas, así que tienes que **elegir**.
lesson-choice-task = Mueve a e3 y elige la captura más grande.
lesson-choice-wrong = La captura más grande es la de las dos fichas que dejas atrás. Mueve a e3 y elige la retirada.
lesson-choice-done = La retirada capturó dos; el acercamiento solo habría capturado una.
lesson-compulsory = Si puedes capturar, **debes** hacerlo. Aquí una ficha puede, así que la otra no puede moverse.
lesson-compulsory-task = Encuentra la única jugada permitida.
lesson-compulsory-wrong = Busca una ficha que pueda acercarse a g2.
lesson-compulsory-done = En una partida, los botones solo ofrecen las fichas que pueden capturar.
lesson-chains = Tras una captura, la misma ficha puede volver a capturar o detenerse. Una **cadena** tiene dos límites: no se puede ir dos veces seguidas en la misma dirección, ni volver a un punto donde la ficha ya estuvo en este turno.
lesson-chains-task = Captura tres fichas en un solo turno.
lesson-chains-wrong = La cadena podía seguir. Ve a la derecha hasta d3, sube a d4 y ve a la derecha hasta e4.
lesson-chains-done = Tres pasos, tres capturas. Las cadenas largas deciden la mayoría de las partidas.
lesson-paika = Cuando no puedes capturar, das un solo paso sin captura, llamado **paika**. Cuidado: puede regalarle una captura a tu rival.
lesson-paika-task = Haz una jugada paika que no deje capturar a las negras.
lesson-paika-wrong = Las negras moverían a f3 y capturarían tu ficha por acercamiento. Mantén la distancia.
lesson-paika-done = A salvo. En el final de la partida, cada bando espera a que el otro se acerque demasiado.
lesson-winning = **Ganas** cuando tu rival se queda sin fichas o no puede mover. Hay tablas en tres casos: de mutuo acuerdo, cuando una posición aparece por tercera vez o tras 100 jugadas sin capturas.
lesson-winning-task = Gana la partida en este turno.
lesson-winning-wrong = A las negras aún les queda una ficha. Retírate a e3 y luego baja a e2.
lesson-winning-done = ¡Ganaste!
lesson-tempo = Nadie puede pasar. Si todos los pasos de tu rival son malos, una simple paika gana: tienes el **tiempo** a tu favor.
lesson-tempo-task = Haz la paika que deja a las negras sin ningún paso seguro.
lesson-tempo-wrong = Las negras aún tendrían un paso seguro, y harían tablas. Ve a c3, que vigila a5, b4 y a3.
lesson-tempo-done = Las negras deben ir a a5, b4 o a3, y capturas en cada caso.
lesson-strong = En un **punto fuerte**, una ficha tiene más maneras de atacar y de huir. En un punto débil del borde, pronto la cazan.
lesson-strong-task = Tienes una ficha contra dos. Encuentra el único paso que salva las tablas.
lesson-strong-wrong = Desde ahí ganarían las negras. Ve a b2, un punto fuerte donde no pueden capturarte.
lesson-strong-done = Desde b2 tu ficha tiene líneas en todas las direcciones, y dos fichas no pueden atraparla.
lesson-less = La captura más grande no siempre es la mejor. Antes de contar lo que capturas, mira **qué puede capturarte** después.
lesson-less-task = Haz la captura que mantiene viva tu ficha.
lesson-less-wrong = Las negras irían de d5 a d4 y capturarían tu última ficha. Ve a d3, pero por retirada.
lesson-less-done = Capturaste una ficha y no dos, pero era la peligrosa. La partida es tablas.
lesson-stop = Debes empezar una captura, pero no tienes que seguirla. **Detén la cadena** si el siguiente paso deja tu ficha mal colocada.
lesson-stop-task = Encuentra la jugada que gana.
lesson-stop-wrong = Las negras responderían y ganarían. Retírate de e2 a f2 y elige **Terminar turno**.
lesson-stop-done = Capturen como capturen las negras, respondes y ganas. Un paso más habría perdido.
lesson-sacrifice = Tu rival también debe capturar, aunque le perjudique. Con dos fichas contra una, **entrega una** para llevar a la otra adonde quieres.
lesson-sacrifice-task = Tu ficha de a4 está perdida. Haz que las negras lo paguen.
lesson-sacrifice-wrong = Las negras capturarían una ficha y lograrían tablas. Tienen que llegar a c4, así que espéralas en e4.
lesson-sacrifice-done = Las negras deben retirarse a c4 y capturar a4. Entonces vas a d4 y capturas su última ficha.
lesson-taking = Por tradición, a una partida perdida le sigue una **vela**, en la que quien ganó lleva las negras y regala fichas. En cada turno las blancas deben capturar **una sola ficha**, la más cercana de una línea, sin cadena. Cuando a las negras les quedan cinco, rigen las reglas estándar.
lesson-taking-task = Captura la última ficha ofrecida sin dejar capturar a las negras.
lesson-taking-wrong = Las negras ya tienen cinco fichas y pueden atacar: de b4 a c4 te capturarían. Mejor ve a e3 por retirada.
lesson-taking-done = Solo cayó c3, no toda la línea. Ya está todo entregado, y tu ficha está a salvo.
lesson-giving = Ahora llevas las negras, que **dan**. Mientras tengas más de cinco fichas no capturas, y cada paso debe dejar una captura a las blancas. Si ninguno lo hace, pierdes. Pero las blancas están obligadas a capturar, así que tus regalos las llevan adonde quieras.
lesson-giving-task = Da tu última ficha de modo que puedas responder enseguida.
lesson-giving-wrong = Las blancas capturarían esa ficha y quedarían fuera de tu alcance. Ofrece e4 en e3, y deja f3 detrás.
lesson-giving-done = Las blancas deben ir a d3. Entonces te quedan cinco fichas, y de f3 a e3 ganas. Juega una vela entera con `/computer variant:vela`.
lessons-finished = Ya conoces todas las reglas. ¡Juega ahora tu primera partida!
lessons-all-done = Esa fue la última lección. ¡Pruébalo todo en una partida!

lessons-of-rules = **Las reglas**
lessons-of-strategy = **Estrategia**
lesson-lines-title = Líneas y puntos
lesson-approach-title = Acercamiento
lesson-withdrawal-title = Retirada
lesson-whole-line-title = Toda la línea
lesson-choice-title = Dos maneras de capturar
lesson-compulsory-title = Capturar es obligatorio
lesson-chains-title = Cadenas
lesson-paika-title = La paika
lesson-winning-title = Ganar
lesson-tempo-title = Tener que mover
lesson-strong-title = Puntos fuertes
lesson-less-title = Capturar menos
lesson-stop-title = Detener una cadena
lesson-sacrifice-title = Un sacrificio
lessons-of-vela = **La vela**
lesson-taking-title = Recibir fichas
lesson-giving-title = Dar fichas
rules-card = **El Fanorona en una página**
    - Una ficha va por una línea al punto vacío contiguo. Empiezan las blancas.
    - Ve derecho hacia una ficha rival (**acercamiento**) o aléjate de ella (**retirada**) para capturarla con su línea. Si valen ambas, elige.
    - Si puedes capturar, **debes** hacerlo.
    - Esa ficha puede seguir capturando, pero no dos veces en la misma dirección, ni volviendo a un punto de este turno.
    - **Ganas** si tu rival no tiene fichas o no puede mover.
    - Tres veces la misma posición, o 100 jugadas sin captura, son **tablas**.
