# Model-written. No native speaker has reviewed it.
negations: [
  na, nah, naa, nakheir, nakheyr, kheir, kheyr, noch, "hich*", hargez, aslan, asan, omran, abadan, "bedoon*",
  "bedun*", "bedoun*", bi, "gheir*", "gheyr*", "naomid*", naamn, "nemi*", "nmi*", "nis*", "nabood*", "nabud*",
  "naboud*", "nabod*", "nabash*", nabayad, "nadar*", "ndar*", "nadash*", "nadad*", "nade*", nadam, "nadid*",
  "nadoon*", "nadun*", "nakon*", "nakard*", "nakesh*", "nakosh*", "nash*", "nakh*", "naton*", "natoon*", "natun*",
  "natoun*", "nazan*", "nazad*", "nazar*", "nazash*", naro, naram, nare, nari, naran, narim, "naraft*", "nares*",
  "nago*", "nagu*", nagam, nage, nagi, nagin, nagid, "nagoft*", "nagir*", "nagereft*", "nagzash*", "nay*", "nia*",
  "niy*", "nioomad*", "niumad*", "nabin*", "nabar*", "nabord*", "nabakhsh*", "nafahm*", "naferest*", "namoon*",
  "namun*", "namoun*", "namir*", "namord*", "napors*", "natars*", "barna*", "barnemi*", "darnemi*", "no", not,
]
numbers: [
  sefr, ye, yek, yeki, yekbar, yebar, do, "dota*", dobar, se, seh, "seta*", sebar, "chahar*", char, charta, "panj*",
  "shesh*", shish, shishta, haft, hafta, "hasht*", noh, nohta, dah, dahta, "yazdah*", "davazdah*", "sizdah*",
  "chardah*", "panzdah*", "poonzdah*", "punzdah*", "shanzdah*", "shoonzdah*", "shunzdah*", "hefdah*", "hivdah*",
  "hejdah*", "hijdah*", "noozdah*", "nuzdah*", "bist*", si, "chehel*", shast, "haftad*", navad, sad, sadta,
  "divist*", "devist*", sisad, pansad, poonsad, "hezar*", "milion*", "million*", "melyoon*", nim, "nesf*", rob,
  "aval*", "avval*", "dovom*", "dovvom*", "sevom*", "sevvom*", "haftom*", "nohom*", "dahom*",
]
hesitations: [emm, yani, chize, eee]
padding:
  - >-
    payamam ye kam toolanie. keyboard gooshi bad az update avaz shode va har kalameyi ke minevisam ro tabdil mikone be
    ye kalameye englisi. minevisam salam, mikonatesh salad. too tanzimatesh koli rang o pas zamine o sedaye dokme
    hast, vali gozineye tashihe khodkar ro gozashtan zire ye menuye dige ba ye esme ajib, paeen tar az ghesmate zaban
    ha o emoji ha.
  - >-
    rasti ye bahse toolani too internet didam sare inke tahdige nooni behtare ya sibzamini. yeki akse ye ketabe
    ashpaziye ghadimi ro gozashte bood, yeki dige nazarsanji rah andakhte bood va natije taghriban mosavi shode bood.
    bad ye nafar oon vasat harfe tahdige makaroni ro pish keshid va kolle bahs raft samte inke ghablameye mesi behtare
    ya chodani.
  - >-
    chand vaght pish ye mostanad darbareye golabgiri didam. neshoon midad golbarg ha ro mirizan too dig haye bozorge
    mesi va bokharesh ro az ye loole rad mikonan ta khonak beshe. mojri har chand daghighe ye bar hamoon soale ghabli
    ro tekrar mikard, va ahange barname oonghadr boland bood ke tozih ha ro zirnevis karde boodan, oonam ba fonte
    kheili riz.
  - >-
    ye chize dige ham inke oon biscuite maroofe baste bandish ro avaz karde va jabash az ghermez shode abi. roosh ham
    dorosht neveshtan zahere jadid ba hamoon tam, vali mardom too comment ha motmaenan ke mazash fargh karde. yeki
    jabeye ghadim o jadid ro kenare ham gozashte bood o doone doone shemorde bood, maloom shod tedadesh hamoone.
  - >-
    ye matlab khoondam darbareye kashi kari va inke tarh haye setareyi ro chetori ba pargar o khatkesh dar miovordan.
    neveshte bood kheili az oon naghsh haye sholoogh faghat az tekrare chand ta shekle sade dorost shodan. chand ta
    naghshe ham dasht ba koli khatte abi o narenji. safhash por az tabligh bood va aks hash kheili aroom baz mishodan.
  - >-
    zemnan ye video didam az zanboor ha ke ba ye harekati shabihe raghs jaye gol ha ro be baghiyeye kandoo neshoon
    midan. migoft range asal be noe gol bastegi dare va baraye hamin bazi asal ha tiran o bazi ha roshan. tasviresh
    kheili vazeh bood, faghat zirnevisesh aghab tar az film mioomad va ba sahne ha joor nabood.
