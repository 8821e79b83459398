## The teacher’s side

task-own = Kendi alıştırmanız
    .statement = Bir çözüm yazın ve onu çağırın. Her çağrı öğrencileriniz için bir durum olur.
    .details = Bir alıştırma tek bir Python dosyasıdır. Her bölümü `# %% solution` gibi bir satırla başlar: `task` başlığı ve metni, `solution` çözümünüzü, `cases` çağrıları içerir. `unittest` testlerinden oluşan bir dosya olduğu gibi çalışır. Her biçimi görmek için Örnekler düğmesine basın.
exercise-file-name = alistirma
exercise-editor-name = Alıştırmanız. Escape düzenleyiciden çıkar.
usual-title = Alıştırma
open-exercise = Alıştırma aç…
edit-exercise = Alıştırmayı düzenle
try-as-student = Öğrenci gibi dene
hand-out = Dağıt…
mark-class = Sınıfı notla…
gallery-hint = Bu örneklerden biriyle başlayın. Kendi alıştırmanızı ya da `unittest` testlerinden oluşan bir dosyayı da açabilir veya yapıştırabilirsiniz.
press-check = Öğrencilerinizin ne alacağını görmek için Denetle düğmesine basın.
checking-exercise = Alıştırma denetleniyor…
ready-with-calls = *Hazır.* Durum sayısı: { $n }. Fonksiyon sayısı: { $functions }.
ready-with-script = *Hazır.* Tek bir program için durum sayısı: { $n }.
ready-with-tests = *Hazır.* Test sayısı: { $n }.
known-mistakes-count = Bilinen hata sayısı: { $n }.
students-will-see = Öğrenciler şunu görecek:
do-not-use = Şunları kullanma: `{ $names }`
how-cases-are-tested = Sınama, programını bunlara benzer { $n } durumda dener.
how-tests-are-run = Sınama, aşağıdaki { $n } testi programın üzerinde çalıştırır.

## Why an exercise is refused

