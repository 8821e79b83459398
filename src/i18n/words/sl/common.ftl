### Language: Slovenščina
### Slovenian, model-written. docs/translating.md has the syntax.

thousands = .
decimal-mark = ,
percent = { $value } %

## Cards

cards =
    { $n ->
        [one] { $n } karta
        [two] { $n } karti
        [few] { $n } karte
       *[other] { $n } kart
    }
pairs =
    { $n ->
        [one] { $n } par
        [two] { $n } para
        [few] { $n } pari
       *[other] { $n } parov
    }
suit-in-name =
    { $suit ->
        [clubs] križev
        [diamonds] karin
        [hearts] srčev
       *[spades] pikov
    }
card-name =
    { $rank ->
        [1] { $suit } as
        [2] { $suit }a dvojka
        [3] { $suit }a trojka
        [4] { $suit }a štirica
        [5] { $suit }a petica
        [6] { $suit }a šestica
        [7] { $suit }a sedmica
        [8] { $suit }a osmica
        [9] { $suit }a devetica
        [10] { $suit }a desetica
        [11] { $suit } fant
        [12] { $suit }a dama
       *[13] { $suit } kralj
    }
card-name-as-object =
    { $rank ->
        [1] { $suit }ega asa
        [2] { $suit }o dvojko
        [3] { $suit }o trojko
        [4] { $suit }o štirico
        [5] { $suit }o petico
        [6] { $suit }o šestico
        [7] { $suit }o sedmico
        [8] { $suit }o osmico
        [9] { $suit }o devetico
        [10] { $suit }o desetico
        [11] { $suit }ega fanta
        [12] { $suit }o damo
       *[13] { $suit }ega kralja
    }

## The frame of the page

war = Vojna
old-maid = Črni Peter
views = Pogledi
menu = Meni
language = Jezik
theme = Videz
theme-system = Videz: samodejno
theme-light = Videz: svetlo
theme-dark = Videz: temno
theme-projector = Videz: projektor
full-screen = Celoten zaslon
full-screen-failed = Celoten zaslon tu ni dovoljen. Odprite celo stran ali pritisnite F11.
full-page = Cela stran
close = Zapri
copy = Kopiraj
copied = Kopirano.
copy-by-hand = Odložišče tu ni dovoljeno. Označite to besedilo in ga kopirajte sami.

## Controls

deal = Razdeli
one-round = En krog
play-to-end = Igraj do konca
one-step = Ena poteza
back = Poteza nazaj
restart = Nazaj na začetek
pause = Premor
skip = Skoči na izid
timeline = Poteza v igri
step-of = *{ $n }* / { $all }
more-controls = Več možnosti
speed = Hitrost
speed-slow = Hitrost: počasi
speed-normal = Hitrost: zmerno
speed-fast = Hitrost: hitro
speed-instant = Hitrost: takoj
predict = Ugibaj
predict-explained = Ugibaj: igra se ustavi, ko sta karti obrnjeni, da lahko uganete, kdo ju pobere
keys = Tipke
space-key = Preslednica
keys-hint = Daljinec za predstavitve premika za potezo naprej in nazaj. Na časovnici črtica pomeni konec kroga, enačaj pa enaki karti.
letter-keys = Uporabljaj črke in tipko ? kot bližnjice

## The table

table = Igralna miza
the-deal = Začetek
round-and-turn = { $round }. krog · { $n }. poteza
round-and-step = { $round }. krog · { $n }. poteza
next-turn = { $n }. poteza
top = gornja
won-this-round = dobljeno v krogu
discarded = Izločeno
war-dealt = Karte so razdeljene. Kdor ima višjo gornjo karto, pobere obe.
empty-at-deal = Eden od igralcev že na začetku nima kart.
who-takes = { $first } proti { $second }. Kdo pobere karte in v kakšnem vrstnem redu?
one-war = { $tie } proti { $tie }: vojna!
several-wars =
    { $n ->
        [one] { $tie } proti { $tie }: { $n } vojna zapored!
        [two] { $tie } proti { $tie }: { $n } vojni zapored!
        [few] { $tie } proti { $tie }: { $n } vojne zapored!
       *[other] { $tie } proti { $tie }: { $n } vojn zapored!
    }
who-wins-war = Zdaj { $first } proti { $second }. Kdo pobere karte?
takes-both = { $high } je več kot { $low }, zato *{ $name }* pobere obe karti.
wins-war =
    { $n ->
        [one] { $high } je več kot { $low }, zato *{ $name }* pobere { $n } karto.
        [two] { $high } je več kot { $low }, zato *{ $name }* pobere { $n } karti.
        [few] { $high } je več kot { $low }, zato *{ $name }* pobere { $n } karte.
       *[other] { $high } je več kot { $low }, zato *{ $name }* pobere { $n } kart.
    }