chat:
  - user: "salad shirazi chia dare?"
    assistant: "Khiar, goje o piaz, ba abghoore va nanaye khoshk."
  - user: "time futsal chand nafaras?"
    assistant: "Panj nafar too zamin, ba darvazeban."
  - user: "too android chetori screenshot begiram?"
    assistant: "Too bishtare gooshi ha dokmeye power va kam kardane seda ro ba ham bezan."
  - user: "shalgham be englisi chi mishe?"
    assistant: "Mishe turnip."
  - user: "reyhoon aftab mikhad?"
    assistant: "Bale, roozi hodoode shish saat aftab barash khoobe."
  - user: "arde az chi dorost mishe?"
    assistant: "Az konjede asiab shode."
  - user: "bozorgtarin sayare kodoome?"
    assistant: "Moshtari bozorgtarin sayareye manzoomeye shamsie."
  - user: "fil too shatranj chetori harekat mikone?"
    assistant: "Faghat movarrab, rooye khoone haye hamrang."
  - user: "ye beyt chand ta mesra dare?"
    assistant: "Do ta mesra dare."
  - user: "shortcute paste too windows chie?"
    assistant: "Kelide Ctrl hamrahe V."
  - user: "chera berenj shefte mishe?"
    assistant: "Mamoolan chon abesh ziade ya ziadi jooshide."
  - user: "moorche chand ta pa dare?"
    assistant: "Shish ta pa dare."
  - user: "har nimeye football chand daghighas?"
    assistant: "Chehel o panj daghighe, be alaveye vaghte ezafe."
  - user: "cactus ro key bayad ab dad?"
    assistant: "Har vaght khakesh kamelan khoshk shode bashe."
  - user: "ghermez o zard ba ham che rangi mishan?"
    assistant: "Narenji mishan."
  - user: "doogh ro ba chi dorost mikonan?"
    assistant: "Ba mast, ab, kami namak va nanaye khoshk."
  - user: "kodoom harfa too farsi hast ke too arabi nist?"
    assistant: "Chahar harfe pe, che, zhe va gaf."
  - user: "PDF mokhaffafe chie?"
    assistant: "Mokhaffafe Portable Document Format e."
  - user: "panda chi mikhore?"
    assistant: "Bishtare ghazash bambooe."
  - user: "sete volleyball chand emtiazie?"
    assistant: "Bist o panj emtiazi ba do emtiaz ekhtelaf, va sete panjom poonzdah emtiazie."
  - user: "fesenjoon ba chi dorost mishe?"
    assistant: "Ba gerdoo, robbe anar va morgh ya goosht ghelgheli."
  - user: "alefbaye englisi chand ta harf dare?"
    assistant: "Bist o shish harf dare."
  - user: "chetori too browser tabe jadid baz konam?"
    assistant: "Ctrl o T ro ba ham bezan, ya too Mac Cmd o T."
  - user: "nana too goldoon dar miad?"
    assistant: "Bale, age khakesh martoob bemoone khoob roshd mikone."
  - user: "piano chand ta kelid dare?"
    assistant: "Pianoye mamooli 88 ta kelid dare."
  - user: "jame zavie haye mosallas chande?"
    assistant: "Sad o hashtad daraje."
  - user: "keshmesh az chi dorost mishe?"
    assistant: "Az angoore khoshk shode."
  - user: "too takhte nard har nafar chand ta mohre dare?"
    assistant: "Har nafar poonzdah ta mohre dare."
  - user: "abr chetori dorost mishe?"
    assistant: "Bokhare ab too hava sard mishe va be ghatre haye riz tabdil mishe."
  - user: "ye dast varagh chand ta kart dare?"
    assistant: "Bedoone joker panjah o do ta kart dare."