exercise-is-refused = Hazır değil
problem-on-line = { $line }. satıra bakın
exercise-too-long = Bir alıştırma en çok { $n } KB olabilir.
code-before-cells = Bu satır ilk hücreden önce duruyor, bu yüzden hiçbir hücreye ait değil. Onu `# %% given` gibi bir satırın altına taşıyın.
unknown-cell = “{ $name }” adında bir hücre yok. Hücreler şunlardır: `{ $names }` ve ardından bir cümle gelen `mistake`.
cell-is-there-twice = `{ $name }` hücresi iki kez var. İki bölümü tek bir hücrede birleştirin.
mistake-lacks-sentence = `mistake` sözcüğünden sonra, aynı satıra, bu hatayı yapan öğrenciye ne söyleneceğini yazın.
no-cells = Bu dosyada hücre de `unittest` testi de yok. Bir alıştırmada `# %% task`, `# %% solution` ve `# %% cases` satırları olmalı.
no-solution = Alıştırmada, `# %% solution` satırının altında çözümünüz olmalı.
no-cases = Hiç durum yok. `# %% cases` altında çözümünüzün bir fonksiyonunu çağırın, `cases` adına bir sözlük listesi atayın ya da `unittest` testleri yazın.
no-title = Alıştırmanın bir başlığı olmalı. `# %% task` hücresine, ilk satırı başlık olan üç tırnaklı bir metinle başlayın.
not-a-setting = `task` hücresinde yalnızca üç tırnaklı metin ile `forbidden` ve `compare` ayarları bulunabilir.
unknown-setting = `{ $name }` adında bir ayar yok. Ayarlar `forbidden` ve `compare` ayarlarıdır.
not-names = Bu ayar, `["sort", "while"]` gibi tırnak içinde adlardan oluşan bir liste olmalı.
compare-of-calls = Çağrılar için `compare`, `"result"` ya da `"everything"` olmalı.
compare-of-script = Bir program için `compare`, `"lines"`, `"numbers"` ya da değişken adlarından oluşan bir liste olmalı.
compare-of-tests = Testler karşılaştırmayı kendileri yapar; `compare` ayarını kaldırın.
no-literal = Buradaki bir argüman ya da sonuç `{ $kind }` türünde ve düz bir değer olarak yazılamıyor. Sayı, metin, liste, demet, küme ve sözlük kullanın. Nesneler için `unittest` testleri yazın.
too-many-cases = Bir alıştırmada en çok { $n } durum olabilir ve metinleri en çok { $megabytes } MB tutabilir.
two-results = Çözümünüz `{ $case }` için iki farklı sonuç veriyor. Çözüm rastlantıya ya da önceki çağrılara bağlı olmamalı.
prints-and-returns = Bu fonksiyon bir değer döndürüyor ve `{ $case }` durumunda ayrıca yazdırıyor.
changes-and-returns = Bu fonksiyon bir değer döndürüyor ve `{ $case }` durumunda ayrıca argümanını değiştiriyor.
set-compare = Yalnızca döndürülen değer önemliyse `task` hücresine `compare = "result"`, öğrenciler ikisini de yapmalıysa `compare = "everything"` yazın.
not-dictionaries = `cases`, `[dict(input=[10, 7])]` gibi bir sözlük listesi olmalı.
input-is-no-list = `input` değeri, `[10, 7]` gibi bir yanıt listesi olmalı.
not-given = Bir durumda `{ $name }` anahtarı var, ama `given` hücresi bu ada hiçbir şey atamıyor.
no-module = `{ $name }` modülü yok. Bir alıştırma yalnızca Python’un standart kitaplığını kullanabilir. Testler öğrencinin adlarını içe aktarmadan görür.
solution-lacks-variable = `compare` ayarında `{ $name }` değişkeni var, ama çözümünüz onu oluşturmuyor.
solution-lacks = Durumlar için `{ $name }` gerekiyor, ama çözümünüzde bu yok ya da içinde yalnızca `pass` var.
solution-lacks-input = Kendisine verilenden daha çok girdi istiyor. `input()` yalnızca çağrısız bir programda kullanılabilir ve her durum bütün yanıtları listelemelidir.
solution-fails-on = Çözümünüz `{ $case }` durumunda başarısız oluyor.
code-does-not-end = Bu kod bitmiyor. 20 milyon satırdan sonra ya da çok uzun sürdüğü için durduruldu.
mistake-passes = Bu hata bütün durumları geçiyor, bu yüzden hiçbir öğrenciye söylenmez. Başarısız olduğu bir durum ekleyin.
mistake-is-there-twice = Bu hata her durumda önceki bir hatayla aynı şeyi yapıyor, bu yüzden Kibitz ikisini ayıramaz. Farklı davrandıkları bir durum ekleyin.
starter-passes = Öğrencilerin başlangıç metni şimdiden bütün durumları geçiyor.
tests-hold-their-answer = Testler öğrencinin kodu olmadan geçiyor; demek ki bu dosya kendi çözümünü içeriyor. Çözümü kaldırın ya da üstüne `# %% solution`, testlerin üstüne de `# %% cases` yazın.
starter-uses-forbidden = Öğrencilerin başlangıç metni, yasak olan `{ $name }` adını kullanıyor.

## A student’s verdict

status-forbidden = İzin verilmiyor
uses-forbidden = { $line }. satırda { $name } kullanılıyor
    .hint = Bu alıştırma `{ $name }` olmadan çözülmeli. Programın bunu kullanmadığında sınanır.
given-lines-are-gone = Verilen satırlar eksik ya da değiştirilmiş
    .hint = Kibitz her durumu, alıştırmanın başındaki satırlardan sonra yerleştirir. Bu satırlardaki değerleri değiştirebilirsin, ama satırlar kalmalı.
all-cases-pass = Bütün durumlar geçti: { $n } / { $n }
all-tests-pass = Bütün testler geçti: { $n } / { $n }
only-cases-are-tested = Yalnızca öğretmenin durumları sınandı.
parts-pass = Geçen bölümler: { $n } / { $all }
part-passed = geçti
part-failed = geçmedi
part-fails-on = { $all } durumdan { $n } tanesinde geçmedi
part-not-written = henüz yazılmadı
part-needs = `{ $name }` gerekiyor
name-is-missing = Bir ad, alıştırmanın istediği ad değil
similar-name-in-exercise = Alıştırma `{ $wanted }` adını istiyor, ama programında `{ $own }` var.
line-is-skipped = { $line }. satırdaki deyim hata veriyor, bu yüzden sınama onu atladı.
case-is-too-slow = Bir durum çok uzun sürdü, bu yüzden Kibitz onun bitip bitmeyeceğini bilemiyor. Sonu olmayan ya da çok fazla iş yapan bir döngü ara.
case-does-not-repeat = Bir durum bir kez yanlış gitti, ama Kibitz yeniden çalıştırdığında gitmedi. Programın rastlantıya ya da saate bağlı mı?
limit-of-case = { $n } satırdan sonra durduruldu.
asks-for-more-input = Programın, durumda olandan daha çok girdi istiyor
    .hint = Programının sormayı ne zaman bıraktığına bak. Bu yanıtların sonuncusundan sonra bırakmalıydı.
