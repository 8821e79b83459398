file-too-large = Bu dosya { $n } MB’tan büyük olduğu için açılamıyor.
file-is-not-utf8 = { $line }. satırda UTF-8 olarak kaydedilmemiş bir karakter var; Python bu dosyayı okuyamaz. Dosyayı UTF-8 olarak kaydet ya da kodlamasını ilk satırda belirt, örneğin `# coding: cp1254`.
file-is-not-as-declared = Bu dosya kodlamasının { $encoding } olduğunu söylüyor, ama { $line }. satırdaki bir karakter buna uymuyor. Dosyayı UTF-8 olarak kaydet; `# coding:` satırında başka bir kodlama kalmasın.
file-has-zeros = { $line }. satırda Python’un okuyamadığı bir sıfır baytı var. Dosya UTF-16 olarak kaydedilmiş olabilir. UTF-8 olarak kaydet.
unknown-encoding = Kibitz, bu dosyanın `# coding:` satırındaki “{ $encoding }” kodlamasını okuyamıyor. Dosyayı UTF-8 olarak kaydet ve o satırı sil.
notebook-is-damaged = Bu not defteri bozuk ya da biçimi çok eski. Jupyter’de yeniden kaydet ya da .py dosyası olarak dışa aktar.
text-is-from-prompt = Bu metin Python’un komut isteminden kopyalanmış. İlk `>>>` işaretinden sonra yalnızca isteme yazılanlar çalıştırılır. Öteki satırlar sonuç sayılır.
