## The tasks: a name, a statement, and what More adds

task-round = En krog
    .statement = Odigraj vsak par enkrat. Višja karta pobere obe; enaki karti gresta iz igre.
    .details = Kupčka sta enako dolga, a poljubno velika. Izpiši oba na začetku, na koncu pa to, kar je kdo dobil: `[6, 1, 5]` proti `[2, 6, 5]` se konča z `[6, 2]` in `[6, 1]`.
task-game = Cela igra
    .statement = Igraj, dokler kdo ne ostane brez kart. Dobljene karte gredo pod zmagovalčev kupček.
    .details = Izpiši oba kupčka po vsaki potezi ali krogu, vsaj pa na koncu: `[3, 1]` proti `[2, 1]` se konča s `[3, 2]` in `[]`.
task-none = Brez naloge
    .statement = Poženi katerikoli program po vrsticah. Seznami so prikazani kot karte.
task-more = Več
war-turn-rules = Gornja karta je prva v seznamu. Kdor ima višjo, vzame najprej svojo karto in nato nasprotnikovo. Enakih kart ne dobi nihče.
how-war-is-tested = Obdrži dane vrstice za deljenje. Preizkus vanje zapiše { $n } različnih delitev s kartami od 1 do 14 in kupčka, ki ju izpišeš nazadnje, primerja s pravima. Program, ki deli po svoje, je preizkušen samo na svojih delitvah.
how-programs-run = To je pravi Python 3. Teče v tvojem brskalniku in nima dostopa do omrežja. Med izvajanjem input() počaka na tvoj odgovor. sleep() ne čaka.
editor-keys = Ctrl+Enter požene program. V urejevalniku Tab zamakne vrstico, Escape pa zapusti urejevalnik. Zunaj njega se po korakih premikaš s puščicama ter s Page Down in Page Up.
licences = Licence
war-file-name = vojna
starter-comment = Tukaj napiši svoj program. Kupček je lahko poljubno velik.

## The editor

editor-name = Tvoj program v Pythonu. Escape zapusti urejevalnik.
open-program = Odpri …
reset-text = Ponastavi
undo-replacement = Razveljavi: vrni besedilo, ki je bilo tu prej
text-is-not-kept = Ta brskalnik Kibitzu ne dovoli shraniti besedila. Prenesi ga, preden stran zapustiš ali osvežiš.
too-long-to-share = Ta program je predolg za povezavo, ki ima največ 8 KB. Prenesi ga in pošlji datoteko.
not-a-program = Ta datoteka ni program v Pythonu, temveč slika, Wordov dokument ali kaj podobnega. Odpri datoteko .py.

## Running

one-line = Ena vrstica
test = Preizkusi
one-line-back = Vrstica nazaj
to-first-line = Nazaj na začetek
to-last-line = Skoči na konec
step-of-program = Korak programa
program-invitation = Napiši ali prilepi svoj program in glej, kako vrstico za vrstico premika karte.
program-is-private = Nič ne zapusti tvojega brskalnika.
python-loading = Python se nalaga …
python-starting = Python se zaganja …
program-running = Program teče …
program-testing = Preizkus teče …
python-blocked = Pythonovih datotek ni bilo mogoče naložiti ali pa jim to spletišče ne dovoli teči: `{ $cause }`
retry-python = Poskusi znova
program-hands-hint = Ta kupčka se vstavita v peter in pavel namesto delitve tvojega programa. Vsak kupček napiši v svojo vrstico. Če polje pustiš prazno, karte razdeli tvoj program.
deal-at-random = Razdeli z novim semenom

## The verdict of a test

status-unprinted = Ni izpisano
status-wrong = Narobe
status-error = Napaka v Pythonu
status-endless = Se ne konča
status-untestable = Ni mogoče preizkusiti
all-deals-right = Pravilno pri vseh delitvah ({ $n })
what-was-tested = Kibitz je delil kupčke z 1 do 26 kartami, med katerimi so bile tudi enake. Tvoj program je vsakič izpisal prava kupčka.
words-unchecked = *Kibitz ni preveril,* kako deliš karte, vmesnih izpisov kupčkov in besed, kot je `{ $words }`.
other-output-unchecked = *Kibitz ni preveril,* kako deliš karte, in tudi ne drugega izpisa, na primer imena zmagovalca.
result-unprinted = Tvoj program igra pravilno, a ne izpiše rezultata
    .hint = Pri vseh delitvah ({ $n }) so na koncu v tvojih seznamih prave karte. Na koncu programa izpiši oba seznama, vsakega v svoji vrstici, tudi če je kateri prazen. Pred seznam lahko napišeš ime igralca.
nothing-written = Napisanega ni še nič
    .hint = Program ima le podane vrstice, ki razdelijo karte. Pod njimi napiši svoje.
result-is-wrong = Rezultat je napačen
    .hint = Kibitz te napake ne prepozna. To delitev odigraj na papirju, nato pa jo tukaj preglej po korakih. Poišči prvo vrstico, v kateri tvoj program naredi kaj drugega.
