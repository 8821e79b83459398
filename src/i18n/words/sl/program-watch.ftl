## A step of a run

nothing-has-run = Izvedla se še ni nobena vrstica.
no-lists-yet = V tem koraku ni nobenega seznama.
empty-list = prazen
more-items = in še { $n }
condition-is = { $code } je
earlier-output = Število prejšnjih vrstic, ki tu niso prikazane: { $n }.
sleep-is-skipped = V Kibitzu `sleep()` ne čaka.
hands-not-used = Podana kupčka nista uporabljena, ker v tem izvajanju `peter` in `pavel` nikoli nimata oba kart.
hands-on-dealing-lines = V tem zagonu tvoje vrstice za deljenje razdelijo dana kupčka.
hands-after-line = V tem zagonu gresta dana kupčka v `peter` in `pavel` po vrstici { $line }.
runs-as = se izvede kot
spoken-line = Vrstica { $line }.
spoken-condition = { $code } je { $value }.
spoken-value = { $name } je zdaj { $value }.
spoken-output = Izpiše: { $text }
spoken-end = Program se je končal.
step-over = Izvedi eno vrstico brez vstopa v funkcije, ki jih kliče (O)
spoken-method = V metodi { $method } iz razreda { $class }; self je { $object }.
spoken-call = V ukazni vrstici: { $code }.
spoken-gain = { $name } dobi: { $cards }.
spoken-loss = { $name } izgubi: { $cards }.
spoken-order = Vrstni red v { $name } se je spremenil.
piles-title = Kupčki kart
spoken-return = Vrne: { $value }.

## Why a program has stopped

cannot-read-line = Python ne razume vrstice { $line }
error-on-line = Napaka ustavi program v vrstici { $line }
out-of-memory = Programu zmanjka pomnilnika
stopped-by-limit = Program je tu ustavljen
python-died = Ustavil se je sam Python
    .hint = Kibitz ne ve, zakaj. Program lahko poženeš znova.
limit-of-lines = Program je po 20 milijonih vrstic ali 20 sekundah še vedno tekel, kar je meja. Se njegova zanka sploh konča? Pojdi na začetek in glej, kaj spremeni vsak obhod.
limit-of-output = Program je izpisal 1 MB besedila, kar je meja. Preveri, ali kakšna zanka ves čas izpisuje in se nikoli ne konča.
limit-of-memory = Program sme porabiti 256 MB pomnilnika. Preveri, ali kakšen seznam raste v zanki, ki se nikoli ne konča.
limit-of-time = Program je za eno ali nekaj vrstic porabil več kot 5 sekund, kar je meja. Preveri, ali kakšna vrstica dela z zelo velikim številom ali seznamom.
explain-tabs = Nekatere vrstice so zamaknjene s tabulatorji, druge s presledki. Povsod uporabi štiri presledke.
explain-missing-indent = Za vrstico, ki se konča z dvopičjem, mora biti naslednja vrstica bolj zamaknjena.
explain-indent = Vse vrstice istega bloka se morajo začeti v istem stolpcu. Bolj zamakni le za vrstico, ki se konča z dvopičjem.
explain-character = Ta znak je najbrž prišel s prosojnice ali iz urejevalnika besedil. Izbriši ga in ga vtipkaj znova. Python potrebuje navadne narekovaje in navaden minus.
explain-colon = Vrstica, ki se začne z `if`, `else`, `for`, `while`, `def` ali `class`, se mora končati z dvopičjem. Za `else` ne piši pogoja.
explain-equals = En znak `=` spremenljivki priredi vrednost. Dva znaka, `==`, primerjata dve vrednosti.
explain-bracket = En oklepaj nima zaklepaja ali pa zaklepaj nima oklepaja. Preštej jih v tej vrstici.
explain-self = Metoda dobi svoj objekt kot prvi parameter. V njeni vrstici `def` mora biti prvi parameter `self`.
explain-star-import = Po `from random import { "*" }` piši `shuffle(…)` in `seed(…)` brez `random.` spredaj.
explain-name = Ko se ta vrstica izvede, Python ne pozna imena `{ $name }`. Preveri, ali je pravilno zapisano in ali dobi vrednost pred to vrstico.
explain-local = Funkcija nekje priredi vrednost imenu `{ $name }`, zato je `{ $name }` njena lokalna spremenljivka. V tej vrstici še nima vrednosti.
explain-empty-pop = Seznam je prazen, zato `pop` nima česa vzeti. Preden vzameš element, preveri, ali ga seznam sploh ima.
explain-index = Seznam nima elementa s tem indeksom. Indeksi se začnejo z 0, zato je zadnji za ena manjši od dolžine.
explain-module = Python ne najde modula z imenom `{ $name }`. Preveri, ali je ime pravilno zapisano. Če je to tvoja datoteka, prilepi njeno besedilo sem namesto te vrstice. Kibitz poganja eno samo datoteko in ne more nameščati paketov.
explain-recursion = Drug v drugem teče preveč klicev. Ali kakšna funkcija kliče samo sebe in nikoli ne neha? Python dovoli približno 1000 takih klicev. Brskalnik jih dovoli manj, če gredo skozi vgrajeno funkcijo, kot je `str`.
explain-append = En `append` doda natanko en element. Za več elementov potrebuješ več klicev. Če jih želiš dodati kot eno terko, jih daj v še en par oklepajev.
explain-list-and-number = Ta vrstica primerja cel seznam s številom. Morda manjka indeks, na primer `[0]`, ali pa je bil med karte pomotoma dodan seznam.
explain-none = Neka vrednost v tej vrstici je `None`. Poglej vrstico { $line }. Klici, kot sta `append` in `shuffle`, spremenijo seznam in vrnejo `None`, zato njihovega rezultata ne shranjuj v spremenljivko.
python-two-print = To je Python 2. V Pythonu 3 je `print` funkcija, zato napiši `{ $new }`
python-two-more-prints =
    { $n ->
        [one] – in podobno še v { $n } vrstici.
        [two] – in podobno še v { $n } vrsticah.
        [few] – in podobno še v { $n } vrsticah.
       *[other] – in podobno še v { $n } vrsticah.
    }
