### Malagasy. This translation is model-written and wants a native speaker's review.
### The English file has the limits and explains the arguments.
### A stone is a "vato", the board the "laka", a turn a "hetsika", a step a "dingana"; to capture is "mihinana".
### Discord has no Malagasy, so permissions, "server" and "thread" keep their English names.

## Commands

command-learn = Mianatra milalao ao anatin'ny minitra vitsy
command-challenge = Mihantsy namana, na izay rehetra eto
command-computer = Milalao amin'ny solosaina
command-move = Manao ny hetsikao
command-board = Mampiseho ny lakam-panorona amin'ity fantsona ity
command-draw = Manolotra na manaiky ady sahala
command-takeback = Mangataka hamerina ny hetsikao farany
command-resign = Milavo lefona
command-abort = Manafoana lalao raha mbola tsy samy nandeha ny roa tonta
command-hint = Mangataka torohevitra rehefa milalao amin'ny solosaina
command-analyze = Mitady ireo fotoana nampivadika ny lalao
command-puzzle = Mamaha ny ankamantatra anio, na ny hafa
command-leaderboard = Mijery ny filaharana
command-profile = Mijery ny naoty sy ny vokatra azon'ny mpilalao
command-games = Mitanisa ny lalaon'ny mpilalao iray
command-replay = Mijery lalao indray
command-export = Maka ny firaketana ny lalao iray
command-settings = Manova ny fandrindranao
command-server = Mandrindra ny bot ho an'ity server ity
command-forget-me = Mamafa izay fantatry ny bot momba anao
command-help = Mitanisa ny baiko

## Options

parameter-opponent = Ilay hohantsiana. Raha tsy fenoina dia afaka manaiky na iza na iza
parameter-color = Ny lokonao. Ny Fotsy no mandeha voalohany
parameter-variant = Ny laka sy ny fitsipika
parameter-time = Fetra isaky ny hetsika (30s, 5m, 12h, 3d), na minitra ampiana segondra isaky ny hetsika (10+5)
parameter-rated = Isaina amin'ny filaharana ve ny lalao
parameter-position = Manomboka amin'ity toe-dalao ity (tsy isaina)
parameter-level = Manomboka amin'ny 1, ho an'ny vao mianatra, ka hatramin'ny 6
parameter-turn = Ohatra: e2-e3. Aza fenoina raha te hampiasa bokotra
parameter-scope = Ity server ity, na ny olona rehetra
parameter-player = Ny mpilalao hojerena. Ianao raha tsy fenoina
parameter-game = Ny laharan'ny lalao. Ny farany tamin'ity fantsona ity raha tsy fenoina
parameter-turns = Na apetaho eto ny hetsika rehetra tamin'ny lalao iray
parameter-difficulty = Aza fenoina raha ny ankamantatra anio no tianao
parameter-answer = Ny valinteninao amin'ny ankamantatra nosokafanao farany
parameter-theme = Ny lokon'ny laka izay ianao irery no mahita azy
parameter-language = Ny fitenin'ny hafatra izay ianao irery no mahita azy
parameter-flip = Ahodina ny laka mba ho eo ambany ny vatonao rehefa misafidy hetsika ianao
parameter-pings = Ampandrenesina ianao rehefa anjaranao
parameter-text-board = Ampiana famaritana an-tsoratra ny laka, ho an'ny mpamaky efijery
parameter-challenges = Avela hihantsy anao ny hafa
parameter-global-leaderboard = Miseho ao amin'ny filaharana ankapobeny
parameter-allow-channel = Manampy fantsona ao amin'ny lisitr'ireo azo anombohana lalao
parameter-remove-channel = Manala fantsona amin'io lisitra io
parameter-all-channels = Mamafa io lisitra io, mba ho azo anombohana lalao ny fantsona rehetra
parameter-threads = Manokatra thread manokana isaky ny lalao
parameter-server-time = Ny fe-potoana ho an'ny lalao tsy nasiana, ohatra 3d na 10+5
parameter-server-theme = Ny lokon'ny laka hitan'ny rehetra
parameter-server-language = Ny fitenin'ny hafatra hitan'ny rehetra

choice-white = Fotsy
choice-black = Mainty
choice-random = Kisendrasendra
choice-standard = Mahazatra
choice-dimy = Dimy (5×5)
choice-simple = Tsotra (tsy misy tohy)
choice-server = Server
choice-global = Ankapobeny
choice-easy = Mora
choice-medium = Antonony
choice-hard = Sarotra
choice-light = Mazava
choice-dark = Maizina
choice-contrast = Loko miavaka tsara
choice-auto = Mandeha ho azy
choice-en = English
choice-fr = Français
choice-es = Español
choice-mg = Malagasy

## Buttons