tie-discarded = { $value } in { $value }: karti sta enaki, zato gresta iz igre.
too-few-for-war = { $value } in { $value } pomenita vojno, a v kupčku je premalo kart.
war-runs-short = Nato { $value } proti { $value }, a v kupčku je premalo kart.
wins-by-empty-hand = Zmaga *{ $name }*: { $loser } nima več kart.
wins-by-short-hand = Zmaga *{ $name }*: { $loser } ima premalo kart.
draw-by-empty-hands = *Neodločeno:* oba kupčka sta prazna.
draw-by-short-hand = *Neodločeno:* za vojno je premalo kart.
it-is-a-draw = *Neodločeno.*
never-ends =
    { $n ->
        [one] *Igra se nikoli ne konča:* ponavlja se na { $n } potezo.
        [two] *Igra se nikoli ne konča:* ponavlja se na { $n } potezi.
        [few] *Igra se nikoli ne konča:* ponavlja se na { $n } poteze.
       *[other] *Igra se nikoli ne konča:* ponavlja se na { $n } potez.
    }
stopped-at-limit = *Nedokončano:* Kibitz igro ustavi po { $n } potezah.
badge-wins = zmaga
badge-loses = izgubi
badge-takes = vzame
badge-gives = da
badge-out = brez kart
old-maid-dealt = Iz igre je { $card }, druge karte so razdeljene.
everyone-discards = Vsi odložijo svoje pare, skupaj { $n }.
picks-card = { $from } odda karto: *{ $name }* vzame { $card } in premeša.
picks-and-discards = { $from } odda karto: *{ $name }* vzame { $card } in odloži par.
loses = Izgubi *{ $name }*: ostane { $card }.
from-player = odda { $name }
a-pair = par
no-pair = ni para
pairs-out = Pari
count-of = { $n } od { $all }
taken-next = naslednja
odd-card = brez para

## The deal

seed-is = Seme *{ $seed }*
deal-title = Karte in igralci
own-hands = Vpiši svoja kupčka
hands-hint = Vpišite ali prilepite vsak kupček v svojo vrstico, z gornjo karto na začetku: [6, 1, 5] ali 6 1 5 ali A K Q 10.
copy-deal = Kopiraj kupčka kot Python
seed = Seme
seed-hint = Seme določa, kako se karte premešajo. Program, ki pred mešanjem pokliče seed() s tem številom, dobi enake karte.
hands-stay = Igra uporabi kupčka, ki ste ju vpisali, zato to seme ne spremeni delitve.
deal-from-seed = Raje razdeli s tem semenom
players-button = Igralci
bring-back-hands = Vrni kupčka, ki sta bila vpisana
names = Imena, ločena z vejicami
players = Število igralcev
player = Igralec { $n }
maid = Karta, ki gre iz igre
maid-usual = { $card } (kot v besedilu predavanja)
maid-of-listing = { $card } (kot v programu s predavanja)
put-on-table = Položi na mizo

## Rules

rules = Pravila
other-rules = *Druga pravila*
other-deck = *Drug komplet*
deck-is-for-next-deal = Vpisana kupčka ostaneta na mizi. Ta komplet se uporabi, ko naslednjič pritisnete Razdeli.
war-explained = Oba igralca obrneta gornjo karto. Kdor ima višjo, pobere obe in ju da na dno svojega kupčka. Kdor ostane brez kart, izgubi.
classroom = Kot na vajah
classroom-explained = Karte od 1 do 6, vsaka dvakrat. Enaki karti gresta iz igre, zmagovalec pa da na dno najprej svojo karto.
ordinary = Običajna vojna
ordinary-explained = 52 kart, as je najvišji. Enaki karti sprožita vojno: ena karta zakrita in ena odkrita, zmagovalec pobere vse.
single-options = Spremeni posamezna pravila
deck = Karte
deck-hint = 6x2 pomeni karte od 1 do 6 po dvakrat, standard pa 52 kart.
tie = Pri enakih kartah
tie-discard = Karti gresta iz igre
tie-war = Začne se vojna
down = Zakritih kart v vojni
short = Če je kart premalo za vojno
short-lose = Manjši kupček izgubi
short-draw = Igra je neodločena
short-last = Obrne se zadnja karta
pickup = Vrstni red dobljenih kart
pickup-winner = Najprej zmagovalčeve
pickup-loser = Najprej poraženčeve
pickup-first = Najprej karte prvega igralca
pickup-stack = Po parih, od zadnjega
pickup-sorted = Najprej najvišje
pickup-shuffle = Premešano
old-maid-explained = Ena karta gre iz igre, druge se razdelijo. Vsi odložijo pare: po dve karti enake vrednosti, obe rdeči ali obe črni. Nato vsak po vrsti vzame zadnjo karto naslednjega igralca, odloži morebitni par in premeša. Po 25 parih ostane ena karta in kdor jo ima, izgubi.
players-and-maid = Izberi igralce in izločeno karto

