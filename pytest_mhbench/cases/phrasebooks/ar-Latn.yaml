# Model-written. No native speaker has reviewed it.
negations: [
  ma, maa, wma, la, laa, lah, wala, wla, walla, mesh, mish, msh, mush, mosh, mech, mich, mch, mouch, moush, mu, mo,
  mou, mub, mob, mani, mane, manne, manni, mano, manno, manna, "m*sh", "m*ch", machi, mashi, "mafi*", "mafe*",
  "maba*", "mabe*", "mabi*", "mabd*", "maf*", mako, maku, "makayn*", walo, walou, bala, bla, balash, bidoun, bidun,
  bedoun, bdoun, bdun, gher, gheir, ghair, abadan, abdan, lan, lam, laysa, "mahad*", mosta7il, "no", not, never,
  dont, cant, non, pas, jamais, rien,
]
numbers: [
  sefr, sifr, wahad, wahed, wahid, wehde, wahda, tnen, tnein, tneen, etnen, etnein, itnen, ithnen, ithnain, tenten,
  tentein, jouj, zouj, "tlet*", "tlat*", "talat*", "thalath*", telt, tult, "arba*", "khams*", "khamas*", set, sett,
  sit, sitt, sette, setta, sitte, sitta, settin, sittin, setteen, sitteen, "tmen*", "tman*", "taman*", "thaman*",
  ashra, ashara, eshrin, ishrin, "*tash", "*tach", "*ashar", mit, meet, miye, miyye, mia, miya, meya, meyya, miten,
  mitein, alf, "alf*", alef, "malyo*", "million*", nos, noss, nus, nuss, awal, awwal, awel, tani, tane, teni, tene,
  tanya, telet, talet, marra, marten, martein, marrten, marrtein, yomen, yomein, yawmen, yawmein, shahren, shahrein,
  chahren, senten, sentein, sanaten, sanatein, habten, habtein,
]
hesitations: [emm, ya3ni, euh, mmm]
padding:
  - >-
    el message tawil shway. el telephone 3emel update w el keyboard sar y8ayyer kel kelme bektebha la kelme englizi ma
    elha 3ala2a. bekteb yalla byektebha yellow, w bekteb tayeb byektebha table. fetet 3al settings w la2et liste
    tawile fiha alwan w aswat lal azrar, w tele3 el khiyar mawjoud b liste tenye esmha 8arib, ta7t el lou8at w el
    emojis.
  - >-
    3a fekra, sheft ni2ash tawil 3al net 3an el hummus, nas bet2oul lezem toum w nas bet2oul bas t7ine w laymoun.
    ba3den ija wa7ad w 2al enno el serr kello bel may el berde, w radd 3aleh wa7ad b soura men kteb tabekh 2adim. el
    comments saro bel miyet, w ba3dha 2alab el mawdou3 kello 3an anwe3 el khebez.
  - >-
    men fatra sheft barnamej 3an el zaytoun w kif bye3esrou. ken fi ma3sara 2adime 3al 7ajar w ma3sara jdide kella
    makanet, w 2alo enno lon el zeit byekhtelef 7asab naw3 el shajra w wa2t el 2etaf. el mouzi3 ken ydou2 men kel
    tanake w y2oul nafs el jemle bel zabet, w el mousi2a kenet a3la men sawto toul el 7al2a.
  - >-
    w b mawdou3 tene, sherket el biscuit 8ayyaret shakl el 3elbe, sar lonha azra2 ba3d ma ken a7mar. katabo 3aleha b
    khat kbir enno el shakl jdid w el ta3me nafsha, w ma3 hek el nas bel comments met2akdin enno el ta3me ekhtalafet.
    wa7ad sawwar el 3elbten 7ad ba3d w 3add el 2eta3, w tele3 el 3adad nafso.
  - >-
    2rit ma2al 3an el khat el 3arabi w el fare2 ben el naskh w el koufi. tele3 enno el khattat bi2is el 7rouf bel
    no2at, ya3ni kel 7aref elo toul w 3ard ma7soub. ken fi sowar la yaftat ma7allet 2adime maktoube bel id, w 7adda
    yaftat jdide matbou3a. el saf7a kenet malyene de3ayet w kel soura bte5od wa2t la tefta7.
  - >-
    w kamen mara2 3alayye video 3an el na7el, byeshra7 kif el na7le bet dell el be2yin 3al zhour b 7arake metl el
    ra2es. 2alo enno lon el 3asal byetghayyar 7asab naw3 el zaher, fi menno 8ame2 w fi menno fete7. el taswir ken
    wade7 ktir, bas el tarjame kenet met2akhra 3an el soura men awwal el video.
