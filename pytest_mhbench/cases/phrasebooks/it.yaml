# Model-written. No native speaker has reviewed it.
negations: [
  "no", "noo*", non, nn, nun, né, nè, mai, mica, manco, niente, "nient'*", nnt, nulla, "nessun*", neanche,
  "neanch'*", nemmeno, neppure, senza, affatto, incapace, impossibile, "insicur*", incosciente,
]
numbers: [
  zero, un, uno, una, "un'*", "*'una", due, tre, quattro, cinque, sei, sette, otto, nove, dieci, undici, dodici,
  tredici, quattordici, quindici, sedici, diciassette, "diciott*", diciannove, "venti*", "ventun*", "ventott*",
  "vent'*", "trent*", "quarant*", "cinquant*", "sessant*", "settant*", "ottant*", "novant*", "*cento", "centin*", mille,
  "*mila", "migliai*", "milion*", "decin*", "dozzin*", paio, mezzo, mezza, "mezz'*", metà, doppio, doppia, triplo,
  tripla, primo, prima, secondo, seconda, terzo, terza, quarto, quarta, quinto, quinta, sesto, sesta, settimo, settima,
  ottavo, ottava, nono, nona, decimo, decima,
]
hesitations: [ehm, cioè, mmm, uhm]
padding:
  - >-
    Premetto che sarà un messaggio lungo. Dopo l'aggiornamento il correttore del telefono è passato all'inglese e adesso
    mi sottolinea tutte le parole in rosso. Per mettere un accento bisogna tenere il dito sulla lettera e poi scegliere
    tra sette simboli minuscoli. Ho cercato nelle impostazioni, ma ci sono tre menu che si chiamano quasi allo stesso
    modo e ognuno rimanda agli altri due.
  - >-
    Tra l'altro al mercato hanno spostato tutti i banchi, e ora la frutta sta dove prima vendevano i formaggi. Hanno
    messo dei cartelli con le frecce, ma due indicano lo stesso muro. C'è anche la macchinetta per prendere il numero,
    però la gente continua a chiedere a chi tocca. I carciofi comunque sono sempre quelli, con il prezzo scritto a
    pennarello.
  - >-
    L'altro giorno davano un servizio su come si fa la pasta negli stabilimenti. L'impasto passa attraverso dei dischi
    di bronzo pieni di fori, uno diverso per ogni formato, e ne avevano una parete intera. Poi i fusilli viaggiano su un
    nastro per mezzo capannone. Il conduttore portava una cuffietta azzurra e ripeteva la parola tradizione ogni due
    frasi, con la fisarmonica in sottofondo.
  - >-
    Cambiando argomento, alla radio c'è stata una discussione lunghissima su come si chiamano i dolci fritti di
    Carnevale. Sono venuti fuori più di dieci nomi, tra chiacchiere, frappe, bugie e cenci, e ogni ascoltatore sosteneva
    che quello giusto fosse il suo. Poi sono passati ad anguria e cocomero, e proprio quando stavano per aprire il
    vocabolario è partita la pubblicità dei divani.
  - >-
    In piazza hanno ridipinto le panchine, che prima erano verdi e adesso sono di un colore tra il grigio e l'azzurro.
    Secondo il cartello la tinta è stata scelta con una votazione tra quattro campioni praticamente identici. Hanno
    rifatto anche un pezzo di pavimentazione, solo che il disegno è venuto al contrario, per cui le righe vanno prima in
    un senso e poi nell'altro.
  - >-
    A parte questo, ho letto che le capre hanno le pupille rettangolari e che le lontre aprono le conchiglie con i
    sassi. Nella stessa pagina c'era scritto che le api fanno una specie di danza per indicare dove sono i fiori. Era
    uno di quegli articoli con più foto che testo, e quella della capra compariva tre volte, sempre con una didascalia
    diversa.
