## The teacher’s side

task-own = Vaša naloga
    .statement = Napišite rešitev in jo pokličite. Vsak klic postane primer za vaše študente.
    .details = Naloga je ena datoteka v Pythonu. Vsak njen del se začne z vrstico, kot je `# %% solution`: v `task` sta naslov in besedilo, v `solution` vaša rešitev, v `cases` pa klici. Datoteka s testi `unittest` deluje takšna, kot je. Vsako obliko si lahko ogledate pod Primeri.
exercise-file-name = naloga
exercise-editor-name = Vaša naloga. Escape zapusti urejevalnik.
usual-title = Naloga
open-exercise = Odpri nalogo …
edit-exercise = Uredi nalogo
try-as-student = Poskusi kot študent
hand-out = Razdeli …
mark-class = Oceni razred …
gallery-hint = Začnite z enim od teh primerov. Lahko tudi odprete ali prilepite svojo nalogo ali datoteko s testi `unittest`.
press-check = Pritisnite Preveri, da vidite, kaj bodo dobili študenti.
checking-exercise = Preverjam nalogo …
ready-with-calls = *Pripravljeno.* Primerov: { $n }. Funkcij: { $functions }.
ready-with-script = *Pripravljeno.* Primerov za en program: { $n }.
ready-with-tests = *Pripravljeno.* Testov: { $n }.
known-mistakes-count = Znanih napak: { $n }.
students-will-see = Študenti bodo videli tole:
do-not-use = Ne uporabljaj: `{ $names }`
how-cases-are-tested = Preizkus požene tvoj program na primerih, kot so ti. Vseh primerov je { $n }.
how-tests-are-run = Preizkus požene na tvojem programu spodnje teste. Vseh testov je { $n }.

## Why an exercise is refused

