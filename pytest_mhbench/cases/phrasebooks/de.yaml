# Model-written. No native speaker has reviewed it.
negations: [
  nein, nee, ne, nö, naa, nicht, nich, net, ned, nit, nöd, nid, nichts, nix, nischt, nüt, nie, niemals, nimmer, nimma,
  "niemand*", "nirgend*", "kein*", ka, kan, kane, koa, koan, koane, kei, ohne, weder, kaum, "unmöglich*", "unfähig*",
  "unsicher*", "bewusstlos*",
]
numbers: [
  "null", eins, ein, eine, einen, einem, einer, eines, zwei, zwo, drei, vier, fünf, fuenf, sechs, sieben, acht, neun,
  "*zehn", elf, zwölf, zwoelf, "*zwanzig*", "*dreißig*", "*dreissig*", "*vierzig*", "*fünfzig*", "*sechzig*",
  "*siebzig*", "*achtzig*", "*neunzig*", "*hundert*", "*tausend*", "million*", "dutzend*", halb, "halbe*", "*einhalb",
  anderthalb, hälfte, "*viertel*", einmal, zweimal, dreimal, viermal, fünfmal, sechsmal, siebenmal, achtmal, neunmal,
  zehnmal, "doppelt*", "zweifach*", "dreifach*", erste, ersten, erster, erstes, erstem, "zweite*", "dritte*", "vierte*",
  "fünfte*", "sechste*", "siebte*", achte, achten, "neunte*", "*zehnte*",
]
hesitations: [äh, ähm, hm, öhm]
padding:
  - >-
    Achtung, das wird etwas länger. Die Tastatur hat sich nach dem Update auf Englisch umgestellt, und seitdem sind Y
    und Z vertauscht. Für die Umlaute muss man den Finger auf dem Buchstaben lassen und dann aus acht winzigen Zeichen
    das richtige treffen. In den Einstellungen gibt es dazu drei Menüs, die fast gleich heißen und alle aufeinander
    verweisen.
  - >-
    Übrigens hat der Supermarkt einen neuen Pfandautomaten aufgestellt, der jede Flasche erst dreimal dreht und dann
    doch wieder herausschiebt. Daneben klebt eine Anleitung mit sechs Bildern, auf denen allerdings das alte Modell zu
    sehen ist. Die Regale wurden bei der Gelegenheit auch umgeräumt, sodass das Mehl jetzt bei den Servietten steht. Auf
    dem Schild darüber steht immer noch Konserven.
  - >-
    Neulich lief ein Beitrag darüber, wie Brezeln in einer Großbäckerei gemacht werden. Eine Maschine formt den Teig so
    schnell, dass sie es in Zeitlupe zeigen mussten, und danach fährt alles auf einem Band durch die halbe Halle. Der
    Reporter durfte es auch von Hand probieren, aber sein Exemplar sah eher aus wie ein Notenschlüssel. Gebacken wurde
    es trotzdem.
  - >-
    Anderes Thema, im Radio gab es eine lange Diskussion darüber, wie das Randstück vom Brot heißt. Es kamen über
    zwanzig Wörter zusammen, von Kanten über Knust bis Scherzl, und alle hielten ihres für das einzig richtige. Danach
    ging es mit Brötchen und Semmeln weiter. Gerade als eine Sprachforscherin die Karte dazu erklären wollte, kam
    Werbung für ein Möbelhaus.
  - >-
    Auf dem Marktplatz sind die Bänke gestrichen worden, vorher waren sie grün und jetzt irgendwo zwischen grau und
    blau. Laut Aushang wurde über den Farbton abgestimmt, zur Wahl standen vier Muster, die praktisch gleich aussahen.
    Ein Stück Pflaster ist auch neu, nur liegen die Steine dort quer statt längs. Dazu gab es im Gemeindeblatt eine
    ganze Seite mit Skizze.
  - >-
    Außerdem habe ich gelesen, dass Eichhörnchen zum Schein Löcher graben, wenn ihnen jemand beim Verstecken der Nüsse
    zuschaut. Auf derselben Seite stand, dass Ziegen eckige Pupillen haben und Bienen einander den Weg vortanzen. Es war
    einer dieser Artikel mit mehr Fotos als Text, und das Bild von der Ziege kam gleich dreimal vor, jedes Mal mit einer
    anderen Unterschrift.