button-accept = Ekena
button-decline = Lavina
button-withdraw = Esorina
button-learn = Fomba filalao
button-move = Mandeha
button-hint = Torohevitra
button-back = Miverina
button-end-turn = Mijanona
button-approach = Manindrona (A): mihinana { $count }
button-withdrawal = Misintona (W): mihinana { $count }
button-confirm = Hamafisina
button-cancel = Aoka ihany
button-rematch = Lalao indray
button-replay = Jerena indray
button-analyze = Fakafakaina
button-step-through = Tsirairay
button-first = Voalohany
button-previous = Teo aloha
button-next = Manaraka
button-last = Farany
button-games = Ireo lalao
button-solution = Asehoy ny valiny
button-skip = Dinganina
button-next-lesson = Lesona manaraka
button-play-computer = Milalao amin'ny solosaina
button-try-puzzle = Ankamantatra

## In pictures

computer-name = Solosaina { $level }
former-player = Mpilalao taloha
side-to-move = { $side ->
    [white] Anjaran'ny Fotsy
   *[black] Anjaran'ny Mainty
}
end-captured = { $winner ->
    [white] Ny Fotsy no nandresy: lany vato ny Mainty
   *[black] Ny Mainty no nandresy: lany vato ny Fotsy
}
end-blocked = { $winner ->
    [white] Ny Fotsy no nandresy: tsy afa-mihetsika ny Mainty
   *[black] Ny Mainty no nandresy: tsy afa-mihetsika ny Fotsy
}
end-resignation = { $winner ->
    [white] Ny Fotsy no nandresy: nilavo lefona ny Mainty
   *[black] Ny Mainty no nandresy: nilavo lefona ny Fotsy
}
end-timeout = { $winner ->
    [white] Ny Fotsy no nandresy: lany fotoana ny Mainty
   *[black] Ny Mainty no nandresy: lany fotoana ny Fotsy
}
end-won = { $winner ->
    [white] Ny Fotsy no nandresy
   *[black] Ny Mainty no nandresy
}
end-drawn = Ady sahala
end-repetition = Ady sahala: niseho intelo ny toe-dalao iray
end-no-captures = Ady sahala: hetsika 100 tsy nisy fihinanana
end-agreement = Ady sahala nifanarahana
end-aborted = Nofoanana ny lalao
analysis-chart = Iza no nitarika
pool = { $scope ->
    [server] Ity server ity, { $variant }
   *[global] Ankapobeny, { $variant }
}

## Descriptions of pictures

alt-board = Lakam-panorona. { $status }.
alt-turn = Hetsika farany { $turn }, { $takes }.
alt-stones = { $count ->
    [0] { $side }: tsy misy vato.
   *[other] { $side }: vato { $count }, eo amin'ny { $points }.
}
alt-replay = Sary mihetsika mampiseho lalao Fanorona. Isan'ny hetsika: { $turns }.
alt-analysis = Kisary mampiseho izay nitarika taorian'ny hetsika tsirairay. Fotoana nampivadika ny lalao: { $count }.
alt-ratings = Kisary mampiseho naoty niainga tamin'ny { $first } ka tonga amin'ny { $last }. Isan'ny lalao: { $games }.
alt-record = Firaketana ny lalao

## Shared phrases

takes = { $count ->
    [0] tsy mihinana
   *[other] mihinana { $count }: { $points }
}
rated = isaina
unrated = tsy isaina
from-position = miainga amin'ny toe-dalao voafidy
time-per-turn = { $limit } isaky ny hetsika
time-increment = { $base } avy, ampiana { $seconds } s isaky ny hetsika
span-days = { $count } andro
span-hours = { $count } ora
span-minutes = { $count } minitra
span-seconds = { $count } segondra
# Nandresy, sahala, resy.
tally = { $wins }N { $draws }S { $losses }R
on = eny
off = tsia
page = Pejy { $number } amin'ny { $pages }
cancelled = Tsy natao ilay izy. Tsy nisy niova.
help = Ny **Fanorona** no lalaom-pirenena malagasy. Izay mahalany ny vaton'ny mpifanandrina aminy no mandresy.
    Atombohy amin'ny `/challenge` na `/computer`, avy eo tsindrio ny **Mandeha** eo ambanin'ny laka.

## Discord's own names for permissions

permission-view-channel = View Channel
permission-send-messages = Send Messages
permission-attach-files = Attach Files
permission-read-history = Read Message History
permission-create-threads = Create Public Threads
permission-send-in-threads = Send Messages in Threads

## Challenges

