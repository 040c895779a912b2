"""Stop lists: our own for English, and stopwordsiso's for other languages."""

from collections.abc import Iterable

from lsi_core.text.languages import ENGLISH, LANGUAGES
from lsi_core.text.options import TermOptions
from lsi_core.text.tokens import fold_each, tokenise

# Function words only: the usual long lists also drop "computer", "system" and "research".
_ENGLISH = """
    a an the this that these those each every either neither some any no all both few many much
    more most less least other others another such same own several enough

    i me my mine myself we us our ours ourselves you your yours yourself yourselves he him his
    himself she her hers herself it its itself they them their theirs themselves who whom whose
    which what whatever whichever whoever anybody anyone anything everybody everyone everything
    nobody none nothing somebody someone something

    about above across after against along among amongst around as at before behind below beneath
    beside besides between beyond by despite down during except for from in inside into of off on
    onto out outside over per since than through throughout to toward towards under unlike until
    up upon versus via vs with within without

    and or but nor so yet if because although though while whilst whereas whether unless when
    whenever where wherever whereby wherein why how however therefore thus hence moreover
    furthermore nevertheless otherwise thereby therein thereof

    am is are was were be been being have has had having do does did doing done can cannot could
    may might must ought shall should will would

    not also again almost already always else even ever here there just never now often once only
    perhaps quite rather sometimes still then too very etc e.g i.e

    i'm i've i'd i'll we're we've we'd we'll you're you've you'd you'll he's he'd he'll she's she'd
    she'll it's it'll they're they've they'd they'll that's there's here's what's who's let's
    isn't aren't wasn't weren't hasn't haven't hadn't don't doesn't didn't can't couldn't won't
    wouldn't shouldn't mustn't
"""
ENGLISH_STOP_WORDS = frozenset(_ENGLISH.split())


def stop_list(options: TermOptions, language: str) -> frozenset[str]:
    """The spellings to leave out of a text in `language`."""
    chosen = options.stop_words
    if isinstance(chosen, tuple):
        words = words_of(chosen, language)
    elif chosen == "none":
        words = frozenset()
    else:
        words = _of_language(language if chosen == "auto" else chosen)
    extra = words_of(options.extra_stop_words, language)
    return (words | extra) - words_of(options.keep_words, language)


def words_of(entries: Iterable[str], language: str) -> frozenset[str]:
    """A user's list as the tokeniser would meet it in a text."""
    return frozenset(word for entry in entries for word in tokenise(entry, language))


def _of_language(name: str) -> frozenset[str]:
    if name == ENGLISH:
        return ENGLISH_STOP_WORDS
    import stopwordsiso

    language = LANGUAGES[name]
    listed = set(fold_each(stopwordsiso.stopwords(language.code), name))
    # Some lists hold the whole alphabet and the digits, which would lose "vitamin c".
    listed = {word for word in listed if len(word) > 1 or not word.isascii()}
    elided = "c j m n s t qu" if name == "french" else ""
    return frozenset(listed).union(tokenise(f"{language.markers} {elided}", name))