endless-hint = Kaj se mora spremeniti, da se zanka konča? Preveri, ali se to spremeni v vsakem obhodu zanke.
fixed-six = Tvoj program deluje le za kupčke s šestimi kartami
    .hint = Kupček ima lahko poljubno število kart. Kje tvoj program predpostavlja, da jih je šest?
plays-whole-game = Ta program odigra celo igro
    .hint = Ta naloga zahteva le en krog. Če rešuješ celo igro, zgoraj izberi to nalogo.
plays-one-round = Ta program odigra le en krog
    .hint = Igra traja, dokler imata oba igralca karte. Če rešuješ en krog, zgoraj izberi to nalogo.
limit-of-passes = Kibitz ga je ustavil po več kot 50.000 obhodih zanke. Pravilna igra s temi kartami jih potrebuje veliko manj.
own-deals-right = Pravilno pri vseh lastnih delitvah (teh je { $n })
only-own-deals = Tvoj program deli karte po svoje, zato ga je Kibitz pognal z različnimi semeni in preizkusil samo te delitve. *Kupčki drugih velikosti niso preizkušeni.*
read-one-line = Kibitz je tvoj rezultat prebral iz te izpisane vrstice: `{ $line }`
read-two-lines = Kibitz je tvoj rezultat prebral iz teh izpisanih vrstic: `{ $first }` in `{ $second }`
own-deal-with-seed = S semenom { $seed } tvoj program razdeli *{ $first }* proti *{ $second }*
run-with-seed = To se zgodi, ko tvoj program teče s semenom { $seed }.
show-evidence = Poskusi pri sebi
evidence-title = Program, ki ga je pognal Kibitz
evidence-hint = Kopiraj ta program in ga poženi v svojem Pythonu. Tam naredi enako kot pri preizkusu.
copy-evidence = Kopiraj program

## Why a program cannot be tested: a title and a hint

put-lines-in = Vstavi dane vrstice za deljenje
no-deal = Kibitz ne najde, kje tvoj program razdeli karte
    .hint = Karte razdeli v seznama `peter` in `pavel`, kot to naredijo dane vrstice, in igraj s tema seznamoma. Lahko pa oba kupčka izpišeš, preden se igra začne.
never-deals = Tvoj program nikoli ne razdeli kart
    .hint = Vrstice za deljenje se začnejo v vrstici { $line }, vendar se nikoli ne izvedejo. Če so v funkciji, to funkcijo pokliči.
cards-are-not-numbers = Tvoje karte niso števila
    .hint = Kibitz zna preizkusiti le igro, v kateri so karte cela števila, na primer `[6, 1, 5]`. V tvojih kupčkih so nizi, pari ali objekti.
unclear-deal = Kibitz ne ve, katere karte so bile razdeljene
    .hint = Brez delitve ne more vedeti, kateri rezultat je pravi. Z danimi vrsticami razdeli karte v `peter` in `pavel` in s tema seznamoma odigraj eno igro.
ignores-deal = Tvoj program ne igra z razdeljenimi kartami
    .hint = Izpiše ista kupčka, ne glede na to, kaj je v `peter` in `pavel`. Igraj s tema seznamoma in rezultat izpiši na koncu.
few-deals = Tvoj program naredi premalo različnih delitev
    .hint = Preizkus potrebuje veliko različnih delitev. Število tistih, ki jih je Kibitz lahko preveril: { $n }. Z danimi vrsticami za deljenje lahko vstavi svoje delitve.
no-ties = V tvojih delitvah ni nikoli enakih kart
    .hint = Enaki karti sta del naloge, zato mora Kibitz videti, kako ju tvoj program odigra. V danih vrsticah za deljenje je vsaka karta dvakrat.
needs-input = Tvoj program čaka, da bo kdo kaj vtipkal
    .hint = Vrstica { $line } postavi vprašanje, preizkus pa lahko odgovori le s tipko Enter. Tej spremenljivki daj stalno vrednost in preizkusi znova.
unreadable-result = Kibitz ne more prebrati tvojega rezultata
    .hint = Na koncu izpiši oba kupčka kot seznama števil, na primer `[6, 2]`.
unrepeatable = Tvoj program ne naredi dvakrat enako
    .hint = En zagon je bil napačen, vendar ga Kibitz ne more ponoviti, da bi ti ga pokazal. Za naključje uporabi samo `shuffle` iz modula `random`, kot to naredijo dane vrstice.
too-slow = Tvoj program je prepočasen za preizkus
    .hint = Preizkus ga požene več stokrat. Odstrani dolge zanke, ki samo čakajo ali štejejo, in preizkusi znova.

case-dealt = Razdeljeno
case-expected = Pričakovano
case-found-in = Najdeno v `{ $first }`, `{ $second }`
case-found-printed = Najdeno v izpisu
smallest-wrong-deal = Najmanjša delitev, pri kateri gre narobe: *{ $first }* proti *{ $second }*
smallest-unprinted-deal = Najmanjša delitev brez izpisanega izida: *{ $first }* proti *{ $second }*
step-through-deal = Preglej po korakih
step-through = Po korakih
back-to-verdict = ← Nazaj na oceno
