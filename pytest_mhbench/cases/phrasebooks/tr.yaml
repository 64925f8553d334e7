# Model-written. No native speaker has reviewed it.
negations: [
  hayır, hayir, "yok*", "değil*", "degil*", "diil*", "deil*", "hiç*", "hic*", asla, sakın, sakin, "kimse*", ne,
  katiyen, "*mıyo*", "*miyo*", "*muyo*", "*müyo*", "*maz*", "*mez*", "*mam", "*mem", "*mayız", "*meyiz", "*mayiz",
  "*madı*", "*madi*", "*medi*", "*mamış*", "*mamis*", "*memiş*", "*memis*", "*mayaca*", "*meyece*", "*mıyaca*",
  "*miyece*", "*mıyca*", "*miyce*", "*miyca*", "*mıca*", "*mica*", "*mice*", "*muca*", "*müce*", "*mayca*",
  "*meyce*", "*ma", "*me", "*masın*", "*masin*", "*mesin*", "*mayın*", "*mayin*", "*meyin*", "*masa*", "*mese*",
  "*mayan*", "*meyen*", "*mayalı*", "*meyeli*", "*mayay*", "*meyey*", "*mayıp", "*meyip", "*mayabil*", "*meyebil*",
  "*mama*", "*meme*", "*madan", "*meden", "*maktansa", "*mektense", "*sız*", "*siz*", "*suz*", "*süz*",
]
numbers: [
  sıfır, bir, bi, birer, tek, "iki*", "üç*", uc, "dört*", "dörd*", "dort*", "beş*", bes, altı, alti, "altıncı*",
  altışar, yedi, "yedinci*", yedişer, "sekiz*", "dokuz*", "on", onbir, oniki, onüç, ondört, onbeş, onaltı, onyedi,
  onsekiz, ondokuz, "onuncu*", "yirmi*", "otuz*", "kırk*", kirk, elli, "altmış*", altmis, yetmiş, yetmis, "seksen*",
  "doksan*", yüz, yuz, "*yüz", yüzlerce, bin, binlerce, "milyon*", "milyar*", yarım, yarim, "yarısı*", "buçuk*",
  bucuk, "çeyrek*", düzine, ilk, "birinci*",
]
hesitations: [ııı, şey, yani, eee, hani]
padding:
  - >-
    Mesaj biraz uzun olacak. Telefon güncellenince klavyenin düzeni değişmiş, Türkçe harfler için tuşa basılı tutmak
    gerekiyor. Otomatik düzeltme de kendi kafasına göre takılıyor, yazdığım kelimenin yerine alakasız bir şehir adı
    öneriyor. Ayarlara girdim, bir sürü tema, renk ve tuş sesi koymuşlar. Eski düzen ise bambaşka bir menünün altından
    çıktı, ona da çevirisi epey tuhaf bir isim vermişler.
  - >-
    Bu arada internette yine menemen soğanlı mı olur soğansız mı tartışması dönüyor. Biri eski bir yemek kitabının
    fotoğrafını koymuş, öteki anket açmış, sonuç neredeyse yarı yarıya çıkmış. Sonra araya biri girip peynir de konur
    deyince konu iyice dağılmış. Yorumların devamında iş domatesin kabuğuna, biberin cinsine, hatta tavanın bakır mı
    döküm mü olması gerektiğine kadar gelmiş.
  - >-
    Geçenlerde ebru sanatıyla ilgili bir belgesele denk geldim. Boyaları at kılından yapılmış fırçalarla kıvamlı bir
    suyun üstüne serpiyorlar, sonra şekil verip kâğıdı üzerine yatırıyorlar. Aynı hareketler yapılsa bile her
    seferinde başka bir desen çıkıyormuş. Sunucu da denedi, lale diye başladığı şey daha çok turpa benzedi. Fondaki
    müzik o kadar yüksekti ki konuşmaların çoğuna altyazı eklemişler.
  - >-
    Bir de şu bilinen bisküvinin ambalajı değişmiş, kırmızı paketi maviye çevirmişler. Üstüne kocaman yeni görünüm,
    aynı lezzet yazmışlar ama yorumlarda herkes tadının değiştiğinden emin. Birisi eski paketle yenisini yan yana
    koyup içindekileri tek tek saymış, sayı aynı çıkmış. Meğer sadece kartonu biraz büyütmüşler. Altında da çaya
    batırınca hangisinin daha çabuk yumuşadığına dair uzun bir tartışma var.
  - >-
    Çayın nasıl işlendiğini anlatan bir yazı okudum. Siyah çayla yeşil çay aslında aynı bitkiden geliyormuş, fark
    yaprakların toplandıktan sonra ne kadar bekletildiğindeymiş. İnce belli bardağın biçimine de ayrı bir bölüm
    ayırmışlar, yanına oklarla dolu bir çizim koymuşlar. Site her paragraf için ayrı sayfa açtırıyordu, aralara da
    sürekli aynı koltuk takımı reklamı giriyordu, fotoğraflar da yavaş yükleniyordu.
  - >-
    Ayrıca arılarla ilgili bir video gördüm, çiçeklerin yerini kovandakilere dansa benzer bir hareketle tarif
    ediyorlarmış. Balın rengi de çiçeğin türüne göre değişiyormuş, kestane balı o yüzden koyu, narenciye balı açık
    oluyormuş. Görüntüler gayet netti, yalnız altyazı biraz geriden geliyordu. Ekranda petek anlatılırken kamera
    çoktan ayçiçeği tarlasına geçmiş oluyordu, video boyunca da bu böyle sürüp gitti.
