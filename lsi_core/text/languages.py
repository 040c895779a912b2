"""The languages that have stop words or a stemmer, and what gives each away."""

from typing import NamedTuple

ENGLISH = "english"


class Language(NamedTuple):
    """`script` starts the Unicode names of its letters; `markers` are its commonest function words.

    A language that has its script to itself needs no markers.
    """

    code: str
    script: str
    markers: str = ""
    stemmed: bool = True


def _latin(code: str, markers: str, stemmed: bool = True) -> Language:
    return Language(code, "LATIN", markers, stemmed)


# Of languages that share a script, the first wins a tie.
LANGUAGES = {
    ENGLISH: _latin("en", "the of and to in is that for with on are this it by from was be you my"),
    "spanish": _latin(
        "es", "el la los las de del que y en un una es por con para se su al lo como más está muy a"
    ),
    "french": _latin(
        "fr",
        "le la les de des du et un une est que qui dans pour sur pas au en il ce sont je à l d",
    ),
    "german": _latin(
        "de",
        "der die das und ist nicht ein eine mit den dem von zu auf für im sich des sind ich in",
    ),
    "portuguese": _latin(
        "pt", "o os as de do da dos das que e em um uma é para com não no na por se mais ao são a"
    ),
    "italian": _latin(
        "it", "il la le di che e è un una per non con del della sono gli nel si da al sul lo i l in"
    ),
    "dutch": _latin(
        "nl",
        "de het een en van dat op te niet met zijn voor die er aan ook ik naar bij wordt is in",
    ),
    "catalan": _latin("ca", "el la els les de del dels que i en un una és per amb als més es l d"),
    "swedish": _latin("sv", "och att det som en på är av för med till den har inte ett om jag i"),
    "danish": _latin("da", "og at det som en på er af med til den har ikke et jeg fra blev sig i"),
    "norwegian": _latin("no", "og å det som en på er av med til den har ikke et jeg fra ble seg i"),
    "finnish": _latin("fi", "ja ei että oli se hän ovat mutta kun myös tai kuin ole joka sekä on"),
    "estonian": _latin("et", "ja ei et oli see ta kui ka aga või mis oma ning kes seda on"),
    "hungarian": _latin("hu", "az és hogy nem egy meg van volt de csak már ez el vagy mint a is"),
    "polish": _latin("pl", "w z na się nie do że jest jak ale po od dla przez są oraz czy o i to"),
    "czech": _latin("cs", "v se na je že s z do pro ve jsou ale jako se které který nebo byl a o"),
    "slovak": _latin("sk", "v sa na je že s z do pre vo sú ale ako ktoré alebo bol aj a o", False),
    "slovenian": _latin("sl", "je v na se da za ki pa tudi ne bo ali kot z s so in", False),
    "croatian": _latin("hr", "je u na se da za su od koji ne sa ali kao što će iz i", False),
    "romanian": _latin("ro", "și şi în de la cu pe un o este care nu din pentru să că sunt mai"),
    "turkish": _latin("tr", "ve bir bu da de için ile çok daha olarak gibi ne ama değil olan her"),
    "lithuanian": _latin("lt", "ir yra kad į su iš tai bet kaip buvo ar nuo apie taip jo"),
    "latvian": _latin("lv", "un ir ka ar uz par kas no bet arī kā lai vai nav tas", False),
    "indonesian": _latin("id", "yang dan di ini itu dengan untuk dari tidak ke pada adalah akan"),
    "tagalog": _latin("tl", "ang ng sa mga na ay si ako hindi para ito kung siya", False),
    "vietnamese": _latin("vi", "và của là có không được trong các những một cho với này", False),
    "swahili": _latin("sw", "na ya wa kwa ni za katika la kuwa cha hii kama lakini", False),
    "irish": _latin("ga", "agus na ar ag tá sé sí bhí ní leis atá seo le an"),
    "basque": _latin("eu", "eta da ez bat du ere dira baina zen izan dute hau egin"),
    "esperanto": _latin("eo", "la kaj de en estas al mi ne por ke kun sed kiu"),
    "russian": Language("ru", "CYRILLIC", "и в не на что с как по это он из к но от для был я"),
    "ukrainian": Language("uk", "CYRILLIC", "і в не на що з як це він та до у від для є", False),
    "bulgarian": Language("bg", "CYRILLIC", "и в не на че с да се е от за са това като ще", False),
    "serbian": Language("sr", "CYRILLIC", "и у не на је да се су од за са који као што ће"),
    "greek": Language("el", "GREEK"),
    "armenian": Language("hy", "ARMENIAN"),
    "arabic": Language("ar", "ARABIC", "في من على أن إلى عن مع هذا التي الذي و"),
    "persian": Language("fa", "ARABIC", "در به از که این را است با برای آن و"),
    "urdu": Language("ur", "ARABIC", "کے میں کی ہے اور سے کا کو نے ہیں", False),
    "hebrew": Language("he", "HEBREW", stemmed=False),
    "hindi": Language("hi", "DEVANAGARI", "के है में की और से का को हैं पर यह"),
    "marathi": Language("mr", "DEVANAGARI", "आहे आणि या हे व आहेत नाही तर मी", False),
    "nepali": Language("ne", "DEVANAGARI", "र छ पनि छन् यो हो भएको गर्न लागि थियो"),
    "bengali": Language("bn", "BENGALI", stemmed=False),
    "gujarati": Language("gu", "GUJARATI", stemmed=False),
    "tamil": Language("ta", "TAMIL"),
    "thai": Language("th", "THAI", stemmed=False),
    "korean": Language("ko", "HANGUL", stemmed=False),
    "chinese": Language("zh", "CJK", stemmed=False),
    "japanese": Language("ja", "HIRAGANA", stemmed=False),
}

CODES = {language.code: name for name, language in LANGUAGES.items()} | {"nb": "norwegian"}