challenge-direct = { $opponent }, mihantsy anao hilalao Fanorona i { $player }!
challenge-open = Te hilalao Fanorona i { $player }. Afaka manaiky na iza na iza!
challenge-rematch = { $opponent }, mangataka ny hilalao indray i { $player }!
challenge-details = { $side ->
    [white] I { $player } no mitana ny Fotsy. Tapitra { $expiry } ny fihantsiana.
    [black] I { $player } no mitana ny Mainty. Tapitra { $expiry } ny fihantsiana.
   *[random] Atao an-tsapaka ny loko. Tapitra { $expiry } ny fihantsiana.
}
challenge-accepted = Nanaiky ny fihantsiana i { $player }.
challenge-declined = Nanda ny fihantsian'i { $challenger } i { $player }.
challenge-withdrawn = Nanesotra ny fihantsiany i { $player }.
game-in-thread = Ao amin'ny { $thread } ny lalao.
thread-name = Fanorona: { $white } – { $black }
thread-because-busy = Efa misy lalao mandeha amin'ity fantsona ity, ka mila thread ny anao.
thread-because-always = Atao anaty thread ny lalao rehetra amin'ity server ity.
thread-forbidden = { $reason } Mila ny alalana { $permissions } aho eto mba hanaovana izany. Angataho amin'ny mpandrindra izany, na manandrama fantsona hafa.
thread-failed = { $reason } Tsy afaka nanokatra thread aho. Andramo indray afaka kelikely, na amin'ny fantsona hafa.
busy-thread = Efa misy lalao mandeha ato amin'ity thread ity, ary tsy azo asiana thread hafa ny thread iray. Atombohy ao amin'ny fantsona lehibe ny anao, na andraso hifarana ity.
busy-threadless = Efa misy lalao mandeha eto, ary tsy azo asiana thread ity fantsona ity. Atombohy ny anao rehefa vita io.
busy-own = Efa manana lalao eto ianao. Vitao aloha izy, na farano amin'ny `/resign`, vao manomboka vaovao.
permissions-missing = Tsy manana ny alalana { $permissions } aho amin'ity fantsona ity. Afaka milalao ianao, saingy mety tsy ho afaka handefa fampahatsiahivana aho, na hilaza rehefa tapitra ny fotoana. Afaka manome izany ao amin'ny fandrindrana ny fantsona ny mpandrindra.

## Matches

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
taken-back = Naverina ilay hetsika.
not-rated = Tsy nanova naoty ity lalao ity.
draw-offered = { $opponent }, manolotra ady sahala i { $player }.
draw-accepted = Nanaiky ny ady sahala i { $player }.
draw-declined = Nanda ny ady sahala i { $player }.
computer-declines-draw = Mbola te hanohy ny lalao ny solosaina.
takeback-asked = { $opponent }, mangataka hamerina ny hetsika nataony farany i { $player }.
takeback-accepted = Nanaiky ny hamerenana ilay hetsika i { $player }.
takeback-declined = Nanda ny hamerenana ilay hetsika i { $player }.
resign-question = Hilavo lefona ve ianao, ka hamela an'i { $opponent } handresy?
resigned = Nilavo lefona ianao.
abort-question = Hofoanana ve ny lalaon'i { $white } sy i { $black }? Tsy hisy mpandresy, ary tsy hisy naoty hiova.
aborted-by-player = Nofoanan'i { $player } ny lalao.
aborted-by-moderator = Nofoanan'ny mpandrindra ity lalao ity.
aborted-on-time = Tapitra ny fotoana alohan'ny nandehanan'ny roa tonta.
aborted = Nofoananao ny lalao.

## The move pad

pad-stone = Tsindrio ny bokotry ny vato hafindra.
pad-stone-capture = Tsy maintsy mihinana ianao, ary ireo vato voamarika no afaka mihinana. Tsindrio ny bokotry ny iray amin'ireo.
pad-direction = Tsindrio ny zana-tsipìka iray hamindrana ny vato eo amin'ny { $point }.
pad-forced = Iray ihany no azon'ny vato eo amin'ny { $point } nihinanana, ka efa natao ho anao io dingana io.
pad-so-far = Hatreto: { $turn }, nihinana vato { $count }.
pad-go-on = Tsindrio ny zana-tsipìka iray raha mbola hihinana, na tsindrio ny **Mijanona**.
pad-capture = Afaka mihinana amin'ny fomba roa ity dingana ity. Iza no safidinao?
pad-approach = { $arrow } **{ $point }** manindrona (A), { $takes }
pad-withdrawal = { $arrow } **{ $point }** misintona (W), { $takes }
pad-played = Nanao { $turn } ianao.

## Lessons

lesson = **Lesona { $number } amin'ny { $lessons }**
    { $text }
