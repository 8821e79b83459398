file-too-large = Ta datoteka je večja od { $n } MB, zato je ni mogoče odpreti.
file-is-not-utf8 = V vrstici { $line } je znak, ki ni shranjen v UTF-8, zato Python te datoteke ne more prebrati. Shrani jo v UTF-8 ali pa v prvi vrstici navedi njeno kodiranje, na primer `# coding: cp1250`.
file-is-not-as-declared = Datoteka navaja kodiranje { $encoding }, vendar mu znak v vrstici { $line } ne ustreza. Shrani jo v UTF-8, v vrstici `# coding:` pa naj ne bo drugega kodiranja.
file-has-zeros = V vrstici { $line } je ničelni bajt, ki ga Python ne more prebrati. Datoteka je morda shranjena v UTF-16. Shrani jo v UTF-8.
unknown-encoding = Kibitz ne zna brati kodiranja »{ $encoding }«, ki ga navaja vrstica `# coding:`. Shrani datoteko v UTF-8 in odstrani to vrstico.
notebook-is-damaged = Ta zvezek je poškodovan ali v zelo stari obliki. Znova ga shrani v Jupytru ali ga izvozi kot datoteko .py.
text-is-from-prompt = To besedilo je kopirano iz Pythonove ukazne vrstice. Od prvega `>>>` naprej se izvede le to, kar je bilo vtipkano vanjo. Druge vrstice štejejo za rezultate.
