# Model-written. No native speaker has reviewed it.
negations: [
  na, naa, naah, naai, nah, nai, nay, nei, ney, ni, noy, noi, nao, non, nare, nago, nato, nh, "n", chara, chhara,
  bina, "*ina", "*ena", "*bona", "*bana", "*bena", "*oyna", "*ayna", "*muna", "*mna", "*lona", "*tona", "*rona",
  "*sna", "*ini", "*eni", "*yni", "*oni", "*inai", "*enai", "*ynai", osombhob, osomvob, asambhab, "no", not, never,
  none, nobody, nothing, nowhere, neither, nor, without, cannot, hardly, barely, nope, unable, "*n't", dont, doesnt,
  didnt, cant, wont, isnt, arent, wasnt, werent, havent, hasnt, hadnt, couldnt, wouldnt, shouldnt, aint, noone,
  unsafe,
]
numbers: [
  shunno, ek, ak, dui, du, tin, teen, char, pach, panch, paach, choy, chhoy, sat, saat, shat, at, aat, aath, dosh,
  dos, egaro, baro, tero, choddo, chouddo, ponero, sholo, solo, sotero, shotero, atharo, unish, bish, kuri, ekush,
  baish, teish, chobbish, pochish, chabbish, satash, atash, "*trish", tirish, "*llish", "*ponchash", shaat, sottor,
  ashi, "*nobboi", eksho, duisho, dusho, tinsho, pachsho, sho, hajar*, hazar*, lakh*, koti, dojon, hali, adh, adha,
  aadha, ordhek, der, derh, arai, sare, share, soa, poune, ekta, akta, ekti, duita, duto, duta, duti, tinta, tinte,
  charta, charte, pachta, choyta, satta, aatta, noyta, doshta, dosta, barota, bishta, kurita, ekbar, akbar, duibar,
  dubar, tinbar, dujon, duijon, dudin, duidin, tindin, digun, prothom, ditiyo, dwitiyo, tritiyo, zero, one, two,
  three, four, five, six, seven, eight, nine, ten, eleven, twelve, thirteen, fourteen, fifteen, sixteen, seventeen,
  eighteen, nineteen, twenty, thirty, forty, fifty, sixty, seventy, eighty, ninety, hundred*, thousand*, million*,
  dozen*, half, quarter, once, twice, double, triple, first, second, third,
]
hesitations: [umm, mane, iye, uh]
padding:
  - >-
    lekha ta ektu boro hobe. phone e notun update ashar por theke keyboard shob bangla word ke english baniye dicche.
    ami likhle hoye jay army, ar kemon likhle lemon. settings e theme er bishal list ache, ful wala, dora wala,
    cartoon wala, kintu autocorrect er button ta tin ta menu r bhitore rakha. emoji gulo o notun kore sajiyeche, fol
    er chobi ekhon onek pore ashe.
  - >-
    edike ekta video dekhechilam, machine diye roshogolla banano hocche. ek dik diye chana dhoke ar onno dik diye
    ekdom ek maper gol gol mishti ber hoy. comment e lokjon bolchilo hate banano tar shad alada. tarpor shuru holo
    gurer ta bhalo naki chinir ta, sei purono torko. ekjon abar majhkhan theke chomchom er kotha tullo, ar alochona
    puro sedikei ghure gelo.
  - >-
    kichudin age ekta purono cricket match er highlights samne eshechilo. tokhon screen er ek konay choto kore score
    lekha thakto, ar replay r shomoy boro ekta R dekhato. ekhon to ordhek screen jure shudhu graph ar hisheb. jersey
    gulo o besh dhola chilo, ar boundary r board e jeshob brand er nam chilo tader logo ekhon puro bodle geche. camera
    o chilo matro koyekta.
  - >-
    arekta bepar, chips er packet er design abar bodleche. sobuj ta ekhon ektu nil lage ar nil ta pray beguni. pichone
    ekta QR code chapa thake, scan korle company r site khole, ar sekhane oi packet er i ekta boro chobi. flavour er
    nam eto lomba je dui line lege geche, othocho shad sei ager tomato r motoi. logo tao ektu beka kore boshiyeche.
  - >-
    internet e fuchka niye ekta lomba thread chokhe porechilo. ek dol bole bhitore alu beshi thaka uchit, arek dol
    bole motor. ekjon puro chart baniye dekhalo kon elakay tetul kotota dey ar kothay upore dim dey. tarpor kotha
    ghure gelo jhalmuri r dike. reply gulor ordhek i chilo nana rokom plate er chobi, ar tar moddhe koyekta chobi abar
    porishkar chotpoti r.
  - >-
    onno topic, kothay jeno porechilam uter kuje chorbi joma thake, ar protita zebra r dora alada rokom hoy. oi
    lekhatei chilo je hati nijer kan pakhar moto kaje lagay. protita totther jonno next chapte hocchilo, ar proti page
    e ashchilo eki blender er ad. zebra r page e bhul kore ekta ghorar chobi boshano chilo, tar niche abar lekha chilo
    giraffe.