## Examples: a title and a note

examples = Primeri
example-first = Prvi primer iz naloge
    .note = En krog, z enakima kartama v 3. potezi
example-second = Drugi primer iz naloge
    .note = Cela igra z 28 potezami
example-draw = Neodločena igra
    .note = Kupčka se izpraznita hkrati
example-longest = Najdaljša igra z vaj
    .note = 70 potez z dvanajstimi kartami
example-endless = Neskončna igra
    .note = S kartami od 1 do 7 se nekatere igre nikoli ne končajo
example-lecture = Črni Peter kot v programu s predavanja
    .note = Brez križeve dame

## Printed output

output = Izpis
output-title = Izpis programa
output-excerpt = Igra je dolga, zato so prikazane le poteze od { $first } do { $last }.
method = Kako program igra
method-turns = Po potezah
method-rounds = Po krogih
method-one-round = En krog
printed-at-start = { $name } v začetku:
printed-at-end = { $name } na koncu:
printed-suit =
    { $suit ->
        [clubs] Križ
        [diamonds] Karo
        [hearts] Srce
       *[spades] Pik
    }
printed-rank =
    { $rank ->
        [1] As
        [11] Fant
        [12] Dama
        [13] Kralj
       *[other] { $rank }
    }
printed-card = { $suit } { $rank }
printed-hand = Kupček { $name } vsebuje
printed-hand-empty = Kupček { $name } je prazen
printed-pick = Kupček { $name } dobi: { $card }
printed-match = Kupček { $name }: { $card } in { $partner } sta par
printed-dealt = Razdeljene karte
printed-discarded = Kupčki brez parov
printed-over = Kupčki na koncu
printed-loser = Izgubi { $name }

## Names in the Python programs: those of a lesson in this language, and otherwise the English ones

python-war-cards = karte
python-peter-card = petrova
python-pavel-card = pavlova
python-peter-cards = petrove
python-pavel-cards = pavlove
python-new-peter = novi_peter
python-new-pavel = novi_pavel
python-peter-rest = petrov_ostanek
python-pavel-rest = pavlov_ostanek
python-playing = igramo
python-war-card = karta
python-suit = suit
python-rank = rank
python-suit-list = suitList
python-rank-list = rankList
python-print-deck = printDeck
python-old-maid-hand = OldMaidHand
python-old-maid-game = OldMaidGame

## Sharing

share = Objavi
link = Povezava na to potezo
link-is-local = Ta naslov deluje le na tem računalniku. Za študente igro spodaj prenesite in jo naložite v spletno učilnico.
copy-link = Kopiraj povezavo
hide-controls = Skrij pred študenti
stays-hidden = Gumbi, ki so skriti na tej strani, so skriti tudi v vseh povezavah in datotekah, ki jih delite z nje.
hide-deal = Razdeli
hide-end = Igraj do konca
hide-timeline = Časovnica
hide-rules = Pravila
hide-python = Python
snippet = HTML za stran predmeta
copy-snippet = Kopiraj HTML
download-hint = Dobite eno datoteko, ki deluje brez interneta. Odpre to igro s temi nastavitvami.
download-game = Prenesi to igro
download-in-frame = Če datoteke ni, to spletišče ne dovoli prenosov: odprite celo stran in poskusite tam.
download-failed = Datoteke ni bilo mogoče pripraviti. Znova naložite stran in poskusite še enkrat.

## Bad input

