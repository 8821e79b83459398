## The class report

class-report = Poročilo o razredu
report-invitation = Za učitelje: odpri več datotek ali zip, da preizkusiš in oceniš ves razred.
report-open-folder = Odpri mapo …
report-other-files = Odpri druge datoteke …
report-is-private = Nič se ne pošlje. Po osvežitvi strani odpri iste datoteke in ocene se vrnejo.
report-left-out = Izpuščene besedilne datoteke brez programa: { $n }.
report-by-folder = Vsaka mapa ali zip je en študent
report-maximum = Največ točk
report-tab-mistakes = Napake
report-tab-students = Študenti
report-hide-names = Skrij imena
report-leave = Nazaj v urejevalnik
back-to-report = ← Nazaj na poročilo
report-is-gone = Kibitz ne shranjuje datotek študentov. Znova jih odpri in tvoje ocene in komentarji se vrnejo.
report-progress = Preizkušam: { $n } od { $all }
report-stopped = Ustavljeno pri { $n } od { $all }
report-continue = Nadaljuj

## The class at a glance

report-needs-task = Izberi nalogo, po kateri naj se programi preizkusijo.
report-nothing-yet = Noben program še ni preizkušen.
report-correct =
    { $n ->
        [one] Pravilno rešitev ima *{ $n } od { $all }* študentov.
        [two] Pravilno rešitev imata *{ $n } od { $all }* študentov.
        [few] Pravilno rešitev imajo *{ $n } od { $all }* študentov.
       *[other] Pravilno rešitev ima *{ $n } od { $all }* študentov.
    }
report-correct-so-far = Pravilne rešitve doslej: *{ $n } od { $all }*.
report-need-a-look = Za pregled: { $n }
report-mistakes = Najpogostejše napake
report-no-mistakes = Ni napak za prikaz.
report-mistakes-hint = Vsak stolpec je skupina programov, ki odpovejo na enak način. Izberi ga, da vidiš primer brez imen.
report-more-mistakes = Neprikazane skupine: { $n }.
report-group-size =
    { $n ->
        [one] To napako ima { $n } študent
        [two] To napako imata { $n } študenta
        [few] To napako imajo { $n } študenti
       *[other] To napako ima { $n } študentov
    }
report-mark-group = Oceni to skupino
report-checks = Koliko od { $n } prestane posamezno preverjanje
report-checks-hint = Izberi preverjanje, da vidiš študente, ki ga ne prestanejo.

## The table

report-other-task = Druga naloga
report-untested = Še ni na vrsti
report-filtered = Prikazani študenti: { $n } od { $all }.
report-show-all = Pokaži vse
report-student = Študent
report-verdict = Izid
report-why = Zakaj
report-reason = { $title } – { $reason }
report-same-as = Enako kot { $name }

## Marking a student

report-previous = Prejšnji študent
report-next = Naprej ›
report-program = Študentov program
report-file-number = Datoteka { $n }
mark-label = Točke
mark-out-of = od { $maximum }
mark-of-test = Preizkus je dal { $mark }.
no-mark-of-test = Preizkus ni dal ocene.
mark-keys = Enter gre na naslednjega študenta.
mark-comment = Komentar
mark-refused = Točke so število od 0 do { $maximum } z največ dvema decimalkama. Še vedno velja prejšnja ocena.
maximum-refused = Največje število točk mora biti večje od 0 in največ { $n }. Še vedno velja prejšnje.
mark-for-group = Enako za druge študente, katerih programi dajo enake rezultate ({ $n }).
mark-for-group-replaces = S tem zamenjaš že vpisane ocene ali komentarje ({ $n }).
marks-are-not-kept = Ta brskalnik Kibitzu ne dovoli shraniti ocen. Prenesi jih, preden stran zapustiš ali osvežiš.

## A student's feedback

feedback-labelled = { $label }: { $text }
feedback-wrong-call = { $call }  # dobljeno: { $got }; pričakovano: { $expected }
feedback-file = To se nanaša na tvojo datoteko { $file }.
feedback-comment = Učiteljev komentar:

## Returning the marks

return-open = Vrni ocene …
return-title = Vrni ocene
return-tally = Študenti z oceno: { $n } od { $all }.
return-waiting = Še nepreizkušeni: { $n }.
return-worksheet = V redovalnico spletne učilnice
return-worksheet-hint = V Moodlu pri oddanih nalogah prenesi ocenjevalni list (»Download grading worksheet«). V Canvasu izvozi redovalnico. To stori zdaj, kot zadnji korak, Kibitz pa bo datoteko izpolnil.
return-pick-worksheet = Odpri ocenjevalni list …
return-grade-column = Stolpec za ocene
return-comment-column = Stolpec za komentarje
return-choose-column = Izberi
return-no-column = Nobeden
return-confirm-columns = Potrjujem, da sta to prava stolpca.
return-fills =
    { $n ->
        [one] Kibitz izpolni *{ $n } vrstico*; največ točk je { $maximum }.
        [two] Kibitz izpolni *{ $n } vrstici*; največ točk je { $maximum }.
        [few] Kibitz izpolni *{ $n } vrstice*; največ točk je { $maximum }.
       *[other] Kibitz izpolni *{ $n } vrstic*; največ točk je { $maximum }.
    }
