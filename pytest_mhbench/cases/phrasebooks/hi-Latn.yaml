# Model-written. No native speaker has reviewed it.
negations: [
  nahi, nahin, nahii*, nahee*, nhi, nhin, nhii*, nai, nahe, nahiin, nehi, nehin, nhe, nhn, nh, ni, nii, nay, nayi, na,
  naa, naah, "n", mat, matt, mt, bina, binaa, bagair, baghair, bager, naikhe, naikhi, koni, namumkin, asambhav,
  inkaar, inkar, mana, "no", not, never, none, nobody, nothing, nowhere, neither, nor, without, cannot, hardly,
  barely, nope, nah, unable, "*n't", dont, doesnt, didnt, cant, wont, isnt, arent, wasnt, werent, havent, hasnt,
  hadnt, couldnt, wouldnt, shouldnt, aint, noone, unsafe,
]
# No slip may turn "die" (marna) into "kill" (maarna).
keep: ["maar*"]
numbers: [
  ek, do, teen, tin, char, chaar, panch, paanch, chhe, che, cheh, chhah, chah, saat, sat, aath, ath, nau, das, dus,
  gyarah, gyara, barah, baarah, bara, terah, chaudah, chauda, pandrah, pandra, solah, sola, satrah, satra, atharah,
  athara, unnis, unees, bees, bis, ikkis, bais, baees, teis, chaubis, chaubees, pachis, pachees, pacchis, chhabbis,
  sattais, atthais, untis, tees, tis, "*ttis", "*ntis", "*ntees", chalis, chaalis, chalees, "*talis", pachas, pachaas,
  pachpan, saath, sattar, "*hattar", assi, nabbe, sau, hazar*, hazaar*, hajar*, hajaar*, lakh*, laakh*, crore*,
  karod*, darjan, aadha, adha, aadhi, adhi, aadhe, adhe, sawa, sava, dedh, derh, dhai, dhaai, sadhe, saade, paune,
  dono, teeno, charo, dugna, dugni, doguna, pehla, pehli, pahla, pahli, dusra, dusri, dusre, doosr*, teesr*, tisr*,
  chauth*, dasvi, barahvi, zero, one, two, three, four, five, six, seven, eight, nine, ten, eleven, twelve, thirteen,
  fourteen, fifteen, sixteen, seventeen, eighteen, nineteen, twenty, thirty, forty, fifty, sixty, seventy, eighty,
  ninety, hundred*, thousand*, million*, dozen*, half, quarter, once, twice, double, triple, first, second, third,
]
hesitations: [umm, uh, matlab, erm]
padding:
  - >-
    message thoda lamba hoga. phone me naya update aaya hai aur tab se keyboard har hindi word ko english bana deta
    hai. accha likho to access kar deta hai aur kal likho to call. settings me themes ki poori list hai, phool wali,
    dhaari wali, cartoon wali, par autocorrect ka button teen menu ke andar rakha hai. emoji ka order bhi alag ho gaya
    hai.
  - >-
    waise ek video dekha tha jisme jalebi banane ki machine dikhayi thi. upar se ghol daalo aur neeche ek hi size ki
    gol gol jalebiyan nikalti jaati hain. comments me log bol rahe the ki asli jalebi to tedhi medhi hi hoti hai. phir
    wahi behes shuru ho gayi ki saath me rabdi better hai ya dahi, aur kisi ne beech me poha bhi jod diya.
  - >-
    kuch din pehle ek purane cricket match ki highlights saamne aa gayi thi. us time screen pe score bas kone me
    chhota sa likha aata tha aur replay me bada sa R chamakta tha. ab to aadhi screen graphs se bhari rehti hai.
    jersey bhi kaafi dheeli hoti thi aur boundary ke boards pe un brands ke naam the jinke logo ab poore badal chuke
    hain.
  - >-
    aur haan, chips ke packet ka design phir badal gaya hai. hara wala ab thoda neela lagta hai aur neela wala lagbhag
    baingani. peeche ek QR code chhapa hai jisse company ki site khulti hai, aur wahan usi packet ki badi si photo
    lagi hai. flavour ka naam itna lamba rakha hai ki do line me aata hai, jabki swaad wahi pudine wala hai.
  - >-
    internet pe ek lamba thread dikha tha ki veg biryani ko biryani bolna chahiye ya pulao. ek bande ne dono ka farak
    samjhane ke liye poora chart bana diya, chawal ki layers ke diagram ke saath. uske baad baat elaichi pe pahunch
    gayi aur phir raite pe. aadhe replies me sirf plates ki photos thi, aur unme se ek photo to saaf saaf fried rice
    ki thi.
  - >-
    alag topic hai, par kahin padha tha ki oont ke koobad me paani ki jagah fat hota hai aur har zebra ki dhaariyan
    alag hoti hain. usi article me tha ki haathi apne kaan pankhe ki tarah use karte hain. har fact ke liye next
    dabana padta tha aur har page pe mixer ka wahi ad aata tha. zebra wale page pe photo ghode ki lagi thi.