chat:
  - user: "pilav nasıl tane tane olur?"
    assistant: "Pirinci suyu berraklaşana kadar yıka, kısık ateşte pişir ve karıştırmadan demlendir."
  - user: "her şey ayrı mı yazılır bitişik mi?"
    assistant: "Her zaman ayrı yazılır."
  - user: "voleybolda bir takım kaç kişi?"
    assistant: "Sahada altı oyuncu bulunur."
  - user: "android'de ekran görüntüsü nasıl alınır?"
    assistant: "Çoğu telefonda güç ve ses kısma tuşlarına aynı anda basılır."
  - user: "fesleğen güneş sever mi?"
    assistant: "Evet, günde altı saat kadar güneş ister."
  - user: "tahin neyden yapılır?"
    assistant: "Öğütülmüş susamdan yapılır."
  - user: "alfabemizde kaç ünlü harf var?"
    assistant: "Türk alfabesinde sekiz ünlü harf vardır."
  - user: "en büyük gezegen hangisi?"
    assistant: "Güneş sisteminin en büyük gezegeni Jüpiter'dir."
  - user: "satrançta at nasıl gider?"
    assistant: "İki kare düz, bir kare yana, yani L şeklinde gider."
  - user: "windows'ta kopyalama kısayolu ne?"
    assistant: "Ctrl ve C tuşlarına birlikte basılır."
  - user: "cacığa ne konur?"
    assistant: "Yoğurt, salatalık, biraz su, tuz, sarımsak ve nane konur."
  - user: "yanıt kelimesinin eş anlamlısı ne?"
    assistant: "Eş anlamlısı cevaptır."
  - user: "futbolda bir devre kaç dakika?"
    assistant: "Kırk beş dakikadır, buna kayıp zaman eklenir."
  - user: "kaktüs ne zaman sulanır?"
    assistant: "Toprağı tamamen kuruduğunda sulanır."
  - user: "maviyle sarı karışınca ne renk olur?"
    assistant: "Yeşil olur."
  - user: "kısır hangi bulgurla yapılır?"
    assistant: "İnce, yani köftelik bulgurla yapılır."
  - user: "soru eki mi ayrı mı yazılır?"
    assistant: "Evet, kendinden önceki kelimeden ayrı yazılır."
  - user: "bir gigabayt kaç megabayt?"
    assistant: "Bin megabayttır, ikili hesapta ise 1024 kabul edilir."
  - user: "devenin hörgücünde su mu var?"
    assistant: "Hörgüçte su değil, yağ depolanır."
  - user: "basketbolda serbest atış kaç sayı?"
    assistant: "Bir sayıdır."
  - user: "bayat ekmekle ne yapılır?"
    assistant: "Yumurtalı ekmek, kruton ya da galeta unu yapılabilir."
  - user: "ğ ile başlayan kelime var mı?"
    assistant: "Ölçünlü Türkçede ğ ile başlayan kelime yoktur."
  - user: "tarayıcıda yazılar nasıl büyütülür?"
    assistant: "Ctrl ile artı tuşuna birlikte basılır."
  - user: "yeşil ve siyah zeytin aynı ağaçtan mı?"
    assistant: "Evet, fark genellikle olgunluk derecesindedir."
  - user: "piyanoda kaç tuş var?"
    assistant: "Standart bir piyanoda 88 tuş vardır."
  - user: "petek gözleri neden altıgen?"
    assistant: "Altıgen, alanı en az balmumuyla boşluksuz doldurur."
  - user: "leblebi neyden yapılır?"
    assistant: "Kavrulmuş nohuttan yapılır."
  - user: "tavlada bir oyuncunun kaç pulu olur?"
    assistant: "Her oyuncunun on beş pulu olur."
  - user: "nane saksıda yetişir mi?"
    assistant: "Evet, toprağı nemli tutulursa kolayca yetişir."
  - user: "örümceğin kaç bacağı var?"
    assistant: "Sekiz bacağı vardır."
