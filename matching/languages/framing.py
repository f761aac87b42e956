"""What cards say to ask for anything at all, as in "Name something that is…"."""

FRAMING = {
    language: frozenset(words.split())
    for language, words in {
        "de": """nenne nennt etwas ding dinge sachen art arten sorte sorten von der die das den dem
            des ein eine einen einem einer eines was man ist sind findet gibt es""",
        "es": """nombra menciona di algo cosa cosas tipo tipos clase clases de del el la los las un
            una unos unas que es son hay se encuentras encuentra encuentran""",
        "fr": """cite citez nomme nommez quelque chose choses type types sorte sortes de du des d le
            la les l un une que qu qui est sont on trouve""",
        "pt": """diga cite nomeie algo coisa coisas tipo tipos de do da dos das o a os as um uma que
            é são há se encontra encontram""",
    }.items()
}
