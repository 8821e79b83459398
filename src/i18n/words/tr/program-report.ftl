## The class report

class-report = Sınıf raporu
report-invitation = Öğretmenler için: bütün sınıfı sınayıp notlandırmak için birkaç dosya ya da bir zip aç.
report-open-folder = Klasör aç…
report-other-files = Başka dosyalar aç…
report-is-private = Hiçbir şey gönderilmez. Sayfa yenilenirse notların geri gelmesi için aynı dosyaları aç.
report-left-out = İçinde program olmayan { $n } metin dosyası dışarıda bırakıldı.
report-by-folder = Her klasör ya da zip bir öğrencidir
report-maximum = Tam not
report-tab-mistakes = Hatalar
report-tab-students = Öğrenciler
report-hide-names = Adları gizle
report-leave = Düzenleyiciye dön
back-to-report = ← Rapora dön
report-is-gone = Kibitz öğrencilerin dosyalarını saklamaz. Onları yeniden açınca notların ve yorumların geri gelir.
report-progress = Sınanıyor: { $n } / { $all }
report-stopped = Durduruldu: { $n } / { $all }
report-continue = Sürdür

## The class at a glance

report-needs-task = Bu programların sınanacağı görevi seç.
report-nothing-yet = Henüz hiçbir program sınanmadı.
report-correct = *{ $all } öğrenciden { $n } tanesinin* programı doğru.
report-correct-so-far = Şimdilik *{ $all } öğrenciden { $n } tanesinin* programı doğru.
report-need-a-look = Bakılması gereken: { $n }
report-mistakes = En sık yapılan hatalar
report-no-mistakes = Gösterilecek hata yok.
report-mistakes-hint = Her çubuk, aynı biçimde hata yapan programlardan oluşan bir gruptur. Adsız bir örnek görmek için birini seç.
report-more-mistakes = { $n } grup daha var, ama gösterilmiyor.
report-group-size = Bu hatayı { $n } öğrenci yapmış
report-mark-group = Bu grubu notlandır
report-checks = { $n } programdan kaçı her denetimi geçiyor
report-checks-hint = Geçemeyen öğrencileri görmek için bir denetim seç.

## The table

report-other-task = Öteki görev
report-untested = Sırada
report-filtered = Gösterilen öğrenciler: { $n } / { $all }.
report-show-all = Tümünü göster
report-student = Öğrenci
report-verdict = Sonuç
report-why = Neden
report-reason = { $title } – { $reason }
report-same-as = { $name } ile aynı

## Marking a student

report-previous = Önceki öğrenci
report-next = Sonraki ›
report-program = Öğrencinin programı
report-file-number = Dosya { $n }
mark-label = Not
mark-out-of = / { $maximum }
mark-of-test = Sınamanın verdiği not: { $mark }.
no-mark-of-test = Sınama not vermedi.
mark-keys = Enter sonraki öğrenciye geçer.
mark-comment = Yorum
mark-refused = Not, 0 ile { $maximum } arasında, en çok iki ondalık basamaklı bir sayıdır. Önceki not hâlâ geçerli.
maximum-refused = Tam not 0’dan büyük ve en çok { $n } olan bir sayıdır. Önceki değer hâlâ geçerli.
mark-for-group = Programı aynı sonuçları veren öteki { $n } öğrenci için de aynısı.
mark-for-group-replaces = Bu, içlerinden { $n } tanesine verdiğin notun ya da yorumun yerine geçer.
marks-are-not-kept = Bu tarayıcı Kibitz’in notları saklamasına izin vermiyor. Sayfadan ayrılmadan ya da yenilemeden önce onları indir.

## A student's feedback

feedback-labelled = { $label }: { $text }
feedback-wrong-call = { $call }  # gelen: { $got }; beklenen: { $expected }
feedback-file = Bu, { $file } adlı dosyanla ilgilidir.
feedback-comment = Öğretmeninin yorumu:

## Returning the marks