lesson-lines = Ianao no mitana ny Fotsy. Manaraka tsipika ny vato ka mifindra eo amin'ny teboka malalaka mifanila aminy. Ireo **teboka matanjaka** voamarika eto ihany no lalovan'ny tsipika mihorirana. Avy amin'ny teboka hafa, mitsangana na mitsivalana ihany no azon'ny vato aleha.
lesson-lines-task = Afindrao mihorirana ny vato iray.
lesson-lines-wrong = Tsy nihorirana io dingana io. Raiso ny vato eo amin'ny e3, izay teboka matanjaka, ary araho ny tsipika mihorirana.
lesson-lines-done = Mety hahatratra valo ny tsipika miainga amin'ny teboka matanjaka, fa efatra ihany amin'ny teboka malemy.
lesson-approach = **Manindrona** ianao rehefa mandroso mahitsy mankany amin'ny vaton'ny mpifanandrina ka mijanona eo akaikiny: lany ilay vato. Tsy mitsambikina azy na maka ny toerany mihitsy ianao.
lesson-approach-task = Hano ny vato eo amin'ny e3.
lesson-approach-wrong = Tsy nizotra mahitsy ho any amin'ny e3 io dingana io. Mandehana avy eo amin'ny c3 ho eo amin'ny d3.
lesson-approach-done = Nanatona ilay vato ianao, dia lany izy.
lesson-withdrawal = Mihinana koa ianao rehefa **misintona**: miainga eo akaikin'ny vaton'ny mpifanandrina, dia mihemotra mahitsy manalavitra azy.
lesson-withdrawal-task = Hano ny vato eo amin'ny d3.
lesson-withdrawal-wrong = Tsy nanalavitra mahitsy ny d3 io dingana io. Mandehana avy eo amin'ny e3 ho eo amin'ny f3.
lesson-withdrawal-done = Mampidi-doza toy ny mandroso ihany ny mihemotra.
lesson-whole-line = Rehefa mihinana ianao dia lany **ny andalana manontolo** amin'ny vaton'ny mpifanandrina ao aorian'ilay voalohany, mandra-pahatonga amin'ny banga na amin'ny vatonao.
lesson-whole-line-task = Mihinàna vato telo amin'ny dingana iray.
lesson-whole-line-wrong = Tsy nahalany telo izany. Manindròna ny andalana manomboka eo amin'ny d3.
lesson-whole-line-done = Telo indray miaraka! Ny banga teo amin'ny g3 no namonjy ny vato eo amin'ny h3.
lesson-choice = Indraindray ny dingana iray dia sady manindrona no misintona. Tsy azo atao miaraka izy roa, ka mila **misafidy** ianao.
lesson-choice-task = Mandehana eo amin'ny e3, ary fidio izay mihinana betsaka kokoa.
lesson-choice-wrong = Ireo vato roa ao aorianao no betsaka kokoa. Mandehana eo amin'ny e3 ary fidio ny misintona.
lesson-choice-done = Roa no lany tamin'ny fisintonana, fa iray ihany raha nanindrona.
lesson-compulsory = Raha afaka mihinana ianao dia **tsy maintsy** mihinana. Andramo afindra ny vato eo amin'ny b3, dia ho hitanao.
lesson-compulsory-task = Tadiavo ilay hetsika tokana azo atao.
lesson-compulsory-wrong = Mitadiava vato afaka manindrona ny g2.
lesson-compulsory-done = Amin'ny tena lalao, ny vato afaka mihinana ihany no misy bokotra.
lesson-chains = Rehefa avy nihinana ny vato iray dia afaka mihinana indray, na mijanona. Misy fetra roa ny **fihinanana mitohy**: tsy mahazo mizotra amin'ny lalana mitovy indroa misesy, ary tsy mahazo miverina amin'ny teboka efa nisy azy nandritra io hetsika io. Andramo ireo zana-tsipìka volondavenona mba hahitanao izany.
lesson-chains-task = Mihinàna vato telo amin'ny hetsika iray.
lesson-chains-wrong = Mbola azo notohizana ny fihinanana. Miankavanana ho eo amin'ny d3, miakara ho eo amin'ny d4, ary miankavanana ho eo amin'ny e4.
lesson-chains-done = Dingana telo, vato telo lany. Ny fihinanana mitohy lava no matetika manapaka ny lalao.
lesson-paika = Rehefa tsy afaka mihinana ianao dia manao dingana tsotra iray, antsoina hoe **paika**. Tandremo: mety hanome vato hohanin'ny mpifanandrina izany.
lesson-paika-task = Manaova paika izay tsy ahafahan'ny Mainty mihinana ny vatonao.
lesson-paika-wrong = Handeha eo amin'ny f3 ny Mainty ka hanindrona ny vatonao. Aza manakaiky loatra.
lesson-paika-done = Voaro ianao. Amin'ny faran'ny lalao, samy miandry ny ankilany hanakaiky loatra ny roa tonta.
lesson-winning = **Mandresy** ianao rehefa lany vato na tsy afa-mihetsika ny mpifanandrina. Ady sahala ny lalao raha ifanarahana, raha miseho fanintelony ny toe-dalao iray, na rehefa afaka hetsika 100 tsy nisy fihinanana.
lesson-winning-task = Mandresè amin'ity hetsika ity.
lesson-winning-wrong = Mbola manana vato iray ny Mainty. Misintòna ho eo amin'ny e3, avy eo midìna ho eo amin'ny e2.
lesson-winning-done = Nandresy ianao!
lessons-finished = Izay ny fitsipika rehetra. Ataovy amin'ny `/computer level:1` ny lalaonao voalohany, na mihantsìa namana amin'ny `/challenge`.

