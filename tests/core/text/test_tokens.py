import random
import unicodedata

import pytest

from lsi_core.text import chunk_words, chunks, scanning
from lsi_core.text.scanning import scan
from lsi_core.text.tokens import fold, fold_each, locate, tokenise


@pytest.mark.parametrize(
    ("text", "words"),
    [
        ("Gold, silver; TRUCK!", "gold silver truck"),
        ("Dad's dad’s 'quoted' dogs' rock'n'roll", "dad's dad's quoted dogs rock'n'roll"),
        ("vitamin C", "vitamin c"),
        ("3.14 and 1,250,000. But 1,2,3", "3.14 and 1,250,000 but 1 2 3"),
        ("A320 v2.1.3 COVID-19 x86_64", "a320 v2.1.3 covid 19 x86 64"),
        ("C++, C# and a+b #tag", "c++ c# and a b tag"),
        ("The U.S. and us, e.g. example.com", "the u.s and us e.g example com"),
        ("cafe\u0301 CAFÉ", "café café"),
        ("Straße STRASSE", "strasse strasse"),
        ("ΟΔΟΣ οδος", "οδος οδος"),
        ("ﬁne ＡＢＣ１ CO₂ Acme™", "fine abc1 co2 acme"),
        ("hy\u00adphen \ufeffmark zero\u200bwidth no\u00a0gap", "hyphen mark zero width no gap"),
        ("“one”—two…three🙂four", "one two three four"),
        ("किताब पानी", "किताब पानी"),
        ("İstanbul ISTANBUL", "istanbul istanbul"),
        ("東京の天気", "東 東京 京 京の の天 天 天気 気"),
        ("iPhoneのｶﾞﾗｽ", "iphone のガ ガラ ラス"),
        ("กินข้าว", "กิน นข้ ข้า าว"),
        ("서울 날씨", "서울 날씨"),
        ("bad\ud800half\x00null", "bad half null"),
        ("... \u0301 --", ""),
    ],
    ids=ascii,
)
def test_words_are_found_and_folded(text, words):
    assert tokenise(text) == words.split()


def test_turkish_has_two_kinds_of_i():
    assert tokenise("ILIK İZMİR I\u0307yi", "turkish") == ["ılık", "izmir", "iyi"]


def test_a_french_article_is_not_part_of_its_noun():
    assert tokenise("L’homme d'affaires", "french") == ["l", "homme", "d", "affaires"]


@pytest.mark.parametrize("form", ["NFC", "NFD", "NFKC", "NFKD"])
def test_normal_forms_give_the_same_words(form):
    text = "Việt Ångström 한국어 がぎぐ ΐ ﬂöß É.U. क़लम"
    assert tokenise(unicodedata.normalize(form, text)) == tokenise(text)


def test_offsets_are_those_of_the_original_text():
    text = "İİ ﬁne Straße, cafe\u0301!"
    assert [text[a:b] for a, b, _ in locate(text)] == ["İİ", "ﬁne", "Straße", "cafe\u0301"]


def scanned_words(texts, language, breaks):
    result = scan([texts], language, breaks)
    return [
        [result.words[token] for token in batch.tokens[start:end]]
        for batch in result.batches
        for start, end in zip(batch.starts, batch.starts[1:], strict=False)
    ]


@pytest.mark.parametrize("language", ["english", "turkish", "french"])
@pytest.mark.parametrize("breaks", [False, True])
def test_scanning_a_corpus_agrees_with_tokenising_each_text(language, breaks, monkeypatch):
    # Tiny batches and a tiny cache bring out every boundary and collision.
    monkeypatch.setattr(scanning, "_BATCH_CHARACTERS", 150)
    monkeypatch.setattr(chunk_words, "_CHUNKS_AT_ONCE", 50)
    monkeypatch.setattr(chunks, "_MOST_SLOT_BITS", 5)
    pieces = [*"aIcé İß19.,'’`+#-_ \n!\x00—\u0301\u00ad東のก\ud800", " ", " ", "000", "abcdefgh"]
    rng = random.Random(0)
    sizes = rng.choices([0, 1, 4, 30, 400], [2, 2, 4, 8, 1], k=200)
    texts = ["".join(rng.choices(pieces, k=size)) for size in sizes]
    assert scanned_words(texts, language, breaks) == [tokenise(t, language, breaks) for t in texts]


def test_words_that_share_their_first_bytes_stay_apart(monkeypatch):
    monkeypatch.setattr(scanning, "_BATCH_CHARACTERS", 64)
    texts = ["x" * length + last for length in range(40) for last in "xy"] * 2
    assert scanned_words(texts, "english", False) == [[text] for text in texts]


def test_a_whole_text_folds_as_its_words_do():
    text = "Ο ΛΟΓΟΣ, ο κόσμος.\nΣ ΟΔΟΣ"
    assert fold(text) == "ο λογος, ο κόσμος.\nσ οδος"
    assert tokenise(text) == ["ο", "λογος", "ο", "κόσμος", "σ", "οδος"]


def test_words_folded_together_keep_their_places():
    words = ["ÉCOLE", "", "two\nlines", "\u0301a", "soft\u00adware", "L’Été", "ﬁn", "\ud800"]
    folded = ["école", "", "two lines", "\u0301a", "software", "l'été", "fin", "\ud800"]
    assert fold_each(words, "english") == folded
    assert fold_each([], "english") == []