return-open = Notları aktar…
return-title = Notları aktar
return-tally = Notu olan öğrenciler: { $n } / { $all }.
return-waiting = Henüz sınanmayan: { $n }.
return-worksheet = Ders sitesinin not defterine
return-worksheet-hint = Moodle’da ödevin gönderimleri sayfasından not çizelgesini indir (“Download grading worksheet”). Canvas’ta not defterini dışa aktar. Bunu şimdi, son adım olarak yap; Kibitz o dosyayı doldurur.
return-pick-worksheet = Not çizelgesini aç…
return-grade-column = Notların sütunu
return-comment-column = Yorumların sütunu
return-choose-column = Birini seç
return-no-column = Hiçbiri
return-confirm-columns = Bunların doğru sütunlar olduğunu denetledim.
return-fills = Kibitz *{ $n } satırı* doldurur; notlar { $maximum } üzerindendir.
return-names = { $reason } (*{ $n }*): { $names }
left-out-unmarked = Henüz notu olmadığı için dışarıda kalanlar
left-out-graded = Çizelgede zaten notu olduğu için dışarıda kalanlar
left-out-locked = Moodle notunu kilitlediği için dışarıda kalanlar
left-out-not-in-worksheet = Çizelgede olmadığı için dışarıda kalanlar
left-out-absent = Bu dosyalar arasında teslimi olmadığı için dışarıda kalanlar
return-replaces-comments = Moodle’daki yorumu yeni geri bildirimle değişecek olanlar
return-replace-grades = Çizelgede zaten olan notları değiştir ({ $n })
return-download = Doldurulmuş çizelgeyi indir
return-to-moodle = Geri bildirim dosyalarından önce Moodle’a not çizelgesini yükle (“Upload grading worksheet”). Çizelgeyi indirdikten sonra bir öğrenciyi Moodle’ın notlandırma ekranında açtıysan Moodle o öğrenciyi uyarmadan atlar. Daha yeni kayıtların güncellenmesine izin veren kutuyu (“Allow updating records…”) işaretlemek bunu önler.
return-without-comments = Bu çizelge yorum almıyor; yorumlar yalnızca geri bildirim zip’inde bulunur.
return-to-canvas = Canvas’ın not defterinde içe aktarmayı (Import) seç ve gösterdiği değişiklikleri denetle. Bu dosyada yorum yoktur. Canvas’ın belgelerine göre yazıldı; gerçek bir Canvas’ta denenmedi.
return-others = Başka dosyalar
return-feedback = Geri bildirim zip’ini indir
return-feedback-hint = Zip’te her öğrenci için sonucu, başarısız örneği ve yorumunu içeren bir metin vardır. Moodle’a “Upload multiple feedback files in a zip” ile yükle. CSV kendi tablon içindir.
forget-marks = Bütün notları bu tarayıcıdan sil…
forget-marks-warning = Bu tarayıcıda verdiğin notlar ve yorumlar, bütün sınıflar ve görevler için silinir. Bu işlem geri alınamaz.
forget-marks-no = Kalsınlar
forget-marks-yes = Sil

## A worksheet that is refused

not-a-worksheet = Bu, ne Moodle’ın not çizelgesi ne de Canvas’ın not defteri. Ders sitesinin verdiği .csv dosyasını değiştirmeden aç.
worksheet-is-not-utf8 = Bu dosya UTF-8 kodlamalı bir CSV dosyası değil. Bir tablo programı onu başka biçimde kaydetmiş olabilir. Ders sitesinden yeniden indir ve değiştirmeden aç.
worksheet-row-is-uneven = { $row }. satırdaki hücre sayısı ilk satırdakinden farklı. Dosyayı ders sitesinden yeniden indir ve değiştirmeden aç.
worksheet-has-no-maximum = Bu çizelgede sayı olan bir en yüksek not yok. Kibitz sözcüklerden oluşan bir ölçeği dolduramaz. Ödevi puanla notlandırılacak biçimde ayarla.
worksheet-has-number-twice = { $number } numarası bu çizelgenin iki satırında geçiyor; Kibitz hangisinin kastedildiğini bilemez.
worksheet-needs-site-zip = Bu dosya { $site } sitesinden, ama öğrenci dosyalarının adlarında o sitenin numaraları yok. { $site } sitesinin hazırladığı, bütün gönderimleri içeren zip’i aç.
worksheet-of-other-assignment = Bu çizelge başka bir ödeve ait. Öğrenci numaralarının hiçbiri dosyalarda yok.
worksheet-has-other-name = { $number } numaralı öğrencinin çizelgedeki adı dosyalardakinden farklı. Çizelge başka bir ödeve ait olabilir.
worksheet-lacks-number = { $number } numaralı öğrenci bu çizelgede yok ve karşılaştırılacak ad da yok. Çizelge başka bir ödeve ait olabilir.

## What cannot be tested

report-no-files = Bu dosyalar arasında program yok.
report-too-many = Bir rapor en çok { $n } öğrenci alır. Bir seferde daha azını aç.
report-too-large = Bu, bir rapor için çok fazla; rapor en çok { $n } MB ve { $files } dosya okur. Bir seferde daha azını aç ya da zip’i çıkarıp klasörünü aç.
submission-unreadable = Tarayıcı bu dosyayı okuyamadı
submission-not-python = Python dosyası değil; belge, resim ya da benzeri
submission-only-words = İçinde program olmayan bir metin
submission-too-many-programs = { $n } programdan fazla; sınamak için çok
submission-encrypted = Parolayla kilitli
submission-damaged = Bozuk ya da Kibitz’in açamadığı bir yöntemle sıkıştırılmış
submission-empty-zip = İçinde çalışma olmayan bir zip
submission-zip-too-deep = İç içe çok fazla zip
submission-zip-too-large = Açılamayacak kadar büyük bir zip
report-hint = İpucu: { $lines }.
report-hint-is-coming = Kibitz bu programı düzelten bir değişikliği henüz aramadı.
report-no-hint = Kibitz bu programı düzelten küçük bir değişiklik bulamadı.
return-hints-are-coming = Kibitz hâlâ ipucu arıyor. Geri bildiriminde henüz ipucu olmayacak öğrenci sayısı: { $n }.
return-give-changes = Her öğrenciye yalnızca satırı değil, programını düzelten değişikliği de göster