## The coach, and puzzles

hint = Andramo ny { $turn } ({ $takes }).
analysis = { $count ->
    [0] ⚪ { $white } sy ⚫ { $black }: tsy nahita fahadisoana lehibe aho.
   *[other] ⚪ { $white } sy ⚫ { $black }: nisy fotoana { $count } nampivadika ny lalao.
}
analysis-no-turns = Tsy misy hetsika hofakafakaina amin'io lalao io.
turning-point = **Fivadihana { $number }**, tamin'ny hetsika faha-{ $turn }
    { $player }: { $played }. Tsara kokoa ny { $better }, izay aseho eto.
puzzle-daily = **Ankamantatra anio**
puzzle-task = { $side ->
    [white] Ankamantatra { $id } ({ $difficulty }): tadiavo ny hetsika tsara indrindra ho an'ny Fotsy. Tsy voatery ho izay mihinana betsaka no tsara indrindra.
   *[black] Ankamantatra { $id } ({ $difficulty }): tadiavo ny hetsika tsara indrindra ho an'ny Mainty. Tsy voatery ho izay mihinana betsaka no tsara indrindra.
}
puzzle-solved = ✅ { $turn } no hetsika tsara indrindra!
puzzle-wrong = ❌ Misy hetsika tsara kokoa noho ny { $turn }. Andramo indray.
puzzle-solution = { $turn } no hetsika tsara indrindra.
puzzle-progress = 🧩 Voavaha tamin'ny andrana voalohany: { $solved } · misesy { $streak }, ambony indrindra { $best }
puzzle-another = Iray hafa indray ve?

## Leaderboards, profiles and replays

leaderboard-title = { $scope ->
    [server] 🏆 **Filaharana amin'ity server ity** · { $variant }
   *[global] 🏆 **Filaharana ankapobeny** · { $variant }
}
leaderboard-own = { $player }, laharana { $rank } ianao, ary { $rating } ny naotinao.
leaderboard-unlisted = { $player }, tsy ao anatin'ity filaharana ity ianao.
leaderboard-unrated = { $player }, manaova lalao isaina amin'ny `/challenge` mba hidirana amin'ny filaharana.
leaderboard-empty = Mbola tsy nisy nahavita lalao isaina. Aoka ianao no ho voalohany, amin'ny `/challenge`.
leaderboard-provisional = { $scope ->
    [server] -# Ny ? dia manondro lalao latsaky ny dimy.
   *[global] -# Ny ? dia manondro lalao latsaky ny dimy, na mpifanandrina latsaky ny telo.
}
profile-title = Ny momba an'i { $player }
profile-unrated = Mbola tsy misy lalao isaina.
profile-rating = 🏆 { $pool }: **{ $rating }** · { $rank } · { $tally }
profile-rank = laharana { $rank }
profile-unlisted = tsy ao amin'ny filaharana
profile-color = { $ball } Nitana ny { $side }: { $tally }
profile-streak = 🔥 Fandresena misesy: { $streak }, ambony indrindra { $best }
profile-level = 🤖 Tamin'ny ambaratonga { $level }: { $tally }
profile-against-you = ⚔️ Nifanandrina taminao: { $tally }
games-title = Ireo lalaon'i { $player }
games-line = { $id } { $ball } amin'i { $opponent } · { $status }
games-your-turn = anjaranao
games-their-turn = anjaran'ny mpifanandrina
games-won = nandresy
games-drawn = sahala
games-lost = resy
games-aborted = nofoanana
games-none = Mbola tsy misy lalao aseho eto.
games-footer = -# Ampiasao amin'ny `/replay`, `/analyze` na `/export` ny laharan'ny lalao.
replay-title = ⚪ { $white } sy ⚫ { $black } · hetsika: { $turns }
replay-pasted = -# Lalao napetak'i { $player }. Tsy anisan'ny lalao voatahiry.
replay-turn = Hetsika { $number } amin'ny { $turns }
exported = Ity ny firaketana. Raha te hijery ny lalao indray ianao, apetaho ao amin'ny safidy `turns` an'ny `/replay` na `/analyze` izy.