python-two-wants = `{ $old }` je Python 2. V Pythonu 3 napiši `{ $new }`.
python-two-cmp = Python 3 metode `__cmp__` ne upošteva. Za `==` in `in` kliče `__eq__(self, other)`, za `<` in `>` pa `__lt__(self, other)`. Obe vrneta `True` ali `False`.
python-two-cmp-function = `cmp` je Python 2. V Pythonu 3 primerjaj z `<`, `>` in `==`, urejaj pa s `key=`.
python-two-division = Tu je potrebno celo število. V Pythonu 3 `/` vedno da decimalno število. Za celo število uporabi `//`.
explain-window-module = Modul `{ $name }` potrebuje okno ali zvok, program v Kibitzu pa nima ne enega ne drugega. Ta program poženi v Pythonu na svojem računalniku.
explain-left-out-module = Modul `{ $name }` je del Pythona, vendar ga Kibitz nima. Ta program poženi v Pythonu na svojem računalniku ali pa ga napiši brez tega modula.
explain-package = `{ $name }` je poseben paket, Kibitz pa ne more nameščati paketov. Ta program poženi v Pythonu na svojem računalniku ali pa ga napiši brez tega paketa.
explain-pasted-import = `{ $name }` je že v tem besedilu, zato uvoz ni potreben. Izbriši to vrstico z `import`.
explain-pasted-prefix = `{ $name }` je že v tem besedilu. Izbriši to vrstico z `import` in piši `{ $name }` namesto `{ $module }.{ $name }`.
explain-fence = Ta vrstica ni Python. V klepetih in na spletnih straneh označuje začetek ali konec kode. Izbriši jo.
explain-after-print = Zaklepaj funkcije `print` je prezgodaj. Vse, kar želiš izpisati, daj med oklepaja, na primer `print("%s" % ime)`.
explain-text-not-returned = Metoda v vrstici { $line } mora vrniti besedilo, vendar ne vrne ničesar. Tam uporabi `return` namesto `print`.
explain-text-method = `{ $method }` mora vedno vrniti besedilo. Drugo vrednost spremeniš v besedilo s `str(…)`.
python-two-backticks = Poševni narekovaji okoli vrednosti so Python 2. V Pythonu 3 napiši `repr(x)` ali `str(x)`. Za besedilo uporabi navadne narekovaje.
spoken-question = Program čaka na tvoj odgovor.
the-list-of-row = seznam { $name }
lists-left-out = Za vse sezname ni prostora. Število neprikazanih: vsaj { $n }.
variables-left-out = Za vse spremenljivke ni prostora. Število neprikazanih: { $n }.
still-running = Program še teče. Po njegovih vrsticah do tod se že lahko premikaš.
stopped-by-user = Program je bil ustavljen pred koncem. Po njegovih vrsticah do tod se lahko premikaš.
recording-ends-here = Vrstic po tem koraku je bilo preveč, da bi jih Kibitz posnel.
lines-skipped = Število vrstic, ki so se pred tem korakom izvedle brez snemanja: { $n }.
program-was-cut = Program se ni končal. Ukazna vrstica uporablja njegove spremenljivke, kakršne so bile po { $n }. izvedeni vrstici.
run-differs = Za nadaljevanje Kibitz program znova požene od začetka. Tokrat je program naredil nekaj drugega, morda zato, ker bere datum. Zdaj vidiš novo izvajanje.
error-at-prompt = V vpisani vrstici je napaka
try-the-prompt = Napiši program v urejevalnik ali pa spodaj preizkusi vrstico Pythona. Seznami se tu pokažejo kot karte.
prompt-field = Pythonova ukazna vrstica
prompt-hint = Vpiši vrstico Pythona
block-field = Naslednja vrstica bloka v Pythonovi ukazni vrstici
block-hint = Zamakni s presledki. Prazna vrstica konča blok.
answer-field = Tvoj odgovor programu
answer-hint = Vpiši odgovor in pritisni Enter
type-instead-of = Vpiši kaj drugega namesto: { $earlier }
take-back = Prekliči zadnjo vpisano vrstico ali odgovor
enlarge-output = Večji izpis
scroll-for-lists = ↕ Seznami: { $n }