bad-value = Kibitz v tej povezavi ne more uporabiti { $key }={ $value }, zato tega ne upošteva. { $reason }
link-too-long = Povezava je daljša od meje 8 KB, zato ni upoštevana.
bad-request = Kibitz ne pozna zahteve »{ $word }«. Pošljite »load« s poljem »link« ali »press« s poljem »action«.
allowed-values = Dovoljeno: { $values }.
seed-range = Seme je celo število od 0 do 18446744073709551615.
step-form = Poteza je celo število od 0 naprej ali beseda »end«, ki pomeni konec.
deck-form = Vpišite število vrednosti in ponovitev, na primer 6x2, ali besedo »standard« za 52 kart.
deck-size = Kart je lahko od 2 do { $n }.
maid-form = Karto zapišite z vrednostjo (A, 2 do 10, J, Q, K) in barvo (C, D, H, S).
two-names = Vojna potrebuje dve imeni, ločeni z vejico.
two-to-eight-names = Črni Peter potrebuje od 2 do 8 imen, ločenih z vejicami.
name-too-long = Ime ima lahko največ { $n } znakov.
two-hands =
    { $n ->
        [one] Tu je { $n } kupček, vojna pa potrebuje dva: vsakega v svoji vrstici ali ločena z /.
        [two] Tu sta { $n } kupčka, vojna pa potrebuje dva: vsakega v svoji vrstici ali ločena z /.
        [few] Tu so { $n } kupčki, vojna pa potrebuje dva: vsakega v svoji vrstici ali ločena z /.
       *[other] Tu je { $n } kupčkov, vojna pa potrebuje dva: vsakega v svoji vrstici ali ločena z /.
    }
not-a-card = »{ $word }« ni karta. Karta je število od 0 do 255 ali J, Q, K ali A.
too-many-cards = Vojna ima lahko največ { $n } kart.
unclosed-bracket = Oklepaj je odprt, a ne zaprt.
hands-too-long = Besedilo je daljše od meje 8 KB, ki zadošča za 208 kart.
both-hands-named = Oba kupčka imata ime { $name }. Vsakemu dajte ime drugega igralca.
only-plain-lists = »{ $code }« je koda v Pythonu, to polje pa kode ne izvaja. Vpišite navadne sezname, na primer [6, 1, 5].

## The Python panel

download = Prenesi
without-programs = Iz datoteke izpusti programe v Pythonu, za domačo nalogo
never-stops = Ta igra je neskončna, zato se program nikoli ne ustavi. Prekinete ga s Ctrl+C.
runs-past-limit = Miza se ustavi po { $n } potezah. Program teče naprej in se morda nikoli ne ustavi.
needs-equal-hands = Program za en krog potrebuje enako velika kupčka, zato vidite program, ki igra po potezah.
one-round-is-over = Ta program se je že končal: odigra le prvi krog.

## Sentences made of other texts

titled = *{ $title }.* { $text }
plain-text = { $text }
two-sentences = { $first } { $second }

## The ways to the program screen, whose own words are in its folder

your-program = Tvoj program
run-instead = Raje poženi program tukaj
check-instead = Raje preveri izpis
run-line-by-line = Poženi ta program po vrsticah
python-missing = Python tu ni na voljo
python-absent = Ta izvod Kibitza ne vsebuje Pythona. Program lahko poženeš na celotnem spletišču ali v datoteki kibitz-python.html.
python-missing-offer = Program lahko poženeš na svojem računalniku in tukaj preveriš njegov izpis.
program-form = Program v povezavi je poškodovan. Je povezava kopirana v celoti?
program-too-long = Program ima lahko največ 100 KB.

## The check view

check-program = Preveri program
paste-output = Prilepi, kar je izpisal tvoj program
example = Primer
clear = Počisti
undo-clear = Razveljavi
open-file = Datoteka …
unreadable-file = Te datoteke ni mogoče prebrati. Prilepi njeno besedilo.
not-text = To ni navadno besedilo, temveč slika, Wordov dokument ali kaj podobnega. Kopiraj, kar je izpisal tvoj program, in to prilepi.
lines-unshown = Preverjenih, a neprikazanih vrstic: { $n }. Če prilepiš znova, zamenjaš vse.
check = Preveri
check-title = Ali tvoj program igra pravilno?
check-how = Program naj izpiše oba kupčka na začetku in nato po vsakem krogu ali po vsaki potezi. Prilepi celoten izpis ali sem povleci datoteko.
check-private = Kibitz odigra iste karte in poišče prvo napačno vrstico. Tvoje besedilo se nikamor ne pošlje.
check-task = Naloga
check-task-any = Razberi iz izpisa
check-task-round = En krog
check-task-game = Cela igra
correct = Pravilno
all-right = Vsi izpisani kupčki so pravilni
checked-turns =
    { $n ->
        [one] Preverjeno: { $n } poteza, vsaka posebej.
        [two] Preverjeno: { $n } potezi, vsaka posebej.
        [few] Preverjeno: { $n } poteze, vsaka posebej.
       *[other] Preverjeno: { $n } potez, vsaka posebej.
    }