test-fails = Bir test geçmiyor
test-checks = Test şunu denetliyor: `{ $code }`
remembers-between-calls = Programın çağrılar arasında bir şey hatırlıyor
    .hint = Bu durum tek başına çalıştığında geçiyor. Fonksiyonun dışındaki bir değişkeni ya da bir parametrenin varsayılan değeri olan bir listeyi ara.
shortest-failing-case = Geçmeyen en kısa durum: `{ $case }`
first-failing-test = Geçmeyen ilk test: `{ $case }`
fails-after-case = Önce `{ $earlier }` çalışırsa `{ $case }` geçmiyor
fails-after-cases = Önceki { $n } durum çalıştıktan sonra `{ $case }` geçmiyor
type-these-answers = Sorduğunda şu yanıtları yaz. ⏎ işareti Enter demektir: `{ $answers }`

## The rows of a case

row-name = `{ $name }`
row-typed = Yazılan
row-returns = Döndürür
row-prints = Yazdırır
row-prints-numbers = Şu sayıları yazdırır
row-afterwards = Sonunda `{ $name }`
row-returned = Döndürülen
row-expected-output = Beklenen çıktı
row-printed = Yazdırılan
row-expected-numbers = Beklenen sayılar
row-printed-numbers = Yazdırılan sayılar
row-expected-in = `{ $name }` için beklenen
row-found-in = `{ $name }` içinde bulunan
row-found = Bulunan
row-first-value = Bir değer
row-second-value = Öteki değer
does-not-exist = yok
no-output = hiçbir şey

## What a beginner cannot see in two values

printed-not-returned = Fonksiyonun doğru yanıtı yazdırıyor, ama döndürmüyor. `print` yerine `return` kullan.
returns-none = Fonksiyonun `None` döndürüyor. Bu, fonksiyon değerli bir `return` deyimine ulaşmadan bittiğinde olur.
should-return-nothing = Bu durumda fonksiyonun, değerli bir `return` deyimi yokken olduğu gibi `None` döndürmeli.
tuple-for-list = Sonucun, yuvarlak parantezli bir demet. Köşeli parantezli bir liste bekleniyor.
list-for-tuple = Sonucun, köşeli parantezli bir liste. Yuvarlak parantezli bir demet bekleniyor.
set-for-list = Sonucun, süslü parantezli bir küme ya da sözlük. Köşeli parantezli bir liste bekleniyor.
object-for-list = Sonucun `{ $kind }` türünde bir nesne. Bir liste bekleniyor.
other-brackets-inside = Değerler doğru, ama liste beklenen yerde bir demet var ya da tersi.
text-for-number = Sonucunda sayı beklenen yerde tırnak içinde bir metin var. `int(…)` metni sayıya çevirir.
number-for-text = Sonucunda tırnak içinde metin beklenen yerde bir sayı var. `str(…)` sayıyı metne çevirir.
only-spaces-differ = İkisi yalnızca boşluklarda ya da satır sonlarında farklı.
only-capitals-differ = İkisi yalnızca büyük ve küçük harflerde farklı.
prints-nothing = Programın bu durumda hiçbir şey yazdırmıyor.
only-numbers-count = Yalnızca yazdırdığın sayılar, sırasıyla karşılaştırılır. Bir cümlenin içindeki sayı da sayılır.
no-such-variable = Programının sonunda `{ $name }` adında bir değişken yok.
stays-unchanged = `{ $name }` eskisiyle aynı. Değiştirilmesi gerekiyor.
must-stay-unchanged = `{ $name }` değiştirilmiş, ama olduğu gibi kalması gerekiyor.
teachers-is-used = Testler öğretmenin yazdığı `{ $name }` tanımını kullanır, bu yüzden seninki sınanmaz.
helpers-are-given = *Öğrenciler şunların kodunu sizden alır* ve bunlardan sınanmaz: `{ $names }`. Kendileri yazacaksa gövdesini `pass` ile değiştirin.
press-enter-if-asked = Bir soru sorarsa Enter’a bas.