chat:
  - user: "shu mkawwinet el fattoush?"
    assistant: "Khass, banadoura, khyar, fejel w khebez m7ammas, ma3 summa2 w zeit w laymoun."
  - user: "kam la3eb b fari2 el basket?"
    assistant: "Khamse la3bin 3al mal3ab."
  - user: "kif ba3mel screenshot 3al android?"
    assistant: "B aghlab el ajhize, b kabset zerr el power w zerr tawtiyet el sot sawa."
  - user: "shu ya3ni kelmet shebbek bel englizi?"
    assistant: "Ya3ni window."
  - user: "el 7aba2 baddo shams?"
    assistant: "Eh, baddo 7awale set se3at shams bel yom."
  - user: "men shu ma3moule el t7ine?"
    assistant: "Men semsom mat7oun."
  - user: "shu akbar kawkab?"
    assistant: "El Moshtari, ya3ni Jupiter."
  - user: "kif byemshe el fil bel shatranj?"
    assistant: "Byemshe bel wareb, 3ala nafs lon el mrabba3at."
  - user: "lesh mnekteb el 3en ra2em 3?"
    assistant: "La2an shakl el ra2em byeshbah 7arf el 3en bel ma2loub."
  - user: "shu shortcut el paste 3al windows?"
    assistant: "Ctrl ma3 7arf V."
  - user: "kif bkhalle el rezz ma ylazze2?"
    assistant: "Ghasl el rezz mni7 2abl el tabekh bishil el nasha li bilazz2o."
  - user: "kam ejer lal 3ankabout?"
    assistant: "Tmene ejren."
  - user: "addesh moddet el shot bel football?"
    assistant: "Khamse w arb3in d2i2a, ma3 wa2t badal daye3."
  - user: "emta lezem es2e el sabbar?"
    assistant: "Lamma tenshaf trabto 3al mazbout."
  - user: "a7mar ma3 asfar shu bya3to?"
    assistant: "Bya3to lon borto2ali."
  - user: "shu el fare2 ben el laban w el labne?"
    assistant: "El labne hiyye laban msaffa men mayto, fa btetla3 asmak."
  - user: "shu jame3 kelmet kteb?"
    assistant: "Jam3a kotob."
  - user: "shu ya3ni PDF?"
    assistant: "Hiyye ekhtisar la Portable Document Format."
  - user: "shu byekol el panda?"
    assistant: "Aghlab aklo khayzaran, ya3ni bamboo."
  - user: "kam la3eb b fari2 el volley?"
    assistant: "Sette la3bin 3al mal3ab."
  - user: "shu fi bel mjaddara?"
    assistant: "3adas w basal ma3 rezz aw borghol."
  - user: "kam 7aref fi bel englizi?"
    assistant: "Sette w 3eshrin 7aref."
  - user: "kif befta7 tab jdid bel browser?"
    assistant: "B Ctrl ma3 T, aw Cmd ma3 T 3al Mac."
  - user: "el na3na3 byetla3 b 7od sghir?"
    assistant: "Eh, byetla3 mni7 iza dallet el trabe ratbe."
  - user: "kam mefte7 bel piano?"
    assistant: "El piano el 3adi fi 88 mefte7."
  - user: "kam zewye lal mrabba3?"
    assistant: "Arba3 zaweya, w kella 2ayme."
  - user: "men shu byen3amal el zbib?"
    assistant: "Men 3enab mjaffaf."
  - user: "kam 7ajar la kel la3eb bel tawle?"
    assistant: "Khamsta3sh 7ajar la kel la3eb."
  - user: "shu asl kelmet algebra?"
    assistant: "Asla el kelme el 3arabiyye al-jabr."
  - user: "kam war2a bel shadde?"
    assistant: "Tnen w khamsin war2a, bala el joker."