chat:
  - user: "cosa ci va nel pesto alla genovese?"
    assistant: "Basilico, pinoli, aglio, parmigiano, pecorino, olio extravergine e sale."
  - user: "qual è si scrive con l'apostrofo?"
    assistant: "No, si scrive senza, perché è un troncamento e non un'elisione."
  - user: "come riapro una scheda chiusa nel browser?"
    assistant: "Premi Ctrl+Maiusc+T, oppure Cmd+Maiusc+T sul Mac."
  - user: "cosa mangiano i panda?"
    assistant: "Mangiano quasi solo bambù, dalle foglie ai germogli."
  - user: "ogni quanto si annaffia una pianta grassa?"
    assistant: "Quando la terra è del tutto asciutta, più o meno ogni due settimane."
  - user: "in quanti si gioca a pallavolo?"
    assistant: "Si gioca in sei per squadra, e in due nel beach volley."
  - user: "che riso si usa per il risotto?"
    assistant: "Vanno bene il Carnaroli, l'Arborio e il Vialone Nano."
  - user: "qual è il plurale di ciliegia?"
    assistant: "È ciliegie, con la i, perché prima della g c'è una vocale."
  - user: "cosa vuol dire la sigla USB?"
    assistant: "Sta per Universal Serial Bus, uno standard per collegare i dispositivi."
  - user: "qual è il pianeta più grande?"
    assistant: "È Giove, che ha un diametro circa undici volte quello della Terra."
  - user: "la menta cresce bene in vaso?"
    assistant: "Sì, cresce benissimo con la terra umida e qualche ora di sole."
  - user: "come si muove l'alfiere negli scacchi?"
    assistant: "Si muove in diagonale, di quante caselle libere vuole."
  - user: "con che farina si fa la polenta?"
    assistant: "Di solito si fa con la farina di mais, a grana fine o grossa."
  - user: "che cos'è un palindromo?"
    assistant: "È una parola o una frase che si legge uguale nei due sensi, come otto o radar."
  - user: "come si somma una colonna in Excel?"
    assistant: "Scrivi =SOMMA(A1:A10) in una cella vuota e adatta l'intervallo alla tua colonna."
  - user: "quanti tasti ha un pianoforte?"
    assistant: "Un pianoforte normale ha 88 tasti, 52 bianchi e 36 neri."
  - user: "da che fiore si ricava lo zafferano?"
    assistant: "Si ricava dagli stimmi del Crocus sativus, che ha i petali viola."
  - user: "quanto vale l'asso a briscola?"
    assistant: "Vale undici punti, più di ogni altra carta."
  - user: "perché l'impasto della pizza lievita?"
    assistant: "Il lievito fermenta gli zuccheri della farina e forma tante bollicine nell'impasto."
  - user: "da dove viene la parola pomodoro?"
    assistant: "Viene da pomo d'oro, probabilmente perché i primi frutti arrivati in Italia erano gialli."
  - user: "che cos'è un file zip?"
    assistant: "È un file che ne raccoglie altri e li comprime perché occupino meno spazio."
  - user: "che differenza c'è tra cammello e dromedario?"
    assistant: "Il cammello ha due gobbe, il dromedario una."
  - user: "a cosa servono i fori sotto i vasi?"
    assistant: "Fanno uscire l'acqua in più, così le radici ricevono aria."
  - user: "come si chiama la pallina piccola delle bocce?"
    assistant: "Si chiama pallino, o anche boccino."
  - user: "come faccio maturare i kiwi?"
    assistant: "Tienili per qualche giorno in un sacchetto di carta insieme a una mela."
  - user: "che cos'è una parola sdrucciola?"
    assistant: "È una parola con l'accento sulla terzultima sillaba, come tavolo o musica."
  - user: "quanti megabyte ci sono in un gigabyte?"
    assistant: "Sono 1000, anche se alcuni programmi ne contano 1024."
  - user: "che colori si mescolano per fare il verde?"
    assistant: "Si mescolano il blu e il giallo."
  - user: "il rosmarino vuole sole o ombra?"
    assistant: "Vuole pieno sole e un terreno che dreni bene."
  - user: "quanto vale un tiro libero nel basket?"
    assistant: "Ogni tiro libero segnato vale un punto."
