## The class report

class-report = Sınıf raporu
report-invitation = Öğretmenler için: bütün sınıfı sınamak için birkaç dosya ya da bir zip aç.
report-open-folder = Klasör aç…
report-files = { $n } dosya. Hiçbir şey gönderilmez; sayfa yenilenince rapor silinir.
report-hide-names = Adları gizle
report-other-files = Başka dosyalar…
report-other-folder = Klasör…
report-leave = Düzenleyiciye dön
back-to-report = ← Rapora dön
report-is-gone = Sınıf raporu sayfa yenilenince korunmaz. Dosyaları yeniden aç.
report-progress = Sınanıyor: { $n } / { $all }
report-stopped = Durduruldu: { $n } / { $all }
report-continue = Sürdür

## The sentence

report-needs-task = Bu programların sınanacağı görevi seç.
report-nothing-yet = Henüz hiçbir program sınanmadı.
report-correct = *{ $all } dosyadan { $n } tanesi* doğru
report-correct-so-far = Şimdilik *{ $all } dosyadan { $n } tanesi* doğru
report-plain = { $tally }.
report-with-mistake = { $tally }; bilinen hatalardan en sık olanı: “{ $mistake }”.
report-with-check = { $tally }; en sık geçilemeyen denetim: “{ $check }”.

## The charts and the table

report-other-task = Öteki görev
report-untested = Sırada
report-mistakes = { $n } programdaki hatalar
report-no-mistakes = Gösterilecek hata yok
report-no-usual-mistake = Bilinen hatalardan değil
report-mistakes-hint = Dosyalarını görmek için bir çubuk, adım adım izlemek için bir dosya seç.
report-checks = { $n } programdan kaçı her denetimi geçiyor
report-checks-hint = Geçemeyen dosyaları görmek için bir denetim seç.
report-filtered = Gösterilen dosyalar: { $n } / { $all }.
report-show-all = Tümünü göster
report-file = Dosya
report-verdict = Sonuç
report-why = Neden
report-deal = En küçük dağıtım
report-reason = { $title } – { $reason }

## What cannot be tested

report-no-files = Burada sınanacak dosya yok.
report-too-many = Bir rapor en çok { $programs } program ve toplam { $files } dosya alır. Bir seferde daha azını aç.
report-too-large = Bir rapor en çok { $programs } MB açılmış program ve { $zips } MB zip alır. Bir seferde daha azını aç.
submission-unreadable = Tarayıcı bu dosyayı okuyamadı
submission-not-python = Python dosyası değil; belge, resim ya da benzeri
submission-notebook = Bir not defteri; .py dosyası olarak dışa aktarılmalı
submission-web-page = Web sayfası ya da çevrimiçi metin; kodunu düzenleyiciye yapıştır
submission-encrypted = Parolayla kilitli
submission-damaged = Bozuk ya da Kibitz’in açamadığı bir yöntemle sıkıştırılmış
submission-empty-zip = İçinde dosya olmayan bir zip
submission-zip-too-deep = İç içe çok fazla zip
submission-zip-too-large = { $n } MB’tan büyük bir zip; ayrıca aç
