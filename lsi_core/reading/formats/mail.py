"""A saved e-mail: its subject and body, without attachments."""

import email
import re
from codecs import BOM_UTF8
from dataclasses import replace
from email.headerregistry import HeaderRegistry
from email.message import EmailMessage, MIMEPart
from email.policy import EmailPolicy
from typing import cast

from lsi_core.base.errors import LsiError
from lsi_core.reading import limits
from lsi_core.reading.archives import damaged_if_failing
from lsi_core.reading.content import Prose
from lsi_core.reading.decoding import TextFile
from lsi_core.reading.formats.web_page import read_web_page
from lsi_core.reading.values import clean_text

_BODIES = ("plain", "html")
_KEPT_HEADERS = ("from", "to", "date")
_CONTAINER = re.compile(rb"^content-type:\s*+(multipart|message)/", re.I | re.M)


def read_mail(data: bytes) -> Prose:
    # The parser recurses into each container, and in a browser going too deep kills the worker.
    if len(_CONTAINER.findall(data)) > limits.MAIL_DEPTH:
        raise limits.too_deep(limits.MAIL_DEPTH)
    with damaged_if_failing("e-mail"):
        message = email.message_from_bytes(data.removeprefix(BOM_UTF8), policy=_policy())
        headers = {name: clean_text(str(message.get(name, ""))) for name in _KEPT_HEADERS}
        # A newsletter's plain version may be empty.
        bodies = (message.get_body((kind,)) for kind in _BODIES)
        versions = (_prose(body) for body in bodies if body is not None)
        prose = next((prose for prose in versions if prose.text.strip()), Prose(""))
        title = clean_text(str(message.get("subject", "")))
    return replace(prose, title=title, metadata={k: v for k, v in headers.items() if v})


def _policy() -> "EmailPolicy[EmailMessage]":
    """Addresses are kept as they are written, since their parser fails on some."""
    headers = HeaderRegistry()
    headers.registry.update(dict.fromkeys(_KEPT_HEADERS, headers.default_class))
    return EmailPolicy(header_factory=headers)


def _prose(body: MIMEPart) -> Prose:
    data = cast("bytes", body.get_payload(decode=True))
    try:
        text = TextFile.of(data, body.get_content_charset("utf-8")).read()
    except LsiError:  # It is not in the encoding that it names.
        text = TextFile.of(data, None).read()
    return read_web_page(text) if body.get_content_subtype() == "html" else Prose(text)