## Settings and privacy

settings = **Ny fandrindranao**
    `theme` Lokon'ny laka: **{ $theme }**
    `language` Fiteny: **{ $language }**
    `flip` Eo ambany ny vatonao rehefa misafidy hetsika: **{ $flip }**
    `pings` Fampandrenesana: **{ $pings }**
    `text-board` Famaritana an-tsoratra ny laka: **{ $text }**
    `challenges` Afaka mihantsy anao ny hafa: **{ $challenges }**
    `global-leaderboard` Miseho amin'ny filaharana ankapobeny: **{ $global }**
    -# Raha hanova ny iray, fidio ao amin'ny safidin'ny `/settings` izy.
server-settings = **Fandrindrana ity server ity**
    `allow-channel` Azo anombohana lalao: { $channels }
    `threads` Thread iray isaky ny lalao: **{ $threads }**
    `time` Fe-potoana mahazatra: **{ $time }**
    `theme` Lokon'ny laka: **{ $theme }**
    `language` Fiteny: **{ $language }**
    -# Raha hanova ny iray, fidio ao amin'ny safidin'ny `/server` izy.
every-channel = **ny fantsona rehetra**
forget-question = Hofafana amin'ny server rehetra ve ny anaranao, ny naotinao, ny fandrindranao, ny ankamantatrao ary ny lalaonao tamin'ny solosaina? Hilavo lefona amin'ny lalaonao mbola mandeha ianao. Hitazona ny lalaony ireo nifanandrina taminao, fa tsy hisy ny anaranao. Tsy azo averina intsony izany.
forgotten = Vita. Tsy fantatro intsony ianao. Raha milalao indray ianao dia hanomboka hatramin'ny voalohany.

## Refusals

