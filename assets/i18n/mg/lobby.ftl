command-challenge = Mihantsy namana, na izay rehetra eto
command-computer = Milalao amin'ny solosaina

parameter-opponent = Ilay hohantsiana. Raha tsy fenoina dia afaka manaiky na iza na iza
parameter-color = Ny lokonao. Ny Fotsy no mandeha voalohany
parameter-variant = Ny laka sy ny fitsipika
parameter-time = Fetra isaky ny hetsika (30s, 5m, 12h, 3d), na minitra ampiana segondra isaky ny hetsika (10+5)
parameter-rated = Isaina amin'ny filaharana ve ny lalao
parameter-position = Manomboka amin'ity toe-dalao ity (tsy isaina)
parameter-level = Manomboka amin'ny 1, ho an'ny vao mianatra, ka hatramin'ny 6

button-withdraw = Esorina
button-rematch = Lalao indray

permission-view-channel = View Channel
permission-send-messages = Send Messages
permission-attach-files = Attach Files
permission-read-history = Read Message History
permission-create-threads = Create Public Threads
permission-send-in-threads = Send Messages in Threads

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
thread-needs-bot = { $reason } Tsy afaka manokatra aho, satria ny baikoko ihany no nampidirin'ity server ity.
thread-failed = { $reason } Tsy afaka nanokatra thread aho. Andramo indray afaka kelikely, na amin'ny fantsona hafa.
thread-limited = { $reason } Voafetran'ny Discord ny isan'ny azoko sokafana. Andramo indray { $when }, na amin'ny fantsona malalaka.
thread-too-many = { $reason } Feno ny isan'ny thread misokatra avelan'ny Discord amin'ity server ity. Angataho ny mpandrindra hanidy thread tranainy.
busy-thread = Efa misy lalao mandeha ato amin'ity thread ity, ary tsy azo asiana thread hafa ny thread iray. Atombohy ao amin'ny fantsona lehibe ny anao, na andraso hifarana ity.
busy-threadless = Efa misy lalao mandeha eto, ary tsy azo asiana thread ity fantsona ity. Atombohy ny anao rehefa vita io.
busy-own = Efa manana lalao eto ianao. Vitao aloha izy, na farano ao amin'ny **Hafa**, vao manomboka vaovao.
permissions-missing = Tsy manana ny alalana { $permissions } aho amin'ity fantsona ity. Afaka milalao ianao, saingy mety tsy ho afaka handefa fampahatsiahivana aho, na hilaza rehefa tapitra ny fotoana. Afaka manome izany ao amin'ny fandrindrana ny fantsona ny mpandrindra.
bot-absent = Ny baikoko ihany no nampidirin'ity server ity. Afaka milalao ianao, fa tsy afaka manoratra samirery aho raha tsy ampidirin'olona manana **Manage Server**.
invite-link = [Ampidiro amin'ity server ity aho](<{ $link }>)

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
own-challenge = Anao io fihantsiana io, ka olon-kafa no tokony hanaiky azy. Tsindrio ny **{ $button }** raha hanesotra azy.
rematch-pending = Efa nangataka ny hilalao indray ianao. Mbola tsy namaly ny mpifanandrina aminao.
opponent-gone = Tsy milalao eto intsony ilay nifanandrina taminao. Mitadiava hafa amin'ny `/challenge`.
position-decided = Efa vita ny lalao amin'io toe-dalao io. Tsy maintsy samy manana vato ny roa tonta, ary tsy maintsy afa-mihetsika izay tokony handeha.
rated-from-position = Tsy azo isaina ny lalao miainga amin'ny toe-dalao voafidy. Esory ny `rated` na ny `position`.
parameter-private = Milalao ao anaty hafatra tokana ianao irery no mahita
permission-external-apps = Use External Apps
challenge-in-dm = Tsy misy olon-kafa mahita fihantsiana eto. Mitady mpifanandrina ho anao amin'ny server rehetra ny `/seek`.
answers-are-private = Ianao irery no mahita ny valinteniko amin'ity server ity, satria tsy manana **Use External Apps** ianao, ka tsy hisy afaka hanaiky. Mihantsia amin'ny DM, na milalaova eto amin'ny `/computer`.
in-fast-game-you = Efa ao anaty lalao haingana ianao. Vitao aloha izy vao manomboka hafa; hita ao amin'ny `/games` izy.
in-fast-game-other = Ao anaty lalao haingana hafa ny mpifanandrina aminao. Andramo indray rehefa tapitra izy.
event-waits-for-player = { $player }, miandry ny lalao haingana hafa ataonao ny lalaonao ao amin'ny { $name }. Vitao ao anatin'ny { $limit } izy, raha tsy izany dia resy ianao ary tsy milalao mandra-panindrinao ny **{ $button }**.
event-waits-for-channel = Miato ny { $name }, satria tsy mamela lalao eto intsony ity server ity. Hitohy izy rehefa ampidirina amin'ny `/server allow-channel` ity fantsona ity.
