## The class report

class-report = Poročilo o razredu
report-invitation = Za učitelje: odpri več datotek ali zip in preizkusi ves razred.
report-open-folder = Odpri mapo …
report-files = Datotek: { $n }. Nič se ne pošlje, ob osvežitvi strani pa poročilo izgine.
report-hide-names = Skrij imena
report-other-files = Druge datoteke …
report-other-folder = Mapa …
report-leave = Nazaj v urejevalnik
back-to-report = ← Nazaj na poročilo
report-is-gone = Poročilo o razredu se ob osvežitvi strani ne ohrani. Znova odpri datoteke.
report-progress = Preizkušam: { $n } od { $all }
report-stopped = Ustavljeno pri { $n } od { $all }
report-continue = Nadaljuj

## The sentence

report-needs-task = Izberi nalogo, po kateri naj se programi preizkusijo.
report-nothing-yet = Noben program še ni preizkušen.
report-correct =
    { $n ->
        [one] Pravilen je *{ $n } od { $all }*
        [two] Pravilna sta *{ $n } od { $all }*
        [few] Pravilni so *{ $n } od { $all }*
       *[other] Pravilnih je *{ $n } od { $all }*
    }
report-correct-so-far =
    { $n ->
        [one] Doslej je pravilen *{ $n } od { $all }*
        [two] Doslej sta pravilna *{ $n } od { $all }*
        [few] Doslej so pravilni *{ $n } od { $all }*
       *[other] Doslej je pravilnih *{ $n } od { $all }*
    }
report-plain = { $tally }.
report-with-mistake = { $tally }; najpogostejša znana napaka je »{ $mistake }«.
report-with-check = { $tally }; največkrat ne uspe preverjanje »{ $check }«.

## The charts and the table

report-other-task = Druga naloga
report-untested = Še ni na vrsti
report-mistakes =
    { $n ->
        [one] Napake v { $n } programu
        [two] Napake v { $n } programih
        [few] Napake v { $n } programih
       *[other] Napake v { $n } programih
    }
report-no-mistakes = Ni napak za prikaz
report-no-usual-mistake = Nobena od običajnih napak
report-mistakes-hint = Izberi stolpec, da vidiš njegove datoteke, ali datoteko, da greš skoznjo po korakih.
report-checks = Koliko od { $n } prestane posamezno preverjanje
report-checks-hint = Izberi preverjanje, da vidiš datoteke, ki ga ne prestanejo.
report-filtered = Prikazane datoteke: { $n } od { $all }.
report-show-all = Pokaži vse
report-file = Datoteka
report-verdict = Ocena
report-why = Zakaj
report-deal = Najmanjša delitev
report-reason = { $title } – { $reason }

## What cannot be tested

report-no-files = Tu ni datotek za preizkus.
report-too-many = Poročilo sprejme največ { $programs } programov med { $files } datotekami. Odpri jih manj naenkrat.
report-too-large = Poročilo sprejme največ { $programs } MB razširjenih programov in { $zips } MB arhivov zip. Odpri jih manj naenkrat.
submission-unreadable = Brskalnik te datoteke ne more prebrati
submission-not-python = To ni program v Pythonu, temveč dokument, slika ali kaj podobnega
submission-notebook = Zvezek; treba ga je izvoziti kot datoteko .py
submission-web-page = Spletna stran ali spletno besedilo; kodo prilepi v urejevalnik
submission-encrypted = Zaklenjeno z geslom
submission-damaged = Poškodovano ali stisnjeno tako, da Kibitz tega ne zna razširiti
submission-empty-zip = Zip brez datotek
submission-zip-too-deep = Preveč arhivov zip drug v drugem
submission-zip-too-large = Zip, večji od { $n } MB; odpri ga posebej
