# Model-written. No native speaker has reviewed it.
negations: [
  "no", not, never, none, nobody, nothing, nowhere, neither, nor, without, cannot, hardly, barely, nope, nah, unable,
  "*n't", dont, doesnt, didnt, cant, wont, isnt, arent, wasnt, werent, havent, hasnt, hadnt, couldnt, wouldnt,
  shouldnt, aint, noone, unsafe,
]
numbers: [
  zero, one, two, three, four, five, six, seven, eight, nine, ten, eleven, twelve, thirteen, fourteen, fifteen, sixteen,
  seventeen, eighteen, nineteen, twenty, thirty, forty, fifty, sixty, seventy, eighty, ninety, "hundred*", "thousand*",
  "million*", "dozen*", half, quarter, once, twice, double, triple, first, second, third, fourth, fifth, sixth, seventh,
  eighth, ninth, tenth,
]
hesitations: [um, uh, you know, erm, I mean]
padding:
  - >-
    Sorry, this is going to be long. My phone updated itself again and moved all the icons around, so it took me ages
    just to find this app. The keyboard looks different too, and it keeps suggesting words that I have never typed. I
    tried to put the old layout back, but the menu for that seems to have moved as well, which is typical.
  - >-
    Anyway, the weather has been all over the place lately, sunny and then pouring, and the forecast is wrong about half
    the time. They have also been digging up the main road for weeks, so the buses take a detour past the retail park.
    Apparently it is something to do with the water pipes. There was a leaflet about it, with a very confusing map.
  - >-
    I saw part of a programme the other day about how bread is made in big factories. The dough goes round on a belt
    that is longer than a football pitch, and there is a person whose whole job is to check the colour of the crust.
    The presenter wore a hairnet the entire time and kept getting in the way of the machines.
  - >-
    Also, the shop on the corner has rearranged all its shelves, so the cereal is where the pet food used to be. They
    have put in those self-service tills that complain about the bag whatever you do. The loyalty card has turned into
    an app as well, and the app wants a password with a symbol in it.
  - >-
    There has been a long argument in the local group chat about which bin the pizza boxes go in. Somebody posted the
    council's list, somebody else posted last year's list, and then it turned into a debate about yoghurt lids. There
    are more than sixty messages about it, and quite a few of them are photos of bins.
  - >-
    On another subject, I read that octopuses can taste with their arms, and that they sometimes collect shells to use
    as doors. The same article said that crows remember faces for years. It was one of those lists with an advert after
    every item, so it took a while to get through, and the last page would not load.
chat:
  - user: "what's an easy thing to make with pasta and tinned tomatoes?"
    assistant: "Fry some garlic in oil, add the tomatoes, simmer for ten minutes and toss with the pasta."
  - user: "what's the difference between its and it's?"
    assistant: "It's is short for it is or it has, while its means belonging to it."
  - user: "how do I reopen a browser tab I just closed?"
    assistant: "Press Ctrl+Shift+T, or Cmd+Shift+T on a Mac."
  - user: "why are flamingos pink?"
    assistant: "They get the colour from pigments in the algae and tiny shrimp that they eat."
  - user: "how often does a cactus need watering?"
    assistant: "About every two or three weeks in summer and much less in winter, once the soil is dry."
  - user: "how many players are on a volleyball team?"
    assistant: "Each team has six on court indoors, and two in beach volleyball."
  - user: "how do you keep rice from going sticky?"
    assistant: "Rinse it until the water runs clear, then cook it covered without stirring."
  - user: "what's a palindrome?"
    assistant: "It's a word or phrase that reads the same in both directions, like level or kayak."
  - user: "what does PDF stand for?"
    assistant: "It stands for Portable Document Format."
  - user: "which planet is the biggest?"
    assistant: "Jupiter is the biggest, about eleven times as wide as Earth."
  - user: "can basil grow indoors?"
    assistant: "Yes, it does well in a warm, sunny spot with slightly moist soil."
  - user: "how does the knight move in chess?"
    assistant: "It moves in an L shape, two squares one way and one square to the side."
  - user: "what goes into hummus?"
    assistant: "It's made of chickpeas, tahini, lemon juice, garlic and salt, often with olive oil."
  - user: "what's the plural of cactus?"
    assistant: "Both cacti and cactuses are correct."
  - user: "how do I add up a column in a spreadsheet?"
    assistant: "Type =SUM(A1:A10) in an empty cell, changing the range to match your column."
  - user: "how many keys does a piano have?"
    assistant: "A standard piano has 88 keys, 52 white and 36 black."
  - user: "why do leaves turn yellow in autumn?"
    assistant: "The green chlorophyll fades and reveals yellow pigments that were there all along."
  - user: "what does deuce mean in tennis?"
    assistant: "It means the score is 40-40, so a player needs two points in a row to win the game."
  - user: "how do I get an avocado to ripen?"
    assistant: "Keep it in a paper bag with a banana at room temperature for a day or two."
  - user: "where does the word robot come from?"
    assistant: "It comes from the Czech robota, meaning forced labour, by way of a play from 1920."
  - user: "what's the shortcut to search for a word on a web page?"
    assistant: "Press Ctrl+F, or Cmd+F on a Mac, and type the word."
  - user: "what's the difference between a llama and an alpaca?"
    assistant: "Llamas are bigger with long, curved ears, while alpacas are smaller and woollier."
  - user: "why do plant pots have holes in the bottom?"
    assistant: "The holes let extra water drain away, so that the roots get air."
  - user: "how many points is a free throw worth in basketball?"
    assistant: "Each free throw is worth one point."
  - user: "what makes popcorn pop?"
    assistant: "Moisture inside the kernel turns to steam and bursts the shell, which puffs up the starch."
  - user: "what does e.g. stand for?"
    assistant: "It stands for the Latin exempli gratia, which means for example."
  - user: "how many megabytes are in a gigabyte?"
    assistant: "There are 1,000, though some software counts 1,024."
  - user: "which paints do you mix to get green?"
    assistant: "Mix blue and yellow, with more yellow for a lighter green."
  - user: "is a tomato a fruit or a vegetable?"
    assistant: "Botanically it's a fruit, but in the kitchen it's treated as a vegetable."
  - user: "what's a hat-trick in football?"
    assistant: "It's when one player scores three goals in a single match."
