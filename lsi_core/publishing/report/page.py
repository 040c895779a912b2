"""The report's frame: its head, its summary and the order of its sections."""

from importlib.resources import files

from lsi_core.base.progress import Progress, silent
from lsi_core.clusters.clustering import clusters
from lsi_core.publishing.report import groups, model
from lsi_core.publishing.report.markup import Markup, percent, tag
from lsi_core.space.space import Space
from lsi_core.topics.additive import nmf_topics

_HEAD = Markup(
    '<meta charset="utf-8">'
    '<meta http-equiv="Content-Security-Policy" '
    "content=\"default-src 'none'; style-src 'unsafe-inline'; img-src data:\">"
    '<meta name="viewport" content="width=device-width, initial-scale=1">'
    '<link rel="icon" href="data:,">'  # or a browser would ask the host for one
)


def report(space: Space, title: str = "", progress: Progress = silent) -> bytes:
    """The page, in UTF-8. It quotes the titles or first words of some documents."""
    title = " ".join(title.split()) or "What these documents are about"
    found = clusters(space, progress=progress)
    topics = nmf_topics(space, top=groups.WORDS, progress=progress)
    sections = {
        "Map": groups.map_section(space, progress),
        "Clusters": groups.cluster_section(space, found),
        "Topics": groups.topic_section(topics),
        "Dimensions": model.dimension_section(space),
        "Settings": model.setting_section(space),
    }
    figures = {
        "Documents": f"{len(space.corpus):,}",
        "Terms": f"{len(space.terms):,}",
        "Clusters": f"{len(found):,}",
        "Dimensions (k)": f"{len(space.dimensions):,}",
        "Weight kept": percent(float(space.shares.sum())),
    }
    header = tag(
        "header",
        tag("p.kicker", "Latent Semantic Indexing report"),
        tag("h1", title, dir="auto"),
        tag("dl.figures", (tag("div", tag("dt", k), tag("dd", v)) for k, v in figures.items())),
        tag("nav", (tag("a", name, href=f"#{name.lower()}") for name in sections)),
    )
    main = tag(
        "main",
        (
            tag("section", tag("h2", name), parts, id=name.lower())
            for name, parts in sections.items()
        ),
    )
    footer = tag("footer", "Made with LSI Workbench.")
    style = Markup(files(__package__).joinpath("style.css").read_text("utf-8"))
    head = tag("head", _HEAD, tag("title", title), tag("style", style))
    page = tag("html", head, tag("body", header, main, footer), lang="en")
    return f"<!doctype html>\n{page}\n".encode(errors="replace")
