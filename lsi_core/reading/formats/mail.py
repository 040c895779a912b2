"""A saved e-mail: its subject and body, without attachments."""

import email
import email.policy
import re
from dataclasses import replace

from lsi_core.reading import limits
from lsi_core.reading.archives import damaged_if_failing
from lsi_core.reading.content import Prose
from lsi_core.reading.formats.web_page import read_web_page
from lsi_core.reading.values import clean_text

_KEPT_HEADERS = ("from", "to", "date")
_CONTAINER = re.compile(rb"^content-type:\s*+(multipart|message)/", re.I | re.M)


def read_mail(data: bytes) -> Prose:
    # The parser recurses into each container, and in a browser going too deep kills the worker.
    if len(_CONTAINER.findall(data)) > limits.MAIL_DEPTH:
        raise limits.too_deep(limits.MAIL_DEPTH)
    with damaged_if_failing("e-mail"):
        message = email.message_from_bytes(data, policy=email.policy.default)
        headers = {name: clean_text(str(message.get(name, ""))) for name in _KEPT_HEADERS}
        body, prose = message.get_body(("plain", "html")), Prose("")
        if body is not None:
            text = clean_text(body.get_content()).replace("\r\n", "\n")
            prose = read_web_page(text) if body.get_content_subtype() == "html" else Prose(text)
        title = clean_text(str(message.get("subject", "")))
    return replace(prose, title=title, metadata={k: v for k, v in headers.items() if v})
