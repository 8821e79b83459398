## A step of a run

nothing-has-run = Henüz hiçbir satır çalışmadı.
no-lists-yet = Bu adımda sayı listesi yok.
empty-list = boş
more-items = ve { $n } tane daha
condition-is = { $code } sonucu
earlier-output = Burada gösterilmeyen önceki satır sayısı: { $n }.
input-is-empty = Burada `input()` boş bir satır alır.
sleep-is-skipped = Kibitz’de `sleep()` beklemez.
hands-not-used = Verilen eller kullanılmadı, çünkü bu çalıştırmada `peter` ve `pavel` hiç birlikte kağıt tutmuyor.
hands-on-dealing-lines = Bu çalıştırmada dağıtım satırların, verilen elleri dağıtıyor.
hands-after-line = Bu çalıştırmada verilen eller, { $line }. satırdan sonra `peter` ve `pavel` listelerine konuyor.
runs-as = şöyle çalışır:
spoken-line = Satır { $line }.
spoken-condition = { $code } sonucu { $value }.
spoken-value = { $name } artık { $value }.
spoken-output = Yazdırılan: { $text }
spoken-end = Program bitti.
step-over = Bir satırı, çağırdığı fonksiyonlara girmeden çalıştır (O)
card-of-numbers = tipi { $suit }, değeri { $rank } olan kağıt
spoken-method = { $class } sınıfında bulunan { $method } metodunda; self: { $object }.
spoken-call = { $code } çağrısı bitti.
spoken-gain = { $name } şunu alır: { $cards }.
spoken-loss = { $name } şunu verir: { $cards }.
spoken-order = { $name } içindeki sıra değişti.
piles-title = Kağıt desteleri
spoken-return = Döndürülen: { $value }.

## Why a program has stopped

cannot-read-line = Python { $line }. satırı okuyamıyor
error-on-line = Program { $line }. satırda bir hatayla duruyor
out-of-memory = Programın belleği tükeniyor
stopped-by-limit = Program burada durduruldu
python-died = Python’un kendisi durdu
    .hint = Kibitz nedenini bilemiyor. Programı yeniden çalıştırabilirsin.