exercise-is-refused = Ni pripravljeno
problem-on-line = Poglejte vrstico { $line }
exercise-too-long = Naloga ima lahko največ { $n } KB.
code-before-cells = Ta vrstica stoji pred prvo celico, zato ne pripada nobeni. Premaknite jo pod vrstico, kot je `# %% given`.
unknown-cell = Celice z imenom »{ $name }« ni. Celice so `{ $names }` in `mistake`, ki ji sledi stavek.
cell-is-there-twice = Celica `{ $name }` se pojavi dvakrat. Oba dela združite v eno celico.
mistake-lacks-sentence = Za besedo `mistake` v isti vrstici napišite, kaj naj izve študent s to napako.
no-cells = V tej datoteki ni celic in ne testov `unittest`. Naloga potrebuje vrstice `# %% task`, `# %% solution` in `# %% cases`.
no-solution = Naloga potrebuje vašo rešitev pod vrstico `# %% solution`.
no-cases = Primerov ni. Pod `# %% cases` pokličite funkcijo iz svoje rešitve, priredite `cases` seznam slovarjev ali napišite teste `unittest`.
no-title = Naloga potrebuje naslov. Celico `# %% task` začnite z besedilom v trojnih narekovajih, katerega prva vrstica je naslov.
not-a-setting = V celici `task` so lahko le besedilo v trojnih narekovajih ter nastavitvi `forbidden` in `compare`.
unknown-setting = Nastavitve `{ $name }` ni. Nastavitvi sta `forbidden` in `compare`.
not-names = Ta nastavitev mora biti seznam imen v narekovajih, na primer `["sort", "while"]`.
compare-of-calls = Pri klicih mora biti `compare` enak `"result"` ali `"everything"`.
compare-of-script = Pri programu mora biti `compare` enak `"lines"`, `"numbers"` ali seznamu imen spremenljivk.
compare-of-tests = Testi primerjajo sami, zato odstranite `compare`.
no-literal = Argument ali rezultat je tu vrste `{ $kind }`, ki je ni mogoče zapisati kot preprosto vrednost. Uporabite števila, nize, sezname, terke, množice in slovarje. Za objekte napišite teste `unittest`.
too-many-cases = Največje dovoljeno število primerov je { $n }, njihovo besedilo pa ima lahko največ { $megabytes } MB.
two-results = Vaša rešitev da za `{ $case }` dva različna rezultata. Ne sme biti odvisna od naključja ali od prejšnjih klicev.
prints-and-returns = Ta funkcija vrne vrednost, v primeru `{ $case }` pa tudi izpisuje.
changes-and-returns = Ta funkcija vrne vrednost, v primeru `{ $case }` pa tudi spremeni svoj argument.
set-compare = V celici `task` nastavite `compare = "result"`, če šteje le vrnjena vrednost, ali `compare = "everything"`, če morajo študenti narediti oboje.
not-dictionaries = `cases` mora biti seznam slovarjev, na primer `[dict(input=[10, 7])]`.
input-is-no-list = Vrednost `input` mora biti seznam odgovorov, na primer `[10, 7]`.
not-given = Primer ima ključ `{ $name }`, celica `given` pa temu imenu ničesar ne priredi.
no-module = Modula `{ $name }` ni. Naloga lahko uporablja le Pythonovo standardno knjižnico. Testi vidijo študentova imena brez uvažanja.
solution-lacks-variable = `compare` navaja spremenljivko `{ $name }`, vaša rešitev pa je ne ustvari.
solution-lacks = Primeri potrebujejo `{ $name }`, vaša rešitev pa tega nima ali ima tam le `pass`.
solution-lacks-input = Sprašuje po več vnosih, kot jih dobi. `input()` lahko uporablja le program brez klicev, vsak primer pa mora našteti vse odgovore.
solution-fails-on = Vaša rešitev ne uspe na primeru `{ $case }`.
code-does-not-end = Ta koda se ne konča. Ustavljena je bila po 20 milijonih vrstic ali ker je trajala predolgo.
mistake-passes = Ta napaka prestane vse primere, zato zanjo ne bi izvedel noben študent. Dodajte primer, na katerem ne uspe.
mistake-is-there-twice = Ta napaka na vseh primerih naredi isto kot ena od prejšnjih, zato ju Kibitz ne loči. Dodajte primer, na katerem se razlikujeta.
starter-passes = Besedilo, s katerim študenti začnejo, že prestane vse primere.
tests-hold-their-answer = Testi uspejo brez študentove kode, torej ta datoteka vsebuje svojo rešitev. Odstranite rešitev ali pa nadnjo napišite `# %% solution`, nad teste pa `# %% cases`.
starter-uses-forbidden = Besedilo, s katerim študenti začnejo, uporablja `{ $name }`, kar je prepovedano.

## A student’s verdict

status-forbidden = Ni dovoljeno
uses-forbidden = Vrstica { $line } uporablja { $name }
    .hint = To nalogo je treba rešiti brez `{ $name }`. Program bo preizkušen, ko tega ne bo več uporabljal.
given-lines-are-gone = Podane vrstice manjkajo ali so spremenjene
    .hint = Kibitz vstavi vsak primer za vrstice, s katerimi se naloga začne. Vrednosti v njih lahko spremeniš, vrstice pa morajo ostati.
all-cases-pass = Vsi primeri so uspešni: { $n } od { $n }
all-tests-pass = Vsi testi so uspešni: { $n } od { $n }
only-cases-are-tested = Preizkušeni so bili le učiteljevi primeri.
parts-pass = Uspešni deli: { $n } od { $all }
part-passed = uspešno
part-failed = neuspešno
part-fails-on = neuspešno na { $n } od { $all }
part-not-written = še ni napisano
part-needs = potrebuje `{ $name }`
name-is-missing = Ime ni takšno, kot ga zahteva naloga
similar-name-in-exercise = Naloga zahteva `{ $wanted }`, tvoj program pa ima `{ $own }`.
line-is-skipped = Stavek v vrstici { $line } ne uspe, zato ga je preizkus izpustil.
case-is-too-slow = En primer je trajal predolgo, zato Kibitz ne ve, ali bi se končal. Poišči zanko, ki nima konca ali dela veliko preveč.
case-does-not-repeat = Primer enkrat ni uspel, ko ga je Kibitz ponovil, pa je. Je tvoj program odvisen od naključja ali od časa?
limit-of-case = Ustavljen je bil po toliko vrsticah: { $n }.
asks-for-more-input = Tvoj program sprašuje po več vnosih, kot jih ima primer
    .hint = Poglej, kdaj tvoj program neha spraševati. Nehati bi moral po zadnjem od teh odgovorov.
