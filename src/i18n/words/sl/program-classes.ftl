## The task of classes

task-classes = Razredi
    .statement = Napiši Card, Deck in Hand, nato pa še igro Črni Peter.
    .cards = `Card` ima barvo in vrednost. Barve od 0 do 3 so križ, karo, srce in pik. Vrednosti gredo od 1 (as) do 13 (kralj). Karta se izpiše s svojim imenom. Karti sta enaki, če imata isto barvo in vrednost. Karte so urejene po barvi in nato po vrednosti.
    .piles = Nov `Deck` ima vsako od 52 kart enkrat. Zna se premešati, odstraniti karto in povedati, ali je bila v njem, vzeti zadnjo karto ter dano število kart po vrsti razdeliti med roke. `Hand` je `Deck`, ki ima ime in je na začetku prazen. Novo karto doda na konec.
    .game = `removeMatches` odvrže vse pare in vrne, koliko jih je bilo. Par sta karti iste vrednosti, ki sta obe rdeči ali obe črni. `play(names)` naredi roko za vsako od 2 do 8 imen, iz premešanega kupa izloči eno karto in razdeli ostale. Vsi odvržejo svoje pare. Nato igrajo po vrsti: vsak vzame karto najbližjemu sosedu, ki še ima karte, odvrže morebitni par in premeša svoje karte. Igra se konča, ko ostane ena karta.
how-classes-are-tested = Preizkus ima enajst ločenih preverjanj, zato ga lahko uporabiš, še preden končaš. Velike črke, strešice in podčrtaji v imenih niso pomembni. Delujejo tudi običajna slovenska in turška imena.
classes-file-name = karte
status-incomplete = Nedokončano
checks-pass = Uspešna preverjanja: { $n } od { $all }
classes-unchecked = *Ni preverjeno:* kaj igra izpiše, in imena kart, ki jih Kibitz ne pozna. Pozna angleške, slovenske in turške besede, števila in znake, kot je ♠.
check-card-str = Izpis karte
check-card-eq = Enakost kart
check-card-order = Urejenost kart
check-deck = Nov kup
check-shuffle = Mešanje
check-remove-card = Odstranjevanje karte
check-pop-card = Jemanje zadnje karte
check-hand = Roka je kup
check-deal = Deljenje
check-remove-matches = Odstranjevanje parov
check-game = Cela igra
check-passed = uspešno
check-failed = neuspešno
check-missing = manjka: `{ $name }`
check-differs = drugače kot v nalogi
check-blocked = najprej mora uspeti »{ $check }«
check-untested = ni bilo mogoče preveriti

## Why a check has not run

check-not-tested = Kibitz ni mogel dokončati preverjanja »{ $check }«, zato ne ve, ali je ta del pravilen.
check-too-slow = Tvoj program je tekel predolgo.
check-out-of-memory = Tvoj program je porabil več pomnilnika, kot ga ima tu na voljo.
check-python-stopped = Ustavil se je sam Python.
check-unrepeatable = Neki klic je enkrat dal napačen rezultat, ko ga je Kibitz ponovil, pa ne več.
similar-name = Naloga potrebuje `{ $wanted }`, tvoj program pa ima `{ $own }`. Če gre za isto stvar, spremeni ime.
class-replaced = Vrstica { $line } znova uporabi ime `{ $name }`, zato Python pozabi razred iz vrstice { $first }. Vse njegove metode daj v en razred, njegovega imena pa ne uporabljaj za nič drugega.
design-parameters = Naloga uporablja klic `{ $wanted }`, tvoj program pa pričakuje `{ $own }`. Uporabi parametre iz naloge, da ga bo Kibitz lahko preizkusil.
design-ranks = V nalogi gredo vrednosti od 1 (as) do 13 (kralj). V tvojem kupu gredo od { $low } do { $high }. Uporabi števila iz naloge, da bo Kibitz lahko preizkusil tvoje karte.
design-suits = V nalogi gredo barve od 0 do 3. V tvojem kupu gredo od { $low } do { $high }. Uporabi števila iz naloge, da bo Kibitz lahko preizkusil tvoje karte.
design-without-numbers = V nalogi karto naredimo iz dveh števil: `Card(1, 11)` je karin fant. Tvoj kup dela karte iz drugih podatkov, na primer iz nizov. Uporabi števila, da bo Kibitz lahko preizkusil tvoje karte.
design-input = V nalogi program igra sam. Tvoj v vrstici { $line } nekaj vpraša, preizkus pa lahko odgovori le s tipko Enter. Naj to izbere program.
design-unnamed-hands = V nalogi ima vsak igralec roko s svojim imenom, na primer `OldMaidHand("Allen")`. Tvoj `play` ne uporablja nobene roke z imenom, zato Kibitz igri ne more slediti.

## Statements outside the classes

statement-skipped = Stavek v vrstici { $line } se ni končal, zato se preizkus nadaljuje brez njega.
file-crashes = Datoteka se ob zagonu ustavi z napako v vrstici { $line }: { $error }
file-was-stopped = Stavek v vrstici { $line } se ni končal in Kibitz ga je ustavil.
two-reasons = { $first } · { $second }

## The calls of a failed check

does-not-come-back = Izvajanje je trajalo zelo dolgo, zato ga je Kibitz ustavil. Se zanka sploh konča?
lines-made-comments = Stavki, ki jih je preizkus preskočil, so tu komentarji.
own-chance = Tvoj program uporablja naključna števila, ki jih seme ne more ponoviti, zato so karte v tvojem Pythonu lahko drugačne.
call-got = dobljeno
call-expected = pričakovano
got-no-answer = klic se ni končal
got-orders = kolikokrat se je v { $n } mešanjih pojavil vsak vrstni red: { $counts }
got-cards-without = { $count }, brez { $cards }
got-cards-with = { $count }, odveč: { $cards }
got-other-game = igra, ki krši pravilo
want-cards = { $count }, vsaka enkrat
want-text = besedilo
want-other-text = besedilo, ki ga nima nobena druga karta
want-text-with-cards = besedilo z vsemi kartami ({ $n })
want-even-orders = šest vrstnih redov, vsak približno { $n }-krat
want-if-aces-low = { $value }, če je as najnižja karta
want-if-aces-high = { $value }, če je as najvišja karta
want-game = cela igra po pravilih

