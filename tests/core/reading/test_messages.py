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


@pytest.mark.parametrize(
    "message",
    [
        "Subject: Hi\n\nCafé crème brûlée".encode(),
        "\ufeffSubject: Hi\r\nTo: a@, :;<\r\n\r\nCafé crème brûlée".encode(),
        "Subject: Hi\nContent-Type: text/plain; charset=unknown\n\nCafé crème brûlée".encode(),
        b"Subject: Hi\nContent-Type: multipart/alternative; boundary=b\n\n--b\n\n\n--b\n"
        b"Content-Type: text/html; charset=latin-1\n\n<p>Caf\xe9 cr\xe8me br\xfbl\xe9e</p>\n--b--",
    ],
)
def test_a_carelessly_written_message_keeps_its_words(read_file, message):
    [document] = read_file("a.eml", message).corpus
    assert (document.title, document.text) == ("Hi", "Café crème brûlée")


@pytest.mark.parametrize(
    "cues",
    [
        "1\n0:01,0 --> 0:02,0\nif a < b\n2\n0:03,0 --> 0:04,0\nor c > d\n",
        "WEBVTT\n\n0:01.0 --> 0:02.0\n \nif<c> a</c> &lt; b\n\n"
        "0:02.0 --> 0:03.0\nif a &lt; b\nor<00:02.500> c &gt; d\n",
    ],
)
def test_crowded_and_rolling_cues_give_each_line_once(texts_of, cues):
    assert texts_of("a.vtt", cues) == ["if a < b or c > d"]