checked-rounds =
    { $n ->
        [one] Preverjeno: kupčka po { $n } krogu.
        [two] Preverjeno: kupčka po { $n } krogih.
        [few] Preverjeno: kupčka po { $n } krogih.
       *[other] Preverjeno: kupčka po { $n } krogih.
    }
checked-end =
    { $n ->
        [one] Preverjeno: le končna kupčka po { $n } potezi.
        [two] Preverjeno: le končna kupčka po { $n } potezah.
        [few] Preverjeno: le končna kupčka po { $n } potezah.
       *[other] Preverjeno: le končna kupčka po { $n } potezah.
    }
checked-growing =
    { $n ->
        [one] Preverjeno: nova seznama, kako rasteta v { $n } potezi.
        [two] Preverjeno: nova seznama, kako rasteta v { $n } potezah.
        [few] Preverjeno: nova seznama, kako rasteta v { $n } potezah.
       *[other] Preverjeno: nova seznama, kako rasteta v { $n } potezah.
    }
reached-end = Igra pride do konca.
end-untested = Pri zadnjih izpisanih kupčkih igra še ni končana, zato njen konec ni preizkušen.
required-task-done = To je celotna obvezna naloga. Nadaljnji krogi in konec igre niso preizkušeni.
stops-mid-round = *Izpis se konča sredi kroga.* Če je prilepljen ves izpis, se tvoja zanka konča prezgodaj.
right-so-far = Do tu pravilno
not-over-yet = Kupčki so pravilni, a igra še ni končana
stops-early = *Izpis se konča, ko imata oba igralca še karte.* Če je prilepljen ves izpis, preveri pogoj svoje zanke.
winner-by-rules = Po pravilih zmaga *{ $name }*.
draw-by-rules = Po pravilih je *neodločeno*.
no-winner-yet = Igra še nima zmagovalca.
cards-held = Število kart: { $name } { $count }, { $other } { $others }.
closing-unchecked = Besedilo od vrstice { $line } naprej, na primer kdo zmaga, ni preverjeno.
only-hands-checked = Preverjeni so le kupčki, in to le za to delitev.
passed-over = Vrstica { $line } in njej podobne ne štejejo za kupčke.
tie-tested = Pride tudi do enakih kart in program ravna pravilno.
tie-untested = *Do enakih kart ne pride,* zato ta del ni preizkušen. V program vpiši ta kupčka in preveri znova:
first-wrong-line = Prva napačna vrstica je { $line }
one-mistake-fits = Ta napaka pojasni celoten izpis.
another-deal-tells = Poženi program z drugo delitvijo, da ugotoviš, katera je prava.
no-mistake-fits = Kibitz te napake ne prepozna.
rarer-mistake = Enak izpis bi dala tudi redkejša napaka: { $title }.
ends-whole-game = Ta kupčka sta pravilen konec cele igre. Če je to tvoja naloga, jo izberi v polju Naloga.
taken-for-end = Ta kupčka štejeta za konec igre. Če tvoj program odigra en krog, to izberi v polju Naloga.
python-says = Python javlja: `{ $error }`
only-the-start = Izpis je daljši od 2 MB, zato je preverjen le začetek. Se zanka sploh kdaj konča?
out-of-turns = Ta delitev zahteva preveč potez, zato Kibitz ne more preizkusiti vseh možnih napak. Poskusi delitev z manj kartami.
after-turn = Po { $n }. potezi
right-until = Po { $n }. potezi je še vse prav
hand-after-turn = { $name } po { $n }. potezi
hand-after-round = { $name } po krogu
hand-at-end = { $name } na koncu igre
hand-past-end = { $name }: po pravilih do tega kupčka ne pride
should-be = Pravilno
was-printed = Izpisano
wrong-card = { $text }, napačno
watch-on-table = Poglej na mizi
return = ← Nazaj
no-verdict = Brez ocene
cannot-tell = Kibitz ne more ugotoviti, ali je to pravilno
found-too-few =
    { $n ->
        [one] V besedilu je { $n } kupček, potrebni pa so vsaj štirje: dva na začetku in dva pozneje.
        [two] V besedilu sta { $n } kupčka, potrebni pa so vsaj štirje: dva na začetku in dva pozneje.
        [few] V besedilu so { $n } kupčki, potrebni pa so vsaj štirje: dva na začetku in dva pozneje.
       *[other] V besedilu je { $n } kupčkov, potrebni pa so vsaj štirje: dva na začetku in dva pozneje.
    }