return-names = { $reason } (*{ $n }*): { $names }
left-out-unmarked = Izpuščeni, ker še nimajo ocene
left-out-graded = Izpuščeni, ker na listu že imajo oceno
left-out-locked = Izpuščeni, ker je Moodle zaklenil njihovo oceno
left-out-not-in-worksheet = Izpuščeni, ker jih ni na listu
left-out-absent = Izpuščeni, ker med temi datotekami ni njihove oddaje
return-replaces-comments = Nova povratna informacija zamenja komentar, ki ga imajo v Moodlu
return-replace-grades = Zamenjaj ocene, ki so že na listu ({ $n })
return-download = Prenesi izpolnjeni list
return-to-moodle = V Moodlu naloži ocenjevalni list (»Upload grading worksheet«), preden naložiš datoteke s povratnimi informacijami. Če je bil študent po prenosu lista odprt v Moodlovem ocenjevalniku, ga Moodle brez opozorila preskoči. To preprečiš, če dovoliš posodabljanje novejših zapisov (»Allow updating records …«).
return-without-comments = Ta list ne sprejme komentarjev, zato so le v zipu s povratnimi informacijami.
return-to-canvas = V Canvasovi redovalnici izberi uvoz (Import) in preveri prikazane spremembe. V tej datoteki ni komentarjev. Narejena je po Canvasovi dokumentaciji in v pravem Canvasu ni bila preizkušena.
return-others = Druge datoteke
return-feedback = Prenesi zip s povratnimi informacijami
return-feedback-hint = V zipu je za vsakega študenta besedilo z izidom, neuspelim primerom in tvojim komentarjem. V Moodlu ga naloži z »Upload multiple feedback files in a zip«. CSV je za tvojo preglednico.
forget-marks = Odstrani vse ocene iz tega brskalnika …
forget-marks-warning = S tem odstraniš ocene in komentarje, vpisane v tem brskalniku, za vse razrede in vse naloge. Tega ni mogoče razveljaviti.
forget-marks-no = Obdrži jih
forget-marks-yes = Odstrani jih

## A worksheet that is refused

not-a-worksheet = To ni ne Moodlov ocenjevalni list ne Canvasova redovalnica. Odpri datoteko .csv, kakršno je pripravila spletna učilnica.
worksheet-is-not-utf8 = To ni datoteka CSV v UTF-8. Morda jo je program za preglednice shranil v drugi obliki. Znova jo prenesi iz spletne učilnice in jo odpri nespremenjeno.
worksheet-row-is-uneven = Vrstica { $row } nima toliko celic kot prva. Znova prenesi datoteko iz spletne učilnice in jo odpri nespremenjeno.
worksheet-has-no-maximum = Na tem listu ni najvišje ocene, ki bi bila število. Lestvice z besedami Kibitz ne zna izpolniti. Nastavi, naj se naloga ocenjuje s točkami.
worksheet-has-number-twice = Številka { $number } je v dveh vrsticah tega lista, zato Kibitz ne ve, katera je prava.
worksheet-needs-site-zip = Ta datoteka je iz sistema { $site }, v imenih datotek študentov pa ni njegovih številk. Odpri zip z vsemi oddajami, ki ga pripravi { $site }.
worksheet-of-other-assignment = Ta list pripada drugi nalogi. Nobene od številk njegovih študentov ni med datotekami.
worksheet-has-other-name = Študent s številko { $number } ima na listu drugo ime kot v datotekah. List morda pripada drugi nalogi.
worksheet-lacks-number = Študenta s številko { $number } ni na tem listu, imen pa ni mogoče primerjati. List morda pripada drugi nalogi.

## What cannot be tested

report-no-files = Med temi datotekami ni programov.
report-too-many = Poročilo sprejme največ { $n } študentov. Odpri jih manj naenkrat.
report-too-large = To je preveč za eno poročilo, ki prebere največ { $n } MB in { $files } datotek. Odpri jih manj naenkrat ali pa razširi zip in odpri njegovo mapo.
submission-unreadable = Brskalnik te datoteke ne more prebrati
submission-not-python = To ni program v Pythonu, temveč dokument, slika ali kaj podobnega
submission-only-words = Besedilo, v katerem ni programa
submission-too-many-programs = Več kot { $n } programov, kar je preveč za preizkus
submission-encrypted = Zaklenjeno z geslom
submission-damaged = Poškodovano ali stisnjeno tako, da Kibitz tega ne zna razširiti
submission-empty-zip = Zip, v katerem ni izdelka
submission-zip-too-deep = Preveč arhivov zip drug v drugem
submission-zip-too-large = Zip, ki je prevelik za razširjanje
report-hint = Namig: { $lines }.
report-hint-is-coming = Kibitz še ni poiskal spremembe, ki popravi ta program.
report-no-hint = Kibitz ni našel majhne spremembe, ki bi popravila ta program.
return-hints-are-coming = Kibitz še išče namige. Število študentov, ki bi dobili odziv brez namiga: { $n }.
return-give-changes = Vsakemu študentu pokaži spremembo, ki popravi program, in ne le vrstice
