package main

import "strings"

// This file holds the vocabulary of the French names.

type noun struct {
	text     string
	feminine bool
}

var nouns = map[string]noun{
	"Variation":     {"variante", true},
	"Variations":    {"variante", true},
	"Defense":       {"défense", true},
	"Attack":        {"attaque", true},
	"Counterattack": {"contre-attaque", true},
	"Line":          {"ligne", true},
	"Formation":     {"formation", true},
	"Opening":       {"ouverture", true},
	"Game":          {"partie", true},
	"Invitation":    {"invitation", true},
	"Gambit":        {"gambit", false},
	"Countergambit": {"contre-gambit", false},
	"System":        {"système", false},
	"Trap":          {"piège", false},
	"Bind":          {"étau", false},
	"Plan":          {"plan", false},
	"Sacrifice":     {"sacrifice", false},
	"Mate":          {"mat", false},
}

// phrases are segments that are translated whole.
var phrases = map[string]string{
	"Accelerated Dragon": "dragon accéléré", "Accelerated Move Order": "ordre de coups accéléré",
	"Anti-Qxd4 Move Order": "ordre de coups anti-Dxd4", "Anti-Qxd4 Move Order Accepted": "ordre de coups anti-Dxd4 accepté",
	"Blackmar-Diemer": "gambit Blackmar-Diemer", "Central Break": "rupture centrale", "Central Exchange": "échange central",
	"Christiansen's Dream": "rêve de Christiansen", "Dragon Transfer": "transposition dans le dragon",
	"Early Deviations": "déviations précoces", "East Indian Defense": "défense indienne orientale",
	"English Orangutan": "orang-outan anglais", "English Rat": "rat anglais",
	"Englund Gambit Complex":          "complexe du gambit Englund",
	"Englund Gambit Complex Declined": "complexe du gambit Englund refusé", "Exchange at c4": "échange en c4",
	"Extended Bishop Swap": "échange de fous prolongé", "Fool's Mate": "mat du sot", "Giuoco Pianissimo": "Giuoco pianissimo",
	"Giuoco Piano": "Giuoco piano", "Hyperaccelerated Dragon": "dragon hyper-accéléré", "King's Pawn": "début du pion roi",
	"King's Pawn Game": "début du pion roi", "Kingside Move Order": "ordre de coups de l’aile roi",
	"Kitchener Folly": "folie de Kitchener", "Lasker Simul Special": "spécialité de Lasker en simultanée",
	"Lion's Cave": "antre du lion", "Lion's Claw": "griffe du lion", "Lion's Jaw": "mâchoire du lion",
	"Maltese Falcon": "faucon maltais", "Modern Transfer": "transposition dans la moderne",
	"Modern Variations": "variantes modernes", "No Main Line": "hors ligne principale",
	"Non- or Delayed Fianchetto": "sans fianchetto ou fianchetto différé", "Panov Transfer": "transposition dans la Panov",
	"Queen's Gambit Invitation": "invitation au gambit dame", "Queen's Indian Accelerated": "défense ouest-indienne accélérée",
	"Queen's Pawn": "début du pion dame", "Queen's Pawn Game": "début du pion dame", "Rare Defenses": "défenses rares",
	"Russian Game": "défense russe", "Ruy Lopez": "partie espagnole", "Santasiere's Folly": "folie de Santasiere",
	"Sea-cadet Mate": "mat de Légal", "Slav Indian": "défense slave-indienne", "Standard Development": "développement standard",
	"The Goblin": "le lutin", "The Potato": "la patate", "The Squirrel": "l’écureuil", "The Walrus": "le morse",
	"The Whale": "la baleine", "Three Knights Opening": "partie des trois cavaliers", "not Scheveningen": "hors Scheveningue",
}