found-unpaired = Od vrstice { $line } naprej ni jasno, katera kupčka sodita skupaj.
found-unclosed = Seznam v vrstici { $line } nima zaklepaja. Je prilepljen v celoti?
found-two-readings = Ni jasno, katera števila v vrstici { $line } so karte, ocena pa je odvisna od tega.
found-several-runs = V vrstici { $line } se program zažene znova. Prilepi le en zagon.
found-bad-deal = Prva kupčka, od vrstice { $line }, nista delitev: to sta dva navadna seznama števil od 0 do 255, skupaj z največ { $n } kartami.
found-error-first = Kupčki so pravilni, a pred njimi je v vrstici { $line } napaka. Če je iz prejšnjega zagona, jo izpusti, sicer jo najprej odpravi.
found-only-empty = Po delitvi sta le dva prazna kupčka, kar bi izpisal tudi program, ki ne naredi ničesar. Poženi ga z drugo delitvijo.
found-no-fault = Kibitz ne najde napake, a igra je predolga, da bi jo preveril v celoti. Poženi program z manj kartami.
found-crash = Program se ustavi z napako, preden izpiše dovolj kupčkov. Najprej jo odpravi: vzrok navaja Pythonovo sporočilo.
found-interrupt = Program je prekinjen, preden izpiše rezultat, zato se njegova zanka najbrž nikoli ne konča. Ali vsak obhod spremeni kupčka? Izpiši ju znotraj zanke.
found-endless-game = Kupčki so pravilni, ta igra pa se po pravilih nikoli ne konča. Poženi program z drugo delitvijo.
found-program = To je program, ne njegov izpis. Poženi ga in prilepi le to, kar izpiše.
found-old-maid = Te karte imajo barve, kot pri igri Črni Peter. Tu je mogoče preveriti le izpis igre Vojna, v katerem so karte števila.
found-face-cards = V vrstici { $line } je karta s črko ali barvo. Preveriti je mogoče le števila, na primer 13 za kralja.
found-cut-start = Videti je, da se besedilo ne začne z obema celima kupčkoma. Je prilepljen tudi začetek?
found-cut-end = Besedilo je morda odrezano sredi kupčka v vrstici { $line }. Prilepi ga v celoti, s koncem zadnje vrstice vred.
found-first-winnings = Po delitvi so izpisane le prve dobljene karte. Je prilepljeno vse? Če je, koliko potez odigra tvoja zanka?
found-mid-turn = V kupčkih od vrstice { $line } naprej manjkata pravkar odigrani karti. Kupčka izpiši, ko ju zmagovalec že ima.
found-skipped-turns = Do teh kupčkov v igri res pride, a pred vrstico { $line } so poteze izpuščene. Se tvoja zanka konča prezgodaj? Kupčka izpiši po vsaki potezi.
found-empty-lists = Prazna seznama od vrstice { $line } sta lahko napačna kupčka ali nova seznama pred krogom. Izpiši le kupčka.
needed-output = Pred zanko dodaj `print(peter, pavel)` in po njej znova izpiši oba kupčka. Drugih seznamov ne izpisuj.

## What is wrong: a title and a hint, never the solution

hand-is-wrong = Ta kupček ni v skladu s pravili
    .hint = Odigraj karte ročno od zadnjega pravilnega stanja. Kje tvoj program naredi kaj drugega?
plays-on = Program izpiše kupčka, do katerih ne pride
    .hint = Kdaj naj se zanka ustavi in kaj takrat izpiše?
not-cards = V tem kupčku je nekaj, kar ni karta
    .hint = Če je to None, poišči klic, kot je append, ki spremeni seznam, a ničesar ne vrne.
crashes = Program se ustavi z napako
    .hint = Kupčki pred njo so pravilni. Sporočilo o napaki navaja vrstico tvojega programa.
does-not-stop = Program se ne ustavi sam
    .hint = Kupčki pred tem so pravilni. Kaj se mora spremeniti, da se zanka konča, in ali se to zgodi v vsakem obhodu?
several-mistakes = Tak izpis lahko povzročijo različne napake
    .hint = Vsaka od teh pojasni celoten izpis:
mistake-loser-card-first = Poraženčeva karta gre pod kupček prva
    .hint = Zmaga pravi igralec. Čigava karta naj gre prva pod kupček?
mistake-first-player-card-first = Karta prvega igralca gre vedno prva pod kupček
    .hint = Poglej potezo, ki jo dobi drugi igralec. Čigava karta naj bo takrat prva?
mistake-lower-card-wins = Zmaga nižja karta
    .hint = Preberi svojo primerjavo na glas. Kdo dobi karti, ko je resnična?
