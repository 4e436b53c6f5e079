command-move = Manao ny hetsikao
command-board = Mampiseho ny lakam-panorona amin'ity fantsona ity
command-draw = Manolotra na manaiky ady sahala
command-takeback = Mangataka hamerina ny hetsikao farany
command-resign = Milavo lefona
command-abort = Manafoana lalao raha mbola tsy samy nandeha ny roa tonta

parameter-turn = Ohatra: e2-e3. Aza fenoina raha te hampiasa bokotra

button-move = Mandeha

game-heading =
    Lalao { $id }: ⚪ { $white } sy ⚫ { $black }
    { $terms }
played = { $count ->
    [0] Nanao { $turn } i { $player }.
   *[other] Nanao { $turn } i { $player } ka nihinana vato { $count }.
}
to-move = { $player }, anjaranao. Tapitra { $deadline } ny fotoanao.
computer-thinking = Mieritreritra i { $player }…
computer-queued = Maro ny lalao ataon'ny solosaina izao. Voatahiry ny hetsikao, ary ho avy ny valiny.
reminder = { $player }, mbola anjaranao. Tapitra { $deadline } ny fotoanao.
shown-again = Tsy afaka namaly anao aho teo, ka nijanona ny famantaranandronao.
place-lost = Tsy eo intsony ny fantsonan'i { $player }. Miandry azy hiverina ny famantaranandrony, iray andro raha be indrindra.
unseen-turn =
    Anjaranao amin'ny lalao { $id }, hifanandrinana amin'i { $opponent }. Tsy afaka nampiseho anao ny lakam-panorona aho, ka niandry ny famantaranandronao.
    Mandeha indray izy izao, ary tapitra { $deadline } ny fotoanao.
taken-back = Naverina ilay hetsika.
verdict = { $cause ->
    [forfeit] 🏆 Nandresy i { $winner }: resy an-databatra i { $loser }.
    [nothing-to-give] 🏆 Nandresy i { $winner }: tsy afa-manome i { $loser }.
    [nothing-to-take] 🏆 Nandresy i { $winner }: tsy misy hohanin'i { $loser }.
    [blocked] 🏆 Nandresy i { $winner }: tsy afa-mihetsika i { $loser }.
    [resignation] 🏆 Nandresy i { $winner }: nilavo lefona i { $loser }.
    [timeout] 🏆 Nandresy i { $winner }: lany fotoana i { $loser }.
   *[captured] 🏆 Nandresy i { $winner }: lany vato i { $loser }.
}
not-rated = Tsy nanova naoty ity lalao ity.
draw-offered = { $opponent }, manolotra ady sahala i { $player }.
draw-accepted = Nanaiky ny ady sahala i { $player }.
draw-declined = Nanda ny ady sahala i { $player }.
computer-declines-draw = Mbola te hanohy ny lalao ny solosaina.
resignation-offered = 🏳️ { $opponent }, tsy mahita hevitra intsony i { $player }, ka manolotra ny hilavo lefona.
resignation-accepted = Nandray ny fandresena i { $player }.
resignation-declined = Manohy ny lalao hatramin'ny farany i { $player }.
takeback-asked = { $opponent }, mangataka hamerina ny hetsika nataony farany i { $player }.
takeback-accepted = Nanaiky ny hamerenana ilay hetsika i { $player }.
takeback-declined = Nanda ny hamerenana ilay hetsika i { $player }.
resign-question = Hilavo lefona ve ianao, ka hamela an'i { $opponent } handresy?
resigned = Nilavo lefona ianao.
abort-question = Hofoanana ve ny lalaon'i { $white } sy i { $black }? Tsy hisy mpandresy, ary tsy hisy naoty hiova.
aborted-by-player = Nofoanan'i { $player } ny lalao.
aborted-by-moderator = Nofoanan'ny mpandrindra ity lalao ity.
aborted-on-time = Tapitra ny fotoana alohan'ny nandehanan'ny roa tonta.
aborted-no-thread = Nolavin'ny Discord ny thread ho an'ity lalao ity, ka nofoanana izy. Tsy misy diso amin'izany. Andramo indray amin'ny fantsona malalaka.
aborted = Nofoananao ny lalao.