busy = Be asa loatra aho izao, ka tsy nisy niova. Andramo indray afaka segondra vitsy azafady.
fault = Nisy olana teo amiko, ka tsy tanteraka izany: tsy nisy hetsika natao ary tsy nisy very. Andramo indray afaka kelikely azafady.
fault-in-doubt = Tsy nohamafisin'ny tahirin-kevitro izany. Raha tanteraka izy dia hiseho eto tsy ho ela. Hamarino amin'ny `/board` aloha vao manandrana indray.
unknown-command = Tsy fantatro io baiko io. Ny `/help` no mitanisa izay fantatro.
unknown-button = Tsy fantatro io bokotra io. Manome bokotra vaovao ny `/board`.
bad-argument = Tsy mandray io sanda io ny safidy { $name }. Mifidiana iray amin'ireo atolotra.
bad-time = Tsy azoko ho fe-potoana ny { $typed }. Manomeza fetra isaky ny hetsika, 10 segondra ka hatramin'ny 14 andro, toy ny `30s`, `5m`, `12h` na `3d` (3 andro). Na manomeza minitra ho an'ny lalao ampiana segondra isaky ny hetsika, toy ny `10+5`.
managers-only = Ny mpikambana manana ny alalana **Manage Server** ihany no afaka manova ny fandrindrana ny server.
moderators-only = Tsy lalaonao ity. Mila ny alalana **Manage Messages** ianao raha hanafoana ny lalaon'ny hafa.
needs-server = Ao anaty server ihany no azo anaovana izany. Eto dia afaka mampiasa `/computer`, `/puzzle` ary `/learn` ianao.
stale = Efa nandroso ny lalao, ka tsy nisy natao. Toy izao izy ankehitriny.
stale-ended = Efa nifarana io lalao io, ka tsy nisy natao.
no-match = Tsy misy lalao eto. Manomboha iray amin'ny `/challenge` na `/computer`.
no-match-here = Tsy misy lalao amin'ity fantsona ity. Ao amin'ny { $channels } ianao no milalao.
no-such-game = Tsy hitako eto io lalao io. Ny mpilalao azy, na izay ao amin'ny server nanaovana azy, ihany no afaka mijery lalao iray. Mitanisa ny anao ny `/games`.
not-your-match = Tsy mpilalao amin'ity lalao ity ianao. Atombohy amin'ny `/challenge` na `/computer` ny anao.
not-your-match-here = Tsy mpilalao amin'ity lalao ity ianao. Ao amin'ny { $channels } ianao no milalao.
not-your-turn = Tsy anjaranao izao. Andraso handeha ny mpifanandrina aminao.
time-ran-out = Efa tapitra ny fotoana, ka nifarana ny lalao.
illegal-turn = Tsy azo atao eto io hetsika io. Tsindrio ny **Mandeha** eo ambanin'ny laka hijerena izay azo atao.
too-late-to-abort = Efa samy nandeha ny roa tonta, ka tsy azo foanana intsony ny lalao. Afaka milavo lefona amin'ny `/resign` ianao, na manolotra ady sahala amin'ny `/draw`.
nothing-to-take-back = Tsy manana hetsika haverina ianao.
already-offered = Efa nangataka tamin'ity toe-dalao ity ianao. Afaka mangataka indray ianao aorian'ny hetsika manaraka.
offer-lapsed = Tsy manan-kery intsony io tolotra io: efa voavaly izy, na efa nandroso ny lalao.
own-offer = Anao io tolotra io, ka ny mpifanandrina aminao no tokony hamaly azy. Foana izy amin'ny hetsika manaraka.
channel-not-allowed = Amin'ity server ity, ao amin'ny { $channels } ihany no azo anombohana lalao. Afaka manova izany amin'ny `/server` ny mpitantana ny server.
self-challenge = Tsy afaka mihantsy ny tenanao ianao. Raha hilalao irery, andramo ny `/computer`.
bot-challenge = Tsy milalao Fanorona io bot io. Izaho kosa milalao: andramo ny `/computer`.
challenges-off = Tsy mandray fihantsiana io mpilalao io. Misokatra ho an'ny rehetra ny `/challenge` tsy misy mpifanandrina.
too-many-challenges = Nanomboka lalao maro tao anatin'ny fotoana fohy ianao. Andramo indray { $when }.
too-many-computer-games = Efa maro ny lalaonao amin'ny solosaina. Vitao aloha ny iray vao manomboka vaovao. Ao amin'ny `/games` ny lisitra.
challenge-expired = Efa lany daty io fihantsiana io. Manaova vaovao amin'ny `/challenge`.
challenge-taken = Efa nisy nanaiky io fihantsiana io. Ataovy amin'ny `/challenge` ny anao.
challenge-closed = Nolavina na nesorina io fihantsiana io. Manaova vaovao amin'ny `/challenge`.
not-your-challenge = An'olon-kafa io fihantsiana io. Ataovy amin'ny `/challenge` ny anao.
own-challenge = Anao io fihantsiana io, ka olon-kafa no tokony hanaiky azy. Tsindrio ny **Esorina** raha hanesotra azy.
rematch-pending = Efa nangataka ny hilalao indray ianao. Mbola tsy namaly ny mpifanandrina aminao.
opponent-gone = Tsy milalao eto intsony ilay nifanandrina taminao. Mitadiava hafa amin'ny `/challenge`.
position-decided = Efa vita ny lalao amin'io toe-dalao io. Tsy maintsy samy manana vato ny roa tonta, ary tsy maintsy afa-mihetsika izay tokony handeha.
rated-from-position = Tsy azo isaina ny lalao miainga amin'ny toe-dalao voafidy. Esory ny `rated` na ny `position`.
too-many-channels = Fantsona { $most } fara fahabetsany no azo atao anaty lisitra. Manesora iray aloha, na avelao daholo amin'ny `all-channels`.
hint-needs-computer = Ho an'ny lalao amin'ny solosaina ihany ny torohevitra. Rehefa vita ity lalao ity, ny `/analyze` no hampiseho izay tsara indrindra.
game-still-live = Tsy maneho hevitra momba ny lalaon'olona mbola mandeha aho. Manontania indray rehefa vita izy.
position-in-live-game = Hita amin'ny lalao mbola mandeha io toe-dalao io, ka tsy afaka maneho hevitra momba azy aho. Manontania indray rehefa vita io lalao io.
turn-into-live-game = Mitondra amin'ny toe-dalao hita amin'ny lalao ifanaovanao amin'olona io hetsika io, ka tsy mahazo mamaly azy ny solosaina. Manaova hetsika hafa, na miverena rehefa nandroso io lalao io.
queue-full = Be loatra ny eritreretin'ny solosaina izao. Andramo indray afaka iray minitra azafady.
paste-expired = Iray andro ihany no itehirizako ny lalao napetaka, ka efa tsy eo intsony io. Apetaho indray azafady.
no-open-puzzle = Tsy manana ankamantatra misokatra ianao. Makà iray amin'ny `/puzzle`.
game-or-turns = Ny `game` na ny `turns` no omeo, fa tsy izy roa miaraka.

## What is wrong with a turn