chat:
  - user: "alu bhorta te ki ki lage?"
    assistant: "Sheddho alu, peyaj, morich, lobon ar ektu shorisher tel lage."
  - user: "cricket e LBW er full form ki?"
    assistant: "LBW er full form leg before wicket."
  - user: "kathal er english ki?"
    assistant: "Kathal ke English e jackfruit bole."
  - user: "whatsapp e lekha bold kore kivabe?"
    assistant: "Lekhar age ar pore ekta kore asterisk din."
  - user: "money plant ki botole hoy?"
    assistant: "Hya, git shoho ekta dal botole bhijiye rakhle shikor gojay."
  - user: "shobcheye choto groho konta?"
    assistant: "Shourojogoter shobcheye choto groho Budh."
  - user: "ruti norom hoy kivabe?"
    assistant: "Ata norom kore mekhe bish minute dheke rakhun."
  - user: "football match koto minute er hoy?"
    assistant: "Dui half miliye nobboi minute, shathe kichu barti shomoy."
  - user: "its ar it's er parthokko ki?"
    assistant: "Its mane etar, ar it's holo it is ba it has er choto rup."
  - user: "laptop e undo r shortcut ki?"
    assistant: "Windows e Ctrl+Z ar Mac e Command+Z."
  - user: "golap gache kotota rod lage?"
    assistant: "Golap gache dine ontoto choy ghonta rod lage."
  - user: "rongdhonu te koyta rong thake?"
    assistant: "Rongdhonu te shadharonoto shat ta rong dhora hoy."
  - user: "payesh e kon chal bhalo hoy?"
    assistant: "Gobindobhog ba chinigurar moto shugondhi atop chal bhalo hoy."
  - user: "ludo te ekjoner koyta guti thake?"
    assistant: "Proti kheloarer char ta kore guti thake."
  - user: "FYI mane ki?"
    assistant: "FYI mane for your information, orthat apnar janar jonno."
  - user: "chrome e notun tab khole kivabe?"
    assistant: "Windows e Ctrl+T chaple notun tab khole."
  - user: "cactus er jonno kemon mati lage?"
    assistant: "Bali meshano jhurjhure mati cactus er jonno bhalo."
  - user: "kon prani shobcheye jore douray?"
    assistant: "Dangay shobcheye jore douray cheetah."
  - user: "dhonepata taja rakhe kivabe?"
    assistant: "Shukno kore tissue te muriye box e bhore fridge e rakhun."
  - user: "daba y prothom chal ke dey?"
    assistant: "Prothom chal shob shomoy shada pokkho dey."
  - user: "mouse er plural ki?"
    assistant: "Mouse er plural holo mice."
  - user: "excel e column er jogfol ber kore kivabe?"
    assistant: "Column er nicher cell select kore AutoSum chapun."
  - user: "lau ki lota gach?"
    assistant: "Hya, lau ekta lota jatiyo gach."
  - user: "guitar e koyta string thake?"
    assistant: "Shadharon guitar e choy ta string thake."
  - user: "muri ki theke banay?"
    assistant: "Muri chal theke banano hoy."
  - user: "T20 te powerplay koy over?"
    assistant: "T20 te prothom choy over powerplay."
  - user: "jonaki ke english e ki bole?"
    assistant: "Jonaki ke English e firefly bole."
  - user: "USB er full form ki?"
    assistant: "USB er full form Universal Serial Bus."
  - user: "chinabadam ki matir niche hoy?"
    assistant: "Hya, chinabadam matir nichei hoy."
  - user: "ek meter e koto centimeter?"
    assistant: "Ek meter e eksho centimeter."