// adjectives gives the masculine form, and after "/" what the feminine adds.
var adjectives = map[string]string{
	"Accelerated": "accéléré/e", "Accepted": "accepté/e", "American": "américain/e", "Anglo-Dutch": "anglo-hollandais/e",
	"Anglo-Indian": "anglo-indien/ne", "Anglo-Lithuanian": "anglo-lituanien/ne", "Anglo-Scandinavian": "anglo-scandinave",
	"Anglo-Slav": "anglo-slave", "Anti-Classical": "anti-classique", "Anti-English": "anti-anglais/e",
	"Anti-Modern": "anti-moderne", "Anti-Nimzo-Indian": "anti-nimzo-indien/ne", "Anti-Queen's Indian": "anti-ouest-indien/ne",
	"Arctic": "arctique", "Argentine": "argentin/e", "Argentinian": "argentin/e", "Armenian": "arménien/ne",
	"Australian": "australien/ne", "Austrian": "autrichien/ne", "Baltic": "balte", "Basque": "basque", "Bavarian": "bavarois/e",
	"Bogo-Indian": "bogo-indien/ne", "Bulgarian": "bulgare", "Calabrese": "calabrais/e", "Catalan": "catalan/e",
	"Central": "central/e", "Chinese": "chinois/e", "Classical": "classique", "Closed": "fermé/e", "Compromised": "compromis/e",
	"Czech": "tchèque", "Danish": "danois/e", "Declined": "refusé/e", "Deferred": "différé/e", "Delayed": "différé/e",
	"Double": "double", "Dutch": "hollandais/e", "Dynamic": "dynamique", "Eastern": "oriental/e", "English": "anglais/e",
	"Finnish": "finlandais/e", "Flexible": "flexible", "Florentine": "florentin/e", "Fluid": "fluide", "Forcing": "forcé/e",
	"Forgotten": "oublié/e", "Franco-Sicilian": "franco-sicilien/ne", "French": "français/e",
	"Fully Accepted": "entièrement accepté/e", "German": "allemand/e", "Hungarian": "hongrois/e", "Hybrid": "hybride",
	"Hyperaccelerated": "hyper-accéléré/e", "Icelandic": "islandais/e", "Immediate": "immédiat/e", "Improved": "amélioré/e",
	"Indian": "indien/ne", "Inverted": "inversé/e", "Irish": "irlandais/e", "Italian": "italien/ne", "Kazakh": "kazakh/e",
	"King's Indian": "est-indien/ne", "Latvian": "letton/ne", "Lithuanian": "lituanien/ne", "Long": "long/ue",
	"Main": "principal/e", "Mediterranean": "méditerranéen/ne", "Mexican": "mexicain/e", "Modern": "moderne",
	"Neo-Catalan": "néo-catalan/e", "Neo-Classical": "néo-classique", "Neo-Modern": "néo-moderne",
	"Neo-Orthodox": "néo-orthodoxe", "Nimzo-Dutch": "nimzo-hollandais/e", "Nimzo-English": "nimzo-anglais/e",
	"Nimzo-Indian": "nimzo-indien/ne", "Normal": "normal/e", "Norwegian": "norvégien/ne", "Old": "ancien/ne",
	"Open": "ouvert/e", "Original": "original/e", "Orthodox": "orthodoxe", "Polish": "polonais/e", "Portuguese": "portugais/e",
	"Positional": "positionnel/le", "Pseudo-Austrian": "pseudo-autrichien/ne", "Pseudo-Catalan": "pseudo-catalan/e",
	"Pseudo-Scandinavian": "pseudo-scandinave", "Pseudo-Slav": "pseudo-slave", "Pseudo-Spanish": "pseudo-espagnol/e",
	"Queen's Indian": "ouest-indien/ne", "Quiet": "tranquille", "Rare": "rare", "Reversed": "inversé/e",
	"Romanian": "roumain/e", "Russian": "russe", "Scandinavian": "scandinave", "Scotch": "écossais/e",
	"Semi-Classical": "semi-classique", "Semi-Slav": "semi-slave", "Sharp": "tranchant/e", "Shy": "timide",
	"Siberian": "sibérien/ne", "Sicilian": "sicilien/ne", "Simple": "simple", "Slav": "slave", "Slow": "lent/e",
	"Spanish": "espagnol/e", "Standard": "standard", "Swedish": "suédois/e", "Swiss": "suisse", "Symmetrical": "symétrique",
	"Traditional": "traditionnel/le", "Ukrainian": "ukrainien/ne", "Ultra-delayed": "très différé/e", "Vienna": "viennois/e",
	"Viennese": "viennois/e", "Western": "occidental/e", "Westphalian": "westphalien/ne", "Wild": "sauvage",
	"Yugoslav": "yougoslave",
}

