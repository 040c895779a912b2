"""E-mails and subtitles: their words, without the lines that only frame them."""

import pytest

from lsi_core.base.errors import LimitError, ReadError

HEAD = "From: a@example.org\nSubject: =?utf-8?q?Caf=C3=A9?=\n"
PLAIN = (
    "Content-Type: text/plain; charset=iso-8859-1\nContent-Transfer-Encoding: quoted-printable\n\n"
    "The cr=E8me came la=\nte.\n"
)
HTML = "Content-Type: text/html; charset=utf-8\n\n<p>The crème came <b>late</b>.</p>\n"
ATTACHED = "Content-Type: text/plain\nContent-Disposition: attachment\n\nAn invoice\n"
MIXED = f"Content-Type: multipart/mixed; boundary=x\n\n--x\n{ATTACHED}--x\n{PLAIN}--x--\n"


@pytest.mark.parametrize("body", [PLAIN, HTML, MIXED], ids=["plain", "html", "mixed"])
def test_an_email_is_its_subject_and_body(read_file, body):
    [mail] = read_file("a.eml", (HEAD + body).replace("\n", "\r\n")).corpus
    assert (mail.title, mail.text) == ("Café", "The crème came late.")
    assert mail.metadata == {"from": "a@example.org"}


def test_an_email_nested_too_deep_and_a_mailbox_are_refused(read_file):
    with pytest.raises(LimitError, match="64 levels"):
        read_file("a.eml", "Content-Type: message/rfc822\n\n" * 5000)
    with pytest.raises(ReadError, match="eml files"):
        read_file("a.mbox", f"From a@example.org\n{HEAD}\nHello")


@pytest.mark.parametrize(
    ("name", "text"),
    [
        (
            "a.srt",
            "1\n00:00:01,000 --> 00:00:02,000\n<i>Gold came\nin</i>\n\n"
            "2\n00:00:02,000 --> 00:00:03,000\n1999\n\n"
            "3\n00:00:03,000 --> 00:00:04,000\n{\\an8}by truck. Tin & lead burned.\n",
        ),
        (
            "a.vtt",
            "WEBVTT\n\nNOTE unspoken\n\nfirst\n00:01.000 --> 00:02.000 align:start\n"
            "<v Ann>Gold came in 1999\n\n00:02.000 --> 00:03.000\nby truck. Tin &amp; lead burned.",
        ),
    ],
)
def test_subtitles_are_running_text(texts_of, name, text):
    assert texts_of(name, text) == ["Gold came in 1999 by truck.", "Tin & lead burned."]