mistake-tie-to-first = Enaki karti dobi prvi igralec
    .hint = Enaki karti gresta iz igre. Katera veja tvojega programa se izvede, ko sta karti enaki?
mistake-tie-to-second = Enaki karti dobi drugi igralec
    .hint = Enaki karti gresta iz igre. Katera veja tvojega programa se izvede, ko sta karti enaki?
mistake-tie-returned = Enaki karti se vrneta lastnikoma
    .hint = Enaki karti gresta iz igre. Ali je takrat treba kaj dodati v kupček?
mistake-tie-not-removed = Enaki karti ostaneta na vrhu
    .hint = Zato se ista poteza ponavlja. Kdaj vzameš karti s kupčkov?
mistake-takes-from-bottom = Karte se jemljejo z dna
    .hint = Gornja karta je prva v seznamu. S katerega konca jemlje tvoj program?
mistake-winnings-on-top = Dobljeni karti gresta na vrh
    .hint = Sodita pod kupček. Kateri konec seznama je to?
mistake-keeps-one-card = Zmagovalec obdrži le eno karto
    .hint = Na mizi sta dve karti. Kaj se zgodi z drugo?
mistake-leftovers-dropped = Neodigrane karte se izgubijo
    .hint = Krog se konča s krajšim kupčkom. Kaj se zgodi z ostankom daljšega?
mistake-leftovers-last = Neodigrane karte pristanejo pod dobljenimi
    .hint = Te karte sploh niso zapustile kupčka. Katere karte naj bodo v naslednjem krogu na vrhu?
mistake-nested-pairs = Dobljeni karti gresta v seznam kot podseznam
    .hint = Poglej notranje oklepaje. Koliko elementov naj doda dobljena poteza?
mistake-every-pair = Vsaka karta igra proti vsaki
    .hint = Karta igra enkrat, proti karti na istem mestu. Koliko potez ima tvoj krog?
mistake-last-pair-missed = Zadnji par se ne odigra
    .hint = Preštej obhode svoje zanke in karte v kupčku.
mistake-shared-list = Igralca si delita en seznam
    .hint = Kupčka sta vedno enaka. Koliko novih seznamov ustvari tvoj program?
mistake-prints-old-hands = Znova se izpiše delitev
    .hint = V katera seznama gredo dobljene karte in katera izpišeš?
mistake-loops-past-empty = Zanka teče naprej, ko je kupček že prazen
    .hint = Vse poteze so pravilne. Koliko igralcev mora imeti karte za naslednjo?
mistake-winner-card-stays = Zmagovalčeva karta ostane na vrhu
    .hint = Oba igralca položita karto na mizo. Koliko jih tvoj program vzame s kupčkov?
mistake-keeps-losers-card = Zmagovalec obdrži le poraženčevo karto
    .hint = Na mizi sta dve karti. Kaj se zgodi z zmagovalčevo?
mistake-tie-to-next-winner = Enaki karti dobi naslednji zmagovalec
    .hint = V tej nalogi gresta enaki karti iz igre. Kje čakata v tvojem programu?
mistake-stops-at-tie = Igra se ustavi pri enakih kartah
    .hint = Iz igre gresta le enaki karti. Kaj naredi tvoja zanka za tem?
mistake-stops-one-card-early = Igra se ustavi eno karto prezgodaj
    .hint = Ali igralec z eno karto še lahko igra? Preizkusi pogoj svoje zanke na takem kupčku.
mistake-if-for-elif = En obhod zanke odigra več potez
    .hint = Ko prva primerjava premakne karti, kateri karti vidi naslednja?
mistake-removes-while-zipping = Vsak drugi par je preskočen
    .hint = Kaj se zgodi z mesti kart, če se seznam spremeni, medtem ko gre zanka čezenj?
mistake-compares-after-loop = Odigra se le zadnji par
    .hint = Katere tvoje vrstice se izvedejo za vsak par in katere le enkrat?

## The lab

lab = Laboratorij
lab-question = Kaj naj se igra
lab-answer = Rezultat
lab-title = Kaj se zgodi v veliko igrah?
lab-how = Se vsaka igra konča? Ima prvi igralec prednost? Kako dolgo traja igra? Pritisnite *Poženi*, nato spremenite pravilo in primerjajte.
game = Igra
games = Število iger
games-range = Število iger je celo število od 1 do { $n }. Za vse delitve označite »Vse možne delitve«.
every-deal = Vse možne delitve
deals-count =
    { $n ->
        [one] { $deals } delitev
        [two] { $deals } delitvi
        [few] { $deals } delitve
       *[other] { $deals } delitev
    }
