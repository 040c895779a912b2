"""The sample sentences are model-written."""

import random
import sys

import pytest
import snowballstemmer

from lsi_core.base.corpus import Corpus
from lsi_core.text.counting import count_terms
from lsi_core.text.english_stems import english_stems
from lsi_core.text.languages import LANGUAGES
from lsi_core.text.options import TermOptions
from lsi_core.text.stemming import stem_words
from lsi_core.text.tokens import tokenise

SAMPLES = {
    "german": "Die Katzen schlafen auf dem Sofa. Der Hund und die Katze sind nicht im Garten.",
    "french": "Les chats dorment dans la maison. L'homme et le chien sont dans un jardin.",
    "spanish": "Los gatos duermen en la casa. El perro corre por el jardín con una pelota.",
    "portuguese": "Os gatos dormem na casa. O cão não corre no jardim com uma bola, é velho.",
    "italian": "Il gatto dorme nella casa. Il cane non corre nel giardino con una palla.",
    "dutch": "De katten slapen op het bed. De hond is niet in de tuin met een bal.",
    "swedish": "Katten sover på soffan och hunden är inte i trädgården. Det är en fin dag.",
    "danish": "Katten sover på sofaen, og hunden er ikke i haven. Den blev træt af at løbe.",
    "finnish": "Kissa nukkuu sohvalla ja koira on pihalla. Se ei juokse, mutta hän juoksee.",
    "polish": "Kot śpi na kanapie, ale pies nie jest w ogrodzie. Bawi się z piłką.",
    "turkish": "Kedi ve köpek bahçede uyuyor. Bu çok güzel bir gün. Işık için teşekkürler.",
    "russian": "Кошки спят на диване. Собака не бегает в саду, и это хорошо.",
    "ukrainian": "Кішки сплять на дивані. Собака не бігає у саду, і це добре.",
    "greek": "Οι γάτες κοιμούνται στον καναπέ. Ο σκύλος τρέχει στον κήπο.",
    "arabic": "القطة تنام في البيت. الكلب يجري من الحديقة إلى الشارع.",
    "hindi": "बिल्ली घर में सो रही है। कुत्ता बगीचे में है और खेलता है।",
    "japanese": "東京の天気は晴れです。猫が好き。",
    "chinese": "北京的天气很好。我喜欢猫。",
    "korean": "고양이가 집에서 잔다. 개는 정원에서 뛴다.",
    "thai": "แมวนอนอยู่ในบ้าน",
}
NOT_FOREIGN = [
    "The cat sleeps on the sofa. It is not in the garden",
    "cheap flights. hotel deals. car rental. travel insurance",
    "los angeles hotels. las vegas shows. el paso weather. rio de janeiro. playa del carmen",
    "van der Waals forces. von Neumann et al. de la Rue. die casting. MIT press",
    "os.path.join(a, e). for i in x: y = o + e. www.example.com do se = na",
    "vitamin a. vitamin e. vitamin d. type o. plan z. w boson",
    "We met at the café for a déjà vu. It was in Москва and 東京, with der Chef und die Frau",
    "α helix. β sheet. γ ray",
    "12 34. 56",
]


def count(text, **options):
    return count_terms(Corpus.of_texts(text.split(". ")), TermOptions(**options))


@pytest.mark.parametrize("language", SAMPLES)
def test_another_language_is_noticed_and_reported(language):
    counts = count(SAMPLES[language])
    assert counts.vocabulary.language == language
    assert [language.title() in notice.message for notice in counts.notices] == [True]


@pytest.mark.parametrize("text", NOT_FOREIGN)
def test_titles_names_and_code_stay_english_without_loading_other_lists(text, monkeypatch):
    monkeypatch.setitem(sys.modules, "stopwordsiso", None)
    for repeats in (1, 30):
        counts = count(". ".join([text] * repeats))
        assert (counts.vocabulary.language, counts.notices) == ("english", ())


def test_missing_stop_lists_are_not_passed_over(monkeypatch):
    monkeypatch.setitem(sys.modules, "stopwordsiso", None)
    with pytest.raises(ModuleNotFoundError):
        count(SAMPLES["german"])


def test_the_language_decides_stop_words_and_stems():
    vocabulary = count(SAMPLES["german"] + " Vitamin C").vocabulary
    assert vocabulary.is_stop("Die")
    assert vocabulary.words["katzen"] == vocabulary.words["katze"]
    assert "c" in vocabulary.terms
    assert "homme" in count(SAMPLES["french"]).vocabulary.terms


def test_a_chosen_language_is_obeyed_with_a_notice():
    counts = count(SAMPLES["german"], language="EN")
    assert "die" in counts.vocabulary.terms
    assert "looks like German" in counts.notices[0].message
    assert count(SAMPLES["german"], language="de").notices == ()


def test_a_stop_list_names_the_language_of_a_text_that_does_not():
    assert count("Katzen. Hunde", stop_words="de").vocabulary.language == "german"


@pytest.mark.parametrize("language", LANGUAGES)
def test_every_language_can_be_chosen(language):
    assert count("zebra 42", language=language).vocabulary.terms == ["42", "zebra"]


@pytest.mark.parametrize("language", [name for name in SAMPLES if LANGUAGES[name].stemmed])
def test_stems_are_those_of_stemming_every_word(language):
    words = tokenise(SAMPLES[language] + " 1,000 3.5 1990s", language)
    expected = snowballstemmer.stemmer(language).stemWords(words)
    assert stem_words(words, language) == [s or w for s, w in zip(expected, words, strict=True)]


def test_english_words_of_a_kind_share_one_call_of_the_stemmer():
    heads = "a ad hop hope tr say by organ gener relat electr control prefer repast new even é x1"
    endings = "s es 's ed ied eed ing ly y e l al ic at iz ation ness ful ous ity abil ment er d p"
    rng = random.Random(0)
    tails = ["".join(rng.choices(endings.split(), k=i % 4)) for i in range(3000)]
    words = sorted({rng.choice(heads.split()) + tail for tail in tails})
    stemmer = snowballstemmer.stemmer("english")
    assert english_stems(words, stemmer.stemWord) == stemmer.stemWords(words)

    calls = []
    stems = english_stems(["walking", "talking", "oak"], lambda w: calls.append(w) or w[:-3])
    assert (stems, calls) == (["walk", "talk", "oak"], ["walking"])