limit-of-lines = Sınır olan 100.000 satırı çalıştırdı. Döngüsü hiç bitiyor mu? Başa dön ve her turun neyi değiştirdiğini izle.
limit-of-output = Program 1 MB metin yazdırdı; sınır budur. Hiç bitmeden yazdıran bir döngü olup olmadığına bak.
limit-of-memory = Bir program 256 MB bellek kullanabilir. Hiç bitmeyen bir döngüde büyüyen bir liste olup olmadığına bak.
limit-of-time = Program bir ya da birkaç satırda 5 saniyeden fazla harcadı; sınır budur. Çok büyük bir sayı ya da listeyle çalışan bir satır olup olmadığına bak.
explain-tabs = Bazı satırlar sekmeyle, bazıları boşlukla girintilenmiş. Her yerde dört boşluk kullan.
explain-missing-indent = İki noktayla biten bir satırdan sonraki satır daha içeriden başlamalı.
explain-indent = Bir bloğun bütün satırları aynı sütundan başlamalı. Yalnızca iki noktayla biten bir satırdan sonra daha içeriden başla.
explain-character = Bu karakter büyük olasılıkla bir slayttan ya da kelime işlemciden geldi. Onu sil ve burada yeniden yaz. Python düz tırnak ve düz eksi işareti ister.
explain-colon = `if`, `else`, `for`, `while`, `def` ya da `class` ile başlayan satır iki noktayla bitmeli. `else` sözcüğünden sonra koşul yazma.
explain-equals = Tek `=` bir değişkene değer verir. İki işaret, `==`, iki değeri karşılaştırır.
explain-bracket = Bir parantez açılmış ama kapanmamış ya da açılmadan kapanmış. Bu satırdaki parantezleri say.
explain-self = Bir metot, nesnesini ilk parametre olarak alır. `def` satırında ilk parametre `self` olmalı.
explain-star-import = `from random import { "*" }` yazdıysan `shuffle(…)` ve `seed(…)` çağrılarının önüne `random.` yazma.
explain-name = Bu satır çalışırken Python `{ $name }` adını tanımıyor. Yazımını ve bu satırdan önce değer alıp almadığını denetle.
explain-local = Fonksiyon bir yerde `{ $name }` adına değer veriyor; bu yüzden `{ $name }` fonksiyonun yerel değişkenidir. Bu satırda henüz değeri yok.
explain-empty-pop = Liste boş, bu yüzden `pop` alacak bir şey bulamıyor. Öğe almadan önce listede öğe olup olmadığını denetle.
explain-index = Listede bu indiste öğe yok. İndisler 0’dan başlar; sonuncusu uzunluğun bir eksiğidir.
explain-module = Python `{ $name }` adında bir modül bulamıyor. Yazımını denetle. Kendi dosyansa metnini bu satırın yerine yapıştır. Kibitz tek bir dosya çalıştırır ve paket kuramaz.
explain-recursion = İç içe 1.000’den fazla çağrı çalışıyor; Python’un sınırı budur. Bir fonksiyon hiç durmadan kendini mi çağırıyor?
explain-append = Bir `append` tam olarak bir öğe ekler. İki kağıt için iki çağrı gerekir.
explain-list-and-number = Bu satır bütün bir listeyi bir sayıyla karşılaştırıyor. `[0]` gibi bir indis eksik olabilir ya da kağıtların arasına yanlışlıkla bir liste eklenmiş olabilir.
explain-none = Bu satırdaki bir değer `None`. { $line }. satıra bak. `append` ve `shuffle` gibi çağrılar listeyi değiştirir ve `None` döndürür; bu yüzden sonuçlarını bir değişkende saklama.
python-two-print = Bu Python 2. Python 3’te `print` bir işlevdir; şöyle yaz: `{ $new }`
python-two-more-prints = – aynısı { $n } satırda daha gerekiyor.
python-two-wants = `{ $old }` Python 2’ye özgüdür. Python 3’te şöyle yaz: `{ $new }`.
python-two-cmp = Python 3 `__cmp__` metodunu yok sayar. `==` ve `in` için `__eq__(self, other)`, `<` ve `>` için `__lt__(self, other)` çağırır. İkisi de `True` ya da `False` döndürür.
python-two-cmp-function = `cmp` Python 2’ye özgüdür. Python 3’te `<`, `>` ve `==` ile karşılaştır, `key=` ile sırala.
python-two-division = Burada tam sayı gerekiyor. Python 3’te `/` her zaman ondalıklı sayı verir. Tam sayı için `//` kullan.
explain-window-module = `{ $name }` modülü pencere ya da ses ister; Kibitz’deki bir programda ikisi de yoktur. Bu programı kendi bilgisayarındaki Python’da çalıştır.
explain-left-out-module = `{ $name }` modülü Python’un bir parçasıdır ama Kibitz’de yoktur. Bu programı kendi bilgisayarındaki Python’da çalıştır ya da bu modül olmadan yaz.
explain-package = `{ $name }` ayrı bir pakettir ve Kibitz paket kuramaz. Bu programı kendi bilgisayarındaki Python’da çalıştır ya da bu paket olmadan yaz.
explain-pasted-import = `{ $name }` zaten bu metnin içinde; içe aktarman gerekmez. Bu `import` satırını sil.
explain-pasted-prefix = `{ $name }` zaten bu metnin içinde. Bu `import` satırını sil ve `{ $module }.{ $name }` yerine `{ $name }` yaz.
explain-fence = Bu satır Python değil. Sohbetlerde ve web sayfalarında kodun başını ya da sonunu gösterir. Bu satırı sil.
explain-after-print = `print` çağrısının kapanış parantezi çok erken geliyor. Yazdırmak istediğin her şeyi parantezlerin içine koy; örneğin `print("%s" % ad)`.
explain-text-not-returned = { $line }. satırdaki metot bir metin döndürmeli ama hiçbir şey döndürmüyor. Orada `print` yerine `return` kullan.
explain-text-method = `{ $method }` her durumda bir metin döndürmeli. `str(…)` başka bir değeri metne çevirir.
python-two-backticks = Bir değerin çevresindeki ters tırnaklar Python 2’ye özgüdür. Python 3’te `repr(x)` ya da `str(x)` yaz. Metin için düz tırnak kullan.