deals-digits =
    { $n ->
        [one] Njihovo število ima { $n } števko
        [two] Njihovo število ima { $n } števki
        [few] Njihovo število ima { $n } števke
       *[other] Njihovo število ima { $n } števk
    }
play-has-chance = Ni mogoče: karte se mešajo med igro
census-needs-no-chance = Pri tej igri se karte mešajo tudi med igro, zato delitev ne določa izida.
census-too-large = Ta kup ima preveč možnih delitev. Laboratorij odigra največ { $n } iger.
run-sample = Poženi vzorec velikosti { $n }
another-sample = Drug vzorec
run = Poženi
stop = Ustavi
old-maid-for =
    { $n ->
        [one] Črni Peter za { $n } igralca
        [two] Črni Peter za { $n } igralca
        [few] Črni Peter za { $n } igralce
       *[other] Črni Peter za { $n } igralcev
    }
face-down =
    { $n ->
        [one] { $n } zakrita
        [two] { $n } zakriti
        [few] { $n } zakrite
       *[other] { $n } zakritih
    }
sample-of-seed = Vzorec, seme { $seed }
dealing = Karte se delijo …
nothing-played = Ustavljeno pred prvo prešteto igro.
the-one-ends = Edina igra se konča.
all-end = Konča se vsaka od { $n } iger.
some-never-end =
    { $n ->
        [one] { $n } od { $all } iger se nikoli ne konča.
        [two] { $n } od { $all } iger se nikoli ne končata.
        [few] { $n } od { $all } iger se nikoli ne končajo.
       *[other] { $n } od { $all } iger se nikoli ne konča.
    }
some-unfinished =
    { $n ->
        [one] { $n } od { $all } iger ob omejitvi še traja.
        [two] { $n } od { $all } iger ob omejitvi še trajata.
        [few] { $n } od { $all } iger ob omejitvi še trajajo.
       *[other] { $n } od { $all } iger ob omejitvi še traja.
    }
seats-equal = Oba igralca zmagata natanko enako pogosto.
seats-alike = Noben igralec nima očitne prednosti.
wins-more =
    { $n ->
        [one] *{ $name }* dobi { $n } igro več kot { $other }.
        [two] *{ $name }* dobi { $n } igri več kot { $other }.
        [few] *{ $name }* dobi { $n } igre več kot { $other }.
       *[other] *{ $name }* dobi { $n } iger več kot { $other }.
    }
loses-more =
    { $n ->
        [one] *{ $name }* izgubi { $n } igro več kot { $other }.
        [two] *{ $name }* izgubi { $n } igri več kot { $other }.
        [few] *{ $name }* izgubi { $n } igre več kot { $other }.
       *[other] *{ $name }* izgubi { $n } iger več kot { $other }.
    }
census-incomplete = Odigran je le del delitev, ki niso izbrane naključno. Številke za vse delitve so lahko drugačne.
half-take-turns = Polovica končanih iger se konča do *{ $n }.* poteze.
half-take-steps = Polovica iger se konča do *{ $n }.* koraka.
progress = Odigrane igre
games-played =
    { $n ->
        [one] { $n } igra
        [two] { $n } igri
        [few] { $n } igre
       *[other] { $n } iger
    }
stopped-at = Ustavljeno pri { $n } od { $all }
worker-died = Eden od procesov laboratorija se ne odziva več. Njegove igre odigrajo drugi, zato številke ostanejo pravilne.
rate = { $n } na sekundo
exact = natančno
intervals-are = s 95-odstotnimi intervali zaupanja
seat-wins = Zmaga { $name }
seat-loses = Izgubi { $name }
draws = Neodločeno
endless-games = Neskončne
unfinished-games = Nedokončane
before = prej: { $value }
before-was = *Prej:* { $run }.
turns-of-game = Koliko potez traja igra
steps-of-game = Koliko korakov traja igra
median = Mediana
mean = Povprečje
longest = Najdaljša
histogram = Histogram dolžin iger. Isti podatki so v tabeli za njim.
column-turns = Poteze
column-steps = Koraki
column-games = Igre
column-share = Delež
legend = Deleži končanih iger. Poudarjeni stolpec vsebuje mediano.
legend-with-old = Deleži končanih iger. Poudarjeni stolpec vsebuje mediano, črtice kažejo prejšnji zagon.
watch-shortest = Poglej najkrajšo
watch-longest = Poglej najdaljšo
watch-endless = Poglej neskončno
watch-unfinished = Poglej nedokončano
download-csv = Prenesi CSV
homework-id-form = Imeti mora od 1 do 40 črk, števk ali vezajev.
