"""The model's methods for measuring and tuning itself."""

from lsi_core.advice.advising import advice, fix
from lsi_core.advice.vocabulary import term_counts, zipf
from lsi_core.evaluation.evaluating import evaluate
from lsi_core.evaluation.judgments import judge, with_judgments
from lsi_core.evaluation.pooling import pool
from lsi_core.evaluation.tuning import compare_weightings, sweep_k, tuned
from lsi_core.space.space import Space


class Evaluating(Space):
    evaluate = evaluate
    sweep_k = sweep_k
    compare_weightings = compare_weightings
    tuned = tuned
    with_judgments = with_judgments
    judge = judge
    pool = pool
    advice = advice
    fix = fix
    term_counts = term_counts
    zipf = zipf