test-fails = Test ne uspe
test-checks = Test preverja: `{ $code }`
remembers-between-calls = Tvoj program si med klici nekaj zapomni
    .hint = Ta primer uspe, če se izvede sam. Poišči spremenljivko zunaj funkcije ali seznam, ki je privzeta vrednost parametra.
shortest-failing-case = Najkrajši primer, ki ne uspe: `{ $case }`
first-failing-test = Prvi test, ki ne uspe: `{ $case }`
fails-after-case = `{ $case }` ne uspe, če se izvede za `{ $earlier }`
fails-after-cases = `{ $case }` ne uspe, če se izvede za vsemi prejšnjimi primeri, ki jih je { $n }
type-these-answers = Ko vpraša, vtipkaj te odgovore. Znak ⏎ pomeni Enter: `{ $answers }`

## The rows of a case

row-name = `{ $name }`
row-typed = Vtipkano
row-returns = Vrne
row-prints = Izpiše
row-prints-numbers = Izpiše števila
row-afterwards = `{ $name }` na koncu
row-returned = Vrnjeno
row-expected-output = Pričakovani izpis
row-printed = Izpisano
row-expected-numbers = Pričakovana števila
row-printed-numbers = Izpisana števila
row-expected-in = Pričakovano v `{ $name }`
row-found-in = Najdeno v `{ $name }`
row-found = Najdeno
row-first-value = Ena vrednost
row-second-value = Druga vrednost
does-not-exist = ne obstaja
no-output = nič

## What a beginner cannot see in two values

printed-not-returned = Tvoja funkcija pravi odgovor izpiše, a ga ne vrne. Namesto `print` uporabi `return`.
returns-none = Tvoja funkcija vrne `None`. To se zgodi, če se konča, ne da bi prišla do stavka `return` z vrednostjo.
should-return-nothing = V tem primeru mora tvoja funkcija vrniti `None`, kot takrat, ko nima stavka `return` z vrednostjo.
tuple-for-list = Tvoj rezultat je terka, v okroglih oklepajih. Pričakovan je seznam, v oglatih oklepajih.
list-for-tuple = Tvoj rezultat je seznam, v oglatih oklepajih. Pričakovana je terka, v okroglih oklepajih.
set-for-list = Tvoj rezultat je množica ali slovar, v zavitih oklepajih. Pričakovan je seznam, v oglatih oklepajih.
object-for-list = Tvoj rezultat je objekt vrste `{ $kind }`. Pričakovan je seznam.
other-brackets-inside = Vrednosti so prave, a neki element je terka, kjer je pričakovan seznam, ali obratno.
text-for-number = Tvoj rezultat ima niz, v narekovajih, kjer je pričakovano število. `int(…)` pretvori niz v število.
number-for-text = Tvoj rezultat ima število, kjer je pričakovan niz, v narekovajih. `str(…)` pretvori število v niz.
only-spaces-differ = Razlikujeta se le v presledkih ali prelomih vrstic.
only-capitals-differ = Razlikujeta se le v velikih in malih črkah.
prints-nothing = Tvoj program v tem primeru ne izpiše ničesar.
only-numbers-count = Primerjajo se le števila, ki jih izpišeš, po vrsti. Šteje tudi število sredi stavka.
no-such-variable = Tvoj program na koncu nima spremenljivke z imenom `{ $name }`.
stays-unchanged = Vrednost `{ $name }` je enaka kot prej. Treba jo je spremeniti.
must-stay-unchanged = Vrednost `{ $name }` je spremenjena, a mora ostati, kakršna je bila.
teachers-is-used = Testi uporabljajo učiteljevo različico `{ $name }`, zato tvoja ni preizkušena.
helpers-are-given = *Študenti dobijo vašo kodo za* `{ $names }` in ta se pri njih ne preizkuša. Če naj jo napišejo sami, njeno telo zamenjajte s `pass`.
press-enter-if-asked = Če kaj vpraša, pritisni Enter.