## The first move of a game that the rules do not allow

foul-no-hand = Nobena roka nima imena { $name }.
foul-two-hands = Dve roki s kartami imata ime { $name }.
foul-not-a-card = { $name } ima v roki nekaj, kar ni nobena od 52 kart.
foul-in-two-hands = Ista karta ({ $card }) je hkrati v dveh rokah. Vzeta karta mora zapustiti roko, v kateri je bila.
foul-cards-dealt = Število različnih kart, ki jih dobijo igralci, je { $n }.
foul-too-few-dealt = Število kart, ki jih dobi { $name }, je le { $n }.
foul-same-deal = Ti dve igri se začneta z enakimi ali skoraj enakimi kartami v rokah.
foul-out-of-turn = V potezi { $turn } karto vzame { $name }. Toda v prejšnji potezi jo vzame { $after }, zato je zdaj na vrsti { $due }.
foul-draws-when-out = V potezi { $turn } karto vzame { $name }, čeprav nima kart in ne igra več.
foul-not-neighbour = V potezi { $turn } { $name } vzame karto iz roke z imenom { $other }, čeprav med njima sedi igralec, ki še ima karte.
foul-no-pair = Iz roke z imenom { $name } izgine { $card }. Te karte ne dobi noben drug igralec in tudi ni odvržena v paru.
foul-keeps-pair = Na začetku poteze { $turn } ima { $name } v roki še vedno par: to sta { $card } in { $partner }.
foul-ends-early = Ko se `play` konča, je število kart v rokah { $n }.
foul-goes-on = Po { $n } potezah se igra še vedno ni končala.

## Mistakes in classes: a title and a hint

no-filler = Vsaka vrednost dobi ime naslednje
    .hint = Vrednosti se začnejo z 1, indeksi seznama pa z 0. Kaj je v tvojem seznamu imen na indeksu 0?
suits-reversed = Imena barv so v obratnem vrstnem redu
    .hint = Barva 0 je križ, 1 je karo, 2 je srce in 3 je pik. V kakšnem vrstnem redu so v tvojem seznamu?
cmp-ignored = `__cmp__` se nikoli ne pokliče
ace-unequal = As ni enak samemu sebi
    .hint = Če asu pred primerjavo spremeniš vrednost, ali jo spremeniš pri obeh kartah?
aces-in-between = As ni niti najnižja niti najvišja karta
    .hint = Izbereš lahko eno ali drugo, vendar se morajo vse primerjave ujemati. Ali asa v `self` in v `other` obravnavaš enako?
rank-missing = Manjkajo vse štiri karte ene vrednosti
    .hint = Vrednosti gredo od 1 do 13. Katero je prvo in katero zadnje število, ki ga da tvoj `range`?
shared-cards = Vsi kupi ali roke si delijo en seznam
    .hint = Seznam v telesu razreda ali v privzeti vrednosti nastane le enkrat. Ali `__init__` za vsak objekt naredi nov seznam?
biased-shuffle = Mešanje da nekatere vrstne rede pogosteje kot druge
    .hint = S katerimi mesti se sme zamenjati karta na indeksu `i`? Med njimi mora biti njeno lastno mesto, že obdelanih mest pa ne sme biti.
cards-overwritten = Mešanje izgublja karte
    .hint = Prvo prirejanje v tvoji zamenjavi prepiše eno karto. Kam to karto shraniš za drugo prirejanje?
hand-starts-full = Nova roka vsebuje cel kup
    .hint = Roka mora biti na začetku prazna. Kaj da v seznam `__init__` razreda `Deck`?
removes-while-looping = Nekateri pari niso odstranjeni
    .hint = Ko odstraniš karto, se karte za njo premaknejo za eno mesto naprej. Kaj to pomeni za zanko, ki gre čez isti seznam?
colour-ignored = Rdeča karta je v paru s črno
    .hint = Karti v paru imata isto vrednost in sta obe rdeči ali obe črni. Ali preveriš oboje?
maid-wrong-players = Igralci niso tisti iz seznama `names`
    .hint = Za vsako ime s seznama naredi eno roko in ji daj to ime.
maid-wrong-deal = Karte niso pravilno razdeljene
    .hint = Iz kupa izloči natanko eno karto. Ostalih 51 enakomerno razdeli pred prvo potezo.
maid-unshuffled = Kup ni premešan
    .hint = Kup premešaj pred deljenjem in v svojih razredih ne kliči `seed`.
maid-wrong-turn = Poteza krši pravila
    .hint = Igralci so na vrsti v krogu, vedno v isti smeri, tiste brez kart pa preskočimo. Vsak vzame eno karto najbližjemu sosedu, ki še ima karte.
maid-wrong-discard = Pari niso pravilno odvrženi
    .hint = Vsak odvrže svoje pare po deljenju in znova, ko vzame karto. Nobena druga karta ne zapusti igre.
maid-ends-early = Igra se konča prezgodaj
    .hint = Trajati mora, dokler ni odvrženih 25 parov in ostane ena karta. Kdaj se tvoja zanka ustavi?
maid-cards-go-round = Igra se ne konča
    .hint = Iste karte lahko krožijo okoli mize v nedogled. Ali vsak igralec premeša svoje karte, potem ko vzame novo?