turn-examples = Ohatra azonao atao: { $turns }. Na tsindrio ny **Mandeha**.
turn-empty = Tsy nanoratra hetsika ianao.
turn-garbled = Tsy hetsika izany. Soraty ny teboka misy ny vato, avy eo ny teboka tsirairay alehany.
turn-blocked = Tsy misy azon'ny vato eo amin'ny { $point } aleha.
turn-ambiguous = Mety ho iray amin'ireto izany: { $turns }. Ampio A raha manindrona, na W raha misintona.
step-off-board = Ivelan'ny laka ny { $point }.
step-no-stone = Tsy misy vato eo amin'ny { $point }.
step-opponents-stone = An'ny mpifanandrina aminao ny vato eo amin'ny { $point }.
step-occupied = Efa misy vato ny { $point }. Teboka malalaka ihany no azon'ny vato aleha.
step-not-adjacent = Teboka iray isaky ny dingana no alehan'ny vato, ary tsy mifanila amin'ny { $from } ny { $to }.
step-weak-point = Teboka malemy ny { $point }: tsy misy tsipika mihorirana mandalo eo.
step-no-approach = Tsy manindrona vato ny dingana mankeo amin'ny { $point }.
step-no-withdrawal = Tsy misintona vato ny dingana mankeo amin'ny { $point }.
step-must-capture = Tsy maintsy mihinana: misy vato azonao hanina, ka tsy maintsy hohaninao.
step-same-direction = Mitovy zotra amin'ny teo aloha ny dingana mankeo amin'ny { $point }, ary tsy azo atao izany amin'ny fihinanana mitohy.
step-revisited = Efa teo amin'ny { $point } ilay vato nandritra ity hetsika ity, ka tsy mahazo miverina eo.
step-after-paika = Ny fihinanana ihany no azo tohizana. Mamarana ny hetsika ny dingana tsy mihinana.
step-chain-must-capture = Tsy azo tohizana ny hetsika raha tsy mihinana, ary tsy mihinana ny dingana mankeo amin'ny { $point }.
step-one-only = Amin'ny karazana tsotra, dingana iray ihany ny hetsika iray.

## What is wrong with a position or a record

position-example = Toy izao no fanoratra ny toe-dalao fiaingana: { $position }.
position-ranks = Misy andalana 5 sarahin'ny / ny toe-dalao iray, fa { $found } no ato.
position-width = Misy teboka { $found } ny andalana { $rank }, nefa { $expected } no an'ny laka amin'ity karazana ity.
position-character = Tsy misy dikany amin'ny toe-dalao ny { $character }. Ampiasao ny W (Fotsy), ny B (Mainty), ary isa na "." ho an'ny teboka malalaka.
position-side = Ny loko tokony handeha no mamarana ny toe-dalao: w (Fotsy) na b (Mainty).
position-too-many = Vato { $most } fara fahabetsany no an'ny loko iray.
position-empty = Tsy misy vato io toe-dalao io.
record-unreadable = Tsy voavakiko izany ({ $place }). { $cause }
record-game = lalao { $number }
record-turn = hetsika { $number }
record-no-game = Tsy nahita lalao tao aho. Mametaha hetsika toy ny `1. e2-e3A f4-e5W-e4A`.
record-several = Lalao { $count } ireo. Apetaho tsirairay azafady.
record-too-large = Lava loatra izany. Hetsika { $turns } fara fahabetsany no azo atao amin'ny lalao iray.
record-tag = Soratana hoe `[Anarana "sanda"]` ny marika, ary indray mandeha ihany isaky ny lalao.
record-comment = Tsy mazava izay iafaran'ity fanamarihana ity. Soraty eo anelanelan'ny { "{" } sy { "}" } ny fanamarihana.
record-turn-number = Tsy manaraka ny filaharany ity laharana ity. Mety misy hetsika tsy ao na miverina.
record-game-over = Efa nifarana ny lalao tamin'izay.
record-result = Tsy fantatra ity vokatra ity, na tsy mifanaraka amin'ny fizotry ny lalao.
record-variant = Ireto ny karazana: standard, dimy ary simple.

## The console

console-welcome =
    Fanorona ao amin'ny terminal. Soraty toy ny ao amin'ny Discord ny baiko:
      /learn                 ny fitsipika, amin'ny lesona fohy vitsivitsy
      /computer level:1      milalao amin'ny solosaina
      /challenge ANARANA     milalao amin'olona eto amin'ity fitendry ity
      e2-e3                  manao hetsika
      /press SORATRA         manindry [bokotra]
      /as ANARANA            manova izay manoratra
      /help, /quit
console-usage = Toy izao no fanoratra io baiko io: { $usage }
console-no-button = Tsy misy bokotra "{ $label }". Soraty ny /press, arahin'ny soratra iray ao anaty fononteny mahitsy etsy ambony.
console-hand-over = Raha hanohy amin'ny anaran'i { $name }, soraty ny /as { $name }
console-saved = Voatahiry ny { $path }
console-not-saved = Tsy voatahiry ny { $path }: { $error }
console-in = afaka { $span }