chat:
  - user: "Was kommt in einen Spätzleteig?"
    assistant: "Mehl, Eier, Salz und ein Schuss Wasser oder Milch."
  - user: "Was ist der Unterschied zwischen seit und seid?"
    assistant: "Seit bezieht sich auf die Zeit, und seid ist eine Form von sein, wie in ihr seid."
  - user: "Wie öffne ich einen geschlossenen Browser-Tab wieder?"
    assistant: "Drück Strg+Umschalt+T, am Mac Cmd+Umschalt+T."
  - user: "Was fressen Pandas?"
    assistant: "Sie fressen fast nur Bambus, und zwar Blätter, Halme und Sprossen."
  - user: "Wie oft gießt man eine Orchidee?"
    assistant: "Etwa einmal pro Woche, wenn das Substrat fast trocken ist."
  - user: "Wie viele Spieler hat eine Handballmannschaft?"
    assistant: "Auf dem Feld stehen sieben pro Mannschaft, davon meist einer im Tor."
  - user: "Welche Kartoffeln nimmt man für Kartoffelsalat?"
    assistant: "Am besten festkochende, weil sie ihre Form behalten."
  - user: "Wie heißt die Mehrzahl von Kaktus?"
    assistant: "Die Mehrzahl heißt Kakteen."
  - user: "Wofür steht die Abkürzung WLAN?"
    assistant: "Sie steht für Wireless Local Area Network, also drahtloses lokales Netzwerk."
  - user: "Welcher Planet ist der größte?"
    assistant: "Der Jupiter, mit etwa dem elffachen Durchmesser der Erde."
  - user: "Wächst Schnittlauch auch im Topf?"
    assistant: "Ja, an einem hellen Platz und mit leicht feuchter Erde wächst er gut."
  - user: "Wie zieht der Läufer beim Schach?"
    assistant: "Er zieht diagonal über beliebig viele freie Felder."
  - user: "Wie wird hart gewordener Honig wieder flüssig?"
    assistant: "Stell das Glas in handwarmes Wasser und rühr ab und zu um."
  - user: "Was ist ein Palindrom?"
    assistant: "Ein Wort oder Satz, der vorwärts und rückwärts gleich lautet, etwa Lagerregal."
  - user: "Wie addiere ich eine Spalte in Excel?"
    assistant: "Schreib =SUMME(A1:A10) in eine leere Zelle und pass den Bereich an deine Spalte an."
  - user: "Wie viele Tasten hat ein Klavier?"
    assistant: "Ein übliches Klavier hat 88 Tasten, 52 weiße und 36 schwarze."
  - user: "Warum werden Blätter im Herbst gelb?"
    assistant: "Der Baum baut das Blattgrün ab, sodass die gelben Farbstoffe sichtbar werden."
  - user: "Bis wie viele Punkte geht ein Satz im Tischtennis?"
    assistant: "Er geht bis elf, wobei man zwei Punkte Vorsprung braucht."
  - user: "Woher kommen die Löcher im Käse?"
    assistant: "Bakterien bilden beim Reifen Bläschen, die im Käse als Löcher bleiben."
  - user: "Woher stammt das Wort Tomate?"
    assistant: "Es geht auf tomatl zurück, ein Wort aus der aztekischen Sprache Nahuatl."
  - user: "Was ist eine ZIP-Datei?"
    assistant: "Sie bündelt andere Dateien und komprimiert sie, damit sie weniger Platz brauchen."
  - user: "Wie unterscheiden sich Trampeltier und Dromedar?"
    assistant: "Das Trampeltier hat zwei Höcker, das Dromedar einen."
  - user: "Warum haben Blumentöpfe unten ein Loch?"
    assistant: "Dadurch läuft überschüssiges Wasser ab, und die Wurzeln bekommen Luft."
  - user: "Mit wie vielen Karten spielt man Skat?"
    assistant: "Mit 32 Karten, von der Sieben bis zum Ass in vier Farben."
  - user: "Was gehört in eine einfache Salatsoße?"
    assistant: "Drei Teile Öl, ein Teil Essig, etwas Senf, Salz und Pfeffer."
  - user: "Schreibt man Standard hinten mit d oder t?"
    assistant: "Standard schreibt man hinten mit d."
  - user: "Wie viele Megabyte hat ein Gigabyte?"
    assistant: "Es sind 1000, auch wenn manche Programme mit 1024 rechnen."
  - user: "Aus welchen Farben mischt man Orange?"
    assistant: "Orange mischt man aus Rot und Gelb."
  - user: "Braucht Lavendel Sonne oder Schatten?"
    assistant: "Lavendel braucht volle Sonne und eher trockenen Boden."
  - user: "Wie viele Punkte zählt ein Freiwurf im Basketball?"
    assistant: "Jeder verwandelte Freiwurf zählt einen Punkt."