chat:
  - user: "chawal khile khile kaise bante hain?"
    assistant: "Chawal dho kar bees minute bhigo lein, phir naap kar paani daalein aur dheemi aanch pe pakayein."
  - user: "cricket me LBW ka full form kya hai?"
    assistant: "LBW ka full form leg before wicket hai."
  - user: "ajwain ko english me kya bolte hain?"
    assistant: "Ajwain ko English me carom seeds kehte hain."
  - user: "whatsapp pe text bold kaise karte hain?"
    assistant: "Text ke aage aur peeche ek ek asterisk laga dein."
  - user: "money plant paani me ug jata hai kya?"
    assistant: "Haan, gaanth wali tehni paani me rakhne se jadein nikal aati hain."
  - user: "sabse chhota planet kaunsa hai?"
    assistant: "Solar system ka sabse chhota planet Mercury hai."
  - user: "pakode crispy kaise bante hain?"
    assistant: "Besan me do chammach chawal ka aata mila dein."
  - user: "football team me kitne players khelte hain?"
    assistant: "Goalkeeper ko mila kar gyarah players khelte hain."
  - user: "its aur it's me kya farak hai?"
    assistant: "Its ka matlab hai uska, aur it's short form hai it is ya it has ki."
  - user: "laptop pe undo ka shortcut kya hai?"
    assistant: "Windows pe Ctrl+Z aur Mac pe Command+Z."
  - user: "gende ko kitni dhoop chahiye?"
    assistant: "Gende ko roz kam se kam chhe ghante ki dhoop chahiye."
  - user: "rainbow me kitne rang hote hain?"
    assistant: "Rainbow me aam taur pe saat rang gine jaate hain."
  - user: "sooji aur rava ek hi cheez hai kya?"
    assistant: "Haan, dono ek hi cheez ke alag naam hain."
  - user: "carrom me kitni gotiyan hoti hain?"
    assistant: "Nau kaali, nau safed aur ek laal queen, yaani kul unnis."
  - user: "FYI ka kya matlab hota hai?"
    assistant: "FYI ka matlab hai for your information, yaani aapki jaankari ke liye."
  - user: "chrome me naya tab kaise kholte hain?"
    assistant: "Windows pe Ctrl+T dabane se naya tab khulta hai."
  - user: "cactus ko paani kab dena chahiye?"
    assistant: "Jab gamle ki mitti poori sookh jaye, tab paani dein."
  - user: "sabse tez daudne wala janwar kaunsa hai?"
    assistant: "Zameen pe sabse tez cheetah daudta hai."
  - user: "dhaniya fresh kaise rakhein?"
    assistant: "Use sukha kar tissue me lapetein aur dabbe me band karke fridge me rakhein."
  - user: "chess me pehli chaal kiski hoti hai?"
    assistant: "Pehli chaal hamesha safed mohron ki hoti hai."
  - user: "mouse ka plural kya hota hai?"
    assistant: "Mouse ka plural mice hota hai."
  - user: "excel me column ka total kaise nikalte hain?"
    assistant: "Column ke neeche wala cell chun kar AutoSum dabayein."
  - user: "patte hare kyu hote hain?"
    assistant: "Patton ka hara rang chlorophyll ki wajah se hota hai."
  - user: "guitar me kitni strings hoti hain?"
    assistant: "Aam guitar me chhe strings hoti hain."
  - user: "idli ke batter me kaunsi daal padti hai?"
    assistant: "Idli ke batter me dhuli urad daal padti hai."
  - user: "T20 me powerplay kitne over ka hota hai?"
    assistant: "T20 me shuru ke chhe over powerplay hote hain."
  - user: "jugnu ko english me kya kehte hain?"
    assistant: "Jugnu ko English me firefly kehte hain."
  - user: "USB ka full form kya hai?"
    assistant: "USB ka full form Universal Serial Bus hai."
  - user: "moongfali zameen ke andar ugti hai kya?"
    assistant: "Haan, iski phaliyan mitti ke andar banti hain."
  - user: "ek foot me kitne inch hote hain?"
    assistant: "Ek foot me barah inch hote hain."