moderators-only = Tsy lalaonao ity. Mila ny alalana **Manage Messages** ianao raha hanafoana ny lalaon'ny hafa.
stale = Efa nandroso ny lalao, ka tsy nisy natao. Toy izao izy ankehitriny.
stale-ended = Efa nifarana io lalao io, ka tsy nisy natao.
no-match = Tsy misy lalao eto. Manomboha iray amin'ny `/challenge` na `/computer`.
no-match-here = Tsy misy lalao amin'ity fantsona ity. Ao amin'ny { $channels } ianao no milalao.
several-games = Manana lalao maromaro eto ianao, ka tsy fantatro izay tianao. Ampiasao ny bokotra eo ambanin'ny lakany, na sokafy amin'ny `/games` izy.
not-your-match = Tsy mpilalao amin'ity lalao ity ianao. Atombohy amin'ny `/challenge` na `/computer` ny anao.
not-your-match-here = Tsy mpilalao amin'ity lalao ity ianao. Ao amin'ny { $channels } ianao no milalao.
not-your-turn = Tsy anjaranao izao. Andraso handeha ny mpifanandrina aminao.
time-ran-out = Efa tapitra ny fotoana, ka nifarana ny lalao.
illegal-turn = Tsy azo atao eto io hetsika io. Ny `/move` tsy misy hetsika no mampiseho izay azo atao.
too-late-to-abort = Efa samy nandeha ny roa tonta, ka tsy azo foanana intsony ny lalao. Ao amin'ny **Hafa** ianao no afaka milavo lefona na manolotra ady sahala.
nothing-to-take-back = Tsy manana hetsika haverina ianao.
already-offered = Efa nangataka tamin'ity toe-dalao ity ianao. Afaka mangataka indray ianao aorian'ny hetsika manaraka.
offer-lapsed = Tsy manan-kery intsony io tolotra io: efa voavaly izy, na efa nandroso ny lalao.
own-offer = Anao io tolotra io, ka ny mpifanandrina aminao no tokony hamaly azy. Foana izy rehefa mandeha izy.
to-move-elsewhere = Anjaran'i { $player }. Tapitra { $deadline } ny fotoanany.
button-more = Hafa
button-open-game = { $opponent } ({ $id })
button-next-game = Lalao manaraka
button-resign = Milavo lefona
button-draw = Ady sahala
button-takeback = Mamerina
button-call-off = Foanana ny lalao
menu = Lalao { $id }, hifanandrinana amin'i { $opponent }. Inona no tianao hatao?
offer-sent = Efa nanontaniako ny mpifanandrina aminao.
offer-under-more = Valio ao amin'ny **Hafa**.
offer-granted = Ekena.
game-damaged = ⚠️ Simba ao amin'ny tahiriko ny lalao { $id }, ka ny fiandohany ihany no azoko aseho.
damaged-way-on = Tsy afaka mitohy izy. Afaka manafoana azy ao amin'ny **Hafa** ny mpilalao, ary amin'ny `/abort` ny mpandrindra. Tsy hisy naoty hiova.
answers-only-note = -# Mamaly ihany no vitako eto: tsy afaka mampahatsiahy aho, ary amin'ny tsindry manaraka no ilazako raha tapitra ny fotoana.
dm-your-turn = Anjaranao amin'ny lalao { $id }, hifanandrinana amin'i { $opponent }. Tapitra { $deadline } ny fotoanao.
dm-reminder = Mbola anjaranao amin'ny lalao { $id }, hifanandrinana amin'i { $opponent }. Tapitra { $deadline } ny fotoanao.
dm-result = Nifarana ny lalao { $id } nifanandrinana tamin'i { $opponent }. { $result }
dm-footer = -# Mampijanona ireto hafatra ireto ny `/settings`.
others-waiting = { $count ->
    [0] Tsy misy hafa miandry anao.
   *[other] Anjaranao amin'ny lalao { $count } hafa koa.
}
dm-closed = Tsy afaka nandefa DM ho anao aho, ka novonoiko ny `dm`. Avelao handefa DM aho, dia ampiasao ny `/settings dm:True`.
