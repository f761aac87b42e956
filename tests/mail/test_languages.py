"""Mail goes out later, in the language that its reader last used."""

ANA = {"address": "ana@example.org"}


def speaking(language):
    return {"Accept-Language": language}


def language_of(letter):
    return letter.headers["Content-Language"]


def test_an_address_keeps_the_language_in_which_it_was_confirmed(api, post):
    ana = api.guest("Ana")
    ana.send("PUT", "/me/email", ANA, headers=speaking("de"))
    [letter] = post.collect()
    assert language_of(letter) == "de"
    post.open(letter.link("/confirm"), "POST", headers=speaking("fr"))
    assert [one["language"] for one in ana.get("/me/export")["addresses"]] == ["fr"]


def test_a_sign_in_link_is_in_the_language_of_its_request(api, post):
    post.sign_up(api.guest("Ana"))
    api.send("POST", "/sign-in-links", ANA, headers=speaking("es"))
    assert list(map(language_of, post.collect())) == ["es"]
