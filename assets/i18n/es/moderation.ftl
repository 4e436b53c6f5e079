command-moderate = Modera las partidas
command-moderate-games = Muestra las partidas en curso de este servidor
command-moderate-forfeit = Termina una partida en curso con la derrota de un jugador
command-moderate-void = Anula una partida y su efecto en las puntuaciones de este servidor
command-moderate-void-all = Invalida todas las partidas de alguien en este servidor
command-moderate-ban = Excluye a alguien de las partidas y clasificaciones de este servidor
command-moderate-unban = Levanta una exclusión
command-moderate-bans = Muestra quién está excluido y por qué
command-moderate-log = Muestra quién hizo qué y por qué
parameter-ruled-game = El número de la partida, como en /moderate games o /games
parameter-loser = Quién pierde
parameter-member = El miembro
parameter-reason = El motivo. Los moderadores lo verán en el registro

forfeit-question = ¿Terminar la partida { $id }, { $white } contra { $black }, con la derrota de { $player }? Cuenta como una rendición.
forfeit-done = La partida { $id } se ha dado por perdida.
forfeited-by-moderator = Un moderador ha decidido que { $player } pierde esta partida.
void-question = ¿Invalidar la partida { $id }, { $white } contra { $black }? En este servidor será como si no se hubiera jugado, y se avisará a ambos. Las puntuaciones globales no cambian.
void-done = La partida { $id } queda anulada en este servidor. Si hubo muchas partidas después, recalcular las puntuaciones puede tardar unos minutos.
void-all-question = ¿Invalidar todas las partidas de { $player } contra personas en este servidor? Hay { $count }. Las que están en curso se interrumpen, y se avisa a cada rival. Las puntuaciones globales no cambian. No se puede deshacer.
void-all-own = Las partidas contra ti se quedan, salvo que otra persona las invalide: { $count }.
void-all-done = Sus partidas quedan invalidadas en este servidor. Si son muchas, eso y las puntuaciones pueden tardar unos minutos.
voided = 🚫 La partida { $id }, { $white } contra { $black }, fue invalidada. Ya no cuenta para puntuaciones, puntos ni perfiles.
voided-on-server = 🚫 La partida { $id }, { $white } contra { $black }, fue invalidada. Ya no cuenta para puntuaciones, puntos ni perfiles de su servidor.
all-voided = 🚫 La moderación invalidó las partidas de { $player } en este servidor, también las jugadas contra { $opponent }. Ya no cuentan aquí para puntuaciones, puntos ni perfiles.
game-void = 🚫 Esta partida está invalidada.
ban-done = { $player } ya no puede empezar partidas en este servidor, y queda fuera de sus clasificaciones y torneos. `/moderate unban` lo revierte.
ban-games-go-on = Sus partidas en curso siguen, salvo que las des por perdidas o las anules: { $games }.
unban-done = { $player } puede volver a jugar aquí, y regresa a las clasificaciones.
live-games-title = **Partidas en curso en este servidor**
live-games-none = No hay partidas en curso en este servidor.
log-title = **Registro de moderación**, de lo más reciente a lo más antiguo
log-empty = El registro de moderación está vacío.
bans-title = { $count ->
    [0] Nadie está excluido aquí.
   *[other] **Exclusiones vigentes: { $count }**
}
log-entry = { $act ->
    [abort] { $moderator } interrumpió la partida { $id }.
    [void] { $moderator } anuló la partida { $id }.
    [forfeit] { $moderator } dio por perdida la partida { $id } a { $player }.
    [void-all] { $moderator } invalidó todas las partidas de { $player }.
    [result] { $moderator } fijó la partida { $id } de { $name } en { $score }.
    [remove] { $moderator } expulsó a { $player } de { $name }.
    [disqualify] { $moderator } descalificó a { $player } de { $name }.
    [edit] { $moderator } modificó { $name }.
    [cancel] { $moderator } canceló { $name }.
    [ban] { $moderator } excluyó a { $player }.
   *[unban] { $moderator } levantó la exclusión de { $player }.
}

banned-you = Un moderador te ha excluido de las partidas de este servidor. Pregúntale el motivo. Puedes seguir jugando en otro sitio, o en privado con `/computer private:True`.
banned-other = { $player } no puede jugar en este servidor. Reta a otra persona.
already-banned = Esa persona ya está excluida aquí.
not-banned = Esa persona no está excluida aquí.
needs-moderator = Este botón necesita el permiso **Gestionar mensajes**. Si este servidor te deja usar `/moderate`, vuelve a usarlo.
ruling-on-oneself = No puedes decidir sobre ti ni sobre una partida tuya. Pídeselo a otro moderador.
not-this-servers-game = Un bando juega esa partida desde otro sitio, así que este servidor no puede decidir sobre ella.
not-in-that-game = Esa persona no juega esa partida. `/moderate games` muestra quién juega.
too-late-to-forfeit = Esa partida ya terminó. `/moderate void` aún puede quitarla de las puntuaciones.
nothing-to-void = Esa partida no tiene resultado que invalidar: se interrumpió o ya está invalidada.
no-games-to-void = Esa persona no tiene en este servidor ninguna partida contra alguien que aún cuente.
reason-too-long = El motivo admite como máximo { $most } caracteres, así que no se hizo nada.
ruling-lapsed = Eso ya se hizo, o esperó demasiado. `/moderate log` muestra lo que se hizo.
