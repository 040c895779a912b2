"""The model's methods for related terms and for comparing texts."""

from lsi_core.research.comparing import compare, compare_sentences
from lsi_core.research.contexts import contexts
from lsi_core.research.duplicates import duplicates
from lsi_core.research.gaps import gaps
from lsi_core.research.groups import term_groups
from lsi_core.research.neighbours import neighbours
from lsi_core.research.profiles import term_profile
from lsi_core.research.similar import similar
from lsi_core.research.synonyms import accept_synonyms, reject_synonyms, synonyms
from lsi_core.research.thesaurus import thesaurus
from lsi_core.space.space import Space


class Researching(Space):
    neighbours = neighbours
    thesaurus = thesaurus
    term_groups = term_groups
    term_profile = term_profile
    contexts = contexts
    synonyms = synonyms
    accept_synonyms = accept_synonyms
    reject_synonyms = reject_synonyms
    similar = similar
    gaps = gaps
    compare = compare
    compare_sentences = compare_sentences
    duplicates = duplicates
