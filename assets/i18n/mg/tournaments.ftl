command-tournament = Mikarakara na manaraka fifaninanana
command-tournament-create = Manambara fifaninanana azo idirana
command-tournament-edit = Manova fifaninanana alohan'ny fanombohany, na mamindra izay voafafa fantsona
command-tournament-start = Manomboka fifaninanana izao
command-tournament-standings = Mampiseho ny filaharana sy ny tabilao
command-tournament-export = Maka ny filaharana ho CSV, sy ny firaketana ny lalao
command-tournament-remove = Manala mpilalao tanteraka
command-tournament-disqualify = Manafoana ny laharana sy ny amboaran'olona, na efa vita aza
command-tournament-result = Mametraka ny vokatra isaina amin'ny lalao iray
command-tournament-cancel = Manafoana fifaninanana
parameter-tournament = Ny anarany na ny laharany. Raha tsy fenoina dia ny farany amin'ity fantsona ity
parameter-tournament-name = Ny anarany
parameter-format = Soisa (mahazatra): hatramin'ny mpilalao 256. Mifandona daholo: 16
parameter-rounds = Ho an'ny Soisa. Raha tsy fenoina dia arakaraka ny isan'ny mpilalao
parameter-tournament-games = Lalao isaky ny fihodinana. Raha 2, mifanakalo loko amin'ny fanombohana iray natao an-tsapaka
parameter-starts = Ohatra: afaka 2h, sabotsy 18:00 UTC+3, na timestamp Discord. Raha tsy fenoina dia amin'ny baiko
parameter-break = Fiatoana eo anelanelan'ny fihodinana: 90s, 5m, na 0. 1m raha lalao haingana
parameter-repeat = Mamoaka ny manaraka rehefa vita ity. Mila starts
parameter-tournament-player = Ilay hesorina
parameter-tournament-game = Ny laharan'ny lalao, eo ambonin'ny laka voalohany
parameter-winner = Izay mahazo ny isa
choice-swiss = Rafitra soisa
choice-round-robin = Mifandona daholo
choice-draw = Sahala
choice-neither = Tsy misy
choice-never = Tsy miverina
choice-weekly = Isan-kerinandro
choice-monthly = Isam-bolana

button-join = Hiditra
button-ready = Vonona
button-leave-tournament = Hiala
button-standings = Filaharana
button-tie-breaks = Fanavahana

tournament-numbered = Fifaninanana { $id }
tournament-round-of = Fihodinana { $round } amin'ny { $rounds }
tournament-final = Filaharana farany aorian'ny fihodinana { $round }
tournament-stopped = Nofoanana tamin'ny fihodinana { $round }
tournament-points-column = Isa
alt-crosstable = Filaharana sy tabilao. { $progress }. { $rows }.
alt-spreadsheet = Ny filaharana, amin'ny CSV.

