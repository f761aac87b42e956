"""The guard against private addresses. Only our own loopback receiver is ever connected to."""

import ssl

import pytest
import trustme

from integrations import posting, targets
from tests.integrations.hook import Hook
from tests.support.receiver import Receiver


@pytest.mark.parametrize(
    "address",
    [
        *("127.0.0.1", "0.0.0.0", "10.1.2.3", "172.16.0.1", "192.168.1.1", "169.254.0.1"),
        *("100.64.0.1", "192.0.0.100", "224.0.0.1", "255.255.255.255"),
        *("::", "::1", "fe80::1%eth0", "fd00::1", "fec0::1", "ff02::1"),
        *("::ffff:127.0.0.1", "::127.0.0.1", "64:ff9b::10.0.0.1", "2002:7f00:1::", "2001::1"),
    ],
)
def test_these_addresses_are_not_public(address):
    assert not targets.is_public(address)


@pytest.mark.parametrize("address", ["11.0.0.1", "2a00::1", "::ffff:11.0.0.1", "64:ff9b::11.0.0.1"])
def test_these_are(address):
    assert targets.is_public(address)


def test_a_url_that_is_plainly_private_or_wrong_is_refused_at_once(club):
    private = ["127.0.0.1", "localhost", "a.LOCALHOST.", "[::1]", "2130706433", "0x7f.1", "127.1"]
    wrong = ["ftp://a.test", "a.test/hook", "https://", "https://me:pw@a.test", "http://a.test:0"]
    wrong += ["http://a..test", "http://a b.test", "http://a.test/\r\nX: y", "http://[zz]/"]
    for url in [*(f"http://{host}/hook" for host in private), *wrong]:
        problem = club.organizer.send("POST", f"{club.path}/webhooks", {"url": url}).json()
        assert (problem["status"], problem["errors"][0]["field"]) == (400, "url"), url


def test_a_webhook_cannot_be_moved_to_a_private_address(club, receiver):
    hook = Hook(club, "https://club.test/hook")
    assert club.organizer.refusal("PATCH", hook.path, {"url": receiver.url}) == (400, "invalid")


def test_a_name_that_leads_to_loopback_is_never_connected_to(club, receiver, names, send):
    hook = Hook(club, f"http://club.test:{receiver.port}/hook")
    names["club.test"] = ["127.0.0.1"]
    club.tournament(4).start()
    send()
    assert (hook.outcomes(), receiver.received) == (["private_address"], [])


def test_one_private_address_among_public_ones_is_enough(names):
    names["club.test"] = ["11.0.0.1", "127.0.0.1"]
    with pytest.raises(targets.PrivateAddress):
        targets.addresses_of("club.test")


def test_the_address_that_was_judged_is_the_one_connected_to(receiver, names, allow_private):
    answers = [["127.0.0.1"]]
    names["club.test"] = answers.pop  # a second look-up would fail
    assert posting.post(f"http://club.test:{receiver.port}/", {}, b"{}").status == 204
    assert receiver.received[0].headers["host"] == f"club.test:{receiver.port}"


def test_an_unknown_name_and_a_closed_port_are_told_apart(allow_private):
    with Receiver() as closed:
        pass
    assert posting.post("http://nobody.test/", {}, b"{}").error == "unknown_host"
    assert posting.post(closed.url, {}, b"{}").error == "no_connection"


def test_https_checks_the_certificate_against_the_name(names, allow_private, monkeypatch):
    authority = trustme.CA()
    serving, trusting = ssl.SSLContext(ssl.PROTOCOL_TLS_SERVER), ssl.create_default_context()
    authority.issue_cert("club.test").configure_cert(serving)
    authority.configure_trust(trusting)
    names["club.test"] = names["other.test"] = ["127.0.0.1"]
    with Receiver(serving) as receiver:

        def post_to(name):
            return posting.post(f"https://{name}:{receiver.port}/", {}, b"{}")

        assert post_to("club.test").error == "tls"
        monkeypatch.setattr(posting, "_tls", lambda: trusting)
        assert post_to("club.test").status == 204
        assert post_to("other.test").error == "tls"