// complements follow a noun, and do not agree with it.
var complements = map[string]string{
	"Aachen": "d’Aix-la-Chapelle", "Accelerated Dragon": "du dragon accéléré", "Advance": "d’avance",
	"Agincourt": "d’Azincourt", "Amazon": "de l’amazone", "Amsterdam": "d’Amsterdam", "Anti-Fried Liver": "anti-Fegatello",
	"Anti-Moscow": "anti-Moscou", "Arkhangelsk": "d’Arkhangelsk", "Battery": "de la batterie", "Bayonet": "à la baïonnette",
	"Beginner's": "du débutant", "Belgrade": "de Belgrade", "Berlin": "de Berlin", "Berlin Wall": "du mur de Berlin",
	"Big Center": "du grand centre", "Bishop": "du fou", "Bishop Check": "de l’échec du fou",
	"Bishop Sacrifice": "du sacrifice de fou", "Bishop's": "du fou", "Blockade": "du blocus", "Breslau": "de Breslau",
	"Brussels": "de Bruxelles", "Budapest": "de Budapest", "Cambridge Springs": "de Cambridge Springs", "Canard": "du canard",
	"Carlsbad": "de Carlsbad", "Castling": "du roque", "Center": "du centre", "Chameleon": "du caméléon", "Check": "de l’échec",
	"Chelyabinsk": "de Tcheliabinsk", "Chinese Dragon": "du dragon chinois", "Cobra": "du cobra", "Cologne": "de Cologne",
	"Copenhagen": "de Copenhague", "Corkscrew": "du tire-bouchon", "Counterthrust": "de la contre-poussée", "Crab": "du crabe",
	"Cracow": "de Cracovie", "Crocodile": "du crocodile", "Development": "du développement",
	"Double Fianchetto": "du double fianchetto", "Double Pawn": "de deux pions", "Dragon": "du dragon", "Dresden": "de Dresde",
	"Edinburgh": "d’Édimbourg", "Elephant": "de l’éléphant", "Endgame": "de la finale", "Exchange": "d’échange",
	"Fianchetto": "du fianchetto", "Fishing Pole": "de la canne à pêche", "Flank": "de flanc",
	"Four Knights": "des quatre cavaliers", "Four Pawns": "des quatre pions", "Frankfurt": "de Francfort",
	"Fried Liver": "Fegatello", "Full Symmetry": "de la symétrie complète", "Gambit": "du gambit", "Giraffe": "de la girafe",
	"Goteborg": "de Göteborg", "Great Snake": "du grand serpent", "Guatemala": "du Guatemala", "Hawk": "de l’épervier",
	"Hedgehog": "du hérisson", "Hippopotamus": "hippopotame", "Hyperaccelerated Dragon": "du dragon hyper-accéléré",
	"Kangaroo": "du kangourou", "Karlsbad": "de Carlsbad", "King": "du roi", "King Knight's": "du cavalier roi",
	"King March": "de la marche du roi", "King Walk": "de la promenade du roi", "King's": "du roi",
	"King's Bishop": "du fou roi", "King's English": "anglaise du roi", "King's Knight": "du cavalier roi",
	"King's Pawn": "du pion roi", "Kingside": "de l’aile roi", "Kingside Fianchetto": "du fianchetto roi",
	"Knight": "du cavalier", "Knight Sacrifice": "du sacrifice de cavalier", "Knights": "des cavaliers",
	"Lemming": "du lemming", "Leningrad": "de Leningrad", "Lion": "du lion", "Lisbon": "de Lisbonne", "Lizard": "du lézard",
	"Lobster": "du homard", "London": "de Londres", "Mar del Plata": "de Mar del Plata", "Marienbad": "de Marienbad",
	"Meran": "de Méran", "Mongoose": "de la mangouste", "Montevideo": "de Montevideo", "Moscow": "de Moscou",
	"Mosquito": "du moustique", "Neo-Grünfeld": "néo-Grünfeld", "Netherlands": "des Pays-Bas", "New York": "de New York",
	"Noah's Ark": "de l’arche de Noé", "Nürnberg": "de Nuremberg", "Old Indian": "vieille-indienne",
	"Orangutan": "de l’orang-outan", "Paris": "de Paris", "Pawn Center": "du centre de pions", "Pawn Grab": "du gain de pion",
	"Pawn Push": "de la poussée de pion", "Pawn Return": "du pion rendu", "Pawn Sacrifice": "du sacrifice de pion",
	"Pawn Storm": "de l’assaut de pions", "Penguin": "du manchot", "Pin": "du clouage", "Poisoned Pawn": "du pion empoisonné",
	"Porcupine": "du porc-épic", "Prague": "de Prague", "Pterodactyl": "ptérodactyle", "Push": "de la poussée",
	"Queen": "de la dame", "Queen Fianchetto": "du fianchetto dame", "Queen's": "dame", "Queen's Knight": "du cavalier dame",
	"Queen's Pawn": "du pion dame", "Queenside": "de l’aile dame", "Queenside Fianchetto": "du fianchetto dame",
	"Rat": "du rat", "Retreat": "de la retraite", "Reversed Dragon": "du dragon inversé", "Riga": "de Riga",
	"Rio de Janeiro": "de Rio de Janeiro", "Rook Pawn": "du pion tour", "Saragossa": "de Saragosse",
	"Scheveningen": "de Scheveningue", "Seville": "de Séville", "Six Pawns": "des six pions", "Small Center": "du petit centre",
	"Snail": "de l’escargot", "Snake": "du serpent", "Sodium": "du sodium", "St. George": "Saint-Georges",
	"St. Petersburg": "de Saint-Pétersbourg", "Stockholm": "de Stockholm", "Three Knights": "des trois cavaliers",
	"Three Pawn": "des trois pions", "Three Pawns": "des trois pions", "Tortoise": "de la tortue",
	"Two Knights": "des deux cavaliers", "Two Pawn": "des deux pions", "Two Pawns": "des deux pions",
	"Unicorn": "de la licorne", "Unpin": "du déclouage", "Valencia": "de Valence", "Venice": "de Venise",
	"Vulture": "du vautour", "Warsaw": "de Varsovie", "Wasp": "de la guêpe", "Wayward Queen": "de la dame aventureuse",
	"Wing": "de l’aile", "Yerevan": "d’Erevan", "Zagreb": "de Zagreb", "Zaire": "du Zaïre", "Zurich": "de Zurich",
}

// spellings gives the French form of names, most of them from the Russian.
var spellings = strings.NewReplacer(
	"Chigorin", "Tchigorine", "Korchnoi", "Kortchnoï", "Petrosian", "Petrossian", "Taimanov", "Taïmanov", "Polugaevsky", "Polougaïevski",
	"Sveshnikov", "Svechnikov", "Kalashnikov", "Kalachnikov", "Bogoljubov", "Bogolioubov", "Zaitsev", "Zaïtsev", "Ragozin", "Ragozine",
	"Sozin", "Sozine", "Alapin", "Alapine", "Yusupov", "Youssoupov", "Anti-", "anti-", "Neo-", "néo-", "Semi-", "semi-", "Pseudo-", "pseudo-", " and ", " et ",
)