tournament-poster = 🏆 { $name } · fifaninanana { $id }
tournament-rounds = fihodinana { $count }
tournament-two-games = lalao roa isaky ny fihodinana, amin'ny fanombohana iray natao an-tsapaka
tournament-breaks = fiatoana { $length }
tournament-starts = Manomboka { $when } izy, ny { $date }.
tournament-starts-on-command = Manomboka izy rehefa mampiasa `/tournament start` ny mpikarakara.
starts-suggestion = { $weekday ->
    [1] alatsinainy
    [2] talata
    [3] alarobia
    [4] alakamisy
    [5] zoma
    [6] sabotsy
   *[7] alahady
}, afaka { $wait }
tournament-late-entries = Efa mandeha izy. Mbola afaka miditra ianao, fa tsy mahazo isa amin'ny fihodinana tsy natrehanao.
tournament-under-way = Efa mandeha izy.
tournament-is-over = Efa tapitra izy.
tournament-no-channel = Voafafa ny fantsonany. Ao anatin'ny herinandro, afaka mamindra azy amin'ny `/tournament edit` any amin'ny fantsona hafa ny mpikarakara.
tournament-field = Mpilalao: { $count } (mila { $fewest } ka hatramin'ny { $most })
tournament-too-many-rounds = ⚠️ Mila mpilalao { $needed } ny fihodinana { $rounds }. Raha latsaka dia hifarana aloha.
tournament-more = sy { $count } hafa
tournament-how = -# Hampandreiko ianao rehefa misokatra ny lalaonao. Raha tsy tonga ianao dia tsy ampilalaovina mandra-pidiranao indray.
tournament-how-ready = -# Kely alohan'ny fanombohana dia manontany izay vonona aho. Tsy ampilalaovina ny hafa mandra-pahatongany.
tournament-heading = 🏆 { $name } · { $progress }
tournament-break = ☕ { $name } · Manomboka { $when } ny fihodinana { $round }.
tournament-check-in = 🏆 Manomboka { $when } ny { $name }. Tsindrio ny **{ $button }** raha hilalao, fa raha tsy izany dia tsy ampilalaovina aloha ianao.
tournament-bye = Tsy manana mpifanandrina i { $player }, ka isaina ho nandresy.
tournament-bye-ready = -# Isaina izany rehefa milalao izy, na manindry ny **{ $button }**.
tournament-rest = Miala sasatra amin'ity fihodinana ity i { $player }.
an-organiser = Mpikarakara
tournament-player-removed = { $organiser } no nanala an'i { $player } tao amin'ny { $name }.
tournament-player-disqualified = { $organiser } no nanafoana ny laharan'i { $player } tao amin'ny { $name }.
tournament-corrected = { $organiser } no nanao **{ $score }** ny lalao { $id } tao amin'ny { $name }, { $white } sy { $black }.
tournament-edited = { $organiser } no nanova ny { $name }.
tournament-finished = Tapitra ny { $name }. Arahabaina!
tournament-points = Isa: **{ $points }**
tournament-cut-pairing = Nifarana taorian'ny fihodinana { $round } amin'ny { $rounds } izy: raha notohizana dia nisy nifanandrina fanindroany, na tsy nanana mpifanandrina fanindroany aloha loatra.
tournament-cut-players = Nifarana taorian'ny fihodinana { $round } amin'ny { $rounds } izy: latsaky ny roa ny mpilalao sisa.
tournament-tie-breaks = { $format ->
    [swiss] Raha mitovy isa dia ny Buchholz no manapaka (BH: fitambaran'ny isan'ireo nifanandrina taminao), avy eo ny Sonneborn-Berger (SB: ny isan'ny tsirairay ampitomboina amin'ny azonao taminy). Ny fihodinana tsy nolalaovinao dia isaina ho natao tamin'olona mitovy isa aminao.
   *[other] Raha mitovy isa dia ny Sonneborn-Berger no manapaka (SB: fitambaran'ny isan'ny mpifanandrina tsirairay ampitomboina amin'ny azonao taminy).
}
tournament-direct-encounter = { $format ->
    [swiss] Tsy mihoatra ny an'ilay tokony ho nifanandrina izany isa izany, na ny antsasaky ny fihodinana. Farany dia ny lalao nifanaovan'ireo mbola mitovy.
   *[other] Farany dia ny lalao nifanaovan'ireo mbola mitovy.
}
tournament-mark-away = tsy eo
tournament-mark-removed = nesorina
tournament-mark-disqualified = foana ny laharany
tournament-cancelled = Nofoanana ny { $name }.
tournament-cancelled-by = Nofoanana ny { $name }. { $organiser } no nanapaka izany.
tournament-too-few-joined = Nofoanana ny { $name }, satria latsaky ny { $fewest } ny mpilalao tamin'ny ora fanombohana.
tournament-too-few-came = Nofoanana ny { $name }, satria latsaky ny roa ny vonona tamin'ny ora fanombohana.
tournament-stops-repeating = Tsy haverina intsony izy, satria tsy nisy nilalao tamin'ireo { $count } farany.
tournament-never-started = Nofoanana ny { $name }, satria tsy nisy nanomboka azy tao anatin'ny 90 andro.
tournament-channel-deleted = Nofoanana ny { $name }, satria voafafa ny fantsonany.
tournament-paused-permission = Miato ny lalao, satria misy alalana tsy ananako ao amin'ny fantsonan'ny fifaninanana. Afaka manome ahy ny **{ $view }** sy ny **{ $permission }** ao amin'ny fandrindrana azy ny mpikarakara.
tournament-paused-too-many = Miato ny lalao, satria feno ny isan'ny thread misokatra avelan'ny Discord amin'ity server ity. Afaka manidy thread tranainy ny mpikarakara.
tournament-paused-limit = Tsy maintsy miandry ny lalao sasany, satria voafetra ny isan'ny thread avelan'ny Discord hosokafako indray mandeha.
tournament-paused-outage = Miato ny lalao, satria tsy mahavita manokatra ny thread-ny ny Discord.
tournament-paused-other = Miato ny lalao, satria lavin'ny Discord ny thread-ny. Afaka mijery ny mpikarakara raha sakanan'ny AutoMod na bot hafa izy ireo, na mampiasa ny `/tournament cancel`.
tournament-paused-meanwhile = -# Tsy misy very fotoana na resy noho ny fiandrasana. Misokatra ho azy ao anatin'ny iray minitra ny lalao rehefa milamina izany.
tournament-paused-until = -# Tsy misy very fotoana na resy noho ny fiandrasana. Hisokatra { $when } ny manaraka.
tournament-own-game = { $player }, ao amin'ny { $thread } ny lalaonao.

tournament-game = 🏆 { $name } · fihodinana { $round }
tournament-leg = 🏆 { $name } · fihodinana { $round }, lalao { $leg } amin'ny 2
tournament-first-turn = -# Samy manana { $limit } ianareo hanaovana ny hetsika voalohany. Resy izay tara, na manafoana ny lalao.
tournament-no-show = Tsy tonga i { $player }. Resy amin'ity lalao ity izy, ary tsy ampilalaovina raha tsy manindry ny **{ $button }**.
tournament-claim = { $player }, anao ny isa raha eto ianao: tsindrio ny **{ $button }** ao anatin'ny { $limit }.
tournament-called-off = Nanafoana ny lalao i { $player }, ka isaina ho resy.
tournament-thread = { $name } · latabatra { $board }

tournament-joined = Tafiditra ao amin'ny { $name } ianao. Hampandreiko ianao rehefa misokatra ny lalaonao voalohany.
tournament-claimed = Tonga ianao, ka anao ny isa.
tournament-ready = Vonona amin'ny { $name } ianao. Hampandreiko ianao rehefa misokatra ny lalaonao manaraka.
tournament-joined-early = Tafiditra ao amin'ny { $name } ianao. Kely alohan'ny fanombohana dia hanontaniako raha vonona ianao.
tournament-joined-late = Tafiditra ao amin'ny { $name } ianao, ary hampandreiko raha mbola misy fihodinana. Tsy ahazoana isa ny fihodinana tsy natrehanao.
tournament-joined-unpinged = Tafiditra ao amin'ny { $name } ianao. Maty ny fampandrenesanao, ka araho eto amin'ity fantsona ity ny fihodinana: ny **{ $button }** no mitondra any amin'ny lalaonao.
tournament-withdrawn = Niala tamin'ny { $name } ianao.
tournament-withdrawn-late = Niala tamin'ny { $name } ianao. Mitohy ny lalao efa natomboka, ary tsy very ny isanao. Tsindrio ny **{ $button }** raha hiverina.
tournament-started = Manomboka ny { $name }. Mpilalao: { $players }. Fihodinana: { $rounds }.
tournament-remove-question = Hesorina amin'ny { $name } ve i { $player }? Ho resy amin'ny fihodinana ankehitriny izy, ary tsy afaka miditra intsony.
tournament-remove-done = Tsy ao amin'ny fifaninanana intsony i { $player }.
tournament-moved = Mitohy eto amin'ity fantsona ity ny { $name }.
tournament-edit-done = Voaova ny { $name } sy ny filazana momba azy.
tournament-result-question = Hisaina ho **{ $score }** ve ny lalao { $id }, { $white } sy { $black }?
tournament-result-aborts = ⚠️ Mbola mandeha izy, ka hatsahatra.
tournament-disqualify-question = Hofoanana ve ny laharan'i { $player } ao amin'ny { $name }? Very ny amboarany, ary miakatra ny hafa. Tsy azo averina izany.
tournament-result-done = Isaina ho **{ $score }** amin'ny fifaninanana izao ny lalao { $id }. Tsy miova ny naotin'ny mpilalao.
tournament-cancel-question = Hofoanana ve ny { $name }? Tsy hisy fihodinana intsony, ary tsy hisy amboara. Mitohy ireo lalao efa samy nihetsehan'ny roa tonta.
tournament-cancel-repeats = Tsy haverina intsony izy. Raha handingana iray dia ahemory amin'ny `/tournament edit` ny fanombohany.
tournament-act-logged = -# Atao amin'ny anaranao izany, ary soratana ao amin'ny firaketan'ny mpandrindra.
tournament-exported = Ny filaharan'ny { $name }, ho an'ny tabilao kajy.
tournament-exported-games = Ny firaketana ireo lalao vita: { $count }.
trophy = { $medal } { $place ->
    [1] Mpandresy tamin'ny { $name }
    [2] Faharoa tamin'ny { $name }
   *[3] Fahatelo tamin'ny { $name }
}
trophy-of-month = 🏆 Tompondaka tamin'ny **{ $month }** · { $variant }
trophies-earlier = Amboara teo aloha: { $counts }

organisers-only = Mila ny alalana **Manage Events** na **Manage Messages** ianao raha hikarakara fifaninanana.
tournament-bot-absent = Tsy mpikambana amin'ity server ity aho, ka tsy ho afaka hanambara ny fihodinana samirery. Afaka mampiditra ahy ho bot ny mpitantana ny server.
tournament-forbidden = Mandeha ho azy ny fifaninanana, ary samy manana thread ny lalao. Mila ny alalana { $permissions } aho eto mba hanaovana izany. Omeo ao amin'ny fandrindrana ny fantsona izany, na manandrama fantsona hafa.
tournament-in-thread = Samy manana thread ny lalao amin'ny fifaninanana, ary tsy azo asiana thread hafa ny thread iray. Foronony ao amin'ny fantsona an-tsoratra izy.
tournament-threadless = Samy manana thread ny lalao amin'ny fifaninanana, ary tsy afaka manokatra izany amin'ity karazana fantsona ity aho. Foronony ao amin'ny fantsona an-tsoratra tsotra izy.
tournament-too-many = Efa misy fifaninanana { $most } mbola tsy tapitra amin'ity server ity. Andraso hifarana ny iray, na ampiasao ny `/tournament cancel`.
tournament-bad-name = Litera 1 ka hatramin'ny { $most } ny anaran'ny fifaninanana.
tournament-rounds-follow = Maharitra mandra-pifandonan'ny rehetra ny fifaninanana mifandona daholo. Esory ny `rounds`, na fidio ny rafitra soisa.
tournament-none-here = Mbola tsy nisy fifaninanana teto amin'ity fantsona ity. Tondroy amin'ny safidy `tournament` ny an'ny fantsona hafa, na ampiasao ny `/tournament create`.
tournament-not-found = Tsy fantatro amin'ity server ity izany fifaninanana izany. Manolotra ireo misy ny safidy `tournament`.
tournament-over = Efa tapitra io fifaninanana io. Asehon'ny `/tournament standings` ny niafarany.
tournament-already-started = Efa nanomboka io fifaninanana io. Asehon'ny `/tournament standings` ny fandehany.
tournament-too-few = Mila mpilalao { $fewest } farafahakeliny ny fifaninanana, nefa { $count } no ao. Andraso hisy hiditra.
tournament-too-few-ready = Latsaky ny roa no nilaza fa vonona. Andraso kely.
tournament-full = Efa feno io fifaninanana io: mpilalao { $most }.
tournament-closed = Tara loatra raha hiditra: mikatona rehefa manomboka ny mifandona daholo, ary rehefa manomboka ny fihodinana farany ny soisa.
tournament-already-in = Efa ao amin'io fifaninanana io ianao. Hampandreiko ianao rehefa misokatra ny lalaonao.
tournament-barred = Nesorin'ny mpikarakara tamin'io fifaninanana io ianao, ka tsy afaka miditra intsony.
tournament-not-in = Tsy milalao amin'io fifaninanana io ianao, ka tsy misy hialana.
tournament-no-such-entrant = Tsy ao amin'ity fifaninanana ity io olona io. Mitanisa ny mpilalao ny `/tournament standings`.
tournament-no-such-game = Tsy laharan'ny lalao amin'ny fifaninanana eto amin'ity server ity izany. Eo ambonin'ny laka voalohany, sy ao amin'ny `/games`, ny laharan'ny lalao.
tournament-own-favour = Hanapaka ny lalaonao manokana izany, na hanome tombony anao. Angataho amin'ny mpikarakara hafa.
tournament-bad-break = Tsy azoko raisina ho fiatoana ny { $typed }. Omeo ny faharetana sy ny refiny, toy ny `90s` na `5m`, hatramin'ny { $most }, na `0` raha tsy misy.
tournament-repeat-needs-start = Mila ora ny fifaninanana miverimberina. Omeo koa ny `starts`, ohatra `sabotsy 18:00 UTC+3`.
tournament-nothing-to-edit = Tsy misy ovaina izany. Omeo ny safidy hovaina, toy ny `starts` na `time`.
tournament-own-place = Mety hampiakatra ny laharanao amin'ity fifaninanana ity izany. Angataho amin'ny mpikarakara hafa.
starts-unreadable = Tsy haiko vakina ho fotoana ny { $typed }. Andramo ny `afaka 2h`, `2027-03-06 18:00 UTC+3`, `sabotsy 18:00 Antananarivo` na timestamp Discord.
starts-no-zone = Tsy mahita faritr'ora fantatro ao amin'ny { $typed } aho. Asio aorian'ny ora, toy ny `18:00 UTC+3` na `18:00 Antananarivo`, na lazao ny faharetana: `afaka 2h`.
starts-unexplained = Tsy azoko ny { $word } ao amin'ny { $typed }. Andro, ora ary faritr'ora ihany no omeo, toy ny `sabotsy 18:30 Antananarivo`.
starts-nothing-fits = Tsy misy fotoana mifanaraka tanteraka amin'ny { $typed }. Hamarino ny daty, na indray mandeha ihany no anoratana azy, toy ny `6 martsa 18:00 UTC+3`.
starts-ambiguous = Azo vakiana amin'ny fomba maro ny { $typed }. Omeo ny iray amin'ireto:
starts-past = Efa lasa ny { $typed }. Omeo fotoana mbola ho avy, na esory ny `starts` ka ampiasao ny `/tournament start`.
starts-too-far = Mihoatra ny herintaona vao ho tonga ny { $typed }. Omeo fotoana akaiky kokoa.
